// Package clip draws a stretch of a replay as an animated GIF, with no window.
package clip

import (
	"context"
	"image"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// MaxTicks is the longest span of a clip.
const MaxTicks = 5 * 60 * engine.TicksPerSecond

const (
	maxBytes    = 200 << 20
	frameTicks  = 3                             // 20 frames a second, which a GIF can time exactly
	runUpTicks  = 3 * engine.TicksPerSecond     // played first, so that the effects under way are in the picture
	restTicks   = 3 * engine.TicksPerSecond / 2 // on the end of a round, which a replay passes in one tick
	sampleEvery = 5                             // frames, for the palette
)

// DefaultSize is the least at which the small print can be read.
var DefaultSize = image.Pt(854, 480)

// Clip is what to draw.
type Clip struct {
	Replay   *replay.Replay
	From, To int // ticks
	Size     image.Point
	Style    view.Style
	Page     func(*replay.Replay, *replay.Player) pages.Play
	Progress func(percent int) // may be nil
}

// GIF returns the clip as a file. It plays the span twice: once to choose the colours, and once to draw in them.
func (c *Clip) GIF(ctx context.Context) ([]byte, error) {
	const choosing = 15 // percent of the work
	colours := newHistogram()
	length, err := c.play(ctx, sampleEvery, func(pixels []uint32, _ []image.Rectangle, at int) error {
		colours.add(pixels)
		c.report(choosing * min(float64(at)/float64(max(c.To-c.From, 1)), 1))
		return nil
	})
	if err != nil {
		return nil, err
	}
	if length == 0 {
		return nil, text.Errorf("there is nothing in that span to draw")
	}
	film := newFilm(c.Size, colours.palette())
	_, err = c.play(ctx, 1, func(pixels []uint32, damage []image.Rectangle, at int) error {
		done := float64(at) / float64(length)
		c.report(choosing + done*(100-choosing))
		switch size := film.file.Len(); {
		case size > maxBytes:
			return text.Errorf("the clip would be over %d MB; choose a shorter span or a smaller size", maxBytes>>20)
		case float64(size) > c.budget()*(0.2+0.7*done): // the last tenth is room for the last frame
			film.skip()
			return nil
		}
		return film.add(pixels, damage)
	})
	if err != nil {
		return nil, err
	}
	return film.finish(), nil
}

// budget is the most bytes that the clip may take. A busier one than that allows loses frames.
func (c *Clip) budget() float64 {
	const bytes, ticks = 4_000_000, 5 * engine.TicksPerSecond // at the default size
	area := float64(c.Size.X*c.Size.Y) / float64(DefaultSize.X*DefaultSize.Y)
	return bytes * max(float64(c.To-c.From)/ticks, 1) * max(area, 1)
}

func (c *Clip) report(percent float64) {
	if c.Progress != nil {
		c.Progress(int(percent))
	}
}

// play draws one frame in so many, and hands each over with its time. It returns how long the clip lasts, in ticks.
func (c *Clip) play(ctx context.Context, every int, take func(pixels []uint32, damage []image.Rectangle, at int) error) (int, error) {
	picture, player := view.New(c.Size, c.Style), replay.NewPlayer(c.Replay)
	m, clock, rested := player.Match(), 0, 0
	now := func() time.Duration { return time.Duration(clock) * time.Second / engine.TicksPerSecond }
	var events []engine.Event
	step := func() {
		if m.Stage == engine.RoundOver {
			picture.ResetEffects()
		}
		events, rested = player.Step(events[:0]), 0
		picture.Observe(m, events, now())
	}
	for player.Seek(c.From - runUpTicks); m.Tick < c.From && !player.Done(); step() {
		clock++
	}
	for shown := 0; ; shown++ {
		resting := rested < restTicks && (m.Stage != engine.Playing || player.Done() && c.Replay.Ending == replay.Forfeited)
		if !resting && (m.Tick >= c.To || player.Done()) {
			return shown, player.Err()
		}
		if err := ctx.Err(); err != nil {
			return shown, err
		}
		if shown%(frameTicks*every) == 0 {
			page := c.Page(c.Replay, player)
			picture.Begin(now())
			picture.Play(&page)
			pixels, damage := picture.End()
			if err := take(pixels, damage, shown); err != nil {
				return shown, err
			}
		}
		if clock++; resting {
			rested++
		} else {
			step()
		}
	}
}
