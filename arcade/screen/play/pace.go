package play

import (
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// splitLines is how far apart a sprint's splits are. A dig, which is no longer than that, has five.
const splitLines = 10

// pacer holds a game against the clock up against the player's best.
type pacer struct{ own, best replay.Pace }

func newPacer(best replay.Pace) pacer {
	return pacer{own: make(replay.Pace, 0, len(best)), best: best}
}

// follow is for every tick.
func (p *pacer) follow(m *engine.Match) {
	if p.best != nil {
		p.own = p.own.Follow(m)
	}
}

// gap is how it stood at the last line.
func (p *pacer) gap() pages.Gap {
	if lines := len(p.own); lines > 0 {
		return p.gapAt(lines)
	}
	return pages.Gap{Known: p.best != nil}
}

func (p *pacer) gapAt(lines int) pages.Gap {
	if lines > len(p.best) {
		return pages.Gap{}
	}
	return pages.Gap{Known: true, Ticks: p.own[lines-1] - p.best[lines-1]}
}

// runOf is what the results say of a game against the clock. It is nil for any other.
func runOf(m *engine.Match, recorded *replay.Replay, best replay.Pace) *pages.Run {
	if !m.Rules.Timed() {
		return nil
	}
	technique := recorded.Technique()[0]
	run, p := &pages.Run{Keys: technique.Keys, Faults: technique.Faults}, pacer{technique.Pace, best}
	_, goal := m.LinesLeft(0)
	step := splitLines
	if goal <= splitLines {
		step = max(goal/5, 1)
	}
	for lines := step; lines <= goal; lines += step {
		split := pages.Split{Lines: lines}
		if lines <= len(p.own) {
			split.Ticks, split.Gap = p.own[lines-1], p.gapAt(lines)
		}
		run.Splits, run.Gap = append(run.Splits, split), split.Gap
	}
	return run
}
