package party

import (
	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
)

// Guesses, in ticks. That of a round counts as one match among those that have been played.
const (
	usualRound   = 70 * ui.Second
	betweenRound = 5 * ui.Second
	changeOver   = 20 * ui.Second
)

// ticksLeft is for matches of the length that this party's have had so far.
func ticksLeft(t *tournament.Tournament, firstTo int) (ticks int) {
	played, matches := (3*firstTo-1)*(usualRound+betweenRound)/2, 1
	for _, s := range t.Steps {
		if s.Kind == saved.Played {
			played, matches = played+s.Ticks+(s.Scores[0].Rounds+s.Scores[1].Rounds)*betweenRound, matches+1
		}
	}
	for _, sides := range t.Forecast() {
		if t.Watch || t.Entrants[sides[0]].Level == 0 || t.Entrants[sides[1]].Level == 0 {
			ticks += played/matches + changeOver
		} else {
			ticks += watchOfferTicks
		}
	}
	return ticks
}

// timeLeft claims no more precision than it has.
func (p *Party) timeLeft(t *tournament.Tournament, inMinutes, inHours text.Message) string {
	minutes := max((ticksLeft(t, p.parts.Prefs.Config().Rules.FirstTo)/ui.Second+30)/60, 1)
	switch {
	case minutes >= 120:
		return text.Format(inHours, (minutes+30)/60)
	case minutes > 20:
		minutes = (minutes + 2) / 5 * 5
	}
	return text.Format(inMinutes, minutes)
}
