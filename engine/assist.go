package engine

// MaxAssist is the top of the dial [Player.Assist].
const MaxAssist = 10

// assistStep is what one position of the dial does. Replays store only the position, so these numbers never change.
type assistStep struct {
	fallPercent    int // of the usual time to fall a row
	garbagePercent int // of the opponent's rows that arrive
	rowsPerHole    int // the least garbage rows that rise before the hole moves
	linePercent    int // hundredths of a row of attack that each cleared line adds
}

var assistSteps = [MaxAssist + 1]assistStep{
	{100, 100, 0, 0},
	{120, 75, 2, 30},
	{140, 55, 2, 60},
	{160, 40, 3, 90},
	{180, 30, 3, 120},
	{200, 23, 4, 150},
	{230, 18, 4, 180},
	{260, 14, 5, 210},
	{300, 11, 6, 250},
	{350, 7, 7, 325},
	{400, 4, 8, 450},
}

func (p *play) assist() *assistStep { return &assistSteps[p.player.Assist] }

// AttackHundredths is what a clear of so many lines, worth so many rows, sends with the player's handicap and assist.
func (p *Player) AttackHundredths(rows, lines int) int {
	return rows*p.AttackPercent + lines*assistSteps[p.Assist].linePercent
}

// Assisted reports whether anyone who plays has assist.
func (s *Setup) Assisted() bool {
	for seat := range s.Seats() {
		if s.Players[seat].Assist > 0 {
			return true
		}
	}
	return false
}
