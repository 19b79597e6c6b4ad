package kiosk

import (
	"isodrop/arcade/data/store"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// fare is one side's payment, from its press of Start to the end of its first match.
// The store gives back any that is still open when the program ends, however it ends.
type fare struct {
	ticket       store.Ticket
	stage        fareStage
	pressedAgain bool // Start was pressed again while the disk was being asked
}

type fareStage uint8

const (
	noFare    fareStage = iota
	fareAsked           // only the disk can say whether the credit is there
	farePaid
	farePlaying // its game has begun
)

func (k *Kiosk) hasRoomFor(side engine.Seat) bool {
	return side != engine.NoSeat && !k.ladder.players.Has(side) && !k.parts.Kit.Stack.Holds(k.initials)
}

// peoplePlaying is true during a match that several have paid for or a game on one side, which nobody may break off.
func (k *Kiosk) peoplePlaying() bool {
	return k.parts.Runner.InMatch() && (k.lineup.Plan().SeveralPeople() || k.lineup.Plan().Cooperative())
}

// join lets a side pay and play, and reports whether the press was used up by that.
func (k *Kiosk) join(side engine.Seat) bool {
	switch data := k.parts.Store; {
	case !k.hasRoomFor(side):
		return false
	case k.alone():
		k.parts.Kit.Toasts.Notify(text.T("Press Start again when this short game is over"))
	case k.peoplePlaying():
		k.parts.Kit.Toasts.Notify(text.T("Press Start again when this match is over"))
	case k.schedule.closed():
		k.parts.Kit.Refuse(text.Facts(text.T("CLOSED"), k.signs.opening()))
	case k.fares[side].stage == fareAsked:
		k.fares[side].pressedAgain = true
	case k.till.free():
		k.fares[side] = fare{ticket: data.BuyPlay(0)}
		k.admit(side)
	default:
		k.fares[side] = fare{ticket: data.BuyPlay(1), stage: fareAsked}
		if !k.parts.Runner.Live { // a simulated clock stands still for the disk
			_ = data.Flush() // the answer says so
			k.collectFares()
		}
	}
	return true
}

// collectFares admits or refuses those whom the disk has answered, and reports whether it had been asked.
func (k *Kiosk) collectFares() (asked bool) {
	for side := range engine.BySeat(k.fares[:]) {
		f := &k.fares[side]
		if f.stage != fareAsked {
			if f.pressedAgain && k.parts.Kit.Stack.Showing(k.lobby) {
				k.carryOn()
			}
			f.pressedAgain = false
			continue
		}
		asked = true
		switch bought, decided := k.parts.Store.Bought(f.ticket); {
		case !decided:
		case !bought && f.pressedAgain: // a coin may have come between the two presses
			*f = fare{}
			k.join(side)
		case !bought:
			*f = fare{}
			k.refuse()
		case !k.hasRoomFor(side) || k.operator.present() || k.alone() || k.peoplePlaying(): // things have moved on meanwhile
			k.refund(side)
		default:
			k.admit(side)
		}
	}
	return asked
}

func (k *Kiosk) refuse() {
	data := k.parts.Store
	if saved, upTo := data.SavedBooks(); saved.Credits > 0 && data.StatusOf(store.BooksFile, upTo+1) == store.Failed {
		k.parts.Kit.Refuse(text.T("These credits are kept until the disk works again. A new coin still buys a game."))
		return
	}
	k.parts.Kit.Refuse(text.T("Insert a coin to play"))
}

func (k *Kiosk) admit(side engine.Seat) {
	kit := k.parts.Kit
	challenge := k.ladder.hasRival(side) && k.boss == 0 && !kit.Stack.Showing(k.lobby)
	again := !k.ladder.occupied() && !k.ladder.champion
	handOver := func() {}
	if newcomer := k.ladder.join(side); newcomer {
		k.guest = guestChoices{}
		if !kit.Stack.Showing(k.title) { // where the newcomer chose it
			handOver = k.language.endVisit
		}
	} else if again {
		k.unsigned[side].due = false
	}
	if challenge {
		kit.Sound.Play(sound.Challenger)
	} else {
		kit.Sound.Play(sound.Join)
	}
	kit.LeaveAll()
	k.endLessons()
	k.fares[side].stage = farePaid // only now: the play of a match that this broke off was not theirs
	k.inTeams = false
	k.seatForLobby()
	k.openLobby(challenge)
	if !k.askInitials(handOver) { // of whoever has just left, in their language
		handOver()
	}
}

func (k *Kiosk) refund(side engine.Seat) {
	k.parts.Store.RefundPlay(k.fares[side].ticket)
	k.fares[side] = fare{}
	if k.till.price() > 0 {
		k.till.await(false)
	}
}

// notePlay notes that those who have paid have had some play.
func (k *Kiosk) notePlay() {
	for side := range k.fares {
		if k.fares[side].stage == farePaid {
			k.fares[side].stage = farePlaying
		}
	}
}

// closeFares follows a match that is played out, or players who have gone. A fare that bought no play is given back.
func (k *Kiosk) closeFares() {
	for side, f := range engine.BySeat(k.fares[:]) {
		switch f.stage {
		case farePaid:
			k.refund(side)
		case farePlaying:
			k.parts.Store.UsePlay(f.ticket)
			k.fares[side] = fare{}
		case noFare, fareAsked:
		}
	}
}
