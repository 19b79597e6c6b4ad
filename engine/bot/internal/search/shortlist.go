package search

import "slices"

// shortlist keeps the best lines offered to it.
type shortlist struct {
	lines []Line
	heap  []rank // the worst on top
	limit int
}

// rank is a score in the high half and an index of lines in the low half, so ranks order like scores.
type rank int64

func rankOf(score int32, index int) rank { return rank(score)<<32 | rank(^uint32(index)) }
func (r rank) score() int32              { return int32(r >> 32) }
func (r rank) index() int                { return int(^uint32(r)) }

func (s *shortlist) reset(limit int) {
	s.lines, s.heap, s.limit = slices.Grow(s.lines[:0], limit), slices.Grow(s.heap[:0], limit), limit
}

func (s *shortlist) empty() bool { return len(s.heap) == 0 }

func (s *shortlist) offer(l *Line) {
	if n := len(s.heap); n < s.limit {
		s.lines, s.heap = append(s.lines, *l), append(s.heap, rankOf(l.Score, n))
		if n+1 == s.limit {
			slices.Sort(s.heap) // a sorted slice is a heap
		}
		return
	}
	if l.Score <= s.heap[0].score() {
		return
	}
	index := s.heap[0].index()
	s.lines[index] = *l
	entry, i := rankOf(l.Score, index), 0
	for child := 1; child < len(s.heap); child = 2*i + 1 {
		if child+1 < len(s.heap) && s.heap[child+1] < s.heap[child] {
			child++
		}
		if entry <= s.heap[child] {
			break
		}
		s.heap[i], i = s.heap[child], child
	}
	s.heap[i] = entry
}

func (s *shortlist) appendSorted(lines []Line) []Line {
	slices.Sort(s.heap)
	for _, r := range slices.Backward(s.heap) {
		lines = append(lines, s.lines[r.index()])
	}
	return lines
}
