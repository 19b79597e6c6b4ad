// Package music holds the game's scores, reads them and plays them on the synthesiser.
// The notation is described in docs/scores.md.
package music

import (
	"embed"
	"fmt"
	"sync"
)

//go:embed scores/*.score
var scores embed.FS

// Names are the tunes' names in the config file and the event log, and those of their scores.
var Names = [...]string{
	"free-play", "overhang", "hairline",
	"sunrise-farm", "crystal-mine", "firefly-pond", "night-shift", "coral-deep",
	"moonlit-wood", "neon-club", "aurora-ice", "ember-peak", "the-last-star",
	"photo-finish", "jackpot", "pandemonium", "side-by-side", "showdown", "laurels",
}

var pieces [len(Names)]struct {
	once  sync.Once
	piece *Piece
}

// Tune returns the piece at a place in [Names]. It is read at its first use.
func Tune(number int) *Piece {
	p := &pieces[number]
	p.once.Do(func() { p.piece = read(Names[number]) })
	return p.piece
}

func read(name string) *Piece {
	text, err := scores.ReadFile("scores/" + name + ".score")
	if err != nil {
		panic(err)
	}
	piece, err := parse(string(text))
	if err != nil {
		panic(fmt.Errorf("%s.score: %w", name, err))
	}
	return piece
}

// metre is the beats in a bar, and the steps in a beat: 4 for sixteenths, or 3 for triplets.
type metre struct{ beats, beat int }

func (m metre) bar() int { return m.beats * m.beat }

// Piece is a score that is ready to play.
type Piece struct {
	tempo int // beats a minute
	swing int // percent of a sixteenth by which every second one is late
	level int // percent, which makes it as loud as the others
	metre metre
	parts []part
	order []*section
}

// Seconds is the time that the piece takes to come round at a steady danger from 0 to 1.
func (p *Piece) Seconds(danger float32) float64 {
	steps := 0
	for _, s := range p.order {
		steps += len(s.chords)
	}
	return float64(steps) * p.stepTime(danger)
}

func (p *Piece) stepTime(danger float32) float64 {
	return 60 / (float64(p.tempo*p.metre.beat) * (1 + dangerSpeedUp*float64(danger)))
}

type part struct {
	name       string
	instrument instrument
	volume     int  // percent
	pan        int  // -100 to 100
	echo       int  // percent
	low        int  // the bottom of the octave in which chords and their roots are placed
	danger     bool // it sounds only in danger
}

type section struct {
	name   string
	chords []chord  // by step
	notes  [][]note // by part, in order of time
}

type note struct {
	step, steps int16
	pitch       int8
	force       int8 // percent
	spread      int8 // a chord's notes are fanned out: -1, 0 or 1
}
