package pacing

import "time"

// Leveller evens out the frames of a window without vsync. Where the largest take many milliseconds longer than the
// rest, as at 4K with no GPU, motion would stutter although each is in time. So it has the small ones wait a little.
// Where all frames are quick it does nothing.
type Leveller struct {
	slowFrame time.Duration // about the 98th percentile of the time that a frame takes
	perPixel  float64       // what Present takes, in nanoseconds
}

const (
	unevenness  = 5 * time.Millisecond // that is left alone
	longestHold = 10 * time.Millisecond
)

// PresentAt is the earliest that a frame should be handed over, given when it was due and how many pixels changed.
func (l *Leveller) PresentAt(due time.Duration, pixels int) time.Duration {
	return due + min(l.slowFrame-unevenness, longestHold) - time.Duration(l.perPixel*float64(pixels))
}

// Presented takes the time that drawing a frame took, and presenting it.
func (l *Leveller) Presented(drawing, presenting time.Duration, pixels int) {
	const step, leastPixels = time.Millisecond, 100_000 // with fewer, the time is mostly overhead
	if drawing+presenting > l.slowFrame {
		l.slowFrame += step * time.Duration(max(pixels>>20, 1)) // a slow frame of millions of pixels is no hiccup
	} else {
		l.slowFrame -= step / 50
	}
	if pixels >= leastPixels {
		l.perPixel += (float64(presenting)/float64(pixels) - l.perPixel) / 8
	}
}
