package engine

// Button is one of a player's controls. Replays store these numbers.
type Button uint8

// The buttons.
const (
	Left Button = iota
	Right
	SoftDrop
	HardDrop
	RotateCW
	RotateCCW
	Hold
	Rotate180
)

// Buttons is the number of buttons.
const Buttons = 8

func (b Button) String() string {
	return [Buttons]string{"left", "right", "soft_drop", "hard_drop", "rotate_cw", "rotate_ccw", "hold", "rotate_180"}[b]
}

// Edge is a press or a release.
type Edge struct {
	Button Button
	Down   bool
}

// Press returns the edge of b going down.
func Press(b Button) Edge { return Edge{Button: b, Down: true} }

// Release returns the edge of b coming up.
func Release(b Button) Edge { return Edge{Button: b} }
