package apptest

import (
	"slices"
	"strings"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// Sight is the pages that are on screen. Tests know a screen only by these, as a player does.
type Sight struct {
	Title   *pages.Title
	Menu    *pages.Menu
	Dialog  *pages.Dialog
	Entry   *pages.Entry
	Ready   *pages.Ready
	Lobby   *pages.Lobby
	Play    *pages.Play
	Results *pages.Results
	Review  *pages.Review
	Scores  *pages.Scores
	HowTo   *pages.HowTo
	KeyTest *pages.KeyTest

	cabinetSight

	Party    *pages.Party
	Ceremony *pages.Ceremony
	Ladder   *pages.Ladder
	Medals   *pages.Medals
	Progress *pages.Progress
	Primer   *pages.Primer

	List       *pages.List // the uppermost
	Horizontal bool
}

// eye stands between the screens and the view. While it is looking, pages go to it and are not painted.
type eye struct {
	ui.Painter
	seen    Sight
	looking bool
}

func look[Page comparable](e *eye, seen *Page, page Page, list *pages.List, horizontal bool, paint func(ui.Painter, Page)) {
	if e.looking {
		*seen, e.seen.List, e.seen.Horizontal = page, list, horizontal
	} else {
		paint(e.Painter, page)
	}
}

func (e *eye) Title(p *pages.Title) { look(e, &e.seen.Title, p, &p.List, false, ui.Painter.Title) }

func (e *eye) Menu(p *pages.Menu) { look(e, &e.seen.Menu, p, &p.List, false, ui.Painter.Menu) }

func (e *eye) Dialog(p *pages.Dialog) { look(e, &e.seen.Dialog, p, &p.List, false, ui.Painter.Dialog) }

func (e *eye) Entry(p *pages.Entry) { look(e, &e.seen.Entry, p, nil, false, ui.Painter.Entry) }

func (e *eye) Ready(p *pages.Ready) { look(e, &e.seen.Ready, p, &p.List, true, ui.Painter.Ready) }

func (e *eye) Lobby(p *pages.Lobby) { look(e, &e.seen.Lobby, p, &p.List, false, ui.Painter.Lobby) }

func (e *eye) Play(p *pages.Play) { look(e, &e.seen.Play, p, nil, false, ui.Painter.Play) }

func (e *eye) Results(p *pages.Results) {
	look(e, &e.seen.Results, p, &p.List, true, ui.Painter.Results)
}

func (e *eye) Review(p *pages.Review) { look(e, &e.seen.Review, p, &p.List, false, ui.Painter.Review) }

func (e *eye) Scores(p *pages.Scores) { look(e, &e.seen.Scores, p, nil, false, ui.Painter.Scores) }

func (e *eye) HowTo(p *pages.HowTo) { look(e, &e.seen.HowTo, p, nil, false, ui.Painter.HowTo) }

func (e *eye) KeyTest(p *pages.KeyTest) {
	look(e, &e.seen.KeyTest, p, &p.List, true, ui.Painter.KeyTest)
}

// See draws the top screen, and returns the pages that it showed.
func (c *Game) See() Sight {
	c.eye.seen, c.eye.looking = Sight{}, true
	c.Kit.Stack.Draw()
	c.eye.looking = false
	return c.eye.seen
}

// Match is the match on screen. The test fails if there is none.
func (c *Game) Match() *engine.Match {
	c.T.Helper()
	page := c.See().Play
	if page == nil {
		c.T.Fatalf("no game on the %s screen", c.Screen())
	}
	return page.Match
}

// Names are those over the boards, or on the ready screen's cards.
func (c *Game) Names() [2]string {
	if seen := c.See(); seen.Ready != nil {
		return [2]string{seen.Ready.Cards[0].Name, seen.Ready.Cards[1].Name}
	}
	var names [2]string
	for seat, board := range c.See().Play.Boards[:min(len(c.See().Play.Boards), len(names))] {
		names[seat] = board.Name
	}
	return names
}

// Tally is the evening's score on the results.
func (c *Game) Tally() [2]int {
	players := c.See().Results.Players
	return [2]int{players[0].Tally, players[1].Tally}
}

// Row finds the first row whose label starts so.
func (c *Game) Row(label string) int {
	c.T.Helper()
	i := -1
	if list := c.See().List; list != nil {
		i = slices.IndexFunc(list.Rows, func(row pages.Row) bool { return strings.HasPrefix(row.Label, Translated(label)) })
	}
	if i < 0 {
		c.T.Fatalf("the %s screen has no row %q", c.Screen(), label)
	}
	return i
}

// Value is what a row of the menu is set to.
func (c *Game) Value(label string) string {
	c.T.Helper()
	return c.See().List.Rows[c.Row(label)].Value
}

// AwaitProblem returns the first problem that the game has shown.
func (c *Game) AwaitProblem() string {
	c.T.Helper()
	return c.Await("a problem", func() bool { return len(c.Kit.Toasts.Problems()) > 0 }).Kit.Toasts.Problems()[0]
}

// MenuKeys are down, right and confirm on each sort of device.
var MenuKeys = [input.Families][3]string{{"Down", "Right", "Return"}, {"Pad Down", "Pad Right", "Pad A"}, {"Hat Down", "Hat Right", "Button 1"}}

// MoveTo walks the cursor to the next row whose label starts so, on the device that was used last.
func (c *Game) MoveTo(label string) *Game {
	c.T.Helper()
	c.Row(label)
	for range c.See().List.Rows {
		switch seen := c.See(); {
		case strings.HasPrefix(seen.List.Rows[seen.List.Cursor].Label, Translated(label)):
			return c
		case seen.Horizontal:
			c.Tap(MenuKeys[c.Kit.Keys.Family][1])
		default:
			c.Tap(MenuKeys[c.Kit.Keys.Family][0])
		}
	}
	c.T.Fatalf("the cursor does not reach %q on the %s screen", label, c.Screen())
	return c
}

// Choose moves to each row in turn and confirms it, with the device in use.
func (c *Game) Choose(labels ...string) *Game {
	c.T.Helper()
	for _, label := range labels {
		c.MoveTo(label).Tap(MenuKeys[c.Kit.Keys.Family][2])
	}
	return c
}

func (e *eye) Primer(p *pages.Primer) { look(e, &e.seen.Primer, p, &p.List, true, ui.Painter.Primer) }

func (e *eye) Ladder(p *pages.Ladder) { look(e, &e.seen.Ladder, p, &p.List, true, ui.Painter.Ladder) }

func (e *eye) Medals(p *pages.Medals) { look(e, &e.seen.Medals, p, nil, false, ui.Painter.Medals) }

func (e *eye) Progress(p *pages.Progress) {
	look(e, &e.seen.Progress, p, nil, false, ui.Painter.Progress)
}

// cabinetSight is the pages that only a kiosk has.
type cabinetSight struct {
	Attract   *pages.Attract
	Guest     *pages.GuestReady
	Offer     *pages.Continue
	PanelTest *pages.PanelTest
	Chart     *pages.Chart
}

func (e *eye) Attract(p *pages.Attract) { look(e, &e.seen.Attract, p, nil, false, ui.Painter.Attract) }

func (e *eye) Continue(p *pages.Continue) { look(e, &e.seen.Offer, p, nil, false, ui.Painter.Continue) }

func (e *eye) Chart(p *pages.Chart) { look(e, &e.seen.Chart, p, nil, false, ui.Painter.Chart) }

func (e *eye) PanelTest(p *pages.PanelTest) {
	look(e, &e.seen.PanelTest, p, nil, false, ui.Painter.PanelTest)
}

func (e *eye) GuestReady(p *pages.GuestReady) {
	look(e, &e.seen.Guest, p, &p.List, true, ui.Painter.GuestReady)
	e.seen.Ready = &p.Ready
}

func (e *eye) Party(p *pages.Party) { look(e, &e.seen.Party, p, nil, false, ui.Painter.Party) }

func (e *eye) Ceremony(p *pages.Ceremony) {
	look(e, &e.seen.Ceremony, p, &p.List, true, ui.Painter.Ceremony)
}
