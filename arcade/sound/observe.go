package sound

import (
	"isodrop/assets/effects"
	"isodrop/engine"
)

const (
	// Danger grows between these shares of the well, counting the stack and the garbage that waits.
	calmPercent, direPercent = 55, 80

	suddenDeathDanger = 60
)

// warnings is what Observe remembers, to sound a warning once.
type warnings struct {
	roundTick int
	warned    [engine.MaxSeats]bool
	contest   contestNews
}

// Observe plays the events of one Apply or Advance, and sets the music's danger from the boards.
// People are the seats played by those who listen.
func (x *Mixer) Observe(m *engine.Match, events []engine.Event, people engine.SeatSet) {
	for i := range events {
		b := board{x, m, events[i].Seat, people}
		sounded := m.HasBoss() && b.announceFight(&events[i])
		if !sounded {
			x.announce(b, &events[i])
		}
	}
	x.followContest(m)
	x.keepTheBeat(m)
	x.warnOfSuddenDeath(m)
	x.weighDanger(m, people)
}

func (x *Mixer) request(e *effects.Effect, size int, from source) {
	if from.gain > 0 {
		x.controls.requests.push(request{e, size, from})
	}
}

// board plays the sounds of one seat.
type board struct {
	mixer  *Mixer
	match  *engine.Match
	seat   engine.Seat
	people engine.SeatSet
}

// play may give way to other boards.
func (b board) play(e *effects.Effect, size int) {
	from := b.mixer.sourceOf(b.match, engine.SetOf(b.seat))
	from.gain = gainOf(b.match, b.seat, b.people, e)
	b.mixer.request(e, size, from)
}

// proclaim is for news that everyone must hear.
func (b board) proclaim(e *effects.Effect) {
	b.mixer.request(e, 0, b.mixer.sourceOf(b.match, engine.SetOf(b.seat)))
}

var plainEffects = [...]*effects.Effect{
	engine.EventMove: effects.Move, engine.EventSoftDrop: effects.SoftDrop, engine.EventHardDrop: effects.HardDrop,
	engine.EventHold: effects.Hold, engine.EventAttack: effects.Attack, engine.EventIncoming: effects.Incoming,
	engine.EventGarbage: effects.Garbage, engine.EventFreshBoard: effects.FreshBoard,
	engine.EventLift: effects.Lift, engine.EventTeamwork: effects.Teamwork, engine.EventRelay: effects.Relay,
}

func (x *Mixer) announce(b board, e *engine.Event) {
	m := b.match
	switch e.Kind {
	case engine.EventTurn:
		b.play(either(e.Clear.Spin == engine.NoSpin, effects.Turn, effects.SpinTurn), 0)
	case engine.EventLock:
		b.playLock(e.Clear)
	case engine.EventCancel:
		b.play(effects.Cancel, e.Count)
		if m.Crowded() && e.To != e.Seat {
			b.seat = e.To
			b.play(effects.Defend, e.Count)
		}
	case engine.EventTopOut:
		b.play(either(m.Crowded() || m.Rules.Contest.On(), effects.Crumble, effects.TopOut), 0)
	case engine.EventOut: // the last one out must leave room for the verdict's tune
		b.proclaim(either(m.Stage == engine.Playing, effects.Out, effects.TopOut))
	case engine.EventBack:
		b.proclaim(effects.Back)
	case engine.EventItem:
		b.playItem(e)
	case engine.EventKnockOut:
		b.proclaim(effects.KnockOut)
	case engine.EventLevel: // in versus, levels and solid rows come to all seats at once
		x.request(effects.Level, 0, centre)
	case engine.EventSolid:
		x.request(either(m.RoundTick < m.Rules.SuddenDeathAt+m.Rules.SuddenDeathEvery, effects.Knell, effects.Anvil), 0, centre)
	case engine.EventRound:
		x.request(verdict(m, e.Seat), 0, x.sourceOf(m, m.Team(e.Seat)))
	default:
		if int(e.Kind) < len(plainEffects) && plainEffects[e.Kind] != nil {
			b.play(plainEffects[e.Kind], e.Count)
		}
	}
}

func either(condition bool, ifSo, ifNot *effects.Effect) *effects.Effect {
	if condition {
		return ifSo
	}
	return ifNot
}

func verdict(m *engine.Match, winner engine.Seat) *effects.Effect {
	switch {
	case winner == engine.NoSeat && (m.Rules.Solo || m.Rules.SharedWell):
		return effects.GameOver
	case winner == engine.NoSeat:
		return effects.Draw
	case m.Stage == engine.MatchOver:
		return effects.MatchWin
	}
	return effects.RoundWin
}

func (b board) playLock(c engine.Clear) {
	b.play(effects.Lock, 0)
	if c.Spin == engine.MiniSpin {
		b.play(effects.MiniSpin, 0)
	}
	switch {
	case c.Perfect:
		b.play(effects.Perfect, 0)
	case c.Spin == engine.FullSpin:
		b.play(effects.Spin, c.Lines)
	case c.Lines >= 4:
		b.play(effects.Quad, 0)
	case c.Lines > 0:
		b.play(effects.Clear, c.Lines)
	}
	if c.BackToBack {
		b.play(effects.BackToBack, 0)
	}
	if c.Combo > 0 {
		b.play(effects.Combo, c.Combo)
	}
}

func (x *Mixer) warnOfSuddenDeath(m *engine.Match) {
	if left, ok := m.UntilSuddenDeath(); ok && m.RoundTick != x.warnings.roundTick && left == engine.SuddenDeathWarning {
		x.request(effects.Siren, 0, centre)
	}
	x.warnings.roundTick = m.RoundTick
}

func (x *Mixer) weighDanger(m *engine.Match, people engine.SeatSet) {
	if m.Stage != engine.Playing {
		x.warnings.warned = [engine.MaxSeats]bool{}
		x.controls.danger.Store(0)
		return
	}
	worst := 0
	if left, ok := m.UntilSuddenDeath(); ok && left <= 0 {
		worst = suddenDeathDanger
	}
	// Of four boards one is nearly always high, so a crowd's music follows the people who are in, if any are.
	watched := m.In()
	if m.HasBoss() {
		watched &^= engine.SetOf(m.BossSeat()) // its trouble is good news
	}
	if m.Boards() > 2 && watched&people != nobody {
		watched &= people
	}
	for seat := range m.Seats() {
		danger := 0
		if watched.Has(seat) {
			danger = dangerOf(&m.Games[seat], m.Rules.Height)
		}
		worst = max(worst, danger)
		// The warning comes again only after the board has been calm.
		if danger == 100 && !x.warnings.warned[seat] {
			board{x, m, seat, people}.play(effects.Danger, 0)
		}
		x.warnings.warned[seat] = danger == 100 || x.warnings.warned[seat] && danger > 0
	}
	x.controls.danger.Store(int32(x.stakes + worst*(100-x.stakes)/100))
}

// dangerOf rates a board from 0 to 100.
func dangerOf(g *engine.Game, height int) int {
	rows := g.Space.StackHeight() - g.Glowing.Len() + g.Incoming.Rows()
	filled := 100 * rows / max(height, 1)
	return min(max(100*(filled-calmPercent)/(direPercent-calmPercent), 0), 100)
}
