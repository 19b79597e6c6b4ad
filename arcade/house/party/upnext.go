package party

import (
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func (b *boardScreen) Compose() {
	p, keys := b.party, b.kit.Keys
	b.page = p.chart(b.before)
	b.page.Stage, b.page.Progress = p.stage(), text.Facts(text.Format("Match %d", p.t.Matches()+1), p.timeLeft(p.t, "About %d minutes left", "About %d hours left"))
	for side := range engine.BySeat(b.page.Next[:]) {
		b.page.Next[side] = b.contender(side)
	}
	if p.computersOnly() {
		b.page.Prompts = keys.Prompts("Watch this match", "Party menu")
		return
	}
	b.page.Prompts = keys.Prompts("", "Party menu")
	if b.plugged > 0 {
		sideways := keys.Caps(input.PadButton(13), input.PadButton(14))
		b.page.Prompts = append(b.page.Prompts, pages.Prompt{Caps: sideways, Text: text.T("Move a shared pad to that side")})
	}
}

func (b *boardScreen) contender(side engine.Seat) pages.Contender {
	p := b.party
	c := pages.Contender{Entrant: p.shown(p.sides[side]), Side: text.T([...]text.Message{"LEFT", "RIGHT"}[side]), Controls: text.T("Computer")}
	c.Handicap = play.Handicap(new(p.Arrange().Setup.Players[side]), false)
	switch {
	case b.offScreen != nil && b.age < p.chanceToWatch():
		c.Call = text.T("Plays off screen")
	case b.offScreen != nil:
		c.Controls, c.Call = text.T("Off screen"), text.Format("%d rounds won", b.offScreen.rounds[side])
	case b.waits(side):
		c.Call = text.T("Press when ready")
	default:
		c.Call, c.Ready = text.T("Ready!"), true
	}
	if p.at(side).Level == 0 {
		b.describeControls(&c, side)
	}
	return c
}

func (b *boardScreen) describeControls(c *pages.Contender, side engine.Seat) {
	router, device := b.party.parts.Router, b.devices[side]
	var press []pages.Cap
	if pad := router.Describe(device); pad != nil {
		c.Controls = text.Format("Pad %d: %s", b.party.pads.number(device), pad.Name)
		if !b.shares(side) {
			c.Controls = text.Format("Own pad (%d)", b.party.pads.number(device))
		}
		confirm, _ := router.MenuControls(0, pad.Family)
		press = []pages.Cap{{Control: confirm, Brand: pad.Brand}}
	} else {
		c.Controls = ui.FamilyName(input.Keyboard)
		first := func(button engine.Button) []pages.Cap {
			bound := router.Bindings[side][input.Keyboard][button]
			return b.kit.Keys.Caps(bound[:min(len(bound), 1)]...)
		}
		for _, button := range []engine.Button{engine.RotateCW, engine.Left, engine.SoftDrop, engine.Right} {
			c.Caps = append(c.Caps, first(button)...)
		}
		press = first(engine.HardDrop)
	}
	if !c.Ready {
		c.CallCaps = press
	}
}

var roundNames = [...]text.Message{"Final", "Semi-final", "Quarter-final", "Opening round"}

// stage says what is at stake in the next match.
func (p *Party) stage() string {
	switch toCome := len(p.t.Forecast()); {
	case p.t.Format == tournament.Knockout:
		return text.T(roundNames[min(p.t.RoundsAfterNext(), len(roundNames)-1)])
	case p.t.Format == tournament.King:
		return text.T("Winner stays")
	case toCome == 1:
		return text.T("Last match")
	default:
		return text.Format("%d matches to go", toCome)
	}
}
