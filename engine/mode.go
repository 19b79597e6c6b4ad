package engine

// Mode names a way to play.
type Mode string

// The modes.
const (
	Versus   Mode = "versus"
	Marathon Mode = "marathon" // to the end of level 15
	Endless  Mode = "endless"  // a marathon with no last level
	Sprint   Mode = "sprint"   // 40 lines
	Ultra    Mode = "ultra"    // two minutes
)

const marathonLevels = 15

// ForMode returns the rules with the seats and the goal of a mode.
func (r Rules) ForMode(mode Mode) Rules {
	r.Solo, r.GoalLines, r.GoalTicks = mode != Versus, 0, 0
	switch mode {
	case Marathon:
		r.GoalLines = marathonLevels * r.LinesPerLevel
	case Sprint:
		r.GoalLines = 40
	case Ultra:
		r.GoalTicks = 120 * TicksPerSecond
	case Versus, Endless:
	}
	return r
}

func (r *Rules) goalMet(lines int) bool { return r.Solo && r.GoalLines > 0 && lines >= r.GoalLines }
