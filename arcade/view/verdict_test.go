package view

import (
	"image"
	"slices"
	"testing"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func TestTheBannerThatEndsARoundLeavesTheFiguresAndTheTopOutClear(t *testing.T) {
	m := &fastRound()[len(fastRound())-1].match
	for _, size := range shapes {
		for _, flat := range []bool{false, true} {
			v := New(size, styled(Midnight, flat))
			bare := slices.Clone(showStill(v, m))
			got, _ := frame(v, 0, func(v *View) {
				v.Play(&pages.Play{Match: m, Boards: playPage(m, twoSeats).Boards, Banner: pages.Banner{Title: "Player 1 wins", Subtitle: "Round 1", Seat: 0}})
			})
			if slices.Equal(got, bare) {
				t.Errorf("%v, flat %v: there is no banner", size, flat)
			}
			for seat := range engine.Seat(2) {
				b := boardOf(v, m, seat)
				upperHalf := image.Rect(0, 0, size.X, int(b.At(float64(m.Rules.Width), float64(b.Height)/2).Y))
				if !sameIn(v, got, bare, v.screen.Pixels(layoutOf(v, m).Seats[seat].Stats)) || !sameIn(v, got, bare, upperHalf) {
					t.Errorf("%v, flat %v: the banner covers the figures or the top of seat %d", size, flat, seat)
				}
			}
		}
	}
}

func TestInPortraitTheLeftMeterKeepsOffTheEdge(t *testing.T) {
	m := stillMatch(engine.Modern(), someStack...)
	for _, size := range []image.Point{smallPortrait, portrait, {1080, 1920}, {768, 1024}} {
		for _, flat := range []bool{false, true} {
			v := New(size, styled(Midnight, flat))
			v.Begin(0)
			if b := boardOf(v, m, 0); b.MeterTag(5).X < 0.01*float64(size.X) {
				t.Errorf("%v, flat %v: the meter's number is %.1f pixels from the edge", size, flat, b.MeterTag(5).X)
			}
		}
	}
}

func TestAClassicRowIsGoldAsItClearsWhateverItWasMadeOf(t *testing.T) {
	m, v := stillMatch(engine.Modern(), "OISZJLTXXX"), New(smallest, styled(Classic, false))
	m.Games[0].Glowing, m.Games[0].ClearTicks = 1, m.Rules.ClearDelay
	pixels, b := showStill(v, m), boardOf(v, m, 0)
	for x := range 8 {
		c := sample(v, pixels, &b.Plane, engine.Cell{X: x})[12]
		if channel := func(shift int) canvas.Color { return c >> shift & 0xff }; channel(16) < 0xe0 || channel(8) < 0xb8 || channel(0) > 0x70 {
			t.Errorf("%v turns %x", b.Space.At(x, 0), uint32(c))
		}
	}
}
