package party

import (
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

const mostAwards = 4

var awardWords = [tournament.Feats]struct{ title, detail text.Message }{
	tournament.Upset:  {"Giant killer", "Beat a rating %d higher"},
	tournament.Attack: {"Heavy hitter", "%d rows sent in a match"},
	tournament.Speed:  {"Fastest hands", "%d pieces a minute"},
	tournament.Combo:  {"Chain reaction", "A combo of %d"},
	tournament.Spins:  {"Spin doctor", "%d spins"},
	tournament.Lines:  {"Clean sweep", "%d lines"},
	tournament.Grit:   {"Never gave up", "Held out for %d seconds"},
}

// ceremonyScreen takes no presses until the champion is named, so that the last match's cannot skip it.
type ceremonyScreen struct {
	ui.Plain
	party   *Party
	kit     *ui.Kit
	page    pages.Ceremony
	menu    ui.Menu
	mashing ui.MashGuard
	age     int
}

func (p *Party) openCeremony() {
	p.parts.Kit.Sound.StartMusic(sound.CeremonyTune)
	p.parts.Kit.Stack.Push(&ceremonyScreen{party: p, kit: p.parts.Kit, menu: ui.NewButtons(p.parts.Kit)})
}

func (c *ceremonyScreen) Close()        { c.kit.Sound.SetMusic(sound.Menu) }
func (c *ceremonyScreen) Name() string  { return "champion" }
func (c *ceremonyScreen) crowned() bool { return ui.Duration(c.age) >= pages.CrowningAt }

func (c *ceremonyScreen) Draw() {
	c.page.Age = ui.Duration(c.age)
	c.kit.View.Ceremony(&c.page)
}

func (c *ceremonyScreen) Tick() {
	if c.party.catchUp() {
		return
	}
	before := c.crowned()
	if c.age++; c.crowned() != before {
		c.kit.Sound.Play(sound.Record)
	}
}

func (c *ceremonyScreen) Compose() {
	p, ranking := c.party, c.party.t.Ranking()
	for place, entrant := range p.t.Podium() {
		c.page.Podium[place] = p.shown(entrant)
	}
	feat := text.Format("%d wins", p.t.Points(ranking[0]))
	if p.t.Format == tournament.Cup || p.t.Format == tournament.League && p.t.HeatSize() > 2 {
		feat = text.Format("%d points", p.t.Points(ranking[0]))
	}
	c.page.Subtitle = text.Facts(formatName(p.t.Format), feat, p.tieBreak(ranking[0], ranking[1]))
	c.page.Awards = nil
	for _, a := range p.t.Awards(mostAwards) {
		if a.Feat == tournament.Grit {
			a.Value = ui.WholeSeconds(a.Value)
		}
		words := awardWords[a.Feat]
		c.page.Awards = append(c.page.Awards, pages.Award{Entrant: p.shown(a.Entrant), Title: text.T(words.title), Detail: text.Format(words.detail, a.Value)})
	}
	items := []ui.Item{
		ui.Button(text.T("Standings"), "", func() { c.kit.Stack.Push(&standingsScreen{party: p, kit: c.kit}) }),
		ui.Button(text.T("New party"), "", func() {
			p.leave()
			p.openSetup()
		}),
	}
	if _, possible := p.t.Undoable(); possible {
		items = append(items, ui.Button(text.T("Undo"), "", p.askToUndo))
	}
	c.menu.Set(&c.page.List, append(items, ui.Button(text.T("Title"), "", p.leave)))
	c.page.Prompts = c.kit.Keys.Prompts("Select", "Title")
}

var tieWords = map[tournament.TieBreak]text.Message{
	tournament.HeadToHead: "Won the tie on head-to-head results",
	tournament.Wins:       "Won the tie on first places",
	tournament.Rounds:     "Won the tie on rounds",
	tournament.RowsSent:   "Won the tie on rows sent",
	tournament.Entry:      "Won the tie by entering first",
}

func (p *Party) tieBreak(first, second int) string {
	return text.T(tieWords[p.t.TieBreak(first, second)])
}

func (c *ceremonyScreen) Handle(s *input.Signal) {
	if c.crowned() && c.mashing.Admits(c.kit.Keys, s) {
		c.menu.HandleOrLeave(s, c.party.leave)
	}
}

// standingsScreen is the finished bracket or table.
type standingsScreen struct {
	ui.Plain
	party *Party
	kit   *ui.Kit
	page  pages.Party
}

func (f *standingsScreen) Name() string { return "standings" }
func (f *standingsScreen) Tick()        {}
func (f *standingsScreen) Draw()        { f.kit.View.Party(&f.page) }

func (f *standingsScreen) Compose() {
	f.page = f.party.chart(nil)
	f.page.Progress, f.page.Prompts = text.Format("%d matches played", f.party.t.Matches()), f.kit.Keys.Prompts("", "Back")
}

func (f *standingsScreen) Handle(s *input.Signal) {
	if ui.Dismisses(s) {
		f.kit.Back()
	}
}
