package party

import (
	"slices"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
)

// billing is what is said of a match before and while it is played. It is worked out once, at the call.
type billing struct {
	name     text.Message // or "", if it is only one of those to go
	toGo     int
	occasion pages.Occasion
	next     []int // those who wait, and are sure to play in the match after
	open     bool  // who else plays in that depends on this one
}

var roundNames = [...]text.Message{"Final", "Semi-final", "Quarter-final", "Opening round"}

func roundName(roundsAfter int) text.Message { return roundNames[min(roundsAfter, len(roundNames)-1)] }

func (p *Party) bill() billing {
	sure, others := p.t.AfterNext()
	b := billing{open: others, toGo: len(p.t.Forecast()), next: slices.DeleteFunc(sure, func(e int) bool { return slices.Contains(p.sides, e) })}
	switch format, mayEnd := p.t.Format, p.t.MayEnd(); {
	case format == tournament.Knockout:
		b.name = roundName(p.t.RoundsAfterNext())
		b.occasion = map[int]pages.Occasion{0: pages.Final, 1: pages.SemiFinal}[p.t.RoundsAfterNext()]
	case format == tournament.King && mayEnd:
		b.name, b.occasion = "Match point", pages.Final
	case format == tournament.King:
		b.name = "Winner stays"
	case format == tournament.Cup && mayEnd && p.leadersMeet():
		b.name, b.occasion = roundName(0), pages.Final
	case mayEnd:
		b.name, b.occasion = "Last match", pages.Final
	}
	return b
}

func (p *Party) leadersMeet() bool {
	ranking := p.t.Ranking()
	return slices.Contains(p.sides, ranking[0]) && slices.Contains(p.sides, ranking[1])
}

// stage says what is at stake.
func (b *billing) stage() string {
	if b.name == "" {
		return text.Format("%d matches to go", b.toGo)
	}
	return text.T(b.name)
}

// label uses the caption, since those who wait must read it from across the room.
func (b *billing) label(page *pages.Play, entrants []saved.Entrant) {
	var stage, next string
	if b.occasion != pages.Ordinary {
		stage = b.stage()
	}
	switch {
	case len(b.next) > 0:
		next = text.Format("Up next: %s", listNames(entrants, b.next))
	case b.open && b.occasion == pages.Ordinary:
		next = text.T("This match decides who is next")
	}
	page.Occasion, page.Stage, page.Caption = b.occasion, stage, text.Facts(stage, next)
}

// stakes is for [sound.Mixer.SetStakes].
func (b *billing) stakes() int { return [...]int{pages.SemiFinal: 30, pages.Final: 60}[b.occasion] }

// sound calls the room to a big match.
func (b *billing) sound(mixer *sound.Mixer) {
	switch b.occasion {
	case pages.SemiFinal:
		mixer.Play(sound.SemiFinal)
	case pages.Final:
		mixer.Play(sound.Final)
	default:
	}
}
