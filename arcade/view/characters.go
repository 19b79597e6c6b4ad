package view

import (
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// setStage starts the frame again on the stage of the strongest character, if there is one. A page calls it before it draws.
func (v *View) setStage(c *company) {
	if level := min(c.stage, character.Count); level > 0 && v.theme.Scenery {
		v.startOn(level)
	}
}

// drawPortrait shows how a computer's character takes the match.
func (v *View) drawPortrait(p paint.Pen, page *pages.Play, seat engine.Seat, b paint.Box) {
	level := page.Boards[seat].Look.Face()
	if !character.Known(level) {
		return
	}
	pose := v.reactions.Pose(page.Match, seat, v.clock.Now)
	if page.Banner.Title != "" && page.Banner.Seat != engine.NoSeat { // a forfeit ends a round that the match has not
		pose = poseAfter(page.Match.Team(page.Banner.Seat), seat)
	}
	v.characters.Portrait(p, level, pose, b, v.theme.Seat(seat))
}

func poseAfter(winners engine.SeatSet, seat engine.Seat) character.Pose {
	switch {
	case winners.Has(seat):
		return character.Pose{Mood: character.Won}
	case winners == 0:
		return character.Pose{}
	}
	return character.Pose{Mood: character.Lost}
}

// drawOpponent fills a computer's card with its character, over a few words on how it plays.
func (v *View) drawOpponent(p paint.Pen, c *pages.Card, b paint.Box) {
	words := paint.Bold(11, p.Theme.Ink).Centred().Fit(b.W)
	wordsHeight := 2*p.LinePitch(words) + 4
	v.characters.Figure(p, c.Look.Character, character.Pose{}, paint.BoxAt(b.X, b.Y, b.W, b.H-wordsHeight))
	p.Paragraph(c.About, b.MidX(), b.Bottom()-wordsHeight+2, words, 2)
}

// drawVerdictFaces stands the characters at the ends of the results' headline, and returns the width left between them.
func (v *View) drawVerdictFaces(p paint.Pen, page *pages.Results) float64 {
	const size = 78
	room := p.W
	for seat := range engine.Seat(min(len(page.Players), 2)) {
		if level := page.Players[seat].Look.Face(); character.Known(level) {
			pose := poseAfter(engine.SetOf(page.Winner), seat)
			if page.Shared && page.Winner != engine.NoSeat {
				pose.Mood = character.Won
			}
			v.characters.Figure(p, level, pose, paint.BoxAt(10+float64(seat)*(p.W-size-20), 81-size, size, size))
			room = p.W - 2*size - 30
		}
	}
	return room
}
