package kiosk

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Arrange is the match of those who have paid.
func (k *Kiosk) Arrange() play.Fixture {
	fixture := k.lineup.Fixture()
	fixture.Once = true
	return fixture
}

// Label shows every streak, and invites a challenger.
func (k *Kiosk) Label(page *pages.Play) {
	if k.lineup.Label(page, 1); !k.alone() && k.boss == 0 && !k.sharingWell() {
		page.Caption = k.signs.invitation()
	}
}

// PauseRows offers nothing: guests cannot leave.
func (*Kiosk) PauseRows() []ui.Item { return nil }

// Played goes into the books.
func (k *Kiosk) Played(ticks int) {
	k.notePlay()
	k.parts.Store.AddPlayTime(ui.Duration(ticks))
}

// Abandon keeps what a solo game had earned. A streak is entered as it grows.
func (k *Kiosk) Abandon(result *records.Result) {
	if k.alone() {
		k.book.KeepAbandoned(result)
	} else if k.sharingWell() {
		k.book.KeepAbandonedPair(result, k.lineup.Plan().Humans())
	}
}

// Settle saves the score and moves the ladder on. Initials wait until their guest leaves.
func (k *Kiosk) Settle(result *records.Result) play.Outcome {
	k.closeFares()
	if result.Match.HasBoss() {
		return k.settleFight(result)
	}
	loser, stake := k.ladder.climber, text.T("Play another game")
	switch {
	case k.alone():
		k.endSolo(k.book.AddSolo(result))
	case k.sharingWell():
		k.endPair(result)
	default:
		loser, stake = k.endMatch(result)
	}
	k.standUp()
	k.results = &resultsCountdown{
		kit: k.parts.Kit, signs: k.signs, ladder: k.ladder, streak: k.lineup.Tally.Streak.Wins, guestLost: loser != engine.NoSeat,
		moveOn: func() { k.offerMore(loser, stake) },
	}
	if loser == engine.NoSeat {
		k.results.moveOn = func() { k.showClimb(result.Winner) }
	}
	return play.Outcome{Tally: k.lineup.Tally.Matches, Sequel: k.results}
}

// endMatch returns the side of a guest who lost, if one did, and what they could try again.
func (k *Kiosk) endMatch(result *records.Result) (loser engine.Seat, stake string) {
	raised, ended := k.book.AddMatch(&k.lineup.Tally, result)
	var winners engine.SeatSet
	for _, board := range result.Match.Team(result.Winner).List() {
		winners |= engine.SetOf(k.sideAt(board))
	}
	losers := k.ladder.players &^ winners
	for _, side := range losers.List() {
		k.leave(side, nil)
	}
	if losers.Has(k.streakSide) {
		k.leave(k.streakSide, ended)
	}
	k.streakSide = k.sideAt(k.lineup.Tally.Streak.Side)
	if k.ladder.settle(winners); k.ladder.champion {
		k.leave(winners.First(), raised)
		k.lineup.Tally.Streak = records.Streak{}
	}
	return losers.First(), text.Format("Try again against %s", k.lineup.Name(result.Winner))
}

// offerMore asks a guest whose game is over to continue.
func (k *Kiosk) offerMore(side engine.Seat, stake string) {
	if side == engine.NoSeat || k.schedule.closed() {
		k.carryOn()
		return
	}
	k.offer = &continueScreen{
		kit: k.parts.Kit, signs: k.signs, side: side, expire: k.carryOn, ticksLeft: continueTicks, page: pages.Continue{Stake: stake},
	}
	k.parts.Kit.Stack.Show(k.offer)
}

// carryOn follows the lobby, the results and the offer: whoever is there plays on, or nobody is left.
func (k *Kiosk) carryOn() {
	switch {
	case k.askInitials(k.carryOn):
	case k.ladder.occupied() && k.boss > 0:
		k.fight()
	case k.ladder.occupied():
		k.seat(engine.Versus)
		k.parts.Runner.Start(k)
	default:
		k.showTitle(true)
	}
}
