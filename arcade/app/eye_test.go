package app

import (
	"slices"
	"strings"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// sight is the pages that are on screen. Tests know a screen only by these, as a player does.
type sight struct {
	title   *pages.Title
	menu    *pages.Menu
	dialog  *pages.Dialog
	entry   *pages.Entry
	ready   *pages.Ready
	lobby   *pages.Lobby
	play    *pages.Play
	results *pages.Results
	review  *pages.Review
	scores  *pages.Scores
	howTo   *pages.HowTo
	keyTest *pages.KeyTest

	cabinetSight

	party    *pages.Party
	ceremony *pages.Ceremony
	ladder   *pages.Ladder

	list       *pages.List // the uppermost
	horizontal bool
}

// eye stands between the screens and the view. While it is looking, pages go to it and are not painted.
type eye struct {
	ui.Painter
	sight
	looking bool
}

func look[Page comparable](e *eye, seen *Page, page Page, list *pages.List, horizontal bool, paint func(ui.Painter, Page)) {
	if e.looking {
		*seen, e.list, e.horizontal = page, list, horizontal
	} else {
		paint(e.Painter, page)
	}
}

func (e *eye) Title(p *pages.Title)     { look(e, &e.title, p, &p.List, false, ui.Painter.Title) }
func (e *eye) Menu(p *pages.Menu)       { look(e, &e.menu, p, &p.List, false, ui.Painter.Menu) }
func (e *eye) Dialog(p *pages.Dialog)   { look(e, &e.dialog, p, &p.List, false, ui.Painter.Dialog) }
func (e *eye) Entry(p *pages.Entry)     { look(e, &e.entry, p, nil, false, ui.Painter.Entry) }
func (e *eye) Ready(p *pages.Ready)     { look(e, &e.ready, p, &p.List, true, ui.Painter.Ready) }
func (e *eye) Lobby(p *pages.Lobby)     { look(e, &e.lobby, p, &p.List, false, ui.Painter.Lobby) }
func (e *eye) Play(p *pages.Play)       { look(e, &e.play, p, nil, false, ui.Painter.Play) }
func (e *eye) Results(p *pages.Results) { look(e, &e.results, p, &p.List, true, ui.Painter.Results) }
func (e *eye) Review(p *pages.Review)   { look(e, &e.review, p, &p.List, false, ui.Painter.Review) }
func (e *eye) Scores(p *pages.Scores)   { look(e, &e.scores, p, nil, false, ui.Painter.Scores) }
func (e *eye) HowTo(p *pages.HowTo)     { look(e, &e.howTo, p, nil, false, ui.Painter.HowTo) }
func (e *eye) KeyTest(p *pages.KeyTest) { look(e, &e.keyTest, p, &p.List, true, ui.Painter.KeyTest) }

func (c *cabinet) see() sight {
	c.eye.sight, c.eye.looking = sight{}, true
	c.kit.Stack.Draw()
	c.eye.looking = false
	return c.eye.sight
}

func (c *cabinet) match() *engine.Match {
	c.t.Helper()
	page := c.see().play
	if page == nil {
		c.t.Fatalf("no game on the %s screen", c.screen())
	}
	return page.Match
}

// names are those over the boards, or on the ready screen's cards.
func (c *cabinet) names() [2]string {
	if seen := c.see(); seen.ready != nil {
		return [2]string{seen.ready.Cards[0].Name, seen.ready.Cards[1].Name}
	}
	seats := c.see().play.Seats
	return [2]string{seats[0].Name, seats[1].Name}
}

func (c *cabinet) tally() [2]int {
	players := c.see().results.Players
	return [2]int{players[0].Tally, players[1].Tally}
}

// row finds the first row whose label starts so.
func (c *cabinet) row(label string) int {
	c.t.Helper()
	i := -1
	if list := c.see().list; list != nil {
		i = slices.IndexFunc(list.Rows, func(row pages.Row) bool { return strings.HasPrefix(row.Label, translated(label)) })
	}
	if i < 0 {
		c.t.Fatalf("the %s screen has no row %q", c.screen(), label)
	}
	return i
}

func (c *cabinet) value(label string) string {
	c.t.Helper()
	return c.see().list.Rows[c.row(label)].Value
}

// awaitProblem returns the first problem that the game has shown.
func (c *cabinet) awaitProblem() string {
	c.t.Helper()
	return c.await("a problem", func() bool { return len(c.kit.Toasts.Problems()) > 0 }).kit.Toasts.Problems()[0]
}

// menuKeys are down, right and confirm on each sort of device.
var menuKeys = [input.Families][3]string{{"Down", "Right", "Return"}, {"Pad Down", "Pad Right", "Pad A"}, {"Hat Down", "Hat Right", "Button 1"}}

// moveTo walks the cursor to the next row whose label starts so, on the device that was used last.
func (c *cabinet) moveTo(label string) *cabinet {
	c.t.Helper()
	c.row(label)
	for range c.see().list.Rows {
		switch seen := c.see(); {
		case strings.HasPrefix(seen.list.Rows[seen.list.Cursor].Label, translated(label)):
			return c
		case seen.horizontal:
			c.tap(menuKeys[c.kit.Keys.Family][1])
		default:
			c.tap(menuKeys[c.kit.Keys.Family][0])
		}
	}
	c.t.Fatalf("the cursor does not reach %q on the %s screen", label, c.screen())
	return c
}

func (c *cabinet) choose(labels ...string) *cabinet {
	c.t.Helper()
	for _, label := range labels {
		c.moveTo(label).tap(menuKeys[c.kit.Keys.Family][2])
	}
	return c
}
