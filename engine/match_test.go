package engine

import (
	"slices"
	"strings"
	"testing"
)

func (r *rig) topOut(seats ...Seat) *rig {
	for r.Stage == Playing {
		for _, seat := range seats {
			r.Apply(seat, Press(HardDrop), nil)
		}
		r.wait(1)
	}
	return r
}

func TestRoundsDrawsAndTheMatch(t *testing.T) {
	bothPresets(t, func(t *testing.T, rules Rules) {
		rules.FirstTo = 2
		r := newRig(t, rules)
		var openings []dealer
		pieces := 0
		for _, round := range []struct {
			losers []Seat
			winner Seat
			stage  Stage
		}{{[]Seat{0}, 1, RoundOver}, {[]Seat{0, 1}, NoSeat, RoundOver}, {[]Seat{1}, 0, RoundOver}, {[]Seat{1}, 0, MatchOver}} {
			if slices.Contains(openings, r.game().dealer) {
				t.Error("a round repeats an earlier round's seed")
			}
			openings = append(openings, r.game().dealer)
			r.topOut(round.losers...)
			want(t, "winner", r.Winner, round.winner)
			want(t, "stage", r.Stage, round.stage)
			pieces += r.game().Stats.Pieces
			r.wait(2)
		}
		want(t, "wins", r.Wins, [MaxSeats]int{2, 1})
		want(t, "match events", len(r.all(EventMatch)), 1)
		want(t, "total pieces", r.Totals(0).Pieces, pieces)
		final := r.Match
		want(t, "a finished match stays put", r.tap(Left).wait(5).Match == final, true)
	})
}

func TestLevels(t *testing.T) {
	bothPresets(t, func(t *testing.T, rules Rules) {
		rules.StartLevel = 3
		versus := newRig(t, rules, hover).clearLines(4).nextPiece().clearLines(4).nextPiece().clearLines(4)
		want(t, "versus ignores lines", versus.wait(30*60-1-versus.RoundTick).game().Level, 3)
		want(t, "versus at 30 s", versus.wait(1).Games[1].Level, 4)

		solo := newRig(t, rules.ForMode(Endless), hover).wait(4 * 60 * 60).clearLines(4).nextPiece().clearLines(4).nextPiece().clearLines(1)
		want(t, "solo at 9 lines", solo.game().Level, 3)
		want(t, "solo at 10 lines", solo.nextPiece().clearLines(1).game().Level, 4)
		want(t, "no sudden death in solo", len(solo.all(EventSolid)), 0)
	})
}

func TestSoloGoals(t *testing.T) {
	bothPresets(t, func(t *testing.T, rules Rules) {
		for mode, lines := range map[Mode]int{Sprint: 40, Marathon: 150} {
			r := newRig(t, rules.ForMode(mode))
			for r.Stage == Playing {
				r.clearLines(2).nextPiece()
			}
			want(t, string(mode), [3]int{r.game().Stats.Lines, r.game().Level, int(r.Winner)}, [3]int{lines, lines / 10, 0})
		}
		ultra := newRig(t, rules.ForMode(Ultra), hover).wait(9000)
		want(t, "ultra", [2]int{ultra.RoundTick, int(ultra.Winner)}, [2]int{7200, 0})
		lost := newRig(t, rules.ForMode(Sprint)).topOut(0)
		want(t, "lost", [2]int{int(lost.Stage), int(lost.Winner)}, [2]int{int(MatchOver), int(NoSeat)})
	})
}

func TestBagsAndPreviews(t *testing.T) {
	bothPresets(t, func(t *testing.T, rules Rules) {
		r := newRig(t, rules)
		want(t, "previews", slices.Index(r.game().Next[:], Empty), map[bool]int{true: 5, false: 1}[rules.Bags])
		var counts [T + 1]int
		fullBags := 0
		d := dealer{random: 7}
		for range 1000 {
			var bag []Kind
			for range PieceKinds {
				kind := d.deal(rules.Bags)
				bag = append(bag, kind)
				counts[kind]++
			}
			if slices.Sort(bag); len(slices.Compact(bag)) == PieceKinds {
				fullBags++
			}
		}
		want(t, "every seven are a full bag", fullBags == 1000, rules.Bags)
		if slices.Min(counts[O:]) < 900 || slices.Max(counts[O:]) > 1100 {
			t.Errorf("uneven deal: %v", counts)
		}
	})
}

// The first output for seed 0 is the one published with SplitMix64.
func TestTheGeneratorNeverChanges(t *testing.T) {
	var r random
	want(t, "first output", r.next(), 0xe220a8397b1dcdaf)
}

func TestValidateNamesTheField(t *testing.T) {
	for field, change := range map[string]func(*Setup){
		"width":          func(s *Setup) { s.Rules.Width = 17 },
		"gravity":        func(s *Setup) { s.Rules.Gravity[3] = 0 },
		"rotation":       func(s *Setup) { s.Rules.Rotation = 2 },
		"soft_drop":      func(s *Setup) { s.Players[1].SoftDrop = 1 },
		"attack_percent": func(s *Setup) { s.Players[0].AttackPercent = 201 },
	} {
		setup := NewSetup(Modern(), 0)
		change(&setup)
		if err := setup.Validate(); err == nil || !strings.HasPrefix(err.Error(), field) {
			t.Errorf("%s: got %v", field, err)
		}
	}
}
