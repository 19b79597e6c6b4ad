// Package learn is where nothing is at stake: practice and the lessons. Both open over the screens of a house,
// and give them back when they are left.
package learn

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// School opens practice and the lessons.
type School struct {
	Runner      *play.Runner
	Viewer      *viewer.Viewer                    // only for Practice
	Config      func() *config.Config             // the settings to play by
	OpenOptions func()                            // nil where players may change nothing
	Look        func(side engine.Seat) pages.Look // nil where no player is saved
}

// desk is one person at a live board.
type desk struct {
	kit    *ui.Kit
	router *input.Router
	config func() *config.Config
	side   engine.Seat // whose controls and handling
	look   pages.Look
	humans engine.SeatSet // as the house had them
	pushUp play.PushUp
}

// sit gives a side the controls.
func (s *School) sit(side engine.Seat) desk {
	d := desk{kit: s.Runner.Kit, router: s.Runner.Router, config: s.Config, side: side, humans: s.Runner.Router.Humans}
	d.router.Humans = engine.SetOf(side)
	if s.Look != nil {
		d.look = s.Look(side)
	}
	d.kit.Jukebox.Play(sound.AnyTune)
	return d
}

// leave closes the board's screen, and hands the controls back.
func (d *desk) leave(screen ui.Screen) {
	d.kit.Stack.PopThrough(screen)
	d.router.Humans = d.humans
	d.kit.Sound.SetMusic(sound.Menu)
}

// setup has the person's handling on the first board, and no handicap.
func (d *desk) setup(rules engine.Rules, seed uint64) engine.Setup {
	setup := engine.NewSetup(rules, seed)
	setup.Players[0] = d.config().Players[d.side].Handling
	setup.Players[0].AttackPercent, setup.Players[0].Assist = 100, 0
	return setup
}

func (d *desk) name() string { return d.config().Players[d.side].Name }

func (d *desk) plays(s *input.Signal) bool { return s.Plays && s.Seat == d.side }

func (d *desk) pauses(s *input.Signal) bool {
	return s.Kind == input.PadLost || s.Kind == input.ControlDown && (s.Action == input.Pause || s.Control == input.KeyEscape)
}

// caps are the controls of a button on the device that was pressed last.
func (d *desk) caps(button engine.Button) []pages.Cap {
	return d.kit.Keys.CapsAt(d.side, d.router.Controls(d.side, d.kit.Keys.Family, button)...)
}

// pausePrompt takes the words for a button, and those for a stick that is held up.
func (d *desk) pausePrompt(says, held text.Message) []pages.Prompt {
	if d.kit.Keys.Family == input.Joystick {
		return play.PushUpPrompt(d.kit.Keys, held)
	}
	return d.kit.Keys.Escape(says)
}

// panel is a box over a board, with the player's keys under its rows.
type panel struct {
	ui.Plain
	desk  *desk
	name  string
	rules *engine.Rules // nil shows no keys
	items []ui.Item
	back  func()

	box  pages.Dialog
	menu ui.Menu
}

func (p *panel) open(title, message string) {
	p.box.Title, p.box.Message, p.menu = title, message, ui.NewMenu(p.desk.kit)
	p.desk.kit.Stack.Push(p)
}

func (p *panel) Traits() ui.Traits { return ui.Overlay }
func (p *panel) Name() string      { return p.name }
func (p *panel) Draw()             { p.desk.kit.View.Dialog(&p.box) }
func (p *panel) Tick()             {}

func (p *panel) Compose() {
	kit := p.desk.kit
	p.menu.Set(&p.box.List, p.items)
	p.box.Prompts = kit.Keys.Prompts("Select", "Back")
	if p.rules != nil {
		p.box.Keys = play.KeyLists(kit, p.desk.router, p.rules, [engine.MaxSeats]string{})
	}
}

func (p *panel) Handle(s *input.Signal) {
	if ui.Action(s) == input.Pause {
		p.back()
	} else {
		p.menu.HandleOrLeave(s, p.back)
	}
}
