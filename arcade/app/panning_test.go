package app_test

import (
	"image"
	"math"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/sound"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// leaning is how many dB louder a seat's drop is on the left than on the right.
func leaning(c *apptest.Game, from engine.Seat) float64 {
	samples := make([]int16, 2*sound.SampleRate)
	c.Kit.Sound.Fill(samples) // lets earlier sounds die away
	c.Kit.Sound.Observe(c.Match(), []engine.Event{{Kind: engine.EventHardDrop, Seat: from, Count: 10}}, engine.SetOf(from))
	c.Kit.Sound.Fill(samples)
	var energy [2]float64
	for i, s := range samples {
		energy[i%2] += float64(s) * float64(s)
	}
	return 10 * math.Log10(energy[0]/energy[1])
}

func TestEachBoardSoundsFromWhereItIsDrawn(t *testing.T) {
	tall, wide := image.Pt(480, 854), image.Pt(854, 480)
	for _, test := range []struct {
		size image.Point
		want []float64
	}{{wide, []float64{14, 3.5, -3.5, -14}}, {tall, []float64{14, -14, 14, -14}}, {image.Pt(480, 1200), []float64{14, -14, 0}}} {
		options := app.Options{Mode: engine.Versus}
		for side := range test.want {
			options.Seats[side] = &seat.Spec{}
		}
		c := apptest.BootIn(t, t.TempDir(), options, "audio.music=0")
		c.Host.Pixels = test.size
		c.Until("play").Step()
		for side, want := range engine.BySeat(test.want) {
			if got := leaning(c, side); !(math.Abs(got-want) < 1) {
				t.Errorf("at %v, board %d of %d leans %.1f dB to the left, want %.1f", test.size, side+1, len(test.want), got, want)
			}
		}
	}
}
