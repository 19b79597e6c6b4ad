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
	warned    [2]bool
}

// Observe plays the events of one Apply or Advance, and sets the music's danger from the boards.
func (x *Mixer) Observe(m *engine.Match, events []engine.Event) {
	for i := range events {
		x.announce(m, &events[i])
	}
	x.warnOfSuddenDeath(m)
	x.weighDanger(m)
}

func (x *Mixer) request(e *effects.Effect, size int, from side) {
	x.controls.requests.push(request{e, size, from})
}

func sideOf(m *engine.Match, seat engine.Seat) side {
	if m.Rules.Solo || seat == engine.NoSeat {
		return centre
	}
	return side(seat)
}

var plainEffects = [...]*effects.Effect{
	engine.EventMove: effects.Move, engine.EventSoftDrop: effects.SoftDrop, engine.EventHardDrop: effects.HardDrop,
	engine.EventHold: effects.Hold, engine.EventCancel: effects.Cancel, engine.EventAttack: effects.Attack,
	engine.EventIncoming: effects.Incoming, engine.EventGarbage: effects.Garbage, engine.EventTopOut: effects.TopOut,
}

func (x *Mixer) announce(m *engine.Match, e *engine.Event) {
	from := sideOf(m, e.Seat)
	switch e.Kind {
	case engine.EventTurn:
		if e.Clear.Spin == engine.NoSpin {
			x.request(effects.Turn, 0, from)
		} else {
			x.request(effects.SpinTurn, 0, from)
		}
	case engine.EventLock:
		x.announceLock(e.Clear, from)
	case engine.EventLevel: // in versus, levels and solid rows come to both seats at once
		x.request(effects.Level, 0, centre)
	case engine.EventSolid:
		if m.RoundTick < m.Rules.SuddenDeathAt+m.Rules.SuddenDeathEvery {
			x.request(effects.Knell, 0, centre)
		} else {
			x.request(effects.Anvil, 0, centre)
		}
	case engine.EventRound:
		x.request(verdict(m, e.Seat), 0, from)
	default:
		if int(e.Kind) < len(plainEffects) && plainEffects[e.Kind] != nil {
			x.request(plainEffects[e.Kind], e.Count, from)
		}
	}
}

func verdict(m *engine.Match, winner engine.Seat) *effects.Effect {
	switch {
	case winner == engine.NoSeat && m.Rules.Solo:
		return effects.GameOver
	case winner == engine.NoSeat:
		return effects.Draw
	case m.Stage == engine.MatchOver:
		return effects.MatchWin
	}
	return effects.RoundWin
}

func (x *Mixer) announceLock(c engine.Clear, from side) {
	x.request(effects.Lock, 0, from)
	if c.Spin == engine.MiniSpin {
		x.request(effects.MiniSpin, 0, from)
	}
	switch {
	case c.Perfect:
		x.request(effects.Perfect, 0, from)
	case c.Spin == engine.FullSpin:
		x.request(effects.Spin, c.Lines, from)
	case c.Lines >= 4:
		x.request(effects.Quad, 0, from)
	case c.Lines > 0:
		x.request(effects.Clear, c.Lines, from)
	}
	if c.BackToBack {
		x.request(effects.BackToBack, 0, from)
	}
	if c.Combo > 0 {
		x.request(effects.Combo, c.Combo, from)
	}
}

func (x *Mixer) warnOfSuddenDeath(m *engine.Match) {
	if left, ok := m.UntilSuddenDeath(); ok && m.RoundTick != x.warnings.roundTick && left == engine.SuddenDeathWarning {
		x.request(effects.Siren, 0, centre)
	}
	x.warnings.roundTick = m.RoundTick
}

func (x *Mixer) weighDanger(m *engine.Match) {
	if m.Stage != engine.Playing {
		x.warnings.warned = [2]bool{}
		x.controls.danger.Store(0)
		return
	}
	worst := 0
	if left, ok := m.UntilSuddenDeath(); ok && left <= 0 {
		worst = suddenDeathDanger
	}
	for seat := range m.Seats() {
		danger := dangerOf(&m.Games[seat], m.Rules.Height)
		worst = max(worst, danger)
		// The warning comes again only after the board has been calm.
		if danger == 100 && !x.warnings.warned[seat] {
			x.request(effects.Danger, 0, sideOf(m, seat))
		}
		x.warnings.warned[seat] = danger == 100 || x.warnings.warned[seat] && danger > 0
	}
	x.controls.danger.Store(int32(worst))
}

// dangerOf rates a board from 0 to 100.
func dangerOf(g *engine.Game, height int) int {
	rows := g.Space.StackHeight() - g.Glowing.Len() + g.Incoming.Rows()
	filled := 100 * rows / max(height, 1)
	return min(max(100*(filled-calmPercent)/(direPercent-calmPercent), 0), 100)
}
