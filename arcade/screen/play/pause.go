package play

import (
	"slices"
	"strings"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// ReflexTicks is how long a player who did not ask for the pause goes on pressing for the game.
const ReflexTicks = 2 * ui.Second / 5

// pauseScreen stands over a game whose boards are hidden, so that nobody can plan ahead.
type pauseScreen struct {
	ui.Plain
	kit      *ui.Kit
	router   *input.Router
	house    House
	stopped  bool // the match is; one that is not stays in sight
	title    func() string
	resume   func()
	padsRows func() []ui.Item
	skipRows func(resume func()) []ui.Item
	keyLists func() []pages.KeyList
	restart  *restartKey

	box    pages.Dialog
	menu   ui.Menu
	lost   [engine.MaxSeats]bool // seats whose pad was unplugged
	reflex int                   // ticks for which presses are still meant for the game
}

func (p *pauseScreen) open(lostSeat engine.Seat) {
	p.kit.Sound.Duck(true)
	if lostSeat == engine.NoSeat {
		p.kit.Sound.Play(sound.Pause)
	} else {
		p.lost[lostSeat] = true
	}
	p.kit.Stack.Push(p)
}

func (p *pauseScreen) Traits() ui.Traits { return ui.Overlay }
func (p *pauseScreen) Name() string      { return "pause" }
func (p *pauseScreen) Draw()             { p.kit.View.Dialog(&p.box) }

func (p *pauseScreen) Tick() {
	p.reflex = max(0, p.reflex-1)
	p.restart.tick()
}

func (p *pauseScreen) Compose() {
	var lines []string
	for side, lost := range engine.BySeat(p.lost[:]) {
		board := p.router.BoardOf(side, input.Gamepad)
		if _, pad := p.router.PadFor(board); lost && pad == nil && p.router.Humans.Has(board) {
			lines = append(lines, text.Format("%s's pad was unplugged.", text.Name(p.house.Arrange().Names[board])))
		}
	}
	if lines != nil {
		lines = append(lines, text.T("Press a button on any free pad to take the seat, or carry on with the keyboard."))
	}
	p.box.Title, p.box.Message = p.title(), strings.Join(lines, "\n")
	rows := append(p.skipRows(p.leave), p.house.PauseRows()...)
	rows = slices.Insert(rows, max(len(rows)-1, 0), p.padsRows()...) // the way out stays last
	p.menu.Set(&p.box.List, append([]ui.Item{ui.Button(text.T("Resume"), "", p.leave)}, rows...))
	p.box.Keys, p.box.Prompts = p.keyLists(), p.kit.Keys.Prompts("Select", "Resume")
}

func (p *pauseScreen) Handle(s *input.Signal) {
	switch action := ui.Action(s); {
	case s.Kind == input.PadLost && p.stopped:
		p.lost[s.Seat] = true
		p.kit.Stack.Changed()
	case s.Plays && p.reflex > 0:
	case action == input.Pause, action == input.Back:
		p.leave()
	case p.restart.handle(s):
	default:
		p.menu.Handle(s)
	}
}

func (p *pauseScreen) leave() {
	p.kit.Stack.Pop()
	p.kit.Sound.Duck(false)
	p.resume()
}
