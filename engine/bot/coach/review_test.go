package coach

import (
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/replay"
)

// played records a level against itself, or alone, until the first seat has placed so many pieces.
func played(t *testing.T, rules engine.Rules, level, pieces int) *replay.Replay {
	t.Helper()
	setup := engine.Setup{Rules: rules, Seed: 5, Players: [engine.MaxSeats]engine.Player{bot.Handling(), bot.Handling()}}
	m, recorder := engine.NewMatch(setup), replay.NewRecorder(replay.Info{Setup: setup})
	drivers := [2]bot.Driver{bot.New(level, bot.Options{Seed: 1, PPS: 2}), bot.New(level, bot.Options{Seed: 2, PPS: 2})}
	for m.Stage != engine.MatchOver && m.Totals(0).Pieces < pieces {
		for seat := range m.Seats() {
			edges, _ := drivers[seat].Edges(&m, seat, nil)
			for _, edge := range edges {
				recorder.Edge(&m, seat, edge)
				m.Apply(seat, edge, nil)
			}
		}
		m.Advance(nil)
		recorder.Advanced(&m)
	}
	return recorder.Finish(&m)
}

// hasty is a width at which a review is quick, and goes through the same steps.
const hasty = 2

// reviewed also checks each mistake against the replay.
func reviewed(t *testing.T, r *replay.Replay, width int) []Player {
	t.Helper()
	j := newJudge(r)
	j.attacking.Width, j.steady.Width = width, min(width, j.steady.Width)
	players, err := j.review(t.Context(), r, nil)
	if err != nil {
		t.Fatal(err)
	}
	player := replay.NewPlayer(r)
	if len(players) != player.Match().Boards() {
		t.Fatalf("%d reviews", len(players))
	}
	for seat, p := range engine.BySeat(players) {
		if pieces := r.Players[seat].Pieces; p.Moves > pieces || p.Moves < pieces/2 || p.Accuracy < 0 || p.Accuracy > 100 || len(p.Mistakes) > mostMistakes {
			t.Errorf("of %d pieces: %d moves, accuracy %v, %d mistakes", pieces, p.Moves, p.Accuracy, len(p.Mistakes))
		}
		for i, m := range p.Mistakes {
			if i > 0 && m.Cost > p.Mistakes[i-1].Cost {
				t.Errorf("mistake %d costs more than the one before", i)
			}
			if space := &m.Before.Space; !space.Fits(m.Better) || space.Dropped(m.Better) != m.Better {
				t.Errorf("tick %d: the better move is not at rest on the board", m.Tick)
			}
			player.Seek(m.Tick - 1)
			events := player.Step(player.Step(nil))
			if !slices.ContainsFunc(events, func(e engine.Event) bool {
				return e.Kind == engine.EventLock && e.Seat == seat && e.Tick == m.Tick && e.Piece == m.Played
			}) {
				t.Errorf("tick %d: no such lock", m.Tick)
			}
		}
	}
	return players
}

func TestAccuracyRisesWithTheLevel(t *testing.T) {
	last := 0.0
	for _, level := range []int{1, 5, 9} {
		p := reviewed(t, played(t, engine.Modern().ForMode(engine.Endless), level, 60), fullWidth)[0]
		if p.Accuracy <= last || level == 1 && len(p.Mistakes) == 0 {
			t.Errorf("level %d has %v with %d mistakes, after %v", level, p.Accuracy, len(p.Mistakes), last)
		}
		last = p.Accuracy
	}
}

func TestAnyRulesCanBeReviewed(t *testing.T) {
	for name, change := range map[string]func(*engine.Rules){
		"classic": func(r *engine.Rules) { *r = engine.Classic() },
		"small":   func(r *engine.Rules) { r.Width, r.Height, r.FirstTo = engine.MinWidth, engine.MinHeight, 5 },
		"large": func(r *engine.Rules) {
			r.Width, r.Height, r.DropZone = engine.MaxWidth, engine.MaxHeight, engine.MaxDropZone
		},
		"dig":          func(r *engine.Rules) { *r = r.ForMode(engine.Dig) },
		"blind":        func(r *engine.Rules) { r.Hold, r.Previews = false, 0 },
		"only hold":    func(r *engine.Rules) { r.Previews = 0 },
		"sudden death": func(r *engine.Rules) { r.SuddenDeathAt, r.SuddenDeathEvery, r.StartLevel = 1, 45, engine.MaxStartLevel },
	} {
		t.Run(name, func(t *testing.T) {
			rules := engine.Modern()
			change(&rules)
			r := played(t, rules, 1, 20)
			if first := reviewed(t, r, hasty); name == "small" && !reflect.DeepEqual(first, reviewed(t, r, hasty)) {
				t.Error("a second review differs")
			}
		})
	}
}

func TestGoldenReplaysCanBeReviewed(t *testing.T) {
	files, _ := filepath.Glob("../../replay/testdata/*.replay")
	if len(files) == 0 {
		t.Fatal("no golden replays")
	}
	for _, file := range files {
		r, err := replay.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(file), func(t *testing.T) { reviewed(t, r, hasty) })
	}
}

func TestAReviewTellsItsProgressAndCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var told []int
	_, err := Review(ctx, played(t, engine.Classic().ForMode(engine.Endless), 3, 10), func(ticks int) {
		if told = append(told, ticks); len(told) == 3 {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) || len(told) != 3 || told[0] >= told[2] {
		t.Errorf("got %v after %v", err, told)
	}
}

func TestAReplayThatPlaysOtherwiseIsRefused(t *testing.T) {
	r := played(t, engine.Classic(), 3, 10)
	r.Setup.Seed++
	if _, err := Review(t.Context(), r, nil); err == nil {
		t.Error("it was reviewed")
	}
}

// droppedAfter reviews a practice game in which one piece is dropped where it appears, after some edits.
func droppedAfter(t *testing.T, assist int, edits ...engine.Edit) Player {
	t.Helper()
	setup := engine.NewSetup(engine.Modern().ForMode(engine.Practice), 1)
	setup.Players[0].Assist = assist
	m, recorder := engine.NewMatch(setup), replay.NewRecorder(replay.Info{Setup: setup, Mode: engine.Practice})
	wait := func() {
		for range 10 {
			m.Advance(nil)
			recorder.Advanced(&m)
		}
	}
	wait()
	for i := range edits {
		recorder.Edit(&m, &edits[i])
		m.Edit(&edits[i], nil)
		wait()
	}
	recorder.Edge(&m, 0, engine.Press(engine.HardDrop))
	m.Apply(0, engine.Press(engine.HardDrop), nil)
	wait()
	return reviewed(t, recorder.Finish(&m), fullWidth)[0]
}

func quadReady(incoming int) engine.Edit {
	return engine.Edit{Position: &engine.Position{Board: slices.Repeat([]string{"XXXXXXXXX."}, 6), Solid: 2, Queue: "IOSZLJ", Hold: "O", Incoming: incoming}}
}

func TestAPracticeBoardIsJudgedAsItWasSet(t *testing.T) {
	for name, edits := range map[string][]engine.Edit{"with its garbage": {quadReady(4)}, "garbage on request": {quadReady(0), {Garbage: 4}}} {
		p := droppedAfter(t, 0, edits...)
		if len(p.Mistakes) != 1 || p.Mistakes[0].Reason != MissedCancel || p.Mistakes[0].Better.Cells()[0] != (engine.Cell{X: 9, Y: 2}) {
			t.Errorf("%s: got %+v", name, p)
		}
	}
}

func TestAMissedCancelCountsWhatAssistAdds(t *testing.T) {
	for assist, rows := range map[int]int{0: 4, 3: 7} {
		if p := droppedAfter(t, assist, quadReady(20)); len(p.Mistakes) != 1 || p.Mistakes[0].Reason != MissedCancel || p.Mistakes[0].Count != rows {
			t.Errorf("assist %d: %d mistakes, and not one of %d rows", assist, len(p.Mistakes), rows)
		}
	}
}

func TestTheMoveThatReachesTheGoalIsNeverAMistake(t *testing.T) {
	rules := engine.Modern().ForMode(engine.Sprint)
	m := engine.NewMatch(engine.NewSetup(rules, 1))
	m.Advance(nil)
	// It stands over nothing at all, which would cost any other move its mark.
	lock := &engine.Event{Piece: m.Games[0].Piece.Moved(0, -5)}
	for winner, marks := range map[engine.Seat]float64{0: 1, engine.NoSeat: 0} {
		var card scorecard
		m.Winner = winner
		card.add(newJudge(&replay.Replay{Info: replay.Info{Setup: m.Setup}}), &m.Games[0], lock, &m)
		if card.endRound(false); card.marks != marks || card.Moves != 1 {
			t.Errorf("with winner %d it gets %v in %d moves", winner, card.marks, card.Moves)
		}
	}
}

func TestTheListKeepsTheCostliestAndOneOfARun(t *testing.T) {
	var card scorecard
	for piece, cost := range []float64{1: 2, 2: 9, 3: 3, 5: 1, 7: 4, 9: 8, 11: 5, 13: 6} {
		if m := (Mistake{Cost: cost, Reason: LeftHoles}); cost > 0 {
			m.Before.Stats.Pieces = piece
			card.list(&m)
		}
		if piece == 3 && len(card.Mistakes) != 1 {
			t.Errorf("a run of three is listed %d times", len(card.Mistakes))
		}
	}
	var costs []float64
	for _, m := range card.Mistakes {
		costs = append(costs, m.Cost)
	}
	if !slices.Equal(costs, []float64{9, 8, 6, 5, 4}) {
		t.Errorf("got %v", costs)
	}
}
