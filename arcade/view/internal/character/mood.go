package character

import (
	"strings"
	"time"

	"isodrop/arcade/view/internal/motion"
	"isodrop/engine"
)

// Mood is the look on a character's face.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Attacking
	Hit
	InDanger
	Won
	Lost
	blinking
	moods
)

// expression is drawn over a figure. A dot is bare skin, and a part that is left out stays as it is when calm.
type expression struct {
	eye, mouth, beak []string
	extra            []string // from the top right corner; here a dot leaves the figure alone
}

//text:exempt drawings in letters
var (
	openBeak    = []string{".krk.", ".ooo."}
	expressions = [moods]expression{
		Attacking: {eye: []string{"kk.", "wkk", "wwk"}, mouth: []string{"kwwwk", "kkkkk"}, beak: openBeak},
		Hit:       {eye: []string{"kk.", "..k", "kk."}, mouth: []string{".kkk.", ".krk."}, beak: openBeak},
		InDanger:  {eye: []string{"www", "wkw", "www"}, mouth: []string{".k.k.", "k.k.k"}, extra: []string{"..", "..", "..", "..", ".t", "tt", "tt"}},
		Won:       {eye: []string{"...", ".k.", "k.k"}, mouth: []string{"kkkkk", ".krk."}, beak: openBeak},
		Lost:      {eye: []string{"k.k", ".k.", "k.k"}, mouth: []string{".kkk.", "k...k"}},
		blinking:  {eye: []string{"...", "...", "kkk"}},
	}
)

// in returns the figure's model in a mood.
func (f *figure) in(mood Mood) model {
	e, grid := &expressions[mood], make([][]byte, side)
	for y, row := range f.rows {
		grid[y] = []byte(row)
	}
	for y, row := range e.eye {
		for x, letter := range []byte(strings.ReplaceAll(row, ".", string(f.lid))) {
			grid[f.eyeY+y][f.eyeX+x], grid[f.eyeY+y][side-1-f.eyeX-x] = letter, letter
		}
	}
	mouth := e.mouth
	if f.beak {
		mouth = e.beak
	}
	for y, row := range mouth {
		line := []byte(strings.ReplaceAll(f.rows[f.mouthY+y], "k", string(f.lip)))
		copy(line[(side-len(row))/2:], strings.ReplaceAll(row, ".", string(f.lip)))
		grid[f.mouthY+y] = line
	}
	for y, row := range e.extra {
		for x, letter := range []byte(row) {
			if letter != '.' {
				grid[y][side-len(row)+x] = letter
			}
		}
	}
	m := model{colors: f.colors, raised: f.raised + "t"}
	for _, row := range grid {
		m.rows = append(m.rows, string(row))
	}
	return m
}

// reactionTime is how long an attack or a hit stays on a face.
const reactionTime = 900 * time.Millisecond

// Pose is a mood, and how far through its first jolt the character is, from 0 to 1.
type Pose struct {
	Mood    Mood
	Through float64
}

// Reactions remembers what last happened to each seat. The zero value is a match in which nothing has.
type Reactions [engine.MaxSeats]struct {
	motion.Moment
	mood Mood
}

// Observe takes the events that a match has just reported.
func (r *Reactions) Observe(events []engine.Event, now time.Duration) {
	for i := range events {
		switch e := &events[i]; e.Kind {
		case engine.EventAttack, engine.EventCancel:
			r[e.Seat].Moment, r[e.Seat].mood = motion.At(now), Attacking
		case engine.EventGarbage:
			r[e.Seat].Moment, r[e.Seat].mood = motion.At(now), Hit
		default:
		}
	}
}

// Pose is how a seat takes the match as it stands.
func (r *Reactions) Pose(m *engine.Match, seat engine.Seat, now time.Duration) Pose {
	g := &m.Games[seat]
	through, reacting := r[seat].Phase(now, reactionTime)
	switch {
	case m.Stage != engine.Playing && m.Winners().Has(seat):
		return Pose{Mood: Won}
	case m.Stage != engine.Playing, g.Phase == engine.ToppedOut:
		return Pose{Mood: Lost}
	case reacting:
		return Pose{r[seat].mood, through}
	case g.Space.StackHeight()+g.Incoming.Rows() > m.Rules.Height*3/4:
		return Pose{Mood: InDanger}
	}
	return Pose{}
}
