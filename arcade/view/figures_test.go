package view

import (
	"image"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func TestEachFigureIsDrawnOnlyWhereItBelongs(t *testing.T) {
	for _, c := range []struct {
		what   string
		mode   engine.Mode
		rates  bool
		change func(*engine.Game)
		shows  bool
	}{
		{"a sprint's score", engine.Sprint, false, func(g *engine.Game) { g.Stats.Score++ }, false},
		{"a sprint's lines", engine.Sprint, false, func(g *engine.Game) { g.Stats.Lines++ }, true},
		{"a marathon's score", engine.Marathon, false, func(g *engine.Game) { g.Stats.Score++ }, true},
		{"the back-to-back chain", engine.Versus, false, func(g *engine.Game) { g.BackToBacks += 3 }, true},
		{"faults, unasked", engine.Versus, false, func(g *engine.Game) { g.Faults++ }, false},
		{"faults", engine.Versus, true, func(g *engine.Game) { g.Faults++ }, true},
		{"pieces a second", engine.Versus, true, func(g *engine.Game) { g.Stats.Pieces += 9 }, true},
		{"attack a minute", engine.Versus, true, func(g *engine.Game) { g.Stats.Attack += 9 }, true},
	} {
		style := styled(Midnight, false)
		style.Rates = c.rates
		v, m := New(image.Pt(640, 480), style), stillMatch(engine.Modern().ForMode(c.mode))
		before := slices.Clone(showStill(v, m))
		if c.change(&m.Games[0]); slices.Equal(before, showStill(v, m)) == c.shows {
			t.Errorf("%s: shown is %v", c.what, !c.shows)
		}
	}
}

func TestALessonShowsNoScoreAndNoClock(t *testing.T) {
	for _, mode := range []engine.Mode{engine.Tutorial, engine.Versus} {
		v, m := New(image.Pt(640, 480), styled(Midnight, false)), stillMatch(engine.Modern().ForMode(mode))
		texts := func(lesson pages.Lesson) (count int) {
			v.setter.OnText = func(paint.Line) { count++ }
			v.Begin(time.Second)
			v.Play(&pages.Play{Match: m, Boards: playPage(m, nil).Boards, Mode: mode, Lesson: lesson})
			return count
		}
		// The title of the card, and those of each board's two trays.
		if got, want := texts(pages.Lesson{Title: "Move"}), 1+2*m.Boards(); got != want || texts(pages.Lesson{}) <= want {
			t.Errorf("%s: %d texts, want %d", mode, got, want)
		}
	}
}

func TestRatesHaveTheirOwnRoomInTheSmallestWindow(t *testing.T) {
	v, m := New(image.Pt(640, 480), defaultStyle()), stillMatch(engine.Modern())
	v.Begin(0)
	if l := layoutOf(v, m); l.Seats[0].Rates.H == 0 || l.Seats[1].Rates.H == 0 {
		t.Error("they would shrink the other figures")
	}
}

func TestADoubleBadgeAndABackToBackAreWholeInTheSmallestWindow(t *testing.T) {
	for _, style := range []Style{styled(Midnight, false), styled(Classic, false), styled(Contrast, true)} {
		v, m := New(image.Pt(640, 480), style), stillMatch(engine.Modern())
		v.Observe(m, []engine.Event{{Kind: engine.EventLock, Piece: m.Rules.Entry(engine.I), Clear: engine.Clear{Lines: 4, BackToBack: true}}}, time.Second)
		var said []string
		v.setter.OnText = func(line paint.Line) {
			if said = append(said, line.Text); line.Clipped {
				t.Errorf("%s: %q is cut short", style.Theme, line.Text)
			}
		}
		v.Begin(time.Second + 700*time.Millisecond)
		v.Play(playPage(m, []pages.Player{{Badge: text.Facts("Assist 5", "Hint")}}))
		if !slices.Contains(said, "BACK-TO-BACK") && !slices.Contains(said, "B2B ×1") {
			t.Errorf("%s: no back-to-back among %q", style.Theme, said)
		}
	}
}
