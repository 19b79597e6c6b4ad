package sdlhost

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"isodrop/arcade/app"
	_ "isodrop/engine/testseed"
)

func TestRotationTurnsTheFrameClockwise(t *testing.T) {
	for _, test := range []struct {
		rotation int
		output   image.Point
		want     string
	}{
		{0, image.Pt(3, 2), "abc" + "def"},
		{90, image.Pt(2, 3), "da" + "eb" + "fc"},
		{180, image.Pt(3, 2), "fed" + "cba"},
		{270, image.Pt(2, 3), "cf" + "be" + "ad"},
	} {
		l := newLayout(test.output, test.output, app.Display{Rotation: test.rotation})
		output := make([]uint32, 6)
		l.paint(output, test.output.X, []uint32{'a', 'b', 'c', 'd', 'e', 'f'}, image.Rect(0, 0, 3, 2))
		got := ""
		for _, pixel := range output {
			got += string(rune(pixel))
		}
		if got != test.want || l.frame != image.Pt(3, 2) {
			t.Errorf("%d degrees: a frame of %v shows as %q, want %q", test.rotation, l.frame, got, test.want)
		}
	}
}

func TestMarginIsTakenFromEachSide(t *testing.T) {
	size := image.Pt(1000, 600)
	l := newLayout(size, size, app.Display{Rotation: 90, MarginPercent: 5})
	if l.area != image.Rect(50, 30, 950, 570) || l.frame != image.Pt(540, 900) {
		t.Errorf("area %v and frame %v", l.area, l.frame)
	}
}

func TestPointerCountsRealPixelsOnADenseDisplay(t *testing.T) {
	l := newLayout(image.Pt(640, 480), image.Pt(1280, 960), app.Display{})
	if got := l.pointer(image.Pt(100, 30)); got != image.Pt(200, 60) {
		t.Errorf("pointer at %v", got)
	}
}

func numberedFrame(size image.Point) []uint32 {
	pixels := make([]uint32, size.X*size.Y)
	for i := range pixels {
		pixels[i] = 0xff000000 | uint32(i+1)
	}
	return pixels
}

func TestPointerFindsThePixelThatIsPaintedUnderIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(1, 90).Draw(t, "width"), rapid.IntRange(1, 90).Draw(t, "height"))
		l := newLayout(size, size, app.Display{
			Rotation:      90 * rapid.IntRange(0, 3).Draw(t, "turns"),
			MarginPercent: rapid.IntRange(-5, 100).Draw(t, "margin"),
		})
		across, down := rapid.IntRange(0, l.frame.X-1), rapid.IntRange(0, l.frame.Y-1)
		damage := image.Rect(across.Draw(t, "x0"), down.Draw(t, "y0"), across.Draw(t, "x1"), down.Draw(t, "y1"))
		damage.Max = damage.Max.Add(image.Pt(1, 1))

		stride := size.X + 3
		pixels, output := numberedFrame(l.frame), make([]uint32, stride*size.Y)
		l.paint(output, stride, pixels, damage)
		for i, got := range output {
			at, want := image.Pt(i%stride, i/stride), uint32(0)
			under := l.pointer(at)
			if under.In(damage) {
				want = pixels[under.Y*l.frame.X+under.X]
			}
			if got != want || under.In(damage) != at.In(l.place(damage)) {
				t.Fatalf("output %v shows %x, and the pointer there finds %x at %v", at, got, want, under)
			}
		}
	})
}

func TestChangesStayWithinTheFrame(t *testing.T) {
	f := frame{damage: []image.Rectangle{image.Rect(-5, -5, 3, 3), {}, image.Rect(20, 0, 30, 5), image.Rect(8, 8, 99, 99)}}
	want := []image.Rectangle{image.Rect(0, 0, 3, 3), image.Rect(8, 8, 10, 10)}
	if got := slices.Collect(f.changes(image.Pt(10, 10))); !slices.Equal(got, want) {
		t.Errorf("changes %v, want %v", got, want)
	}
}

func TestUsualSizeShrinksToFitASmallScreen(t *testing.T) {
	for room, want := range map[image.Point]image.Point{
		{}:           {1280, 720},
		{1920, 1080}: {1280, 720},
		{800, 600}:   {752, 423},
		{1366, 700}:  {1169, 657},
	} {
		if got := fittingSize(room); got != want {
			t.Errorf("in %v the window is %v, want %v", room, got, want)
		}
	}
}

func BenchmarkPaintTurned1080p(b *testing.B) {
	size := image.Pt(1920, 1080)
	l := newLayout(size, size, app.Display{Rotation: 90})
	pixels, output := numberedFrame(l.frame), make([]uint32, size.X*size.Y)
	for b.Loop() {
		l.paint(output, size.X, pixels, image.Rectangle{Max: l.frame})
	}
}
