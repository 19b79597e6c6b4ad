// Package coach reviews a replay: how accurately each side played, and which moves cost it most.
package coach

import (
	"context"
	"errors"
	"math"
	"slices"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
	"isodrop/engine/replay"
)

// mostMistakes is how many a review lists for each player.
const mostMistakes = 5

// Player is the review of one seat.
type Player struct {
	Moves    int       // that were judged
	Accuracy float64   // from 0 to 100, in tenths; 0 with no moves
	Faulty   int       // moves that were mistakes
	Mistakes []Mistake // the costliest few of those, the worst first
}

// Mistake is a move, beside a better one.
type Mistake struct {
	Tick   int         // of the match, when the piece locked
	Round  int         // from 1
	Before engine.Game // as the piece appeared
	// Played and Better are at rest on that board. A kind other than its falling piece's comes through hold.
	Played, Better engine.Piece
	Cost           float64 // in rows of attack, roughly
	Reason         Reason
	Count          int // of what the reason counts, or 0
}

// ErrSharedWell says why co-op has no review: the coach would blame a player for leaving the partner's half alone.
var ErrSharedWell = errors.New("the coach cannot judge two who share a well")

// Reviews reports whether the coach can judge a replay.
func Reviews(r *replay.Replay) bool { return !r.Setup.Rules.SharedWell }

// Review judges every move of a replay, and returns a review for each seat. The same replay always gets the same.
// Unless progress is nil, it is told after each move how many ticks are done.
func Review(ctx context.Context, r *replay.Replay, progress func(ticks int)) ([]Player, error) {
	if !Reviews(r) {
		return nil, ErrSharedWell
	}
	return newJudge(r).review(ctx, r, progress)
}

func (j *judge) review(ctx context.Context, r *replay.Replay, progress func(ticks int)) ([]Player, error) {
	player := replay.NewPlayer(r)
	m := player.Match()
	var turns [engine.MaxSeats]turn
	var cards [engine.MaxSeats]scorecard
	var events []engine.Event
	for !player.Done() {
		for seat := range m.Seats() {
			turns[seat].watch(&m.Games[seat], m.Rules.Editable)
		}
		events = player.Step(events[:0])
		for i := range events {
			e := &events[i]
			if e.Kind != engine.EventLock || !turns[e.Seat].end(e.Piece) {
				continue
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			cards[e.Seat].add(j, &turns[e.Seat].before, e, m)
			if progress != nil {
				progress(m.Tick)
			}
		}
		if err := player.Err(); err != nil {
			return nil, err
		}
	}
	var players []Player
	for seat := range m.Seats() {
		players = append(players, cards[seat].player())
	}
	return players, player.Err()
}

// turn remembers a board as it was when its piece appeared.
type turn struct {
	before engine.Game
	open   bool
}

// watch starts afresh whenever the position changes by anything but steering and hold: by a solid row,
// a new round, or the tools of practice.
func (t *turn) watch(g *engine.Game, practice bool) {
	if g.Phase != engine.Falling {
		t.open = false
		return
	}
	was := &t.before
	held := g.HoldUsed && !was.HoldUsed
	samePieces := g.Piece.Kind == was.Piece.Kind && g.Held == was.Held && g.Next == was.Next
	askedForGarbage := practice && g.Incoming.Rows() != was.Incoming.Rows()
	if !t.open || askedForGarbage || g.Space != was.Space || !held && !samePieces {
		t.before, t.open = *g, true
	}
}

// end reports whether a locked piece is a move on the remembered board. It is not if both changed in one tick.
func (t *turn) end(locked engine.Piece) bool {
	wasOpen, space := t.open, &t.before.Space
	t.open = false
	return wasOpen && space.Fits(locked) && space.Dropped(locked) == locked
}

// scorecard adds up one seat's moves.
type scorecard struct {
	Player
	marks float64
}

func (c *scorecard) add(j *judge, before *engine.Game, lock *engine.Event, m *engine.Match) {
	var w weighing // of a move that reaches the goal, which cannot be bettered whatever it leaves behind
	if !m.Rules.Solo || m.Winner != 0 {
		var counts bool
		played := search.Move{Piece: lock.Piece.Moved(0, -before.Space.Floor), Spin: lock.Clear.Spin}
		if w, counts = j.weigh(lock.Seat, search.See(j.rules, before), played); !counts {
			return
		}
	}
	c.Moves++
	c.marks += w.mark()
	if mistake, plain := j.explain(lock.Seat, &w); plain {
		mistake.Tick, mistake.Round, mistake.Before = lock.Tick, m.Round, *before
		c.Faulty++
		c.list(&mistake)
	}
}

// list keeps the costliest mistakes. Of the same fault with piece after piece it keeps only one.
func (c *scorecard) list(m *Mistake) {
	repeat := slices.IndexFunc(c.Mistakes, func(old Mistake) bool {
		return old.Reason == m.Reason && old.Round == m.Round && m.Before.Stats.Pieces-old.Before.Stats.Pieces == 1
	})
	if repeat >= 0 {
		if c.Mistakes[repeat].Cost >= m.Cost {
			return
		}
		c.Mistakes = slices.Delete(c.Mistakes, repeat, repeat+1)
	}
	place := 0
	for place < len(c.Mistakes) && c.Mistakes[place].Cost >= m.Cost {
		place++
	}
	c.Mistakes = slices.Insert(c.Mistakes, place, *m)
	c.Mistakes = c.Mistakes[:min(len(c.Mistakes), mostMistakes)]
}

func (c *scorecard) player() Player {
	c.Accuracy = math.Round(1000*c.marks/float64(max(c.Moves, 1))) / 10
	return c.Player
}
