package clip

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"

	"isodrop/arcade/view"
	"isodrop/arcade/view/pages"
	"isodrop/engine/replay"
)

// busy is a span of two strong computers' match, with quads, spins and both stacks in danger.
func busy(t *testing.T, from, to int, size image.Point) *Clip {
	t.Helper()
	r, err := replay.ReadFile("../../../scripts/showcase.replay")
	if err != nil {
		t.Fatal(err)
	}
	style := view.Style{Theme: "midnight", Effects: "full", Opacity: view.Opacity{Well: 1, Drop: 0.2, Piece: 1}}
	return &Clip{Replay: r, From: from, To: min(to, r.Ticks), Size: size, Style: style, Page: func(r *replay.Replay, p *replay.Player) pages.Play {
		return pages.Play{Match: p.Match(), Mode: r.Mode}
	}}
}

func decode(t *testing.T, file []byte) (film *gif.GIF, last *image.RGBA, centiseconds int) {
	t.Helper()
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	last = image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for i, frame := range film.Image {
		draw.Draw(last, frame.Rect, frame, frame.Rect.Min, draw.Over)
		centiseconds += film.Delay[i]
	}
	return film, last, centiseconds
}

func TestFiveBusySecondsAreSmallAndEndOnTheRightPicture(t *testing.T) {
	if testing.Short() {
		t.Skip("it only draws, which is slow under the race detector")
	}
	c := busy(t, 2500, 2800, DefaultSize)
	var progress []int
	c.Progress = func(percent int) { progress = append(progress, percent) }
	file, err := c.GIF(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	film, last, centiseconds := decode(t, file)
	t.Logf("%d bytes in %d frames", len(file), len(film.Image))
	if len(file) >= 4_000_000 || len(film.Image) < 75 || centiseconds != 500 || film.LoopCount != 0 {
		t.Errorf("%d bytes, %d frames, %d hundredths of a second, loop count %d", len(file), len(film.Image), centiseconds, film.LoopCount)
	}
	if !slices.IsSorted(progress) || progress[len(progress)-1] < 95 {
		t.Errorf("progress: %v", progress)
	}
	var drawn []uint32
	_, _ = c.play(t.Context(), 1, func(pixels []uint32, _ []image.Rectangle, _ int) error {
		drawn = append(drawn[:0], pixels...)
		return nil
	})
	wrong := 0
	for i, pixel := range drawn {
		if off := int(last.Pix[4*i+1]) - int(pixel>>8&0xff); off*off > 32*32 || last.Pix[4*i+3] == 0 {
			wrong++
		}
	}
	if wrong > len(drawn)/200 {
		t.Errorf("%d pixels of the last frame are far from those drawn", wrong)
	}
}

func TestASkippedFrameLengthensTheOneBeforeAndLeavesNothingStale(t *testing.T) {
	const black, white = 0xff000000, 0xffffffff
	colours := newHistogram()
	colours.add([]uint32{black, white})
	f := newFilm(image.Pt(2, 1), colours.palette())
	first := f.add([]uint32{black, black}, []image.Rectangle{f.shown.Rect})
	f.skip()
	if err := errors.Join(first, f.add([]uint32{black, white}, nil)); err != nil {
		t.Fatal(err)
	}
	if film, last, _ := decode(t, f.finish()); !slices.Equal(film.Delay, []int{10, 5}) || last.Pix[0] != 0 || last.Pix[4] != 0xff {
		t.Errorf("delays %v, pixels %v", film.Delay, last.Pix)
	}
}

func TestAClipRestsOnTheVerdictAndCanBeCancelled(t *testing.T) {
	c := busy(t, 0, replay.MaxTicks, image.Pt(200, 200))
	c.From = c.To - 30
	file, err := c.GIF(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if _, _, centiseconds := decode(t, file); centiseconds != 200 {
		t.Errorf("half a second and the verdict take %d hundredths", centiseconds)
	}
	ctx, cancel := context.WithCancel(t.Context())
	c.Progress = func(int) { cancel() }
	if _, err := c.GIF(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
