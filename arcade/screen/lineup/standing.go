package lineup

import (
	"strconv"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Standing is the tally of those who are seated now. Only a match makes it the Lineup's own,
// so stepping through the players and back loses nothing.
func (l *Lineup) Standing() records.Tally {
	tally := l.Tally
	if l.Seats == nil || l.plan.Solo() {
		return tally
	}
	var people [engine.MaxSeats]records.Person
	for side, who := range engine.BySeat(new(l.Who())[:l.plan.Sides()]) {
		if name := l.StoredName(side); who.ID != "" || name != config.Default(config.PlayerKey(side, "name")) {
			people[side] = records.Person{ID: who.ID, Name: name}
		}
	}
	tally.Meet(people)
	return tally
}

// Evened reports whether "Even it up" sets the assist of the planned game. It needs ratings, which a kiosk has not,
// and gives way once someone has asked for help.
func (l *Lineup) Evened() bool {
	return l.Config().Rules.EvenItUp && l.plan.Duel() && l.Seats != nil && !l.HelpIsAsked()
}

// evenAssist never gives a person less than their own assist.
func (l *Lineup) evenAssist() [2]int {
	who, own := l.Who(), l.Config().Setup(engine.Versus, 0).Players
	start, met := l.Seats.Evened(who)
	if !met {
		left, _ := l.Seats.Rating(who[0])
		right, _ := l.Seats.Rating(who[1])
		start = players.EvenDial([2]int{left, right}, own)
	}
	tally := l.Standing()
	assist := tally.Balance.Assist(start)
	for _, side := range l.plan.Humans().List() {
		assist[side] = max(assist[side], own[side].Assist)
	}
	return assist
}

// ShiftAssist moves "Even it up" by hand.
func (l *Lineup) ShiftAssist(side engine.Seat, steps int) {
	assist := l.evenAssist()
	if own := l.Help.Help(side); l.plan.Seats[side].Human() && assist[side]+steps < own.Assist {
		l.Help.SetHelp(side, players.Help{Assist: assist[side] + steps})
	}
	l.Tally = l.Standing()
	l.Tally.Balance.Shift(assist, side, steps)
	l.keepBalance()
}

func (l *Lineup) keepBalance() {
	assist := l.Tally.Balance.Assist(0)
	l.Seats.KeepEvened(l.Who(), assist[0]-assist[1])
}

// Count enters a finished versus match in the ratings and in "Even it up". Call it before the tally has the match.
func (l *Lineup) Count(result *records.Result) players.Receipt {
	l.Tally = l.Standing()
	if l.Evened() && result.Winner != engine.NoSeat {
		l.Tally.Balance.Count(result.Match, result.Winner)
		l.keepBalance()
	}
	return l.Seats.Record(l.Who(), result.Places(), &result.Match.Setup)
}

// RatingOf is [Rating] for a saved player. It is "" if theirs is hidden.
func RatingOf(p *players.Player, change int) string {
	if !p.ShowsRating() {
		return ""
	}
	return Rating(p.Rating, change)
}

// Rating words a rating, and what the last match did to it.
func Rating(rating, change int) string {
	digits := strconv.Itoa(rating) // which are never grouped
	if change == 0 {
		return text.Format("Rating %s", digits)
	}
	return text.Format("Rating %s (%+d)", digits, change)
}

// ShowRatings writes the saved players' new ratings on the results.
func ShowRatings(page *pages.Results, roster players.Roster, receipt *players.Receipt) {
	for side := range page.Players {
		if p, saved := roster.Get(receipt.Sides[side].ID); saved {
			page.Players[side].Rating = RatingOf(&p, receipt.Points[side])
		}
	}
}

// history is all the matches between the two sides, if one is a saved player and neither a guest.
func (l *Lineup) history() string {
	who := l.Who()
	for side := range engine.Seat(2) {
		if p, saved := l.player(side); saved && l.plan.Duel() && (who[1-side].ID != "" || who[1-side].Level > 0) {
			var wins [2]int
			if wins[side], wins[1-side] = p.Against(who[1-side]); wins != [2]int{} {
				return text.Format("All time\n%d : %d", wins[0], wins[1])
			}
		}
	}
	return ""
}
