package learn

import (
	"strings"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

const (
	mostGarbage = 12
	queueSlots  = 14 // two bags
	pieceWheel  = "IOTLJSZ "
)

// openTools is practice's pause menu. The board stays in sight beside it, so each tool is seen to work.
func (p *practiceScreen) openTools(deaf int) {
	p.session.ReleaseAll()
	p.kit.Sound.Play(sound.Pause)
	p.kit.OpenMenu(ui.MenuPage{Name: "pause", Title: "Practice", Items: p.toolRows, Aside: &toolsBoard{practice: p, deaf: deaf}})
}

func onOff(on bool) string {
	if on {
		return text.T("On")
	}
	return text.T("Off")
}

func (p *practiceScreen) toolRows() []ui.Item {
	queue := ui.Button(text.T("Queue"), text.T("Choose the next pieces, or none for random ones."), p.askQueue)
	if queue.Value = p.start.Queue; queue.Value == "" {
		queue.Value = text.T("Random")
	} else if len(queue.Value) > queueSlots {
		queue.Value = queue.Value[:queueSlots] + "…"
	}
	rows := []ui.Item{
		ui.Button(text.T("Resume"), "", p.kit.Stack.Pop),
		ui.Button(text.T("Undo"), text.T("Take back the last piece or change."), p.undo),
		ui.Button(text.T("Redo"), text.T("Play again what was taken back."), p.redo),
		ui.Spinner(text.T("Gravity"), onOff(!p.match().Rules.NoGravity), text.T("Without it a piece waits until you drop it."), p.toggleGravity),
		queue,
		ui.Spinner(text.T("Repeat the queue"), onOff(p.start.Repeat), text.T("Deal the chosen pieces over and over."), func(int) {
			p.setQueue(p.start.Queue, !p.start.Repeat)
		}),
		ui.Spinner(text.T("Send garbage"), text.Number(p.garbage), text.T("It waits in the meter, and rises after a piece that clears nothing."), func(step int) {
			p.garbage = 1 + ui.Wrap(p.garbage-1+step, mostGarbage)
		}).OrChoose(p.sendGarbage),
		ui.Button(text.T("Start again"), text.T("Go back to the starting board and queue. This can be undone too."), p.startAgain),
		ui.Button(text.T("Empty the board"), "", p.emptyBoard),
		ui.Button(text.T("Copy board"), text.T("Copy it as a fumen code, to share. Ctrl+C does this during play."), p.copyBoard),
		ui.Button(text.T("Paste board"), text.T("Open the fumen code or link on the clipboard. Ctrl+V does this during play."), p.pasteBoard),
	}
	if len(p.pages) > 1 {
		rows = append(rows, ui.Spinner(text.T("Page"), text.Format("%d of %d", p.shown+1, len(p.pages)), p.pages[p.shown].Comment, func(step int) {
			p.turnTo(ui.Wrap(p.shown+step, len(p.pages)))
		}))
	}
	return append(rows,
		ui.Button(text.T("Watch the replay"), text.T("It leaves out what was undone."), p.watch),
		ui.Button(text.T("Review"), text.T("It leaves out what was undone."), func() { p.viewer.Review(p.session.Replay()) }),
		ui.Button(text.T("Keys and options"), "", p.showKeys),
		ui.Button(text.T("Leave practice"), text.T("The replay is kept under Records."), func() { p.leave(p) }),
	)
}

func (p *practiceScreen) toggleGravity(int) {
	_ = p.session.Edit(&engine.Edit{Gravity: new(p.match().Rules.NoGravity)}) // any practice board takes this
}

func (p *practiceScreen) emptyBoard() {
	p.start = engine.Position{Queue: p.start.Queue, Repeat: p.start.Repeat}
	p.startAgain()
}

func (p *practiceScreen) askQueue() {
	p.kit.OpenEntry(ui.Entry{
		Name: "queue", Title: text.T("Queue"), Subtitle: text.T("The next pieces: I, O, T, L, J, S and Z"),
		Suggestion: p.start.Queue, Length: queueSlots, Wheel: pieceWheel, Seat: p.side, //text:exempt pieces
		Done: func(entered string) { p.setQueue(strings.ReplaceAll(entered, " ", ""), p.start.Repeat) },
	})
}

func (p *practiceScreen) setQueue(queue string, repeat bool) {
	if strings.Trim(queue, pieceWheel) != "" { //text:exempt pieces
		p.kit.Refuse(text.T("A queue takes only the letters I, O, T, L, J, S and Z"))
		return
	}
	p.start.Queue, p.start.Repeat = queue, repeat
	position := p.match().Position(0)
	position.Queue, position.Repeat = queue, repeat
	p.setPosition(position)
}

func (p *practiceScreen) watch() {
	p.viewer.Watch(p.session.Replay(), func() {
		p.kit.Stack.Pop()
		p.kit.View.ResetEffects()
	})
}

func (p *practiceScreen) showKeys() {
	keys := &panel{desk: &p.desk, name: "keys", rules: &p.match().Rules, back: p.kit.Stack.Pop}
	keys.items = []ui.Item{ui.Button(text.T("Back"), "", keys.back)}
	if p.openOptions != nil {
		keys.items = append(keys.items, ui.Button(text.T("Options"), "", p.openOptions))
	}
	keys.open(text.T("Keys"), "")
}

// toolsBoard shows the practice board beside the tools.
type toolsBoard struct {
	practice *practiceScreen
	deaf     int // ticks for which presses are left over from play
}

func (b *toolsBoard) Compose(page *pages.Menu) { page.Board, page.Ghost = b.practice.match(), true }
func (b *toolsBoard) Tick()                    { b.deaf-- }

// Close brings back the music, which a replay or another practice over the tools has changed.
func (b *toolsBoard) Close() { b.practice.kit.Jukebox.Play(sound.AnyTune) }

func (b *toolsBoard) Handle(s *input.Signal) bool {
	switch {
	case s.Plays && b.deaf > 0, b.practice.commandKey(s):
	case ui.Action(s) == input.Pause:
		b.practice.kit.Stack.Pop()
	default:
		return false
	}
	return true
}
