package party

import (
	"slices"

	"isodrop/arcade/data/saved"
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
	b.page.Progress = text.Facts(text.Format("Match %d", p.t.Matches()+1), p.timeLeft(p.t, "About %d minutes left", "About %d hours left"))
	b.page.Stage, b.page.Occasion = p.billing.stage(), p.billing.occasion
	setup, game := p.Arrange().Setup, p.lineup.Plan().Mode
	b.page.Game = text.Facts(text.Mode(game), goalOf(game))
	if rounds := setup.Rules.FirstTo; rounds > 1 {
		b.page.Game = text.Facts(text.Mode(game), text.Format("First to %d", rounds))
	}
	if through := p.t.GoingThrough(); through > 1 {
		b.page.Game = text.Facts(b.page.Game, text.Format("%d go through", through))
	}
	teach := slices.ContainsFunc(p.sides, p.isNewcomer)
	for side := range p.seats() {
		b.page.Next = append(b.page.Next, b.contender(side, &setup, teach))
	}
	if p.computersOnly() {
		b.page.Prompts = keys.Prompts("Watch this match", "Party menu")
		return
	}
	b.page.Prompts = keys.Prompts("", "Party menu")
	if b.plugged > 0 {
		sideways := keys.Caps(input.PadButton(13), input.PadButton(14))
		b.page.Prompts = append(b.page.Prompts, pages.Prompt{Caps: sideways, Text: text.T("Wrong name? Move your pad")})
	}
}

// goalOf says in a few words how a game is won.
func goalOf(game engine.Mode) string {
	if game == engine.Versus {
		return text.T("Be the last one standing")
	}
	return text.Named("goal", string(game))
}

// isNewcomer is true for a person who has not yet played in this party.
func (p *Party) isNewcomer(entrant int) bool {
	played := func(s saved.Step) bool { return s.Kind == saved.Played && slices.Contains(s.Sides, entrant) }
	return p.t.Entrants[entrant].Level == 0 && !slices.ContainsFunc(p.t.Steps, played)
}

func (b *boardScreen) contender(side engine.Seat, setup *engine.Setup, teach bool) pages.Contender {
	p := b.party
	c := pages.Contender{Entrant: p.shown(p.sides[side]), Controls: text.T("Computer"), Handicap: play.Handicap(&setup.Players[side], false)}
	if p.seats() == 2 {
		c.Side = text.T([...]text.Message{"LEFT", "RIGHT"}[side])
	}
	switch {
	case b.offScreen != nil && b.age < p.chanceToWatch():
		c.Call = text.T("Plays off screen")
	case b.offScreen != nil:
		c.Controls, c.Call = text.T("Off screen"), text.Format("%d rounds won", b.offScreen.rounds[side])
	case !b.waits(side):
		c.Call, c.Ready = text.T("Ready!"), true
	case b.lacksControls(side):
		c.Controls, c.Call = text.T("No controls"), text.T("Plug in a pad")
		return c
	case b.picksUp(side) && b.firstWaiting(b.picksUp) != side:
		c.Call, c.Queued = text.T("Press in a moment"), true
	default:
		c.Call = text.T("Press when ready")
	}
	if p.at(side).Level > 0 {
		return c
	}
	press := b.describeControls(&c, side)
	if !c.Ready && !c.Queued {
		c.CallCaps = press
	}
	if teach || b.devices[side] == input.TheKeyboard { // which keys are whose is easily forgotten
		c.Keys = b.keysOf(side, setup.Rules.Hold)
	}
	return c
}

// describeControls names a side's device, and returns what to press on it.
func (b *boardScreen) describeControls(c *pages.Contender, side engine.Seat) []pages.Cap {
	router, device := b.party.parts.Router, b.devices[side]
	pad := router.Describe(device)
	switch {
	case pad == nil:
		c.Controls = ui.FamilyName(input.Keyboard)
		return b.capsOf(side, engine.HardDrop)
	case !b.shares(side):
		c.Controls = text.Format("Own pad (%d)", b.party.pads.number(device))
	case b.waits(side) && b.picksUp(side):
		c.Controls = text.T("Any free pad")
	case b.waits(side) && b.party.seats() > 2:
		c.Controls = text.Format("Keep pad %d", b.party.pads.number(device))
	default:
		c.Controls = text.Format("Pad %d: %s", b.party.pads.number(device), pad.Name)
	}
	confirm, _ := router.MenuControls(side, pad.Family)
	return []pages.Cap{{Control: confirm, Brand: pad.Brand}}
}

// capsOf is the first control of each button, on the device that a side has been dealt.
func (b *boardScreen) capsOf(side engine.Seat, buttons ...engine.Button) (caps []pages.Cap) {
	router, pad := b.party.parts.Router, input.Pad{Family: input.Keyboard}
	if plugged := router.Describe(b.devices[side]); plugged != nil {
		pad = *plugged
	}
	for _, button := range buttons {
		bound := router.Bindings[side][pad.Family][button]
		caps = append(caps, b.kit.Keys.Caps(bound[:min(len(bound), 1)]...)...)
	}
	for i := range caps {
		caps[i].Brand = pad.Brand
	}
	return caps
}

func (b *boardScreen) keysOf(side engine.Seat, hold bool) []pages.Prompt {
	keys := []pages.Prompt{{Caps: b.capsOf(side, engine.Left, engine.Right), Text: text.T("Move")}}
	for _, button := range []engine.Button{engine.SoftDrop, engine.HardDrop, engine.RotateCW, engine.RotateCCW, engine.Hold} {
		if button != engine.Hold || hold {
			keys = append(keys, pages.Prompt{Caps: b.capsOf(side, button), Text: pages.ButtonLabel(button)})
		}
	}
	return keys
}
