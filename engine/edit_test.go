package engine

import (
	"math/bits"
	"strings"
	"testing"
)

func (r *rig) edit(e Edit) *rig {
	r.t.Helper()
	if err := e.Validate(&r.Rules); err != nil {
		r.t.Fatal(err)
	}
	r.events = r.Edit(&e, r.events)
	return r.wait(1)
}

// dealt drops so many pieces on a board that is kept empty, and returns their letters.
func (r *rig) dealt(count int) (letters string) {
	for range count {
		letters += r.game().Piece.Kind.String()
		r.game().Space = NewSpace(&r.Rules)
		r.tap(HardDrop).nextPiece()
	}
	return letters
}

func TestAPositionSetsTheBoardThePiecesAndTheGarbage(t *testing.T) {
	r := newRig(t, Modern().ForMode(Practice))
	r.edit(Edit{Position: &Position{Board: []string{"J.........", "XXX....XXX"}, Solid: 1, Queue: "si", Hold: "I", Run: 2, Incoming: 3}})
	r.tap(Hold, HardDrop).nextPiece()
	r.wantBoard("X.........", "XXXXXXXXXX")
	want(t, "combo", r.last(EventLock).Clear.Combo, 2)
	want(t, "left after cancelling", r.game().Incoming.Rows(), 2)
	want(t, "pieces", [2]Kind{r.game().Held, r.game().Piece.Kind}, [2]Kind{S, I})
}

func TestAChosenQueueIsFollowedByWholeBagsOrByItself(t *testing.T) {
	r := newRig(t, Modern().ForMode(Practice)).edit(Edit{Position: &Position{Queue: "TTO"}})
	want(t, "queue", r.dealt(3), "TTO")
	bag := r.dealt(PieceKinds)
	for _, letter := range "OISZJLT" {
		want(t, "in "+bag, strings.Count(bag, string(letter)), 1)
	}
	want(t, "repeated", r.edit(Edit{Position: &Position{Queue: "TSZ", Repeat: true}}).dealt(11), "TSZTSZTSZTS")
}

func TestAPositionTakenFromAMatchGoesOnAsThatWould(t *testing.T) {
	bothPresets(t, func(t *testing.T, rules Rules) {
		played := newRig(t, rules).tap(Left, Hold, HardDrop).nextPiece().queue(2)
		position := played.Position(0)
		r := newRig(t, rules.ForMode(Practice), func(s *Setup) { s.Seed = 77 }).edit(Edit{Position: &position})
		want(t, "board", r.game().Space, played.game().Space)
		want(t, "held", r.game().Held, played.game().Held)
		want(t, "waiting", r.game().Incoming.Rows(), 2)
		want(t, "pieces", r.dealt(MaxQueue), played.dealt(MaxQueue))
	})
}

func TestABadEditIsNamedAndChangesNothing(t *testing.T) {
	for cause, edit := range map[string]Edit{
		"no seat": {Seat: 1}, "garbage": {Garbage: -1}, "wide": {Position: &Position{Board: []string{"X"}}},
		"no piece": {Position: &Position{Queue: "TX"}}, "length": {Position: &Position{Queue: strings.Repeat("T", MaxQueue+1)}},
		"held": {Position: &Position{Hold: "TT"}}, "solid": {Position: &Position{Solid: 41}},
	} {
		r := newRig(t, Modern().ForMode(Practice))
		before := r.Match
		if err := edit.Validate(&r.Rules); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
		r.Edit(&edit, nil)
		want(t, cause, r.Match == before, true)
	}
	r := newRig(t, Modern().ForMode(Sprint))
	want(t, "events in a ranked game", len(r.Edit(&Edit{Garbage: 1}, nil)), 0)
}

func TestWithoutGravityOnlyThePlayerLowersAndLocksAPiece(t *testing.T) {
	bothPresets(t, func(t *testing.T, rules Rules) {
		rules.StartLevel = MaxStartLevel
		r := newRig(t, rules.ForMode(Practice)).edit(Edit{Gravity: new(false), Position: &Position{Queue: "T"}})
		top := r.row()
		want(t, "row", r.edge(Press(Left)).wait(100).edge(Release(Left)).row(), top)
		want(t, "row after a soft drop", r.edge(Press(SoftDrop)).wait(300).edge(Release(SoftDrop)).row(), 0)
		for range 40 {
			r.tap(SoftDrop, RotateCW).wait(20)
		}
		want(t, "locks", len(r.all(EventLock)), 0)
		want(t, "locks with gravity", len(r.edit(Edit{Gravity: new(true)}).wait(31).all(EventLock)) > 0, true)
	})
}

func TestADigEndsWithItsLastRowOfGarbage(t *testing.T) {
	for height, shown := range map[int]int{20: 10, MinHeight: 4} {
		rules := Modern().ForMode(Dig)
		rules.Height = height
		r := newRig(t, rules)
		want(t, "rows at the start", r.game().Space.StackHeight(), shown)
		for left := 10; left > 0; left-- {
			got, of := r.LinesLeft(0)
			want(t, "left", [2]int{got, of}, [2]int{left, 10})
			want(t, "stage", r.Stage, Playing)
			space := &r.game().Space
			for y := min(left, shown); y < space.Ceiling; y++ {
				space.Rows[y], space.kinds[y] = 0, 0
			}
			hole := bits.TrailingZeros16(^space.Rows[min(left, shown)-1])
			r.game().Piece = Piece{Kind: I, System: SRS, Facing: 1, X: int8(hole - 2), Y: int8(height)}
			r.tap(HardDrop).wait(1).nextPiece()
		}
		want(t, "winner", [2]int{int(r.Stage), int(r.Winner)}, [2]int{int(MatchOver), 0})
	}
}

func TestARowOfOwnPiecesIsNoProgressInADig(t *testing.T) {
	left, _ := newRig(t, Modern().ForMode(Dig)).board(I, "LLL....JJJ", "XXXXXXXXX.").tap(HardDrop).LinesLeft(0)
	want(t, "left", left, 10)
}
