package pacing

import (
	"slices"
	"time"
)

// grid is the times of the refreshes.
type grid struct{ flip, period time.Duration }

// after returns the first refresh that is later than t, but none before the grid's own.
func (g grid) after(t time.Duration) time.Duration {
	if t < g.flip {
		return g.flip
	}
	return t + g.period - (t-g.flip)%g.period
}

const (
	fillingFrames  = deepestQueue + 2 // left out, for they may not have waited
	measuredFrames = 18
)

// survey finds the refreshes from frames that are drawn without a pause.
type survey struct {
	frames, waited int
	returns        [measuredFrames]time.Duration
}

func (s *survey) add(f frame) (complete bool) {
	if i := s.frames - fillingFrames; i >= 0 {
		s.returns[i] = f.returned
		if f.wait() > (f.returned-f.due)/8 {
			s.waited++
		}
	}
	s.frames++
	return s.frames == fillingFrames+measuredFrames
}

// grid falls back on the reported period where the frames kept no beat. It is doubtful if a passing load may have spoilt it.
func (s *survey) grid(reported time.Duration) (g grid, doubtful bool) {
	const last = measuredFrames - 1
	var gaps [last]time.Duration
	for i := range gaps {
		gaps[i] = s.returns[i+1] - s.returns[i]
	}
	sorted := gaps
	beat := median(sorted[:])
	if s.waited < measuredFrames/2 || beat < reported/3 {
		return grid{s.returns[last], reported}, false
	}

	var refreshes [measuredFrames]time.Duration // counted from the first frame's
	onBeat := 0
	for i, gap := range gaps {
		refreshes[i+1] = refreshes[i] + (gap+beat/2)/beat
		if (gap - beat).Abs() < beat/8 {
			onBeat++
		}
	}
	if onBeat < len(gaps)/2 {
		return grid{s.returns[last], reported}, true
	}

	// Long spans divide the error of a late wake-up, and their median drops the worst.
	var periods [measuredFrames / 2]time.Duration
	for i := range periods {
		j := i + len(periods)
		periods[i] = (s.returns[j] - s.returns[i]) / max(refreshes[j]-refreshes[i], 1)
	}
	g = grid{s.returns[last], median(periods[:])}
	// A period that is a little too short would fill a queue unnoticed, so near the reported one it is not believed.
	if g.period > reported-reported/80 {
		g.period = max(g.period, reported)
	}
	// Present can return late but never early.
	for i := last - 4; i < last; i++ {
		g.flip = min(g.flip, s.returns[i]+(refreshes[last]-refreshes[i])*g.period)
	}
	return g, g.period > reported+reported/10
}

func median(values []time.Duration) time.Duration {
	slices.Sort(values)
	return values[len(values)/2]
}
