package arcade

import (
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// firstOpponent is the computer that a newcomer meets.
const firstOpponent = 3

// plan is what the next game is: its mode, and who takes each seat.
type plan struct {
	mode  engine.Mode
	seats [2]seat.Spec
}

func (p plan) solo() bool { return p.mode != engine.Versus }

func (p plan) humans() [2]bool { return [2]bool{p.seats[0].Human(), p.seats[1].Human() && !p.solo()} }

// sides is the number of boards.
func (p plan) sides() int {
	if p.solo() {
		return 1
	}
	return 2
}

// planFor takes the seats from the flags, and for versus otherwise from the settings.
func (a *App) planFor(mode engine.Mode) plan {
	p := plan{mode: mode}
	for side := range p.sides() {
		if flagged := a.flagSeats[side]; flagged != nil {
			p.seats[side] = *flagged
		} else if spec, err := seat.Parse(a.cfg().Players[side].Seat); err == nil && !p.solo() {
			p.seats[side] = spec
		}
	}
	return p
}

// planAgainstComputer is the versus plan with at least one computer in it.
func (a *App) planAgainstComputer() plan {
	p := a.planFor(engine.Versus)
	if p.humans() == [2]bool{true, true} {
		p.seats[1] = seat.CPU(firstOpponent)
	}
	return p
}

func (a *App) setPlan(p plan) {
	a.plan, a.router.Human = p, p.humans()
	if !p.solo() {
		a.evening.seat(p.seats)
	}
	a.changed()
}

func (a *App) nameOf(side int) string {
	if spec := a.plan.seats[side]; !spec.Human() {
		return spec.Name()
	}
	return a.cfg().Players[side].Name
}

// setup returns what the planned game starts from, but for its seed.
func (a *App) setup() engine.Setup {
	cfg := *a.cfg()
	if a.kiosk != nil {
		a.kiosk.guest.apply(&cfg)
	}
	setup := cfg.Setup(a.plan.mode, 0)
	for side := range setup.Players {
		attack := &setup.Players[side].AttackPercent
		*attack = min(*attack+a.autoHandicap(side), engine.MaxAttackPercent)
	}
	return setup
}

func (a *App) autoHandicap(side int) int {
	if !a.cfg().Rules.AutoHandicap || a.plan.solo() || !a.plan.seats[side].Human() {
		return 0
	}
	return a.evening.help(side)
}

var modeTitles = map[engine.Mode]string{
	engine.Versus: "Versus", engine.Marathon: "Marathon", engine.Endless: "Endless", engine.Sprint: "Sprint", engine.Ultra: "Ultra",
}
