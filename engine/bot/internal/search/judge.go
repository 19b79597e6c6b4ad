package search

import (
	"math/bits"

	"isodrop/engine"
)

// Term is how much of a feature a state has.
type Term struct{ Feature, Amount int }

// Terms appends the features of a state. Its worth is the sum of their amounts times their weights.
func Terms(r *engine.Rules, s *State, terms []Term) []Term {
	j := newJudge(r, &noWeights, r.Height)
	j.recording, j.terms = true, terms
	j.worth(s)
	return j.terms
}

var noWeights Weights

// judge estimates how much more attack will come of a state than of an average one.
type judge struct {
	weights  *Weights
	width    int
	wellRows int
	spins    bool

	board   Board
	heights [engine.MaxWidth]int
	holed   uint // bit x is set where column x has a hole
	sum     int32

	recording bool
	terms     []Term
}

func newJudge(r *engine.Rules, w *Weights, wellRows int) judge {
	return judge{weights: w, width: r.Width, wellRows: wellRows, spins: r.Rotation == engine.SRS}
}

func (j *judge) add(feature, amount int) {
	j.sum += j.weights.Of[feature] * int32(amount)
	if j.recording {
		j.terms = append(j.terms, Term{feature, amount})
	}
}

func clamp(v, low, high int) int { return min(max(v, low), high) }

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// worth also returns the free rows between the stack and the top of the well.
func (j *judge) worth(s *State) (worth int32, headroom int) {
	j.board, j.sum = s.Board, 0
	top, total := j.measure()
	headroom = j.wellRows - s.Risen - top
	centre := max(j.heights[(j.width/2-1)&15], j.heights[j.width/2&15])

	j.add(fBackToBack, count(s.Chain.Difficult))
	j.add(fCombo+min(s.Chain.Run, comboSteps-1), 1)
	j.add(fSpare+int(s.Spare), 1)
	if s.Waiting+s.Risen > 0 {
		j.add(fWaiting, min(s.Waiting, j.wellRows))
		j.add(fRisen, s.Risen)
	}
	j.add(fHeadroom+clamp(headroom+1, 0, headroomSteps-1), 1)
	j.add(fCentreHeadroom+clamp(j.wellRows-s.Risen-s.Waiting-centre+1, 0, headroomSteps-1), 1)
	j.add(fMeanHeight+min(int(uint32(total)/uint32(j.width))+s.Risen, headroomSteps-1), 1)
	j.add(fHeightSum, total)

	well := noColumn
	if j.spins && j.holed != 0 {
		well = j.slots(s.Spare == engine.T)
	}
	if j.holed != 0 {
		j.holes()
	}
	j.surface(well, s.Spare == engine.I)
	return j.sum, headroom
}

// measure brings heights and holed up to date with the board.
func (j *judge) measure() (top, total int) {
	var holed uint
	var all uint64
	for x, column := range j.board[:j.width] {
		h := bits.Len64(column)
		j.heights[x] = h
		all |= column
		total += h
		holed |= uint(count(column&(column+1) != 0)) << (x & 15)
	}
	j.holed = holed
	return bits.Len64(all), total
}

// height returns the height of column x. A wall is higher than any.
func (j *judge) height(x int) int {
	if uint(x) >= uint(j.width) {
		return 63
	}
	return j.heights[x&15]
}

func (j *judge) holes() {
	var tuckable, sealed, roofs, cover, fragments int
	var sealedRows, crowdedRows, roofRows uint64
	highest, highestCover := -1, 0
	for left := j.holed; left != 0; left &= left - 1 {
		x := bits.TrailingZeros(left) & 15
		column, h := j.board[x], j.heights[x]
		holes := ^column & below(h)
		west, east := j.height(x-1), j.height(x+1)
		shut := holes & below(min(max(west, j.height(x-2)), max(east, j.height(x+2))))
		tuckable += bits.OnesCount64(holes &^ shut)
		sealed += bits.OnesCount64(shut)
		crowdedRows |= sealedRows & shut
		sealedRows |= shut
		roofs += bits.OnesCount64(holes << 1 & column)
		roofRows |= column & -(holes & -holes)
		fragments += bits.OnesCount64(holes & j.board.column(x-1, j.width) & j.board.column(x+1, j.width))

		ceiling := bits.Len64(holes)
		roof, gap := h-ceiling, ceiling-bits.Len64(column&below(ceiling))
		cover += min(roof, 6)
		if shut != 0 && (ceiling > highest || ceiling == highest && roof > highestCover) {
			highest, highestCover = ceiling, roof
		}
		cave := (min(roof, 3)-1)*3 + min(gap, 3) - 1
		cave = cave*caveSteps + clamp(min(west, east)-ceiling+3, 0, caveSteps-1)
		j.add(fCave+cave*caveSteps+clamp(max(west, east)-ceiling+2, 0, caveSteps-1), 1)
	}
	j.add(fTuckable, tuckable)
	j.add(fSealed, sealed)
	j.add(fSealedRows, bits.OnesCount64(sealedRows))
	j.add(fCrowdedRows, bits.OnesCount64(crowdedRows))
	j.add(fRoofs, roofs)
	j.add(fRoofRows, bits.OnesCount64(roofRows))
	j.add(fCover, cover)
	j.add(fTopCover+min(highestCover, coverSteps-1), 1)
	j.add(fRowFragments, fragments)
}

func slope(step int) int { return clamp(step, -steepest, steepest) + steepest }

// surface judges the skyline and its well: the column of an unfinished slot, or else the lowest.
func (j *judge) surface(well int, spareI bool) {
	heights := j.heights[:j.width]
	slotted := well != noColumn
	if !slotted {
		lowest := 1 << 30
		for x, h := range heights {
			lowest = min(lowest, h<<4|x)
		}
		well = lowest & 15
	}
	var rest [engine.MaxWidth]int
	others := ^uint64(0)
	n := j.width - 1
	for i := range n {
		x := (i + count(i >= well)) & 15
		rest[i&15] = j.heights[x]
		others &= j.board[x]
	}
	j.skyline(rest[:n])

	floor, west, east := heights[well], j.height(well-1), j.height(well+1)
	lip := min(west, east)
	ready := bits.TrailingZeros64(^(others >> (uint(floor) & 63)))
	j.add(fWellColumn+min(well, n-well, 4), 1)
	j.add(fWellReady+count(spareI)*readySteps+min(ready, readySteps-1), 1)
	j.add(fWellDepth+clamp(lip-floor, 0, 5)*5+min(ready, 4), 1)
	mouth := count(slotted)*slopes + slope(j.height(well-2)-west)
	j.add(fWellMouth+(mouth*slopes+slope(east-west))*slopes+slope(j.height(well+2)-east), 1)
	if j.spins && !slotted {
		// How near the two rows that a T would clear at the mouth are to full.
		var lower, upper int
		for _, h := range rest[:n] {
			lower += count(h < lip)
			upper += count(h <= lip)
		}
		rows := min(max(west, east)-lip, 3)*gapSteps + min(lower, gapSteps-1)
		j.add(fWellRows+rows*gapSteps+clamp(upper-lower-1, 0, gapSteps-1), 1)
	}
}

func (j *judge) skyline(heights []int) {
	var bumps, cliffs, older, old int
	low, high := heights[0], heights[0]
	for i := 1; i < len(heights); i++ {
		h := heights[i]
		step := h - heights[i-1]
		size := max(step, -step)
		bumps += size
		cliffs += max(0, size-steepest)
		low, high = min(low, h), max(high, h)
		now := slope(step)
		if i >= 3 {
			j.add(fSkyline+(older*slopes+old)*slopes+now, 1)
		}
		older, old = old, now
	}
	j.add(fBumps, bumps)
	j.add(fCliffs, cliffs)
	j.add(fSpread+min(high-low, spreadSteps-1), 1)
	j.add(fEdge+slope(heights[1]-heights[0])*slopes+slope(heights[2]-heights[1]), 1)
	j.add(fEdge+(slopes-1-old)*slopes+slopes-1-older, 1)
}
