package engine

import "fmt"

// Setup is all that a match starts from. With the edges it decides the whole match.
type Setup struct {
	Rules   Rules            `json:"rules"`
	Seed    uint64           `json:"seed"`
	Players [MaxSeats]Player `json:"players"`
	Seating `json:"seating,omitzero"`
}

// Player is the part of a player's settings that the rules depend on.
// Times are rounded to the nearest tick, but for ExactRepeat.
type Player struct {
	DASMillis     int `json:"das_ms"`
	ARRMillis     int `json:"arr_ms"`    // 0 goes straight to the wall
	SoftDrop      int `json:"soft_drop"` // times gravity, or InstantSoftDrop
	GuardMillis   int `json:"guard_ms"`
	AttackPercent int `json:"attack_percent"`

	// DASCutMillis is the least time from a piece's entry until a direction that was already held repeats.
	DASCutMillis int `json:"das_cut_ms,omitzero"`
	// SoftDropCut lets go of soft drop when a piece appears, until it is pressed again.
	SoftDropCut bool `json:"soft_drop_cut,omitzero"`
	// EarlySave lets a turn or hold that was pressed early make room for a piece that appears in the stack.
	EarlySave bool `json:"early_save,omitzero"`

	// Assist is help for a beginner, from 0 to [MaxAssist]: slower gravity, less and cleaner garbage, and attack for every line.
	Assist int `json:"assist,omitzero"`
	// Hint shows on this board where the computer would put the piece. It changes no rule, and is here for all to see.
	Hint bool `json:"hint,omitzero"`

	// ExactRepeat takes DAS and ARR to the millisecond.
	ExactRepeat bool `json:"exact_repeat,omitzero"`
}

// Limits of a player's settings.
const (
	MaxDASMillis     = 500
	MaxARRMillis     = 250
	MinSoftDrop      = 2
	MaxSoftDrop      = 100
	InstantSoftDrop  = 0
	MaxGuardMillis   = 300
	MinAttackPercent = 25
	MaxAttackPercent = 200
)

// DefaultPlayer returns the standard handling, with no handicap.
func DefaultPlayer() Player {
	return Player{DASMillis: 167, ARRMillis: 33, SoftDrop: 20, GuardMillis: 100, AttackPercent: 100}
}

// NewSetup returns the setup of a duel, with the standard handling in every seat.
func NewSetup(rules Rules, seed uint64) Setup {
	s := Setup{Rules: rules, Seed: seed}
	for seat := range s.Players {
		s.Players[seat] = DefaultPlayer()
	}
	return s
}

func millisToTicks(ms int) int { return (ms*TicksPerSecond + 500) / 1000 }

// Validate names the first value that the engine cannot play with.
func (s *Setup) Validate() error {
	var v validator
	v.rules(&s.Rules)
	v.contest(&s.Rules.Contest)
	v.items(&s.Rules.Items)
	v.sharedWell(s)
	v.seating(&s.Seating, s.Rules.Solo)
	v.boss(s)
	for _, p := range s.Players[:min(s.Listed(), MaxSeats)] {
		v.within("das_ms", 0, MaxDASMillis, p.DASMillis)
		v.within("das_cut_ms", 0, MaxDASMillis, p.DASCutMillis)
		v.within("arr_ms", 0, MaxARRMillis, p.ARRMillis)
		if p.SoftDrop != InstantSoftDrop {
			v.within("soft_drop", MinSoftDrop, MaxSoftDrop, p.SoftDrop)
		}
		v.within("guard_ms", 0, MaxGuardMillis, p.GuardMillis)
		v.within("attack_percent", MinAttackPercent, MaxAttackPercent, p.AttackPercent)
		v.within("assist", 0, MaxAssist, p.Assist)
	}
	return v.err
}

type validator struct{ err error }

func (v *validator) within(name string, low, high int, values ...int) {
	for _, value := range values {
		if v.err == nil && (value < low || value > high) {
			v.err = fmt.Errorf("%s is %d, and must be from %d to %d", name, value, low, high)
		}
	}
}

func (v *validator) rules(r *Rules) {
	const day, minute = 24 * 3600 * TicksPerSecond, 60 * TicksPerSecond
	v.within("width", MinWidth, MaxWidth, r.Width)
	v.within("height", MinHeight, MaxHeight, r.Height)
	v.within("drop_zone", MinDropZone, MaxDropZone, r.DropZone)
	v.within("hidden_rows", 2, MaxRows-MaxHeight-MaxDropZone, r.HiddenRows)
	v.within("rotation", int(SRS), int(FixedBox), int(r.Rotation))
	v.within("previews", 0, MaxPreviews, r.Previews)
	v.within("gravity", 1, minute*wholeTick, r.Gravity[:]...)
	v.within("lock_delay", 0, minute, r.LockDelay)
	v.within("lock_resets", 0, 1000, r.LockResets)
	v.within("clear_delay", 0, minute, r.ClearDelay)
	v.within("start_level", 1, MaxStartLevel, r.StartLevel)
	v.within("lines_per_level", 0, 1000, r.LinesPerLevel)
	v.within("ticks_per_level", 0, day, r.TicksPerLevel)
	v.within("garbage_delay", 0, minute, r.GarbageDelay)
	v.within("garbage_per_lock", 1, MaxRise, r.GarbagePerLock)
	v.within("sudden_death_at", 0, day, r.SuddenDeathAt)
	v.within("sudden_death_every", 1, day, r.SuddenDeathEvery)
	v.within("first_to", 1, MaxFirstTo, r.FirstTo)
	v.within("goal_lines", 0, 1_000_000, r.GoalLines)
	v.within("dig_rows", 0, 1000, r.DigRows)
	v.within("goal_ticks", 0, day, r.GoalTicks)

	s := &r.Scoring
	for spin := range s.Points {
		v.within("points", 0, 100_000, s.Points[spin][:]...)
		v.within("rows", 0, 100, s.Rows[spin][:]...)
	}
	v.within("points", 0, 100_000, s.ComboPoints, s.SoftDropPoints, s.HardDropPoints)
	v.within("perfect_points", 0, 100_000, s.PerfectPoints[:]...)
	v.within("back_to_back_percent", 0, 1000, s.BackToBackPercent)
	v.within("rows", 0, 100, s.BackToBackRows, s.PerfectRows)
	v.within("combo_rows", 0, 100, s.ComboRows[:]...)
}
