package play

import (
	"isodrop/arcade/data/cast"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/input"
)

const (
	// farewellTicks is how long each character speaks in the ending.
	farewellTicks = 5 * ui.Second / 2
	// EndingTicks is long enough for all of them.
	EndingTicks = bot.MaxLevel * farewellTicks
)

// Climb is where someone stands on the ladder of the computer's levels, and what they can do there.
type Climb struct {
	Beaten  int  // levels; all of them bring the ending
	Climbed bool // the last of them in the match just played
	Side    engine.Seat
	Look    pages.Look
	Note    string

	Buttons  []ui.Item
	Leave    func() // nil where there is no going back
	Patience int    // unless 0, the ticks after which Expire is called
	Expire   func()
}

// ShowLadder closes every screen for the picture of a climb.
func ShowLadder(kit *ui.Kit, c Climb) {
	kit.LeaveAll()
	kit.Stack.Push(&ladderScreen{kit: kit, climb: c, menu: ui.NewButtons(kit)})
}

type ladderScreen struct {
	ui.Plain
	kit   *ui.Kit
	climb Climb
	page  pages.Ladder
	menu  ui.Menu
	age   int
}

func (l *ladderScreen) over() bool { return l.climb.Beaten >= bot.MaxLevel }

func (l *ladderScreen) Name() string {
	if l.over() {
		return "ending"
	}
	return "ladder"
}

func (l *ladderScreen) Draw() {
	l.page.Age = ui.Duration(l.age)
	l.kit.View.Ladder(&l.page)
}

func (l *ladderScreen) Compose() {
	c, page := &l.climb, &l.page
	page.Beaten, page.Climbed, page.Seat, page.Look = c.Beaten, c.Climbed, c.Side, c.Look
	level := c.Beaten + 1
	who := cast.Of(level)
	says := who.Greeting
	page.Title, page.Note = text.Format("Stage %d", level), text.Facts(text.T(who.Stage), c.Note)
	if l.over() {
		level = bot.MinLevel + l.age/farewellTicks%bot.MaxLevel
		page.Title, page.Note, says = text.T("CHAMPION"), c.Note, cast.Of(level).Farewell
	}
	page.Speaker = pages.Speaker{Level: level, Name: cast.Name(level), About: cast.About(level), Says: text.T(says)}
	l.menu.Set(&page.List, c.Buttons)
	if page.Prompts = l.kit.Keys.Prompts("Select", ""); c.Leave != nil {
		page.Prompts = l.kit.Keys.Prompts("Select", "Back")
	}
}

func (l *ladderScreen) landed() bool {
	return !l.climb.Climbed || ui.Duration(l.age) >= pages.LandingAt
}

func (l *ladderScreen) Tick() {
	before := l.landed()
	switch l.age++; {
	case l.age == l.climb.Patience:
		l.climb.Expire()
	case l.landed() != before && l.over():
		l.kit.Sound.Play(sound.Record)
	case l.landed() != before:
		l.kit.Sound.Play(sound.Join)
	case l.over() && l.age%farewellTicks == 0:
		l.kit.Stack.Changed()
	}
}

// Handle keeps a press that was meant for the results from skipping the ending.
func (l *ladderScreen) Handle(s *input.Signal) {
	switch {
	case l.over() && l.age < farewellTicks:
	case l.climb.Leave == nil:
		l.menu.Handle(s)
	default:
		l.menu.HandleOrLeave(s, l.climb.Leave)
	}
}
