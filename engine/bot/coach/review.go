// Package coach reviews a replay: how accurately each side played, and its best and worst moves.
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

// LeastMoves is how many it takes to give an accuracy. Fewer say more about the pieces than about the player.
const LeastMoves = 20

// Player is the review of one seat.
type Player struct {
	Moves    int       // that were judged
	Accuracy float64   // from 0 to 100, in tenths; 0 unless it is rated
	Faulty   int       // moves that were mistakes
	Mistakes []Mistake // the costliest few of those, the worst first
	Feats    []Feat    // the best few moves, the best first

	Pieces, Keys, FinesseFaults int
}

// Rated reports whether there were moves enough for an accuracy.
func (p *Player) Rated() bool { return p.Moves >= LeastMoves }

// Moment is a move on its board.
type Moment struct {
	Tick   int         // of the match, when the piece locked
	Round  int         // from 1
	Before engine.Game // as the piece appeared
	// Played is at rest on that board. A kind other than its falling piece's comes through hold.
	Played engine.Piece
}

// Mistake is a move, beside a better one.
type Mistake struct {
	Moment
	Better engine.Piece
	Cost   float64 // in rows of attack, roughly
	Reason Reason
	Count  int // of what the reason counts, or 0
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
			if e.Kind == engine.EventRound {
				for seat := range m.Seats() {
					cards[seat].endRound(e.Winners.Has(seat))
				}
			}
			if e.Kind != engine.EventLock {
				continue
			}
			if judged := turns[e.Seat].end(e.Piece, player.Keys(e.Seat)); !judged {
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
	technique := r.Technique()
	for seat := range m.Seats() {
		p := cards[seat].player()
		p.Pieces, p.Keys, p.FinesseFaults = r.Players[seat].Pieces, technique[seat].Keys, technique[seat].Faults
		players = append(players, p)
	}
	return players, player.Err()
}

// turn remembers a board as it was when its piece appeared.
type turn struct {
	before engine.Game
	open   bool
	keys   int // that had been pressed when the last piece locked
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

// end reports whether a locked piece is a move on the remembered board. It is not if both changed in one tick,
// or if it fell with no key pressed.
func (t *turn) end(locked engine.Piece, keys int) bool {
	played, space := t.open && keys > t.keys, &t.before.Space
	t.open, t.keys = false, keys
	return played && space.Fits(locked) && space.Dropped(locked) == locked
}

// scorecard adds up one seat's moves.
type scorecard struct {
	Player
	marks float64
	round []move // not yet added, since a plan may still pay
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
	moment := Moment{Tick: lock.Tick, Round: m.Round, Before: *before, Played: lock.Piece}
	judged := move{mark: w.mark(), clear: lock.Clear, built: piecesIn(&before.Space)}
	if mistake, plain := j.explain(lock.Seat, &w); plain {
		mistake.Moment, judged.mistake = moment, &mistake
	}
	if feat, good := j.featOf(lock, &w, before.Incoming.Rows()); good {
		feat.Moment = moment
		c.Feats = withFeat(c.Feats, &feat)
	}
	c.round = append(c.round, judged)
}

func (c *scorecard) endRound(won bool) {
	creditPlans(c.round, won)
	for _, judged := range c.round {
		c.Moves++
		if c.marks += judged.mark; judged.mistake != nil {
			c.Faulty++
			c.list(judged.mistake)
		}
	}
	c.round = c.round[:0]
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
	if c.endRound(false); c.Rated() {
		c.Accuracy = math.Round(1000*c.marks/float64(c.Moves)) / 10
	}
	return c.Player
}
