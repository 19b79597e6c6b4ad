package view

import (
	"image"
	"slices"
	"testing"
	"time"

	"isodrop/engine"
)

// show copies a part's damage, as a host does.
func show(screen []uint32, v *View) (damage []image.Rectangle, more bool) {
	pixels, damage, more := v.NextPart(nil)
	for _, r := range damage {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			copy(screen[y*v.size.X:][r.Min.X:r.Max.X], pixels[y*v.size.X+r.Min.X:])
		}
	}
	return damage, more
}

func TestABusyFrameShowsThePressersBoardFirstAndLosesNothingIfCutShort(t *testing.T) {
	empty := showing(stillCrowd(engine.Modern(), 4, engine.Teams{}))
	piled := showing(stillCrowd(engine.Modern(), 4, engine.Teams{}, slices.Repeat([]string{"XXXXXXXXX."}, 15)...))
	v, screen := New(hd, defaultStyle()), make([]uint32, hd.X*hd.Y)
	first, _ := frame(v, time.Second, empty)
	copy(screen, first)

	v.Begin(time.Second)
	piled(v)
	v.EndInParts(true, 2)
	damage, more := show(screen, v)
	if len(damage) == 0 || !more {
		t.Fatalf("the first part is %v, and more is %v", damage, more)
	}
	for _, r := range damage {
		if !r.In(v.parts.wells[2].Inset(-32)) {
			t.Errorf("%v is not the third board's", r)
		}
	}

	v.Begin(time.Second)
	piled(v)
	for v.EndInParts(true, engine.NoSeat); more; {
		_, more = show(screen, v)
	}
	if whole, _ := frame(New(hd, defaultStyle()), time.Second, piled); !slices.Equal(screen, whole) {
		t.Error("the parts do not add up to the frame")
	}
}

func TestAPartThatIsGivenUpIsNotShownAndLeavesNoTrace(t *testing.T) {
	empty := showing(stillCrowd(engine.Modern(), 4, engine.Teams{}))
	piled := showing(stillCrowd(engine.Modern(), 4, engine.Teams{}, slices.Repeat([]string{"XXXXXXXXX."}, 15)...))
	v := New(hd, defaultStyle())
	first, _ := frame(v, time.Second, empty)
	first = slices.Clone(first)

	v.Begin(time.Second)
	piled(v)
	v.EndInParts(true, engine.NoSeat)
	if _, damage, more := v.NextPart(func() bool { return true }); len(damage) > 0 || !more {
		t.Fatalf("the damage is %v, and more is %v", damage, more)
	}
	if again, _ := frame(v, time.Second, empty); !slices.Equal(again, first) {
		t.Error("what was painted before the press is still there")
	}
}
