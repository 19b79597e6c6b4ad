package party

import (
	"slices"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func (p *Party) openEntrant(entrant int) {
	p.parts.Kit.OpenMenu(ui.MenuPage{Name: "entrant", Title: "Entrant", Items: func() []ui.Item {
		e := &p.entrants()[entrant]
		items := []ui.Item{ui.Heading(shownName(p.entrants(), entrant))}
		if e.Level == 0 {
			items = append(items, p.padRow(e), p.helpRow(e), p.assistRow(e))
		}
		if player, found := p.roster.Get(e.Player); found {
			won, lost := player.Matches()
			if player.ShowsRating() {
				items = append(items, ui.Fact(text.T("Rating"), text.Number(player.Rating)))
			}
			items = append(items, ui.Fact(text.T("Won and lost"), text.Format("%d:%d", won, lost)))
		} else if e.Level == 0 {
			items = append(items, p.guestRows(e)...)
		}
		return append(items, p.leavingRow(entrant))
	}})
}

func (p *Party) guestRows(e *saved.Entrant) []ui.Item {
	kit := p.parts.Kit
	return []ui.Item{
		ui.Button(text.T("Rename"), "", func() {
			kit.OpenEntry(ui.Entry{
				Name: "name", Title: text.T("Who is it?"), Suggestion: text.Name(e.Name), Length: ui.NameLength, KeepCase: true, Seat: engine.NoSeat,
				Done: func(name string) { p.rename(e, players.CleanName(name)) },
			})
		}),
		ui.Button(text.T("Save as a player"), text.T("With a colour, a rating and settings of their own."), func() {
			player, err := p.roster.Add(e.Name, nil)
			if err != nil {
				kit.Refuse(text.Explain(err))
				return
			}
			p.roster.SetHelp(player.ID, p.helpOf(e))
			e.Player, e.Assist, e.NeedsHelp = player.ID, 0, false
			p.changed()
		}),
	}
}

func (p *Party) rename(e *saved.Entrant, name string) {
	switch _, taken := p.roster.Find(name); {
	case name == "" || name == text.Name(e.Name):
	case taken:
		p.parts.Kit.Refuse(text.Format("There is already a player called %s", name))
	case !players.SameName(name, e.Name) && hasName(p.entrants(), name):
		p.parts.Kit.Refuse(text.Format("%s is already in the party", name))
	default:
		e.Name = name
		p.changed()
	}
}

func (p *Party) leavingRow(entrant int) ui.Item {
	label, help, do := text.T("Leave the party"), text.T("They lose the matches that they have not played yet."), func() { p.t.Leave(entrant) }
	switch {
	case p.t == nil:
		label, help, do = text.T("Remove"), "", func() { p.draft.Entrants = slices.Delete(p.draft.Entrants, entrant, entrant+1) }
	case p.t.Tally(entrant).Gone:
		label, help, do = text.T("Come back"), "", func() { p.t.Return(entrant) }
	}
	return ui.Button(label, help, func() {
		p.parts.Kit.Stack.Pop()
		do()
		p.changed()
	})
}

func (p *Party) padWords(e *saved.Entrant) string {
	if device, plugged := p.pads.ownPad(e); plugged {
		return text.Format("Own pad (%d)", p.pads.number(device))
	} else if e.OwnsPad {
		return text.T("Own pad, unplugged")
	}
	return text.T("Shared")
}

func (p *Party) padRow(e *saved.Entrant) ui.Item {
	row := ui.Button(text.T("Controls"), text.T("Keep one pad for this person alone, or share with the others."), func() {
		if e.OwnsPad {
			e.OwnsPad = false
			p.changed()
			return
		}
		p.parts.Kit.Stack.Push(&claimScreen{kit: p.parts.Kit, name: text.Name(e.Name), claim: func(pad input.Device) { p.givePad(e, pad) }})
	})
	row.Value = p.padWords(e)
	return row
}

func (p *Party) givePad(e *saved.Entrant, pad input.Device) {
	name := p.pads.nameOf(pad)
	for i := range p.entrants() {
		if other := &p.entrants()[i]; other.Pad == name {
			other.Pad, other.OwnsPad = "", false
		}
	}
	e.Pad, e.OwnsPad = name, true
	p.changed()
}

// claimScreen waits for a press on the pad that an entrant keeps.
type claimScreen struct {
	ui.Plain
	kit   *ui.Kit
	name  string
	claim func(pad input.Device)
	box   pages.Dialog
}

func (c *claimScreen) Traits() ui.Traits { return ui.Overlay }
func (c *claimScreen) Name() string      { return "own-pad" }
func (c *claimScreen) Tick()             {}
func (c *claimScreen) Draw()             { c.kit.View.Dialog(&c.box) }

func (c *claimScreen) Compose() {
	c.box = pages.Dialog{Title: text.T("Own pad"), Message: text.Format("Press a button on the pad that %s keeps.", c.name), Prompts: c.kit.Keys.Prompts("", "Back")}
}

func (c *claimScreen) Handle(s *input.Signal) {
	switch dx, dy := ui.Direction(s); {
	case ui.Action(s) == input.Back:
		c.kit.Back()
	case s.Kind == input.PadJoined, s.Kind == input.ControlDown && s.Device != input.TheKeyboard && dx == 0 && dy == 0:
		c.kit.Sound.Play(sound.Join)
		c.kit.Stack.Pop()
		c.claim(s.Device)
	}
}
