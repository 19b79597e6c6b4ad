package arcade

import (
	"isodrop/arcade/view"
	"isodrop/input"
)

// dialog is a question or a notice over another screen.
type dialog struct {
	*App
	logName string
	box     view.Dialog
	menu    menu
	items   []item
}

// ask shows a dialog. It closes before a choice takes effect, and going back chooses nothing.
func (a *App) ask(logName, title, message string, choices ...item) {
	d := &dialog{App: a, logName: logName, box: view.Dialog{Title: title, Message: message}}
	for _, choice := range choices {
		d.items = append(d.items, button(choice.Label, "", func() {
			a.pop()
			if choice.choose != nil {
				choice.choose()
			}
		}))
	}
	a.push(d)
}

// confirm asks before something that cannot be undone. The cursor starts on the safe answer.
func (a *App) confirm(title, message, yes string, do func()) {
	a.ask("confirm", title, message, button("Cancel", "", nil), button(yes, "", do))
}

func (d *dialog) isDialog()    {}
func (d *dialog) name() string { return d.logName }
func (d *dialog) tick()        {}

func (d *dialog) compose() {
	d.menu.set(&d.box.List, d.items)
	d.box.Prompts = d.prompts("Select", "Back")
}

func (d *dialog) handle(s *input.Signal) { d.menu.handleOrLeave(d.App, s, d.pop) }

func (d *dialog) draw() {
	d.drawUnder()
	d.view.Dialog(&d.box)
}
