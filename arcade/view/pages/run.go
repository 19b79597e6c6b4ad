package pages

// Gap is how far a game against the clock is behind the player's best. Ahead of it, Ticks is negative.
type Gap struct {
	Known bool // there is a best
	Ticks int
}

// Split is when a game had cleared so many lines.
type Split struct {
	Lines int
	Ticks int // 0 if it never did
	Gap   Gap
}

// Run is what the results add for a game against the clock.
type Run struct {
	Keys, Faults int
	Splits       []Split
	Gap          Gap // at the finish
}
