package engine

// Spin is how a T was turned into its place.
type Spin uint8

// The kinds of spin.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

func (s Spin) String() string { return [...]string{"none", "mini", "full"}[s] }

// boxCorners go clockwise from the top left, so facing f points between corners f and f+1.
var boxCorners = [4]Cell{{0, 2}, {2, 2}, {2, 0}, {0, 0}}

// SpinOf judges a piece whose last move was a turn by the given kick.
func (s *Space) SpinOf(p Piece, kick int) Spin {
	if p.Kind != T || p.System != SRS {
		return NoSpin
	}
	var filled [4]bool
	count := 0
	for i, c := range boxCorners {
		if s.Blocked(int(p.X)+c.X, int(p.Y)+c.Y) {
			filled[i] = true
			count++
		}
	}
	switch {
	case count < 3:
		return NoSpin
	case filled[p.Facing] && filled[(p.Facing+1)%4], kick == LastKick:
		return FullSpin
	default:
		return MiniSpin
	}
}
