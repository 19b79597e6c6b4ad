package arcade

import (
	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/input"
)

// pauseScreen stands over a game whose boards are hidden, so that nobody can plan ahead.
type pauseScreen struct {
	*App
	game *gameScreen
	box  view.Dialog
	menu menu
	lost [2]bool // seats whose pad was unplugged
	age  int
}

// reflexTicks is how long a player who did not ask for the pause goes on pressing for the game.
const reflexTicks = 2 * second / 5

func (g *gameScreen) pause(cause *input.Signal) {
	g.session.ReleaseAll()
	g.page.Hidden = true
	g.sound.Duck(true)
	p := &pauseScreen{App: g.App, game: g}
	if cause.Kind == input.PadLost {
		p.lost[cause.Seat] = true
	} else {
		g.sound.Play(sound.Pause)
	}
	g.push(p)
}

func (p *pauseScreen) isDialog()    {}
func (p *pauseScreen) name() string { return "pause" }
func (p *pauseScreen) tick()        { p.age++ }

func (p *pauseScreen) draw() {
	p.drawUnder()
	p.view.Dialog(&p.box)
}

func (p *pauseScreen) compose() {
	p.box.Title, p.box.Message = "Paused", ""
	for side, lost := range p.lost {
		board := p.router.BoardOf(side, input.Gamepad)
		if _, pad := p.router.PadFor(board); lost && pad == nil {
			p.box.Message += p.cfg().Players[board].Name + "'s pad was unplugged.\n"
		}
	}
	if p.box.Message != "" {
		p.box.Message += "Press a button on any free pad to take the seat, or carry on with the keyboard."
	}
	items := []item{button("Resume", "", p.resume)}
	if p.kiosk == nil {
		items = append(items, p.givingUp("Restart", p.game.restart), button("Options", "", p.openOptions), p.givingUp("Quit to title", p.home))
	}
	p.menu.set(&p.box.List, items)
	p.box.Prompts = p.prompts("Select", "Resume")
}

// givingUp asks first when two people share the match, since either one's game keys work this menu.
func (p *pauseScreen) givingUp(label string, do func()) item {
	if p.plan.humans() != [2]bool{true, true} {
		return button(label, "", do)
	}
	return button(label, "", func() { p.confirm("End this match?", "It will count for nobody.", label, do) })
}

func (p *pauseScreen) handle(s *input.Signal) {
	switch {
	case s.Kind == input.PadLost:
		p.lost[s.Seat] = true
	case s.Plays && p.age < reflexTicks:
	case action(s) == input.Pause, action(s) == input.Back:
		p.resume()
	case action(s) == input.Restart && p.plan.solo():
		p.game.restart()
	default:
		p.menu.handle(p.App, s)
	}
}

func (p *pauseScreen) resume() {
	p.pop()
	p.game.page.Hidden = false
	p.sound.Duck(false)
	if p.game.phase != verdict {
		p.game.countDown(countTicks)
	}
}
