package bands

import (
	"image"
	"testing"
)

const side = 1000

// counter counts how often each pixel is worked on.
type counter [side][side]uint8

func (c *counter) Band(r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c[y][x]++
		}
	}
}

func TestEachPixelIsWorkedOnOnceWithNoAllocation(t *testing.T) {
	var job Job
	for _, areas := range [][]image.Rectangle{
		nil,
		{{}, image.Rect(3, 4, 5, 900)},
		{image.Rect(0, 0, side, 601), image.Rect(7, 601, 333, side), image.Rect(400, 700, 401, 701)},
	} {
		const runs = 10
		got, want := new(counter), new(counter)
		if n := testing.AllocsPerRun(runs-1, func() { job.Do(got, areas) }); n != 0 {
			t.Errorf("%v: %v allocations", areas, n)
		}
		for range runs {
			job.Do(got, areas) // on all cores, which the count above forbids
			for _, area := range areas {
				want.Band(area)
				want.Band(area)
			}
		}
		if *got != *want {
			t.Errorf("%v was not covered exactly", areas)
		}
	}
}
