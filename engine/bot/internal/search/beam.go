package search

import (
	"math/bits"
	"slices"

	"isodrop/engine"
)

// Row is what one row of attack is worth, in the unit of scores and weights.
const Row = 1000

// Impatience makes a reward worth one part in this many more for each move that it comes sooner.
const Impatience = 100

const (
	lossCost = 30 * Row
	// Each lock that leaves less headroom than this costs the square of the shortfall, times riskCost.
	safeHeadroom = 12
	riskCost     = Row / 100
)

// Style says how hard to think, and about what.
type Style struct {
	Weights *Weights
	Depth   int // pieces to look ahead, the one in play included
	Width   int // boards kept at each depth
	// Noise is the most by which a first move is misjudged, and Seed picks the misjudgements.
	Noise int32
	Seed  uint64
	Taste Taste
}

// Line is a sequence of moves, known by its first and by where it ends.
type Line struct {
	State
	Score  int32 // the rewards on the way, and the worth of State
	Attack int32 // rows sent on the way
	Lost   bool  // it tops out
	reward int32
	first  spot
	kind   engine.Kind // of the first move
}

// Searcher holds the memory of a search, so that later ones allocate nothing.
type Searcher struct {
	// Between, if set, is called after each board that is played on from: every few hundredths of a millisecond.
	Between func()

	rules    *engine.Rules
	style    Style
	wellRows int // above the solid ones
	finder   Finder
	judge    judge
	lines    []Line
	best     shortlist
	seen     []seenState
	forced   Move // the only first move, unless its piece is Empty
}

// seenState lets a state that is reached again by another order of moves be skipped.
type seenState struct {
	check  uint32
	reward int32
}

// Choose returns the best move, or false if the piece has nowhere to go.
// The same arguments always give the same move.
func (s *Searcher) Choose(r *engine.Rules, p *Position, style Style) (Move, bool) {
	lines := s.run(r, p, style, s.agreed)
	if len(lines) == 0 {
		return Move{}, false
	}
	return lines[0].first.move(lines[0].kind, r.Rotation), true
}

// Lines returns the lines that last to the full depth, best first. They are good until the next search.
func (s *Searcher) Lines(r *engine.Rules, p *Position, style Style) []Line {
	return s.run(r, p, style, never)
}

func (s *Searcher) run(r *engine.Rules, p *Position, style Style, settled func() bool) []Line {
	s.rules, s.style, s.wellRows = r, style, r.Height-p.Floor
	s.judge = newJudge(r, style.Weights, s.wellRows)
	s.judge.spins = s.judge.spins && !style.Taste.NoSlots
	const seenPerLine = 128
	size := seenPerLine << bits.Len(uint(style.Width-1))
	s.seen = slices.Grow(s.seen[:0], size)[:size]
	s.lines = append(s.lines[:0], Line{State: p.State})

	for depth := range max(1, min(style.Depth, p.Queued)) {
		clear(s.seen)
		s.best.reset(style.Width)
		for i := range s.lines {
			s.branch(&s.lines[i], p, depth)
			if s.Between != nil {
				s.Between()
			}
		}
		if s.best.empty() {
			if depth == 0 {
				return nil
			}
			break
		}
		s.lines = s.best.appendSorted(s.lines[:0])
		if settled() {
			break
		}
	}
	return s.lines
}

// agreed reports whether all lines start alike, so that looking further can change nothing.
func (s *Searcher) agreed() bool {
	for i := range s.lines {
		if s.lines[i].first != s.lines[0].first || s.lines[i].kind != s.lines[0].kind {
			return false
		}
	}
	return true
}

func (s *Searcher) branch(parent *Line, p *Position, depth int) {
	if parent.Lost && depth > 0 {
		// It stays in the running, behind any line that loses later.
		lost := *parent
		lost.Score -= lossCost
		s.best.offer(&lost)
		return
	}
	next := p.Queue[depth]
	for _, choice := range [2][2]engine.Kind{{next, parent.Spare}, {parent.Spare, next}} {
		kind, spare := choice[0], choice[1]
		switch {
		case kind == engine.Empty:
		case depth == 0 && kind == p.Falling.Kind:
			s.play(parent, kind, spare, spotOf(p.Falling), true)
		case depth > 0 || !p.NoHold:
			s.play(parent, kind, spare, entry(s.rules, &parent.Board, kind, p.Floor+parent.Risen), depth == 0)
		}
		if kind == spare {
			return
		}
	}
}

// play offers every placement of one piece to the shortlist.
func (s *Searcher) play(parent *Line, kind, spare engine.Kind, from spot, first bool) {
	width := s.rules.Width
	shapes := &formsOf[s.rules.Rotation][kind]
	parentHash := parent.Board.hash(width)
	var child Line
	for _, at := range s.placements(&parent.Board, kind, from, first) {
		child = *parent
		child.Spare = spare
		child.reward += child.reward / Impatience
		shape, hash := &shapes[at.facing&3], parentHash
		for i, column := range shape.columns[:shape.width] {
			x := (int(at.x) + i) & 15
			column <<= uint(at.y) & 63
			child.Board[x] |= column
			hash += column * columnKeys[x]
		}
		if s.lock(&child, shape, at) {
			hash = child.Board.hash(width)
		}
		if first {
			child.first, child.kind = at, kind
			child.reward += s.misjudgement(hash)
			child.reward += s.style.Taste.Cover * min(max(child.Attack-int32(parent.Waiting), 0), s.style.Taste.CoverRows)
		}
		if s.isNew(&child, hash) {
			s.score(&child)
			s.best.offer(&child)
		}
	}
}

// lock does what the rules do after a piece is put on the board, and reports whether rows were cleared.
func (s *Searcher) lock(l *Line, shape *form, at spot) bool {
	r := s.rules
	full := l.Board.fullRows(r.Width)
	if rim := s.wellRows - l.Risen; r.StrictTopOut {
		l.Lost = int(at.y)+shape.height > rim
	} else {
		l.Lost = int(at.y) >= rim && full == 0
	}
	if full == 0 {
		rising := min(l.Waiting, r.GarbagePerLock)
		l.Chain.Run, l.Waiting, l.Risen = 0, l.Waiting-rising, l.Risen+rising
		return false
	}
	l.Board.remove(full, r.Width)
	var result engine.Clear
	perfect := l.Risen == 0 && l.Board.height(r.Width) == 0
	result, l.Chain = r.Scoring.Judge(l.Chain, min(4, bits.OnesCount64(full)), at.spin, perfect)
	attack := r.Scoring.Attack(result)
	l.Waiting = max(0, l.Waiting-attack)
	l.Attack += int32(attack)
	// Left to itself the tuner settles on tall stacks and combos. An extra row for a chain steers it to spins.
	l.reward += int32(attack+count(result.BackToBack)) * s.style.Weights.attack
	l.reward += s.style.Taste.of(result)
	return true
}

func (s *Searcher) misjudgement(hash uint64) int32 {
	if s.style.Noise == 0 {
		return 0
	}
	return int32(scramble(hash+s.style.Seed) % uint64(s.style.Noise))
}

func (s *Searcher) isNew(l *Line, hash uint64) bool {
	rest := uint64(l.Spare) | uint64(l.Chain.Run)<<4 | uint64(l.Waiting)<<20 | uint64(l.Risen)<<36
	if l.Chain.Difficult {
		rest |= 1 << 3
	}
	hash = scramble(hash + rest*columnKeys[engine.MaxWidth])
	slot := &s.seen[hash&uint64(len(s.seen)-1)]
	check := uint32(hash>>32) | 1
	if slot.check == check && slot.reward >= l.reward {
		return false
	}
	if !l.Lost {
		*slot = seenState{check: check, reward: l.reward}
	}
	return true
}

func (s *Searcher) score(l *Line) {
	worth, headroom := s.judge.worth(&l.State)
	if short := int32(min(safeHeadroom, s.rules.Height*3/5) - headroom); short > 0 {
		l.reward -= short * short * riskCost
		l.Lost = l.Lost || headroom < 0 && s.blocksEntry(l)
	}
	l.reward += s.style.Taste.Stack * int32(s.wellRows-headroom)
	if l.Lost {
		l.reward -= lossCost
	}
	l.Score = l.reward + worth
}

// blocksEntry reports whether some piece could not appear.
func (s *Searcher) blocksEntry(l *Line) bool {
	rim, left := s.wellRows-l.Risen, (s.rules.Width-4)/2
	if rim < 0 {
		return true
	}
	b := &l.Board
	return (b[left]|b[left+1]|b[left+2]|b[left+3])>>rim&3 != 0
}
