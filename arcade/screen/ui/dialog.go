package ui

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// dialog is a question or a notice over another screen.
type dialog struct {
	Plain
	kit   *Kit
	name  string
	box   pages.Dialog
	menu  Menu
	items []Item
}

// Ask shows a dialog. It closes before a choice takes effect, and going back chooses nothing.
func (k *Kit) Ask(name, title, message string, choices ...Item) {
	d := &dialog{kit: k, name: name, box: pages.Dialog{Title: title, Message: message}, menu: NewMenu(k)}
	for _, choice := range choices {
		d.items = append(d.items, Button(choice.Label, "", func() {
			k.Stack.Pop()
			if choice.choose != nil {
				choice.choose()
			}
		}))
	}
	k.Stack.Push(d)
}

// Confirm asks before something that cannot be undone. The cursor starts on the safe answer.
func (k *Kit) Confirm(title, message, yes string, do func()) {
	k.Ask("confirm", title, message, Button(text.T("Cancel"), "", nil), Button(yes, "", do))
}

func (d *dialog) Traits() Traits         { return Overlay }
func (d *dialog) Name() string           { return d.name }
func (d *dialog) Tick()                  {}
func (d *dialog) Draw()                  { d.kit.View.Dialog(&d.box) }
func (d *dialog) Handle(s *input.Signal) { d.menu.HandleOrLeave(s, d.kit.Stack.Pop) }

func (d *dialog) Compose() {
	d.menu.Set(&d.box.List, d.items)
	d.box.Prompts = d.kit.Keys.Prompts("Select", "Back")
}
