package arcade

import (
	"fmt"
	"slices"
	"time"
)

// samples keeps the latest measurements of one kind.
type samples struct {
	ring  [120]time.Duration
	count int
}

func (s *samples) add(d time.Duration) {
	s.ring[s.count%len(s.ring)] = d
	s.count++
}

func (s *samples) String() string {
	ring := s.ring
	sorted := ring[:min(s.count, len(ring))]
	if len(sorted) == 0 {
		return "-"
	}
	slices.Sort(sorted)
	return fmt.Sprintf("%.2f ms, worst %.2f", sorted[len(sorted)/2].Seconds()*1000, sorted[len(sorted)-1].Seconds()*1000)
}

// meter measures the frame loop, for F3 and for the log.
type meter struct {
	shown           bool
	frames, missed  int
	draw, gap, lag  samples
	lastFrame       time.Duration
	pressedAt       time.Duration
	pressWaits      bool
	lines           []string
	linesComputedAt time.Duration
}

func (m *meter) press(now time.Duration) {
	if !m.pressWaits {
		m.pressedAt, m.pressWaits = now, true
	}
}

// frame records a frame that was shown. Its gap to the last is rounded to periods, and all but one of those were missed.
func (m *meter) frame(drawTime, now, refresh time.Duration) {
	period := max(refresh, tickTime(1))
	if gap := now - m.lastFrame; m.frames > 0 {
		m.gap.add(gap)
		m.missed += max(0, int((gap+period/2)/period)-1)
	}
	m.frames++
	m.lastFrame = now
	m.draw.add(drawTime)
	if m.pressWaits {
		m.lag.add(now - m.pressedAt)
		m.pressWaits = false
	}
}

// figures changes twice a second, so that it can be read.
func (m *meter) figures(now time.Duration) []string {
	if m.lines == nil || now-m.linesComputedAt >= time.Second/2 {
		m.linesComputedAt = now
		m.lines = []string{
			"frame " + m.gap.String(),
			"draw " + m.draw.String(),
			"input to present " + m.lag.String(),
			fmt.Sprintf("missed %d of %d frames", m.missed, m.frames+m.missed),
		}
	}
	return m.lines
}
