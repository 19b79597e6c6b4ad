package canvas

import "math"

// Color is 0xAARRGGBB with premultiplied alpha. The zero value is transparent.
type Color uint32

// Black and White are opaque.
const (
	Black Color = 0xff000000
	White Color = 0xffffffff
)

// Weights run from 0 to full, so that scaling by one is a shift.
const full = 256

func weight(fraction float64) uint32 {
	if fraction > 0 { // false for NaN too
		return uint32(min(fraction, 1)*full + 0.5)
	}
	return 0
}

// Fade returns the colour at an opacity from 0 to 1.
func (c Color) Fade(opacity float64) Color { return Color(scale(uint32(c), weight(opacity))) }

// Mix returns the colour that lies a fraction of the way to another.
func (c Color) Mix(to Color, fraction float64) Color {
	return Color(lerp(uint32(c), uint32(to), weight(fraction)))
}

// Lighten mixes in a fraction of white, and keeps the opacity.
func (c Color) Lighten(fraction float64) Color { return c.Mix(c>>24*0x01010101, fraction) }

// Luma is the brightness from 0 to 1, with the weights of Rec. 709.
func (c Color) Luma() float64 {
	return (0.2126*float64(uint8(c>>16)) + 0.7152*float64(uint8(c>>8)) + 0.0722*float64(uint8(c))) / 255
}

// Over returns the colour laid over an opaque one.
func (c Color) Over(ground Color) Color { return Color(over(uint32(c), uint32(ground))) }

// Light returns the red, green and blue light that a screen gives for the colour, each from 0 to 1.
func (c Color) Light() (r, g, b float64) {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return linear(uint8(c >> 16)), linear(uint8(c >> 8)), linear(uint8(c))
}

// Luminance is the WCAG's relative luminance.
func (c Color) Luminance() float64 {
	r, g, b := c.Light()
	return 0.2126*r + 0.7152*g + 0.0722*b
}

// Contrast is the WCAG's ratio between two colours, from 1 to 21.
func (c Color) Contrast(other Color) float64 {
	a, b := c.Luminance()+0.05, other.Luminance()+0.05
	return max(a, b) / min(a, b)
}

// The four channels are spread over 64 bits so that one multiplication scales them all.
const lanes = 0x00ff00ff00ff00ff

func spread(c uint32) uint64 { return (uint64(c) | uint64(c)<<24) & lanes }

func gather(c uint64) uint32 {
	c = c >> 8 & lanes
	return uint32(c | c>>24)
}

func scale(c, w uint32) uint32 { return gather(spread(c) * uint64(w)) }

func lerp(from, to, w uint32) uint32 {
	return gather(spread(from)*uint64(full-w) + spread(to)*uint64(w))
}

// over keeps an opaque destination opaque, and cannot overflow a channel.
func over(src, dst uint32) uint32 { return src + scale(dst, full-src>>24) }
