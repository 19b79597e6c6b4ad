// Package replay records matches, writes and reads them as files, and plays them back.
//
// A replay is the setup of a match and every press and release with its tick, over all rounds.
// The engine does the rest, and a checksum for each second shows that it still does the same.
//
// To change the engine without breaking replays:
//
//   - A new field is safe. The checksums cover only a fixed list of what a player can see (checksum.go).
//   - A new rule needs a zero value that means the old behaviour, and the JSON option omitzero. An older game then plays
//     every replay that does not use the rule, and reports the others as newer.
//   - A feature that is not part of the setup is named in the header's needs (needs.go), with the same effect.
//   - The samples in testdata must always verify. To add one, list it in golden_test.go and test with -add-goldens.
package replay

import (
	"time"

	"isodrop/engine"
)

// Limits of a replay. A match that outgrows one is recorded up to there.
const (
	MaxTicks     = 6 * 3600 * engine.TicksPerSecond
	maxEdgeBytes = 1 << 20
	MaxFileMB    = 2
	maxFileBytes = MaxFileMB << 20
	maxLabel     = 200 // characters of a name or a seat
)

// Extension ends the name of a replay file.
const Extension = ".replay"

// Info says who played what, and when.
type Info struct {
	Setup engine.Setup            `json:"setup"`
	Mode  engine.Mode             `json:"mode"`
	Names [engine.MaxSeats]string `json:"names"`
	Seats [engine.MaxSeats]string `json:"seats"` // such as human or cpu:5; a label, never something to run
	Date  time.Time               `json:"date"`
	Looks [engine.MaxSeats]Look   `json:"looks,omitzero"`
}

// Look is a saved player's colour and emblem, by their names. A guest has neither.
type Look struct {
	Colour string `json:"colour,omitzero"`
	Emblem string `json:"emblem,omitzero"`
}

// Ending says why a replay stops.
type Ending string

// The endings.
const (
	Finished  Ending = "finished"  // the rules ended the match
	Forfeited Ending = "forfeited" // a seat gave up or failed, and the other won
	Stopped   Ending = "stopped"   // it was left, or outgrew the limits, with no winner
)

// Result is how the match stood at the end.
type Result struct {
	Ticks   int                     `json:"ticks"`
	Ending  Ending                  `json:"ending"`
	Winner  engine.Seat             `json:"winner"` // or engine.NoSeat; of a team, its first seat
	Wins    [engine.MaxSeats]int    `json:"wins"`
	Players [engine.MaxSeats]Totals `json:"players"`
}

// Totals is what one seat did over all rounds.
type Totals struct {
	Pieces int `json:"pieces"`
	Lines  int `json:"lines"`
	Score  int `json:"score"`
	Attack int `json:"attack"`
}

// Replay is one whole match. Nothing changes it once it is made, so goroutines may share it.
type Replay struct {
	Info
	Result

	edges     []byte   // packed, in the order in which they were applied
	checksums []uint32 // one for each checksumEvery ticks, then one for the end
	edits     []timedEdit
}

// resultOf describes a match as it stands, given the seat that forfeited or engine.NoSeat.
func resultOf(m *engine.Match, forfeited engine.Seat) Result {
	r := Result{Ticks: m.Tick, Ending: Stopped, Winner: engine.NoSeat, Wins: m.Wins}
	switch {
	case m.Stage == engine.MatchOver:
		r.Ending, r.Winner = Finished, m.Winner
	case m.Seats() == 2 && (forfeited == 0 || forfeited == 1):
		r.Ending, r.Winner = Forfeited, 1-forfeited
	}
	for seat := range m.Seats() {
		t := m.Totals(seat)
		r.Players[seat] = Totals{Pieces: t.Pieces, Lines: t.Lines, Score: t.Score, Attack: t.Attack}
	}
	return r
}
