package pacing

import "time"

// flipFollower paces a renderer whose Present returns at the flip. It draws as late before the next as is safe.
type flipFollower struct {
	grid
	drawTime time.Duration // from due to drawn: the longest of late, slowly forgotten
	margin   margin

	returned       time.Duration // of the last frame
	early, offBeat int           // frames in a row that came before their refresh, and that were off the beat
}

func newFlipFollower(g grid, last frame) flipFollower {
	return flipFollower{grid: g, returned: last.returned, margin: margin{time: LeastMargin, sinceMiss: loneMissFrames}}
}

// next returns when to draw again, and whether the display still behaves as this expects.
func (p *flipFollower) next(f frame) (drawAt time.Duration, fits bool) {
	const mostEarly, mostOffBeat = 3, 30
	target, gap := p.flip+p.period, f.returned-p.returned
	p.returned = f.returned
	p.early = inARow(p.early, gap < p.period-LeastMargin/2)
	p.offBeat = inARow(p.offBeat, (gap-p.period).Abs() > p.period/16)

	switch missed := f.returned > target+p.period*3/4; {
	case !missed:
		p.margin.met()
	case f.called <= target-p.margin.time: // a frame that was drawn late says nothing of the GPU
		p.margin.missed(p.period)
	}
	p.drawTime = max(min(f.called-f.due, p.period), p.drawTime-p.drawTime/64)

	// A return after the expected flip is more often a late wake-up than a late flip.
	flip := p.after(f.returned - p.period*3/4)
	p.flip = min(f.returned, flip+(f.returned-flip)/8)

	lead := min(p.period, p.drawTime+p.drawTime/2+p.margin.time)
	return p.flip + p.period - lead, p.early <= mostEarly && p.offBeat <= mostOffBeat
}

func inARow(count int, holds bool) int {
	if holds {
		return count + 1
	}
	return 0
}

// LeastMargin is the time that the upload and a fast GPU are given before the flip.
const LeastMargin = 2500 * time.Microsecond

const (
	marginStep     = 250 * time.Microsecond
	loneMissFrames = 300  // a miss with none so near before it is a hiccup
	calmFrames     = 60   // without a miss, for each step down
	cautiousFrames = 1800 // the same, near a margin that has proved too short
)

// margin is the time that the GPU needs, learnt from missed refreshes.
type margin struct {
	time, tooShort  time.Duration
	raise           time.Duration // doubles while the misses go on
	sinceMiss, calm int           // frames
}

func (m *margin) missed(period time.Duration) {
	if m.sinceMiss > calmFrames {
		m.raise = 2 * marginStep
	}
	if m.sinceMiss < loneMissFrames {
		m.tooShort, m.time, m.raise = m.time, min(m.time+m.raise, period), min(2*m.raise, period)
	}
	m.sinceMiss, m.calm = 0, 0
}

func (m *margin) met() {
	m.sinceMiss, m.calm = min(m.sinceMiss+1, loneMissFrames), m.calm+1
	patience := calmFrames
	if m.time >= m.tooShort && m.time <= m.tooShort+2*marginStep {
		patience = cautiousFrames
	}
	if m.calm >= patience {
		m.time, m.calm = max(m.time-marginStep, LeastMargin), 0
	}
}
