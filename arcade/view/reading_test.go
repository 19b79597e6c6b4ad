package view

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/hud"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func layoutOf(v *View, m *engine.Match) hud.Layout {
	return hud.LayOut(v.screen, &v.cubes, hud.Table{Rules: &m.Rules, Boards: m.Seats(), Teams: m.Teams}, v.screen.H-footerHeight)
}

// eachLook runs a test in every theme and view.
func eachLook(t *testing.T, size image.Point, run func(*testing.T, *View)) {
	for _, look := range allThemes {
		for view, flat := range map[string]bool{"isometric": false, "flat": true} {
			t.Run(string(look)+" "+view, func(t *testing.T) { run(t, New(size, styled(look, flat))) })
		}
	}
}

// silhouette returns the pixels of an area that differ from those of another frame, and their bounds.
func silhouette(v *View, pixels, without []uint32, area image.Rectangle) (points map[image.Point]bool, bounds image.Rectangle) {
	points = map[image.Point]bool{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if i := y*v.size.X + x; pixels[i] != without[i] {
				points[image.Pt(x, y)], bounds = true, bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return points, bounds
}

// A square grid over a piece's bare outline must give back its cells.
func TestAHeldPieceReadsFromItsOutlineAlone(t *testing.T) {
	m := stillMatch(engine.Modern())
	eachLook(t, smallest, func(t *testing.T, v *View) {
		m.Games[0].Held = engine.Empty
		empty, tray := slices.Clone(showStill(v, m)), v.screen.Pixels(layoutOf(v, m).Seats[0].Hold)
		for kind := engine.O; kind <= engine.T; kind++ {
			m.Games[0].Held = kind
			points, bounds := silhouette(v, showStill(v, m), empty, tray)
			low, high := m.Rules.Entry(kind).Bounds()
			cells, across, down := m.Rules.Entry(kind).Cells(), high.X-low.X+1, high.Y-low.Y+1
			var covered [4][2]float64
			for at := range points {
				at = at.Sub(bounds.Min)
				covered[at.X*across/bounds.Dx()][at.Y*down/bounds.Dy()] += float64(across*down) / float64(bounds.Dx()*bounds.Dy())
			}
			for i := range across * down {
				x, y := i%across, i/across
				want := slices.Contains(cells[:], engine.Cell{X: low.X + x, Y: high.Y - y})
				if share := covered[x][y]; want && share < 0.75 || !want && share > 0.3 {
					t.Errorf("%v: square %d,%d of its outline is %.0f%% full", kind, x, y, 100*share)
				}
			}
		}
	})
}

func TestAGapOneCellWideLooksEmptyFromWallToWall(t *testing.T) {
	m := stillMatch(engine.Modern(), "OO.OO.....", "OO.OO.OOO.", "OOOOO.O.O.", "OOOOOOOOO.")
	m.Games[0].Phase = engine.Waiting
	eachLook(t, hd, func(t *testing.T, v *View) {
		pixels, b := showStill(v, m), boardOf(v, m, 0)
		cube, empty := meanLuma(sample(v, pixels, &b.Plane, engine.Cell{})), meanLuma(sample(v, pixels, &b.Plane, engine.Cell{X: 5, Y: 12}))
		for _, gap := range []engine.Cell{{X: 2, Y: 2}, {X: 2, Y: 3}, {X: 5, Y: 1}, {X: 7, Y: 1}, {X: 9, Y: 0}} {
			for i := range 64 {
				luma := pixelAt(v, pixels, b.At(float64(gap.X)+0.15+0.1*float64(i%8), float64(gap.Y)+0.15+0.1*float64(i/8))).Luma()
				if math.Abs(luma-empty) > math.Abs(cube-empty)/3 {
					t.Fatalf("gap %v has luma %.2f, between the well's %.2f and a cube's %.2f", gap, luma, empty, cube)
				}
			}
		}
	})
}

func TestNeighbouringRowsDifferAndEachRowIsEven(t *testing.T) {
	m := stillMatch(engine.Modern(), "XXXX.XXXXX", "XXXX.XXXXX", "XXXX.XXXXX")
	m.Games[0].Phase = engine.Waiting
	eachLook(t, smallest, func(t *testing.T, v *View) {
		pixels, b := showStill(v, m), boardOf(v, m, 0)
		luma := func(x, y int) float64 { return meanLuma(sample(v, pixels, &b.Plane, engine.Cell{X: x, Y: y})) }
		for y := range b.Height - 1 {
			if math.Abs(luma(2, y)-luma(8, y)) > 0.005 || math.Abs(luma(8, y)-luma(8, y+1)) < 0.025 {
				t.Errorf("row %d runs from luma %.3f to %.3f, under %.3f", y, luma(2, y), luma(8, y), luma(8, y+1))
			}
		}
	})
}

func TestOnlyTheRowsThatTheGhostWouldCompleteGlow(t *testing.T) {
	m := stillMatch(engine.Modern(), "JJJJJJJJJ.", "J.JJJJJJJ.", "JJJJJJJJJ.")
	upright := m.Rules.Entry(engine.I).Turned(engine.Clockwise).Moved(0, -6)
	m.Games[0].Piece = upright.Moved(9-upright.Cells()[0].X, 0)
	eachLook(t, smallest, func(t *testing.T, v *View) {
		unaided, _ := frame(v, 0, func(v *View) { v.Play(playPage(m, nil)) })
		unaided = slices.Clone(unaided)
		pixels, b := showStill(v, m), boardOf(v, m, 0)
		for y, want := range []bool{true, false, true, false} {
			for x := range 9 {
				cell := engine.Cell{X: x, Y: y}
				if gain := meanLuma(sample(v, pixels, &b.Plane, cell)) - meanLuma(sample(v, unaided, &b.Plane, cell)); (gain > 0.08) != want {
					t.Fatalf("cell %v gains %.2f of luma", cell, gain)
				}
			}
		}
	})
}

// waitingRows returns a step of the round for each number of rows that waited in the right seat's meter.
func waitingRows() map[int]*engine.Match {
	found := map[int]*engine.Match{}
	for i := range fastRound() {
		if m := &fastRound()[i].match; m.Stage == engine.Playing && m.Games[1].Incoming.Ready(m.Tick) == 0 {
			found[m.Games[1].Incoming.Rows()] = m
		}
	}
	return found
}

func TestTheMeterHasANumberAndStandsApartFromTheFrame(t *testing.T) {
	eachLook(t, smallest, func(t *testing.T, v *View) {
		var numbers [][]bool
		for rows, m := range waitingRows() {
			if rows == 0 {
				continue
			}
			pixels, b := showStill(v, m), boardOf(v, m, 1)
			var ink []bool
			tag := v.screen.InPixels().Pixels(b.MeterTag(rows)).Inset(3)
			for i := range tag.Dx() * tag.Dy() {
				ink = append(ink, canvas.Color(pixels[(tag.Min.Y+i/tag.Dx())*v.size.X+tag.Min.X+i%tag.Dx()]).Luma() < 0.4)
			}
			if !slices.Contains(ink, true) || !slices.Contains(ink, false) || slices.ContainsFunc(numbers, func(other []bool) bool { return slices.Equal(ink, other) }) {
				t.Errorf("%d waiting rows have no number of their own", rows)
			}
			numbers = append(numbers, ink)
			gauge, gap := pixelAt(v, pixels, b.At(-0.6, 0.7)), pixelAt(v, pixels, b.At(-0.38, 0.7))
			if gauge != v.theme.Waiting || gap == gauge || gauge == v.theme.Seat(1) {
				t.Errorf("the gauge is %x, and the gap beside it %x", gauge, gap)
			}
		}
		if len(numbers) < 2 {
			t.Fatal("the round has too little garbage")
		}
	})
}

func TestKnockOutIsInFrontAndTheBannerLeavesTheTopOutInSight(t *testing.T) {
	last := &fastRound()[len(fastRound())-1]
	m, loser := last.match, 1-last.match.Winner
	for _, size := range []image.Point{smallest, smallPortrait} {
		eachLook(t, size, func(t *testing.T, v *View) {
			show := func(m *engine.Match, banner pages.Banner, after time.Duration) []uint32 {
				v.ResetEffects()
				v.Observe(m, last.events, 0)
				pixels, _ := frame(v, after, func(v *View) { v.Play(&pages.Play{Match: m, Boards: playPage(m, nil).Boards, Banner: banner}) })
				return slices.Clone(pixels)
			}
			bare := m
			bare.Games[loser].Space = engine.NewSpace(&m.Rules)
			for _, after := range []time.Duration{700 * time.Millisecond, 1200 * time.Millisecond} {
				plain, told, noStack := show(&m, pages.Banner{}, after), show(&m, pages.Banner{Title: "Al", Subtitle: "wins"}, after), show(&bare, pages.Banner{}, after)
				b := boardOf(v, &m, loser)
				for x := range m.Rules.Width {
					for y := m.Rules.Height - 4; y < m.Rules.Height+1; y++ {
						if cell := (engine.Cell{X: x, Y: y}); sample(v, plain, &b.Plane, cell) != sample(v, told, &b.Plane, cell) {
							t.Fatalf("%v after the top-out, the banner covers cell %v", after, cell)
						}
					}
					if cell := (engine.Cell{X: x, Y: 11}); x > 1 && x < 8 && sample(v, told, &b.Plane, cell) != sample(v, noStack, &b.Plane, cell) {
						t.Fatalf("%v after the top-out, the stack shows through K.O. at cell %v", after, cell)
					}
				}
				if slices.Equal(plain, told) {
					t.Errorf("no banner after %v", after)
				}
			}
		})
	}
}
