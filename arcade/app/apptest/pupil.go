package apptest

import (
	"slices"
	"strings"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// RouteTo finds the fewest presses that bring the piece over a target. It knows only what the screen shows.
func RouteTo(start *engine.Match, target engine.Piece) (route []engine.Button, found bool) {
	type step struct {
		match engine.Match
		route []engine.Button
	}
	seen := map[engine.Piece]bool{}
	for queue := []step{{match: *start}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if g := &from.match.Games[0]; g.Piece.Kind == target.Kind && g.Ghost().Cells() == target.Cells() {
			return from.route, true
		}
		for _, button := range []engine.Button{engine.Hold, engine.RotateCW, engine.RotateCCW, engine.Left, engine.Right, engine.SoftDrop} {
			m := from.match
			m.Players[0].SoftDrop = engine.InstantSoftDrop
			m.Apply(0, engine.Press(button), nil)
			m.Apply(0, engine.Release(button), nil)
			if piece := m.Games[0].Piece; !seen[piece] {
				seen[piece], queue = true, append(queue, step{m, append(slices.Clone(from.route), button)})
			}
		}
	}
	return nil, false
}

// Pupil works through lessons on one device, at a beginner's pace.
type Pupil struct {
	*Game
	Family input.Family
	said   string
}

const (
	pupilPressTicks = 2 * ui.Second / 3
	pupilWordTicks  = ui.Second / 3 // 180 words a minute
)

// Lesson is the card of the lesson on screen.
func (c *Game) Lesson() pages.Lesson { return c.See().Play.Lesson }

func (p *Pupil) press(button engine.Button) {
	name := p.Router.Bindings[0][p.Family][button][0].String()
	p.Run(pupilPressTicks)
	p.Hold(name)
	for ticks := 0; button == engine.SoftDrop && !p.Match().Games[0].Resting() && ticks < 5*ui.Second; ticks++ {
		p.Run(1)
	}
	p.Release(name)
}

// Study reads each card and places each outlined piece, until the lessons close.
func (p *Pupil) Study() {
	p.T.Helper()
	for range 10 * 60 * ui.Second {
		p.Run(1)
		if p.Screen() != "play" {
			return
		}
		card := p.Lesson()
		if strings.Contains(card.Text, "Try again") {
			p.T.Fatalf("%s: %s", card.Title, card.Text)
		}
		if card.Target.Kind == engine.Empty || p.Match().Games[0].Phase != engine.Falling {
			continue
		}
		if card.Text != p.said {
			p.said = card.Text
			p.Run(len(strings.Fields(card.Text)) * pupilWordTicks)
		}
		p.Place(&card)
	}
	p.T.Fatal("stuck on", p.said)
}

// Place uses a drop only if the card shows its key.
func (p *Pupil) Place(card *pages.Lesson) {
	route, found := RouteTo(p.Match(), card.Target)
	if !found {
		p.T.Fatalf("%s: no way to the outline", card.Title)
	}
	shows := func(b engine.Button) bool {
		return slices.ContainsFunc(card.Keys, func(key pages.Prompt) bool {
			return key.Text == pages.ButtonLabel(b) && key.Caps[0] == p.Kit.Keys.CapsAt(0, p.Router.Bindings[0][p.Family][b]...)[0]
		})
	}
	if shows(engine.HardDrop) {
		route = append(route, engine.HardDrop)
	} else if shows(engine.SoftDrop) {
		route = append(route, engine.SoftDrop)
	}
	for _, button := range route {
		p.press(button)
	}
}
