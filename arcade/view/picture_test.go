package view

import (
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// boardOf returns a seat's board as the last frame drew it.
func boardOf(v *View, m *engine.Match, seat engine.Seat) board.Board {
	return v.boards.NewBoard(m, seat, &m.Games[seat], layoutOf(v, m).Seats[seat].Plane)
}

// sample reads a grid of pixels inside a cell's front.
func sample(v *View, pixels []uint32, p *cube.Plane, cell engine.Cell) (colors [25]canvas.Color) {
	for i := range colors {
		at := p.At(float64(cell.X)+0.2+0.15*float64(i%5), float64(cell.Y)+0.2+0.15*float64(i/5))
		if at.Y >= 0 {
			colors[i] = canvas.Color(pixels[int(at.Y)*v.size.X+int(at.X)])
		}
	}
	return colors
}

func meanLuma(colors [25]canvas.Color) (mean float64) {
	for _, c := range colors {
		mean += c.Luma() / float64(len(colors))
	}
	return mean
}

func showStill(v *View, m *engine.Match) []uint32 {
	pixels, _ := frame(v, 0, func(v *View) { v.Play(playPage(m, twoSeats)) })
	return pixels
}

func TestAHoleDiffersInBrightnessFromEveryCube(t *testing.T) {
	m := stillMatch(engine.Modern(), "XXXXXXXXX.", "OISZ.JLTX.", "XXXXXXXXX.")
	for _, look := range allThemes {
		for _, flat := range []bool{false, true} {
			v := New(smallest, styled(look, flat))
			pixels, b := showStill(v, m), boardOf(v, m, 0)
			hole := meanLuma(sample(v, pixels, &b.Plane, engine.Cell{X: 4, Y: 1}))
			for _, x := range []int{0, 1, 2, 3, 5, 6, 7, 8} {
				if cube := meanLuma(sample(v, pixels, &b.Plane, engine.Cell{X: x, Y: 1})); math.Abs(cube-hole) < 0.3 {
					t.Errorf("%s, flat %v: a hole has luma %.2f and %v has %.2f", look, flat, hole, b.Space.At(x, 1), cube)
				}
			}
		}
	}
}

// Brightness alone is what is left to any kind of colour blindness.
func TestContrastCubesDifferWithoutColour(t *testing.T) {
	m, v := stillMatch(engine.Modern(), "OISZJLTX.."), New(hd, styled(Contrast, false))
	pixels, b := showStill(v, m), boardOf(v, m, 0)
	for x := range 8 {
		for other := range x {
			one, two, differing := sample(v, pixels, &b.Plane, engine.Cell{X: x}), sample(v, pixels, &b.Plane, engine.Cell{X: other}), 0
			for i := range one {
				if math.Abs(one[i].Luma()-two[i].Luma()) > 0.3 {
					differing++
				}
			}
			if differing < 3 {
				t.Errorf("%v and %v look alike in grey", b.Space.At(x, 0), b.Space.At(other, 0))
			}
		}
	}
}

func withEffects(look Theme, effects Effects) *View {
	style := styled(look, false)
	style.Effects = effects
	return New(smallest, style)
}

func TestEffectsNeverHideThePieceTheGhostOrAHole(t *testing.T) {
	for _, look := range []Theme{Midnight, Classic} {
		busy, calm, holes := withEffects(look, EffectsFull), withEffects(look, EffectsOff), 0
		for i := range fastRound() {
			s := &fastRound()[i]
			if i%3 != 0 || s.match.Stage != engine.Playing {
				busy.Observe(&s.match, s.events, time.Duration(s.match.Tick)*tick)
				continue
			}
			got, _ := playStep(busy, s)
			want, _ := playStep(calm, s)
			for seat := range engine.Seat(2) {
				b, plain := boardOf(busy, &s.match, seat), boardOf(calm, &s.match, seat)
				cells := coveredCells(&b)
				if holes += len(cells); b.Falling() {
					piece, ghost := b.Game.Piece.Cells(), b.Game.Ghost().Cells()
					cells = slices.Concat(cells, piece[:], ghost[:])
				}
				for _, cell := range cells {
					if sample(busy, got, &b.Plane, cell) != sample(calm, want, &plain.Plane, cell) {
						t.Fatalf("%s, tick %d, seat %d: an effect changes cell %v", look, s.match.Tick, seat, cell)
					}
				}
			}
		}
		if holes == 0 {
			t.Error("the round had no holes to check")
		}
	}
}

// coveredCells lists the holes of a stack that is not being shoved up.
func coveredCells(b *board.Board) (cells []engine.Cell) {
	for x := range b.Space.Width {
		covered := false
		for y := b.Height - 1; y >= 0 && b.Sunk == 0; y-- {
			if covered && !b.Filled(x, y) {
				cells = append(cells, engine.Cell{X: x, Y: y})
			}
			covered = covered || b.Filled(x, y)
		}
	}
	return cells
}

func TestOnlyFullEffectsShake(t *testing.T) {
	for effects, want := range map[Effects]bool{EffectsFull: true, EffectsReduced: false, EffectsOff: false} {
		v, shook := withEffects(Midnight, effects), false
		rest := boardOf(v, &fastRound()[0].match, 0).Origin
		for i := range fastRound()[:120] {
			playStep(v, &fastRound()[i])
			shook = shook || boardOf(v, &fastRound()[i].match, 0).Origin != rest
		}
		if shook != want {
			t.Errorf("effects %s: shook is %v", effects, shook)
		}
	}
}

func TestAMatchRepaintsOnlyWhatChanges(t *testing.T) {
	tracked, whole := New(smallest, defaultStyle()), New(smallest, defaultStyle())
	steps := fastRound()[len(fastRound())-200:]
	for i := range steps {
		whole.Invalidate()
		got, _ := playStep(tracked, &steps[i])
		if want, _ := playStep(whole, &steps[i]); !slices.Equal(got, want) {
			t.Fatalf("tick %d differs from a full repaint", steps[i].match.Tick)
		}
	}
	page := playPage(stillMatch(engine.Modern(), someStack...), twoSeats)
	for n := range 3 {
		if _, damage := frame(tracked, time.Hour+time.Duration(n)*777*time.Millisecond, func(v *View) { v.Play(page) }); n > 0 && len(damage) > 0 {
			t.Errorf("a match in which nothing happens repaints %v", damage)
		}
	}
}

func TestHiddenBoardsGiveNothingAway(t *testing.T) {
	v := New(smallest, defaultStyle())
	show := func(m *engine.Match) []uint32 {
		pixels, _ := frame(v, 0, func(v *View) { v.Play(&pages.Play{Match: m, Boards: playPage(m, twoSeats).Boards, Hidden: true}) })
		return slices.Clone(pixels)
	}
	other := stillMatch(engine.Modern())
	other.Games[0].Held, other.Games[0].Next[0], other.Games[0].Piece.Kind = engine.O, engine.Z, engine.S
	if !slices.Equal(show(stillMatch(engine.Modern(), someStack...)), show(other)) {
		t.Error("two different boards look different while hidden")
	}
}

func TestOpacityAndBackgroundTakeEffect(t *testing.T) {
	m, v := stillMatch(engine.Modern(), "........O.", "..........", ".........."), New(smallest, defaultStyle())
	for _, look := range allThemes {
		style := styled(look, false)
		style.Background = color.RGBA{R: 0x20, G: 0x80, B: 0x60, A: 0xff}
		for _, opacity := range []float64{0, 1} {
			style.Opacity = Opacity{opacity, opacity, opacity}
			v.SetStyle(style)
			pixels, b := showStill(v, m), boardOf(v, m, 0)
			for _, cell := range []engine.Cell{{X: 8, Y: 2}, {X: 8, Y: 9}, {X: 8, Y: 20}} {
				if c := sample(v, pixels, &b.Plane, cell)[14]; (c == 0xff208060) != (opacity == 0) {
					t.Errorf("%s at opacity %v: cell %v is %x", look, opacity, cell, c)
				}
			}
		}
	}
}

func TestDriftMovesAStillPage(t *testing.T) {
	v, draw := New(smallest, defaultStyle()), func(v *View) { v.KeyTest(&pages.KeyTest{}) }
	for _, drift := range []bool{false, true} {
		v.SetDrift(drift)
		frame(v, 0, draw)
		if _, damage := frame(v, 10*time.Second, draw); (len(damage) > 0) != drift {
			t.Errorf("drift %v: damage %v", drift, damage)
		}
	}
}
