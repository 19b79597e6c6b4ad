package ui

import (
	"cmp"
	"slices"
	"unicode"

	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/fonts"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// The wheels that an entry dials.
const (
	digits  = "0123456789"
	letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 " //text:exempt no words
)

// Entry asks for initials, a name or a PIN, typed on keys. A pad or a stick types free text on a grid of letters, and dials the rest.
type Entry struct {
	Name            string // in the event log
	Title, Subtitle string
	Suggestion      string
	Length          int
	Group           int         // see [pages.Entry]
	Digits          bool        // and no letters
	Seat            engine.Seat // whose colour it takes, or engine.NoSeat
	Private         bool        // only that seat's controls count, where strangers stand side by side
	Masked          bool
	KeepCase        bool   // any text is taken as it is typed; otherwise only letters, as capitals, and digits
	Wheel           string // what a stick dials, if not those
	AfterPlay       bool   // presses may be left over from a game
	Deaf            int    // ticks for which presses are ignored
	Patience        int    // ticks until it is done by itself; 0 waits
	// Pick, if there is one, finds in pasted text what is asked for.
	Pick func(pasted string) string
	// Done is called once the entry has closed, unless it was cancelled.
	Done func(entered string)
	// Several, in place of Done, keeps the entry open and lets every pad type a name at once. A name that it does not take stays.
	Several func(entered string) (taken bool)
	// Status, unless nil, stands in place of the subtitle and is asked for again after every change.
	Status func() string
}

// OpenEntry shows an entry.
func (k *Kit) OpenEntry(about Entry) Screen {
	e := &entryScreen{
		kit: k, about: about, field: field{slots: slotsOf(about.Suggestion, about.Length), selected: about.Suggestion != ""},
		page:    pages.Entry{Title: about.Title, Subtitle: about.Subtitle, Group: about.Group, Masked: about.Masked, Seat: about.Seat},
		strayed: len(k.Keys.router.Held()) > 0,
	}
	k.Stack.Push(e)
	return e
}

type entryScreen struct {
	Plain
	kit       *Kit
	about     Entry
	page      pages.Entry
	field     field
	composing []rune        // by an input method, and not yet typed
	typists   []*gridTypist // on the grid
	mashing   MashGuard
	strayed   bool // the key that went down last was not meant for this screen, so neither is what it types

	erasing      input.Control
	erasingTicks int
}

func (e *entryScreen) Traits() Traits {
	if e.takesText() {
		return TakesEveryKey | TakesText
	}
	return TakesEveryKey
}

func (e *entryScreen) Name() string { return e.about.Name }
func (e *entryScreen) Draw()        { e.kit.View.Entry(&e.page) }

func (e *entryScreen) finish() {
	entered := e.field.text()
	if slices.Equal(e.field.slots, slotsOf(e.about.Suggestion, e.about.Length)) {
		entered = e.about.Suggestion // one that is too long for the slots stays whole
	}
	e.kit.Stack.Pop()
	e.about.Done(entered)
}

func (e *entryScreen) Tick() {
	e.repeatErasing()
	e.about.Deaf = max(0, e.about.Deaf-1)
	if e.about.Patience == 0 {
		return
	}
	if e.about.Patience--; e.about.Patience == 0 {
		e.finish()
	} else if e.about.Patience%Second == 0 {
		e.kit.Stack.Changed()
	}
}

func (e *entryScreen) Compose() {
	keys, confirm := e.kit.Keys, text.T("Next")
	e.page.Slots, e.page.Cursor, e.page.Selected = e.field.slots, e.field.cursor, e.field.selected && keys.Typing()
	e.showComposing()
	if e.page.Whole = e.field.text(); len(e.field.slots) <= pages.SlotsInSight && !fonts.NeedsShaping(e.page.Whole) {
		e.page.Whole = ""
	}
	if keys.Typing() || e.atEnd() {
		confirm = text.T("Done")
	}
	e.page.Prompts = []pages.Prompt{keys.UpDown("Change"), keys.Sideways("Move"), keys.Confirm(confirm)}
	e.page.Seconds, e.page.Typists = WholeSeconds(e.about.Patience), nil
	if e.about.Status != nil {
		e.page.Subtitle = e.about.Status()
	}
	if e.onGrid() || e.about.Several != nil && keys.router.Plugged() > 0 {
		e.composeGrid()
	} else if e.about.Several != nil {
		e.page.Prompts = keys.Prompts("Add the name", "Done")
	}
}

// atEnd is true on the OK button, and after a gap in a long field, so that a stick need not cross all its empty slots.
func (e *entryScreen) atEnd() bool {
	f := &e.field
	return f.cursor == len(f.slots) || len(f.slots) > pages.SlotsInSight && f.cursor > f.length()
}

// ignores is true for what comes too soon, is left over from a game, or is a bystander's.
func (e *entryScreen) ignores(s *input.Signal) bool {
	bystander := e.about.Private && !e.kit.Keys.Typing() && s.Seat != engine.NoSeat && s.Seat != e.about.Seat
	return e.about.Deaf > 0 || bystander || e.about.AfterPlay && !e.mashing.Admits(e.kit.Keys, s)
}

func (e *entryScreen) Handle(s *input.Signal) {
	ignored := e.ignores(s)
	if s.Kind == input.ControlDown || s.Kind == input.ControlUp && len(e.kit.Keys.router.Held()) == 0 {
		e.strayed = ignored
	}
	switch {
	case ignored:
		return
	case s.Kind == input.Window && s.Event.Kind == input.Composing:
		e.compose(rune(s.Event.Value))
	case s.Kind == input.Window && s.Event.Kind == input.Typed:
		e.composing = nil
		if !e.strayed {
			e.typeText(string(rune(s.Event.Value)))
		}
	case Clicked(s):
		e.click(s.Event)
	case s.Kind == input.ControlDown && s.Device == input.TheKeyboard && e.editKey(s.Control):
	case Action(s) != input.NoAction && e.onGrid():
		e.steerGrid(s)
	case Action(s) != input.NoAction:
		e.steer(s)
	default:
		return
	}
	e.kit.Stack.Changed()
}

// steer works the slots as a menu.
func (e *entryScreen) steer(s *input.Signal) {
	dx, dy := Direction(s)
	f, typing := &e.field, e.kit.Keys.Typing()
	switch {
	case Confirms(s) && (typing || e.atEnd() || s.Action != input.Confirm):
		e.submit(&e.field)
		return
	case Action(s) == input.Back && (typing || f.cursor == 0):
		e.kit.Back()
		e.takeUnfinished()
		return
	case Confirms(s):
		dx = 1
	case Action(s) == input.Back:
		dx = -1
	case dy != 0 && f.cursor < len(f.slots):
		e.dial(-dy)
	case dx == 0:
		return
	}
	f.moveTo(f.cursor + dx)
	e.kit.Sound.Play(sound.MenuMove)
}

// dial turns the wheel under the cursor. A stick has no Shift, so letters after a word's first are small.
func (e *entryScreen) dial(step int) {
	wheel := []rune(cmp.Or(e.about.Wheel, letters)) //text:exempt no words
	if e.about.Digits {
		wheel = []rune(digits)
	}
	slots, at := e.field.slots, e.field.cursor
	slots[at] = wheel[Wrap(slices.Index(wheel, unicode.ToUpper(slots[at]))+step, len(wheel))]
	if e.about.KeepCase && at > 0 && slots[at-1] != ' ' {
		slots[at] = unicode.ToLower(slots[at])
	}
}

func (e *entryScreen) click(at input.Event) {
	hit, ok := e.kit.View.HitTest(at.X, at.Y)
	switch {
	case !ok:
	case len(e.page.Typists) > 0:
		e.clickGrid(hit)
	case hit.Row >= len(e.field.slots):
		e.submit(&e.field)
	default:
		e.field.moveTo(hit.Row)
		e.kit.Sound.Play(sound.MenuMove)
		if hit.Arrow != 0 {
			e.dial(hit.Arrow)
		}
	}
}
