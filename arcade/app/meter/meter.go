// Package meter measures the frame loop, for F3 and for the log.
package meter

import (
	"slices"
	"time"

	"isodrop/arcade/text"
	"isodrop/engine"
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
	return text.Format("%s ms, worst %s", millis(sorted[len(sorted)/2]), millis(sorted[len(sorted)-1]))
}

func millis(d time.Duration) string { return string(text.AppendDecimal(nil, d.Seconds()*1000, 2)) }

// Meter counts frames, and times the latest.
type Meter struct {
	Shown           bool
	Frames, Missed  int
	draw, gap, lag  samples
	lastFrame       time.Duration
	resting         bool
	pressedAt       time.Duration
	pressWaits      bool
	lines           []string
	linesComputedAt time.Duration
}

// Press starts timing a press, until the next frame.
func (m *Meter) Press(now time.Duration) {
	if !m.pressWaits {
		m.pressedAt, m.pressWaits = now, true
	}
}

// Rest says that no frames are wanted until the next, so none are missed.
func (m *Meter) Rest() { m.resting, m.pressWaits = true, false }

// Frame records a frame that was shown. Its gap to the last is rounded to periods, and all but one of those were missed.
func (m *Meter) Frame(drawTime, now, refresh time.Duration) {
	period := max(refresh, time.Second/engine.TicksPerSecond)
	if gap := now - m.lastFrame; m.Frames > 0 && !m.resting {
		m.gap.add(gap)
		m.Missed += max(0, int((gap+period/2)/period)-1)
	}
	m.Frames++
	m.lastFrame, m.resting = now, false
	m.draw.add(drawTime)
	if m.pressWaits {
		m.lag.add(now - m.pressedAt)
		m.pressWaits = false
	}
}

// Figures changes twice a second, so that it can be read.
func (m *Meter) Figures(now time.Duration) []string {
	if m.lines == nil || now-m.linesComputedAt >= time.Second/2 {
		m.linesComputedAt = now
		m.lines = []string{
			text.Format("frame %s", m.gap.String()),
			text.Format("draw %s", m.draw.String()),
			text.Format("input to present %s", m.lag.String()),
			text.Format("missed %d of %d frames", m.Missed, m.Frames+m.Missed),
		}
	}
	return m.lines
}
