package career

import (
	"time"

	"isodrop/arcade/data/players"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// MedalsRow says how many medals a player has, and opens their cabinet.
func MedalsRow(kit *ui.Kit, roster players.Roster, id string) ui.Item {
	row := ui.Button(text.T("Medals"), text.T("What has been won, and what there is still to learn."), func() {
		kit.Stack.Push(&cabinetScreen{kit: kit, roster: roster, id: id})
	})
	row.Value = medalCount(roster.Career(id).Medals)
	return row
}

func medalCount(dates map[string]string) string {
	won := 0
	for i := range medals {
		if dates[medals[i].id] != "" {
			won++
		}
	}
	return text.Format("%d of %d", won, len(medals))
}

// cabinetScreen shows every medal, and how to win it.
type cabinetScreen struct {
	ui.Plain
	kit    *ui.Kit
	roster players.Roster
	id     string
	page   pages.Medals
}

func (c *cabinetScreen) Name() string { return "medals" }
func (c *cabinetScreen) Tick()        {}
func (c *cabinetScreen) Draw()        { c.kit.View.Medals(&c.page) }

func (c *cabinetScreen) Compose() {
	p, _ := c.roster.Get(c.id)
	page, dates, selected := &c.page, c.roster.Career(c.id).Medals, &medals[c.page.Cursor]
	page.Title, page.Subtitle, page.Look, page.Medals = text.T("Medals"), text.Facts(p.Name, medalCount(dates)), play.LookOf(p), nil
	for i := range medals {
		page.Medals = append(page.Medals, medals[i].picture(dates[medals[i].id] != ""))
	}
	page.How, page.When = text.T(selected.how), text.T("Not won yet")
	if date := dates[selected.id]; date != "" {
		page.When = dayInWords(date)
	}
	page.Prompts = append([]pages.Prompt{c.kit.Keys.Sideways("Move")}, c.kit.Keys.Prompts("", "Back")...)
}

// dayInWords is "" for a stored date that cannot be read.
func dayInWords(stored string) string {
	day, err := time.Parse(time.DateOnly, stored)
	if err != nil {
		return ""
	}
	return text.Day(day)
}

func (c *cabinetScreen) Handle(s *input.Signal) {
	dx, dy := ui.Direction(s)
	cursor := ui.Wrap(c.page.Cursor+dx+dy*pages.MedalColumns, len(medals))
	if s.Kind == input.Window && (s.Event.Kind == input.PointerMoved || ui.Clicked(s)) {
		if hit, found := c.kit.View.HitTest(s.Event.X, s.Event.Y); found && hit.Row < len(medals) {
			cursor = hit.Row
		}
	}
	switch {
	case ui.Action(s) == input.Back, ui.Confirms(s):
		c.kit.Back()
	case cursor != c.page.Cursor:
		c.page.Cursor = cursor
		c.kit.Sound.Play(sound.MenuMove)
		c.kit.Stack.Changed()
	}
}
