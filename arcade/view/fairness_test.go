package view

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/paint"
	"isodrop/engine"
)

var smallPortrait = image.Pt(480, 854)

// swapped is a step with the two players in each other's seats.
func swapped(s *step) *step {
	other := step{s.match, slices.Clone(s.events)}
	other.match.SwapSeats()
	for i, e := range other.events {
		if e.Seat != engine.NoSeat {
			other.events[i].Seat = 1 - e.Seat
		}
	}
	return &other
}

func sameIn(v *View, one, two []uint32, r image.Rectangle) bool {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if row := y * v.size.X; !slices.Equal(one[row+r.Min.X:row+r.Max.X], two[row+r.Min.X:row+r.Max.X]) {
			return false
		}
	}
	return true
}

// coveredPart names a part of what a seat's player reads that differs between a frame with effects and one without.
func coveredPart(busy *View, got, want []uint32, m *engine.Match, seat engine.Seat) string {
	at := layoutOf(busy, m).Seats[seat]
	for name, tray := range map[string]paint.Box{"hold": at.Hold, "next piece": at.Next, "queue": at.Later} {
		if !sameIn(busy, got, want, busy.screen.Pixels(tray).Inset(4)) {
			return name
		}
	}
	b := boardOf(busy, m, seat)
	if rows := b.Game.Incoming.Rows(); rows > 0 && !sameIn(busy, got, want, busy.screen.InPixels().Pixels(b.MeterTag(rows)).Inset(3)) {
		return "meter's number"
	}
	for i := 0; i < b.Height*m.Rules.Width && b.Sunk == 0; i++ {
		cell := engine.Cell{X: i % m.Rules.Width, Y: i / m.Rules.Width}
		if b.Filled(cell.X, cell.Y) && sample(busy, got, &b.Plane, cell) != sample(busy, want, &b.Plane, cell) {
			return "stack"
		}
	}
	return ""
}

// Reduced effects have all that flies. Full ones add only shaking, and the flash of the cubes that have just locked.
func TestNothingCoversTheStackTheTraysOrTheMeterOfEitherSide(t *testing.T) {
	for size, look := range map[image.Point]Theme{smallest: Midnight, smallPortrait: Classic} {
		for _, swap := range []bool{false, true} {
			busy, calm := withEffects(look, EffectsReduced), withEffects(look, EffectsOff)
			busy.Resize(size)
			calm.Resize(size)
			for i := range fastRound()[:len(fastRound())-1] {
				s := &fastRound()[i]
				if swap {
					s = swapped(s)
				}
				if i%5 != 0 {
					busy.Observe(&s.match, s.events, time.Duration(s.match.Tick)*tick)
					continue
				}
				got, _ := playStep(busy, s)
				want, _ := playStep(calm, s)
				for seat := range engine.Seat(2) {
					if part := coveredPart(busy, got, want, &s.match, seat); part != "" {
						t.Fatalf("%s at %v, tick %d: an effect covers the %s of seat %d", look, size, s.match.Tick, part, seat)
					}
				}
			}
		}
	}
}

func TestAnAttackIsAsPlainFromEitherSideAndEntersNoWell(t *testing.T) {
	m := stillMatch(engine.Modern(), someStack...)
	for _, size := range []image.Point{smallest, {960, 540}, smallPortrait} {
		for _, flat := range []bool{false, true} {
			v := New(size, styled(Midnight, flat))
			still, whole := slices.Clone(showStill(v, m)), image.Rectangle{Max: size}
			var shown [2]float64
			for seat := range engine.Seat(2) {
				v.ResetEffects()
				v.Observe(m, []engine.Event{{Kind: engine.EventAttack, Seat: seat, Count: 8}}, 0)
				for now := 30 * time.Millisecond; now < 700*time.Millisecond; now += 60 * time.Millisecond {
					pixels, _ := frame(v, now, func(v *View) { v.Play(playPage(m, twoSeats)) })
					points, _ := silhouette(v, pixels, still, whole)
					shown[seat] += float64(len(points))
					layout := layoutOf(v, m)
					for i := range 2 * m.Rules.Width * m.Rules.Height {
						plane, cell := layout.Seats[i%2].Plane, engine.Cell{X: i / 2 % m.Rules.Width, Y: i / 2 / m.Rules.Width}
						if sample(v, pixels, &plane, cell) != sample(v, still, &plane, cell) {
							t.Fatalf("%v, flat %v: seat %d's attack covers cell %v of seat %d", size, flat, seat, cell, i%2)
						}
					}
				}
			}
			if min(shown[0], shown[1]) <= 0.8*max(shown[0], shown[1]) {
				t.Errorf("%v, flat %v: the two attacks show on %v pixels", size, flat, shown)
			}
		}
	}
}

func TestTheSameGameLooksTheSameInEitherSeat(t *testing.T) {
	views := []*View{New(smallest, defaultStyle()), New(smallPortrait, defaultStyle())}
	for rows, found := range waitingRows() {
		m := *found
		m.Games[0] = m.Games[1]
		for _, v := range views {
			size := v.size
			pixels, boards := showStill(v, &m), [2]board.Board{boardOf(v, &m, 0), boardOf(v, &m, 1)}
			for i := range m.Rules.Width * m.Rules.Height {
				// The left wall, in its seat's colour, reaches into the first column.
				cell := engine.Cell{X: i % m.Rules.Width, Y: i / m.Rules.Width}
				for k := 0; k < 16 && cell.X > 0 && cell.Y > 0; k++ {
					at := boards[0].At(float64(cell.X)+0.2*float64(1+k%4), float64(cell.Y)+0.2*float64(1+k/4)).Round()
					twin := at.Add(boards[1].Origin.Sub(boards[0].Origin))
					if pixels[at.Y*size.X+at.X] != pixels[twin.Y*size.X+twin.X] {
						t.Fatalf("at %v, cell %v differs between the seats", size, cell)
					}
				}
			}
			for seat := range boards {
				if tag := v.screen.InPixels().Pixels(boards[seat].MeterTag(rows)); !tag.In(image.Rectangle{Max: size}) {
					t.Errorf("at %v, the meter's number of seat %d is cut off", size, seat)
				}
			}
		}
	}
}

func TestTheHalvesBalanceAboutTheCentre(t *testing.T) {
	const background = 0xff208060
	m := stillMatch(engine.Modern(), someStack...)
	for _, size := range append([]image.Point{fullHD}, shapes...) {
		for _, flat := range []bool{false, true} {
			style := styled(Midnight, flat)
			style.Background = color.RGBA{R: 0x20, G: 0x80, B: 0x60, A: 0xff}
			v := New(size, style)
			pixels, left, right := showStill(v, m), boardOf(v, m, 0), boardOf(v, m, 1)
			if outer, other := left.At(0, 0).X, float64(size.X)-right.At(float64(m.Rules.Width), 0).X; math.Abs(outer-other) > 1 {
				t.Errorf("%v, flat %v: the wells are %v and %v pixels from the edges", size, flat, outer, other)
			}
			var ink, moment float64
			for i, pixel := range pixels {
				if pixel != background {
					ink, moment = ink+1, moment+float64(i%size.X)/float64(size.X)
				}
			}
			if centre := moment / ink; math.Abs(centre-0.5) > 0.015 {
				t.Errorf("%v, flat %v: what is drawn has its centre at %.3f of the width", size, flat, centre)
			}
		}
	}
}
