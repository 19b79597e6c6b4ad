package view

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// linesOf returns the texts of a frame, as they were set.
func linesOf(v *View, now time.Duration, draw func(*View)) (lines []paint.Line) {
	v.setter.OnText = func(line paint.Line) { lines = append(lines, line) }
	v.Begin(now)
	draw(v)
	v.setter.OnText = nil
	return lines
}

// readIn joins the texts that stand in some boxes.
func readIn(v *View, lines []paint.Line, boxes ...paint.Box) string {
	var texts []string
	for _, line := range lines {
		if slices.ContainsFunc(boxes, func(b paint.Box) bool { return line.Box.Min.Add(line.Box.Size().Div(2)).In(v.screen.Pixels(b)) }) {
			texts = append(texts, line.Text)
		}
	}
	return strings.Join(texts, " ")
}

func showing(m *engine.Match) func(*View) {
	return func(v *View) {
		v.Play(playPage(m, []pages.Player{{Name: "Player 1"}, {Name: "Bo"}, {Name: "Cleo"}, {Name: "Dee"}}))
	}
}

func TestEachBoothSaysWhoAimsAtWhom(t *testing.T) {
	four, teams := stillCrowd(engine.Modern(), 4, engine.Teams{}, someStack...), stillCrowd(engine.Modern(), 4, engine.Teams{1, 2, 1, 2}, someStack...)
	for m, want := range map[*engine.Match][]string{
		four:                                {"1 > 4: ", "2 > 4: ", "3 > 4: 4", "4 > 3: 1 2 3"},
		teams:                               {"1 > 4: ", "2 > 3: ", "3 > 4: 2 4", "4 > 3: 1 3"},
		knockedOut(four, untilSpoiling, 3):  {"1 > 3: ", "2 > 3: 3", "3 > 2: 1 2 4", "4 > 3: 4TH SPOILER"},
		knockedOut(teams, untilSpoiling, 2): {"1 > 4: 2 4", "2 > 1: ", "3 > 4: 8 LINES TO COME BACK", "4 > 1: 1 3"},
	} {
		for _, size := range []image.Point{smallest, portrait} {
			v := New(size, defaultStyle())
			lines, layout := linesOf(v, 0, showing(m)), layoutOf(v, m)
			for seat, at := range layout.Seats {
				if got := readIn(v, lines, at.Number) + " > " + readIn(v, lines, at.Aim) + ": " + readIn(v, lines, at.Threats, at.Badge); got != want[seat] {
					t.Errorf("at %v a booth reads %q, want %q", size, got, want[seat])
				}
			}
		}
	}
}

func TestTeamMatesShareABoothAndAColour(t *testing.T) {
	v, m := New(smallest, defaultStyle()), stillCrowd(engine.Modern(), 4, engine.Teams{1, 2, 1, 2})
	linesOf(v, 0, showing(m))
	seats := layoutOf(v, m).Seats
	for first, mate := range engine.BySeat([]engine.Seat{2, 3}) {
		if booth := v.screen.Pixels(seats[first].Booth); !seats[mate].Plane.Origin.In(booth) || seats[1-first].Plane.Origin.In(booth) {
			t.Errorf("the booth of seats %d and %d is %v", first, mate, booth)
		}
		if v.theme.Seat(mate) != v.theme.Seat(first) || v.theme.Seat(mate) == v.theme.Seat(1-first) {
			t.Errorf("the seats wear %x", v.theme.Worn)
		}
	}
}

func TestAttacksAndRescuesReachTheirBoard(t *testing.T) {
	m := stillCrowd(engine.Modern(), 4, engine.Teams{1, 1, 2, 2})
	for number, e := range map[string]engine.Event{
		"+7": {Kind: engine.EventAttack, Seat: 3, To: 1, Count: 7},
		"-7": {Kind: engine.EventCancel, Seat: 3, To: 2, Count: 7},
	} {
		v := New(smallest, defaultStyle())
		v.Observe(m, []engine.Event{e}, 0)
		lines, seats := linesOf(v, 415*time.Millisecond, showing(m)), layoutOf(v, m).Seats
		if got := readIn(v, lines, seats[e.To].Number); !strings.HasSuffix(got, " "+number) {
			t.Errorf("%s rows for seat %d leave %q at its number", number, e.To, got)
		}
	}
}

func TestARescueIsNamedOnBothBoardsEvenWithEffectsOff(t *testing.T) {
	style, m := defaultStyle(), stillCrowd(engine.Modern(), 4, engine.Teams{1, 1, 2, 2})
	style.Effects = EffectsOff
	v := New(smallest, style)
	v.Observe(m, []engine.Event{{Kind: engine.EventCancel, Seat: 3, To: 2, Count: 2}}, 0)
	lines := linesOf(v, time.Second, showing(m))
	for seat, want := range []string{"", "", "SAVED 2", "RESCUE 2"} {
		if got := readIn(v, lines, layoutOf(v, m).Seats[seat].Callouts); got != want {
			t.Errorf("seat %d calls out %q, want %q", seat, got, want)
		}
	}
}

func TestASpoilersStackIsFaded(t *testing.T) {
	four := stillCrowd(engine.Modern(), 4, engine.Teams{}, someStack...)
	for _, look := range allThemes {
		v, m := New(smallest, styled(look, false)), knockedOut(four, untilSpoiling, 1)
		pixels, _ := frame(v, 0, showing(m))
		contrast := func(seat engine.Seat) float64 {
			b := boardOf(v, m, seat)
			return math.Abs(meanLuma(sample(v, pixels, &b.Plane, engine.Cell{X: 4})) - meanLuma(sample(v, pixels, &b.Plane, engine.Cell{X: 9, Y: 18})))
		}
		if in, out := contrast(0), contrast(1); out > 0.7*in || out < 0.3*in {
			t.Errorf("%s: a spoiler's cube stands out by %.2f, and another's by %.2f", look, out, in)
		}
	}
}

// The labels of the trays are left out: their places say what they are.
func TestFourBoardsReadFromASofa(t *testing.T) {
	const leastText, leastCell = 26, 30
	m := knockedOut(stillCrowd(engine.Modern(), 4, engine.Teams{1, 1, 2, 2}), untilSpoiling, 1)
	v := New(fullHD, styled(Midnight, false))
	v.Observe(m, []engine.Event{{Kind: engine.EventLock, Clear: engine.Clear{Lines: 2, Spin: engine.FullSpin, Combo: 3}}}, 0)
	for _, line := range linesOf(v, time.Second, showing(m)) {
		if line.Box.Dy() < leastText && line.Text != "HOLD" && line.Text != "NEXT" {
			t.Errorf("%q is %d pixels high", line.Text, line.Box.Dy())
		}
	}
	for size, want := range map[image.Point]int{smallest: 12, fullHD: leastCell, portrait: 16, {1280, 1024}: 24, {800, 800}: 14} {
		for _, look := range allThemes {
			if got := layoutOf(New(size, styled(look, false)), m).Seats[0].Plane.Step; got < want {
				t.Errorf("%s at %v has cells of %d pixels, want %d", look, size, got, want)
			}
		}
	}
}

func TestACardSlidesInAndTheOthersMakeRoom(t *testing.T) {
	v, cards := New(smallest, defaultStyle()), someCards("Al")[:3]
	at := func(now time.Duration, cards []pages.Card, device string) int {
		lines := linesOf(v, now, func(v *View) { v.Ready(&pages.Ready{Cards: cards}) })
		box := lines[slices.IndexFunc(lines, func(line paint.Line) bool { return line.Text == device })].Box
		return (box.Min.X + box.Max.X) / 2
	}
	second, third := cards[1].Device, cards[2].Device
	before, settled := at(0, cards[:2], second), at(0, cards, third)
	cards[2].JoinedAt = time.Minute
	if x := at(time.Minute, cards, second); x < before-2 || x > before+2 {
		t.Errorf("the second card jumps from %d to %d", before, x)
	}
	start, midway, end := at(time.Minute, cards, third), at(time.Minute+slideTime/3, cards, third), at(time.Minute+slideTime, cards, third)
	if start < smallest.X || midway >= start || midway <= end || end != settled {
		t.Errorf("the new card goes %d, %d, %d, to rest at %d", start, midway, end, settled)
	}
}
