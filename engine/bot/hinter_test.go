package bot

import (
	"runtime"
	"testing"
	"time"

	"isodrop/engine"
	"isodrop/engine/bot/internal/pilot"
	"isodrop/engine/bot/internal/search"
)

func awaitHint(t *testing.T, h *Hinter, g *engine.Game) engine.Piece {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); runtime.Gosched() {
		if hint := h.Hint(g); hint.Kind != engine.Empty {
			return hint
		}
	}
	t.Fatal("no hint came")
	return engine.Piece{}
}

func TestFollowingTheHintClearsLinesAndUsesHold(t *testing.T) {
	rules := engine.Modern()
	rules.SuddenDeathAt, rules.SuddenDeathEvery = 100, 10_000
	m := engine.NewMatch(engine.Setup{Rules: rules, Seed: 3, Players: [engine.MaxSeats]engine.Player{Handling(), Handling()}})
	h, hands, g := NewHinter(rules), pilot.New(6), &m.Games[0]
	defer h.Close()
	var hint engine.Piece
	for m.Advance(nil); g.Stats.Pieces < 60 && m.Stage == engine.Playing; m.Advance(nil) {
		if g.Phase != engine.Falling {
			continue
		}
		if hands.NewTurn(&m, 0) || !g.Space.Fits(hint) {
			hint = awaitHint(t, h, g)
			if !g.Space.Fits(hint) || g.Space.Dropped(hint) != hint {
				t.Fatalf("%v is no place for the falling %v", hint, g.Piece.Kind)
			}
			hands.Abandon()
			hands.Aim(&m, 0, search.Move{Piece: hint.Moved(0, -g.Space.Floor)})
		}
		for _, edge := range hands.Steer(&m, 0, nil) {
			m.Apply(0, edge, nil)
		}
	}
	if g.Stats.Lines < 15 || g.Held == engine.Empty || g.Space.Floor != 1 {
		t.Errorf("%+v, with %v held and %d solid rows", g.Stats, g.Held, g.Space.Floor)
	}
}

func TestAHintStandsStillWhileThePieceIsSteeredAndFollowsHold(t *testing.T) {
	m := engine.NewMatch(engine.NewSetup(engine.Modern(), 1))
	h, g := NewHinter(m.Rules), &m.Games[0]
	defer h.Close()
	m.Advance(nil)
	hint := awaitHint(t, h, g)
	m.Apply(0, engine.Press(engine.Left), nil)
	m.Apply(0, engine.Press(engine.RotateCW), nil)
	if allocations := testing.AllocsPerRun(10, func() { h.Hint(g) }); h.Hint(g) != hint || allocations > 0 {
		t.Errorf("the hint is %v after %v, with %v allocations", h.Hint(g), hint, allocations)
	}
	for ; hint.Kind == g.Piece.Kind; hint = awaitHint(t, h, g) {
		m.Apply(0, engine.Press(engine.HardDrop), nil)
		for range 10 {
			m.Advance(nil)
		}
	}
	m.Apply(0, engine.Press(engine.Hold), nil)
	if held := h.Hint(g); held.Kind != g.Piece.Kind || held != hint {
		t.Errorf("after hold the hint is for %v, and %v is falling", held.Kind, g.Piece.Kind)
	}
}
