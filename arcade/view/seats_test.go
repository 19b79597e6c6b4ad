package view

import (
	"image"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// changedArea covers the pixels that differ between two frames.
func changedArea(v *View, before, after []uint32) (area image.Rectangle) {
	for i := range before {
		if x, y := i%v.size.X, i/v.size.X; before[i] != after[i] {
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}

func TestWhatIsASeatsShowsOnItsSideAlone(t *testing.T) {
	report := func(e engine.Event) func(*View, *pages.Play, engine.Seat) {
		return func(v *View, p *pages.Play, seat engine.Seat) {
			e.Seat = seat
			v.Observe(p.Match, []engine.Event{e}, 0)
		}
	}
	v := New(smallest, defaultStyle())
	show := func(change func(*View, *pages.Play, engine.Seat), seat engine.Seat) []uint32 {
		page := playPage(stillMatch(engine.Modern(), someStack...), twoSeats)
		page.Match.Rules.FirstTo = 9 // too many for pips, which leaves the number alone to show a win
		v.ResetEffects()
		change(v, page, seat)
		pixels, _ := frame(v, 300*time.Millisecond, func(v *View) { v.Play(page) })
		return slices.Clone(pixels)
	}
	plain := show(func(*View, *pages.Play, engine.Seat) {}, 0)
	for name, change := range map[string]func(*View, *pages.Play, engine.Seat){
		"name":  func(_ *View, p *pages.Play, seat engine.Seat) { p.Boards[seat].Name = "Zoë" },
		"badge": func(_ *View, p *pages.Play, seat engine.Seat) { p.Boards[seat].Badge = "" },
		"ghost": func(_ *View, p *pages.Play, seat engine.Seat) { p.Boards[seat].Ghost = false },
		"win":   func(_ *View, p *pages.Play, seat engine.Seat) { p.Match.Wins[seat]++ },
		"hold":  func(_ *View, p *pages.Play, seat engine.Seat) { p.Match.Games[seat].Held = engine.O },
		"preview": func(_ *View, p *pages.Play, seat engine.Seat) {
			p.Match.Games[seat].Next[0] = p.Match.Games[seat].Next[1]
		},
		"score":    func(_ *View, p *pages.Play, seat engine.Seat) { p.Match.Games[seat].Stats.Score++ },
		"call-out": report(engine.Event{Kind: engine.EventLock, Clear: engine.Clear{Lines: 4}}),
		"cancel":   report(engine.Event{Kind: engine.EventCancel, Count: 2}),
		"level":    report(engine.Event{Kind: engine.EventLevel}),
	} {
		for seat := range engine.Seat(2) {
			side := image.Rect(0, 0, smallest.X/2, smallest.Y).Add(image.Pt(int(seat)*smallest.X/2, 0))
			if area := changedArea(v, plain, show(change, seat)); area.Empty() || !area.In(side) {
				t.Errorf("the %s of seat %d changes %v", name, seat, area)
			}
		}
	}
}

func pixelAt(v *View, pixels []uint32, at canvas.Point) canvas.Color {
	return canvas.Color(pixels[int(at.Y)*v.size.X+int(at.X)])
}

func TestTheLeftSeatIsBlueAndTheRightOneOrange(t *testing.T) {
	m := stillMatch(engine.Modern())
	for _, look := range allThemes {
		v := New(smallest, styled(look, false))
		pixels := showStill(v, m)
		for seat := range engine.Seat(2) {
			b := boardOf(v, m, seat)
			plinth := pixelAt(v, pixels, b.At(5, -0.3))
			if red, blue := uint8(plinth>>16), uint8(plinth); (blue > red) != (seat == 0) {
				t.Errorf("%s: the frame of seat %d is %x", look, seat, plinth)
			}
		}
	}
}

func TestTheMeterTurnsFromAmberToRed(t *testing.T) {
	v := New(smallest, defaultStyle())
	green := func(c canvas.Color) uint8 { return uint8(c >> 8) }
	for _, canRise := range []bool{false, true} {
		i := slices.IndexFunc(fastRound(), func(s step) bool {
			waiting := &s.match.Games[1].Incoming
			return waiting.Rows() > 0 && (waiting.Ready(s.match.Tick) > 0) == canRise
		})
		if i < 0 {
			t.Fatal("the round has no such garbage")
		}
		m := &fastRound()[i].match
		pixels, b := showStill(v, m), boardOf(v, m, 1)
		block := pixelAt(v, pixels, b.At(board.MeterMiddle+0.1, 0.7))
		if uint8(block>>16) < 0xf0 || (green(block) < green(theme.Gold)) != canRise {
			t.Errorf("can rise %v: the meter is %x", canRise, block)
		}
	}
}

func TestABadgeOfSeveralFactsIsShownToItsEnd(t *testing.T) {
	for _, size := range []image.Point{smallest, {X: 1280, Y: 720}, {X: 480, Y: 800}} {
		v := New(size, defaultStyle())
		show := func(facts ...string) []uint32 {
			page := playPage(stillMatch(engine.Modern()), []pages.Player{{Badge: text.Facts(facts...)}})
			pixels, _ := frame(v, 0, func(v *View) { v.Play(page) })
			return slices.Clone(pixels)
		}
		if slices.Equal(show("Assist 10", "Hint", "Attack 200%"), show("Assist 10", "Hint", "Attack 205%")) {
			t.Errorf("at %v the attack cannot be read", size)
		}
	}
}
