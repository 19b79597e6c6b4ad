package engine

// TicksPerSecond is the rate of [Match.Advance].
const TicksPerSecond = 60

// Limits of the rules.
const (
	MinWidth      = 4
	MaxWidth      = 16
	MinHeight     = 8
	MaxHeight     = 32
	MinDropZone   = 2
	MaxDropZone   = 8
	MaxPreviews   = 6
	MaxStartLevel = 20
	MaxFirstTo    = 99
	MaxRise       = 16 // garbage rows after one lock
)

// Rules holds every number of the game. A replay stores them all, so a new field's
// zero value must mean the behaviour from before it was added.
type Rules struct {
	Width      int `json:"width"`
	Height     int `json:"height"`
	DropZone   int `json:"drop_zone"`
	HiddenRows int `json:"hidden_rows"`

	Rotation    RotationSystem `json:"rotation"`
	Bags        bool           `json:"bags"` // deal from shuffled bags of seven, not uniformly
	Previews    int            `json:"previews"`
	Hold        bool           `json:"hold"`
	FallOnEntry bool           `json:"fall_on_entry"`

	// Gravity is thousandths of a tick per row, by level from 1. The last repeats.
	Gravity    [MaxStartLevel]int `json:"gravity"`
	LockDelay  int                `json:"lock_delay"` // ticks; at 0 a piece locks when a step down fails
	LockResets int                `json:"lock_resets"`
	ClearDelay int                `json:"clear_delay"`
	// StrictTopOut ends the game when any cube of a piece rests above the well.
	StrictTopOut bool `json:"strict_top_out"`

	Scoring Scoring `json:"scoring"`

	StartLevel    int `json:"start_level"`
	LinesPerLevel int `json:"lines_per_level"` // solo; 0 stays on the start level
	TicksPerLevel int `json:"ticks_per_level"` // versus; 0 stays on the start level

	GarbageDelay     int `json:"garbage_delay"`
	GarbagePerLock   int `json:"garbage_per_lock"`
	SuddenDeathAt    int `json:"sudden_death_at"` // tick of a versus round; 0 is never
	SuddenDeathEvery int `json:"sudden_death_every"`
	FirstTo          int `json:"first_to"`

	Solo      bool `json:"solo"`       // only seat 0 plays, for one round
	GoalLines int  `json:"goal_lines"` // solo: won at this many lines; 0 is no goal
	GoalTicks int  `json:"goal_ticks"` // solo: won after this long; 0 is no goal

	DigRows   int  `json:"dig_rows,omitzero"`   // solo: starts on this many rows of garbage, and is won when they are gone
	Editable  bool `json:"editable,omitzero"`   // the match takes an [Edit]
	NoGravity bool `json:"no_gravity,omitzero"` // a piece falls only by soft drop, and locks only by hard drop

	// Both presets have all of these on. A replay that lacks one plays without it.

	// LimitLifts makes a kick that lifts the piece spend a lock reset, and refuses it when none is left.
	LimitLifts bool `json:"limit_lifts,omitzero"`
	// FullLastReset gives the last lock reset its whole delay. It is the move after it that locks the piece on contact.
	FullLastReset bool `json:"full_last_reset,omitzero"`
	// GravityWaitsAtRest stops the time to the next row while the lock delay runs in its place.
	GravityWaitsAtRest bool `json:"gravity_waits_at_rest,omitzero"`
	// FallBetweenRepeats lets a piece fall before each step of auto-repeat, however soon that follows another move.
	FallBetweenRepeats bool `json:"fall_between_repeats,omitzero"`
	// GuardByCause counts the drop guard from the next piece's entry when a piece locks by itself, and halves it
	// after a hard drop.
	GuardByCause bool `json:"guard_by_cause,omitzero"`
	// ChargedStart takes a direction that is pressed before a round's first piece as held all along: see [Match.Apply].
	ChargedStart bool `json:"charged_start,omitzero"`

	Contest Contest   `json:"contest,omitzero"`
	Items   ItemRules `json:"items,omitzero"`
	// SharedWell has two players drop into one well, for one round and towards GoalLines together.
	SharedWell bool `json:"shared_well,omitzero"`
	// NoAttack leaves attack out of the totals of a shared well, where it goes to nobody.
	NoAttack bool `json:"no_attack,omitzero"`
}

// CountsAttack reports whether clears earn rows of attack. A solo game counts them, as practice for a duel.
func (r *Rules) CountsAttack() bool { return !r.NoAttack && !r.Contest.NoGarbage }

// Names of the presets.
const (
	PresetModern  = "modern"
	PresetClassic = "classic"
)

// Preset returns the versus rules with the given name.
func Preset(name string) (Rules, bool) {
	switch name {
	case PresetModern:
		return Modern(), true
	case PresetClassic:
		return Classic(), true
	}
	return Rules{}, false
}

// PresetName names the preset that the rules were made from.
func (r *Rules) PresetName() string {
	if r.Rotation == FixedBox {
		return PresetClassic
	}
	return PresetModern
}

func commonRules() Rules {
	return Rules{
		Width: 10, Height: 20, DropZone: 2, HiddenRows: 18,
		StartLevel: 1, LinesPerLevel: 10, TicksPerLevel: 30 * TicksPerSecond,
		GarbageDelay: 20, GarbagePerLock: 8,
		SuddenDeathAt: 180 * TicksPerSecond, SuddenDeathEvery: 5 * TicksPerSecond,
		FirstTo: 3,

		LimitLifts: true, FullLastReset: true, GravityWaitsAtRest: true,
		FallBetweenRepeats: true, GuardByCause: true, ChargedStart: true,
	}
}

// Modern returns the default rules: bags, kicks, hold, lock delay, spins and combos.
func Modern() Rules {
	r := commonRules()
	r.Rotation, r.Bags, r.Previews, r.Hold, r.FallOnEntry = SRS, true, 5, true, true
	r.LockDelay, r.LockResets, r.ClearDelay = 30, 15, 10
	// (0.8 - 0.007*(level-1))^(level-1) seconds a row, and at most 20 rows a tick.
	r.Gravity = [...]int{60000, 47580, 37068, 28364, 21312, 15720, 11381, 8084, 5633, 3849, 2579, 1693, 1089, 686, 424, 256, 151, 87, 50, 50}
	r.Scoring = modernScoring
	return r
}

// Classic returns the plain rules: random pieces, one preview, no kicks and no lock delay.
func Classic() Rules {
	r := commonRules()
	r.Rotation, r.Previews, r.ClearDelay, r.StrictTopOut = FixedBox, 1, 15, true
	ticksPerRow := [...]int{30, 26, 22, 18, 15, 12, 10, 8, 6, 5, 4, 3, 2}
	for i := range r.Gravity {
		r.Gravity[i] = ticksPerRow[min(i, len(ticksPerRow)-1)] * wholeTick
	}
	r.Scoring = classicScoring
	return r
}
