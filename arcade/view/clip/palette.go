package clip

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

// Colours are counted and looked up by their top six bits a channel.
const shades = 1 << 18

func shadeOf(pixel uint32) uint32 { return pixel>>6&0x3f000 | pixel>>4&0xfc0 | pixel>>2&0x3f }

func channelsOf(shade uint32) [3]float64 {
	widen := func(bits uint32) float64 { return float64(bits<<2 | bits>>4) }
	return [3]float64{widen(shade >> 12), widen(shade >> 6 & 0x3f), widen(shade & 0x3f)}
}

// histogram counts the pixels of each shade.
type histogram []uint64

func newHistogram() histogram { return make(histogram, shades) }

func (h histogram) add(pixels []uint32) {
	for _, pixel := range pixels {
		h[shadeOf(pixel)]++
	}
}

type sample struct {
	channels [3]float64
	weight   float64
}

// cluster is the samples that one colour of the palette stands for.
type cluster struct {
	samples []sample
	mean    [3]float64
	axis    int     // along which they are most spread
	spread  float64 // along it
}

func clusterOf(samples []sample) cluster {
	c, total := cluster{samples: samples}, 0.0
	var sums, squares [3]float64
	for _, s := range samples {
		total += s.weight
		for i, v := range s.channels {
			sums[i], squares[i] = sums[i]+s.weight*v, squares[i]+s.weight*v*v
		}
	}
	for i := range c.mean {
		c.mean[i] = sums[i] / total
		if spread := squares[i] - sums[i]*c.mean[i]; len(samples) > 1 && spread > c.spread {
			c.axis, c.spread = i, spread
		}
	}
	return c
}

func (c *cluster) split() (low, high cluster) {
	slices.SortStableFunc(c.samples, func(a, b sample) int { return cmp.Compare(a.channels[c.axis], b.channels[c.axis]) })
	at := max(1, slices.IndexFunc(c.samples, func(s sample) bool { return s.channels[c.axis] > c.mean[c.axis] }))
	return clusterOf(c.samples[:at]), clusterOf(c.samples[at:])
}

// palette is a GIF's 256 colours, the first of which is clear.
type palette struct {
	colours color.Palette
	means   [][3]float64
	nearest []uint8 // by shade; 0 until it is asked for
}

// palette splits the most varied cluster until the colours are used up. A count is damped,
// or the backdrop would take the colours that a small bright piece needs.
func (h histogram) palette() *palette {
	var samples []sample
	for shade, count := range h {
		if count > 0 {
			samples = append(samples, sample{channelsOf(uint32(shade)), math.Pow(float64(count), 0.8)})
		}
	}
	clusters := []cluster{clusterOf(samples)}
	for len(clusters) < 255 {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		if clusters[0].spread == 0 {
			break
		}
		low, high := clusters[0].split()
		clusters = append(clusters[1:], low, high)
	}
	p := &palette{colours: slices.Repeat(color.Palette{color.RGBA{A: 0xff}}, 256), nearest: make([]uint8, shades)}
	p.colours[0] = color.RGBA{}
	for i, c := range clusters {
		p.means = append(p.means, c.mean)
		p.colours[i+1] = color.RGBA{R: uint8(c.mean[0] + 0.5), G: uint8(c.mean[1] + 0.5), B: uint8(c.mean[2] + 0.5), A: 0xff}
	}
	return p
}

// index does not dither: noise would make every frame several times as large.
func (p *palette) index(pixel uint32) uint8 {
	shade := shadeOf(pixel)
	if p.nearest[shade] == 0 {
		want, best := channelsOf(shade), math.Inf(1)
		for i, mean := range p.means {
			r, g, b := mean[0]-want[0], mean[1]-want[1], mean[2]-want[2]
			if distance := r*r + g*g + b*b; distance < best {
				p.nearest[shade], best = uint8(i+1), distance
			}
		}
	}
	return p.nearest[shade]
}
