package view

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"isodrop/engine"
)

// allocations counts them in the second frame of each scene, and in the second run of a busy round. The first fills the caches.
func allocations() map[string]float64 {
	v, counts := New(smallest, defaultStyle()), map[string]float64{}
	v.SetDrift(true)
	for _, s := range scenes("Zoë") {
		v.dropCaches() // or those of all the scenes together would overflow in the midst of one
		v.characters.DropFigures()
		counts[s.name] += testing.AllocsPerRun(1, func() { frame(v, v.clock.Now+tick, s.draw) })
	}
	v.SetDrift(false)
	steps := fastRound()[len(fastRound())-400:]
	counts["a busy round"] = testing.AllocsPerRun(1, func() {
		v.ResetEffects()
		for i := range steps {
			playStep(v, &steps[i])
		}
	})
	page := playPage(&teamRound()[0].match, fourPlayers)
	counts["a busy round of four"] = testing.AllocsPerRun(1, func() {
		v.ResetEffects()
		for i := range teamRound()[:400] {
			showStep(v, page, &teamRound()[i])
		}
	})
	return counts
}

// Go counts for the whole process, its own new threads included. What a view allocates, a second one allocates in the same frame.
func TestASteadyFrameAllocatesNothing(t *testing.T) {
	again := sync.OnceValue(allocations)
	for name, n := range allocations() {
		if n > 0 && again()[name] > 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}

func TestCachesAreBounded(t *testing.T) {
	v, most := New(image.Pt(320, 240), defaultStyle()), 0
	for n := range 400 {
		text := make([]rune, 100)
		for i := range text {
			text[i] = rune(0x4e00 + n*len(text) + i)
		}
		frame(v, 0, func(v *View) { v.Toast(string(text)) })
		most = max(most, v.setter.Glyphs.Bytes())
	}
	if most > 3<<20 {
		t.Errorf("the glyphs grew to %d bytes", most)
	}
}

func eachSize(b *testing.B, run func(*testing.B, image.Point)) {
	for _, size := range []image.Point{smallest, hd, fullHD} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) { run(b, size) })
	}
}

// pieceMover returns a function that moves the first board's piece to and fro, and returns the pixels repainted.
func pieceMover(size image.Point, boards int) func() int {
	m := stillCrowd(engine.Modern(), boards, engine.Teams{}, someStack...)
	v, page, by := New(size, defaultStyle()), playPage(m, fourPlayers[:min(boards, 3)]), 1
	move := func() (pixels int) {
		m.Games[0].Piece, by = m.Games[0].Piece.Moved(by, 0), -by
		_, damage := frame(v, 0, func(v *View) { v.Play(page) })
		for _, r := range damage {
			pixels += r.Dx() * r.Dy()
		}
		return pixels
	}
	move()
	return move
}

func TestAPressRepaintsNoMoreAmongFourBoardsThanTwo(t *testing.T) {
	for _, size := range []image.Point{smallest, fullHD, portrait} {
		if two, four := pieceMover(size, 2)(), pieceMover(size, 4)(); four == 0 || four > two {
			t.Errorf("at %v a move repaints %d pixels among four boards, and %d among two", size, four, two)
		}
	}
}

func BenchmarkPieceMove(b *testing.B) {
	eachSize(b, func(b *testing.B, size image.Point) {
		for _, boards := range []int{2, 4} {
			b.Run(fmt.Sprint(boards, "-boards"), func(b *testing.B) {
				move, pixels := pieceMover(size, boards), 0
				for b.Loop() {
					pixels = move()
				}
				b.ReportMetric(float64(pixels), "pixels")
			})
		}
	})
}

// BenchmarkBusyRound takes each frame at its quickest over the runs, which leaves out other programs' time.
func BenchmarkBusyRound(b *testing.B) {
	steps := fastRound()
	eachSize(b, func(b *testing.B, size image.Point) {
		v, times := New(size, defaultStyle()), slices.Repeat([]time.Duration{time.Hour}, len(steps))
		for b.Loop() {
			v.ResetEffects()
			for i := range steps {
				start := time.Now()
				playStep(v, &steps[i])
				times[i] = min(times[i], time.Since(start))
			}
		}
		slices.Sort(times)
		for name, share := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
			b.ReportMetric(times[(len(times)-1)*share/100].Seconds()*1000, name)
		}
	})
}

func BenchmarkFirstTitle(b *testing.B) {
	title := pageScenes("Al")[0]
	eachSize(b, func(b *testing.B, size image.Point) {
		for b.Loop() {
			frame(New(size, defaultStyle()), 0, title.draw)
		}
	})
}

// BenchmarkMemory reports what a view holds after it has drawn every page.
func BenchmarkMemory(b *testing.B) {
	all := scenes("Al")
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		before, v := heap(), New(hd, defaultStyle())
		for _, s := range all {
			frame(v, 0, s.draw)
		}
		b.ReportMetric(heap()-before, "MB")
		runtime.KeepAlive(v)
	}
}
