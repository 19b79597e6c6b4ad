package arcade

import (
	"fmt"

	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// Times in ticks.
const (
	bootTicks         = 5 * second // on the title after a start, before the attract loop
	kioskResultsTicks = 10 * second
	signingTicks      = 15 * second // for the loser's initials, while the winner waits
)

// kiosk is the rules of the house: who may play, against whom, and what happens when they walk away.
type kiosk struct {
	*App
	till       till
	players    [2]bool // the sides where someone has paid and not yet lost
	rung       int     // the level of the next computer opponent
	climber    int     // the side that reached that rung
	champion   bool    // the last rung has just been beaten
	guest      guestChoices
	attracting bool
	pinLockout int // the tick until which no PIN is taken
}

func newKiosk(a *App) *kiosk { return &kiosk{App: a, till: till{App: a, shown: a.store.Books()}} }

func (k *kiosk) boot() {
	k.idleTicks = max(0, k.cfg().Kiosk.IdleSeconds*second-bootTicks)
	if k.till.price() > 0 {
		k.till.show(k.store.Books())
	}
}

// home forgets the guests.
func (k *kiosk) home() {
	k.players, k.rung, k.champion, k.guest, k.evening = [2]bool{}, bot.MinLevel, false, guestChoices{}, evening{}
	k.setPlan(plan{mode: engine.Versus})
	k.push(&kioskTitle{kiosk: k})
}

func (k *kiosk) occupied() bool { return k.players[0] || k.players[1] }

// climb gives the ladder to a side, from the bottom unless it is theirs already.
func (k *kiosk) climb(side int) {
	if k.climber != side {
		k.climber, k.rung = side, bot.MinLevel
	}
}

func (k *kiosk) tick() {
	k.till.tick()
	if !k.attracting && k.idleTicks >= k.cfg().Kiosk.IdleSeconds*second {
		k.App.home()
		k.attract()
	}
}

// shortcut handles the presses that mean the same on every screen, and reports whether this was one.
func (k *kiosk) shortcut(s *input.Signal) bool {
	woke := k.attracting
	if woke {
		k.App.home()
	}
	_, digit := s.Control.Digit()
	operators := digit && k.top().name() == "pin" && !k.router.Cabinet() || k.top().name() == "inputtest"
	switch {
	case s.Action == input.Coin && !operators:
		k.till.insertCoin()
		if results, ok := k.top().(*resultsScreen); ok {
			results.age = min(results.age, mashTicks) // time to find the next coin, and Start
		}
	case s.Action == input.Service:
		k.service()
	case k.servicing():
		return false
	case s.Action == input.Start, s.Action == input.Pause && s.Device != input.TheKeyboard:
		return k.start(s.Seat) || woke
	default:
		return woke
	}
	return true
}

// start lets a side join, and reports whether the press was used up by that.
func (k *kiosk) start(side int) bool {
	if _, signing := k.top().(*entryScreen); side == engine.NoSeat || k.players[side] || signing {
		return false
	}
	if g, ok := k.top().(*gameScreen); ok && g.outcome != nil && g.outcome.unsigned != nil {
		g.moveOn() // the last player's initials come first
		return true
	}
	if !k.till.charge() {
		k.sound.Play(sound.Refuse)
		k.notify("Insert a coin to play")
		return true
	}
	_, inLobby := k.top().(*lobbyScreen)
	challenge := k.players[1-side] && !inLobby
	if !k.occupied() && k.climber != side { // someone new, and not the loser trying again
		k.guest = guestChoices{}
		k.climb(side)
	}
	k.players[side], k.champion = true, false
	if challenge {
		k.sound.Play(sound.Challenger)
	} else {
		k.sound.Play(sound.Join)
	}
	k.popAll()
	k.seatPlayers()
	k.sound.SetMusic(sound.Menu)
	k.sound.Duck(false)
	k.push(&lobbyScreen{kiosk: k, challenge: challenge, ticksLeft: k.lobbyTicks(), menu: menu{horizontal: true}})
	return true
}

func (k *kiosk) seatPlayers() {
	p := plan{mode: engine.Versus}
	for side, present := range k.players {
		if !present {
			p.seats[side] = seat.CPU(k.rung)
		}
	}
	k.setPlan(p)
}

// settle sends the loser away. It reports whether the winner has finished the ladder.
func (k *kiosk) settle(winner int) bool {
	k.players[1-winner] = false
	if k.players[winner] {
		if k.climb(winner); !k.plan.seats[1-winner].Human() {
			k.rung++
		}
	}
	if k.rung > bot.MaxLevel {
		k.players, k.rung, k.champion, k.evening.streak = [2]bool{}, bot.MinLevel, true, streak{}
	}
	return k.champion
}

// carryOn follows the results: the winner stays on, or nobody is left.
func (k *kiosk) carryOn() {
	if !k.occupied() {
		k.App.home()
		return
	}
	k.seatPlayers()
	k.startGame(countTicks)
}

// startKey is what to press to join on a side.
func (k *kiosk) startKey(side int) string {
	controls := k.cfg().Kiosk.Start[side]
	if _, pad := k.router.PadAt(side); pad != nil || k.router.Cabinet() || len(controls) == 0 {
		return "START"
	}
	return k.label(controls[0])
}

func (k *kiosk) callToJoin(side int) string {
	if !k.till.canPlay() {
		return "INSERT COIN"
	}
	return "PRESS " + k.startKey(side)
}

// invitation asks for a second player while there is room for one.
func (k *kiosk) invitation() string {
	for side, present := range k.players {
		if !present && k.players[1-side] {
			return fmt.Sprintf("PLAYER %d: %s TO CHALLENGE", side+1, k.callToJoin(side))
		}
	}
	return ""
}

// afterMatch says what comes after results that have been shown for so many ticks.
func (k *kiosk) afterMatch(age int) (note string, prompts []view.Prompt) {
	left := wholeSeconds(kioskResultsTicks - age)
	switch {
	case k.champion:
		return "CHAMPION! You have beaten every opponent.", nil
	case !k.occupied():
		return fmt.Sprintf("%s TO TRY %s AGAIN  ·  %d", k.callToJoin(k.climber), seat.CPU(k.rung).Name(), left), nil
	}
	return fmt.Sprintf("STREAK %d  ·  %s IS NEXT  ·  %s", k.evening.streak.wins, seat.CPU(k.rung).Name(), k.invitation()),
		k.prompts(fmt.Sprint("Winner stays on in ", left), "")
}
