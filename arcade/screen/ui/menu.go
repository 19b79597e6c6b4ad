package ui

import (
	"cmp"

	"isodrop/arcade/sound"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// Item is a row of a menu, and what it does.
type Item struct {
	pages.Row
	Help   string
	choose func()
	adjust func(step int)
	more   func()
}

// Heading names the rows below it.
func Heading(label string) Item { return Item{Row: pages.Row{Label: label, Heading: true}} }

// Button is a row that does something.
func Button(label, help string, choose func()) Item {
	return Item{Row: pages.Row{Label: label}, Help: help, choose: choose}
}

// Fact is a row that only tells. The cursor can rest on it, so a long list of them scrolls.
func Fact(label, value string) Item { return Item{Row: pages.Row{Label: label, Value: value}} }

// Spinner is a row whose value steps down and up.
func Spinner(label, value, help string, adjust func(step int)) Item {
	return Item{Row: pages.Row{Label: label, Value: value, Adjustable: true}, Help: help, adjust: adjust}
}

// OrChoose gives a spinner something to do when it is selected.
func (it Item) OrChoose(choose func()) Item {
	it.choose = choose
	return it
}

// WithMore gives a row a second thing to do: on left or right, or a click on the dots at its end.
func (it Item) WithMore(more func()) Item {
	it.More, it.more = true, more
	return it
}

// Menu moves a cursor over items by keys, pad, stick or mouse.
type Menu struct {
	kit        *Kit
	items      []Item
	cursor     int
	horizontal bool
}

// NewMenu returns a menu of rows, one under another.
func NewMenu(kit *Kit) Menu { return Menu{kit: kit} }

// NewButtons returns a menu of buttons in one line.
func NewButtons(kit *Kit) Menu { return Menu{kit: kit, horizontal: true} }

// Set gives the menu its items, and writes them into a page's list.
func (m *Menu) Set(list *pages.List, items []Item) {
	m.items, m.cursor = items, max(0, min(m.cursor, len(items)-1))
	if len(items) > 0 && !m.selectable(m.cursor) {
		m.move(1)
	}
	list.Rows, list.Cursor = list.Rows[:0], m.cursor
	for _, it := range items {
		list.Rows = append(list.Rows, it.Row)
	}
	m.kit.Stack.selected = m.selected().Label
}

// PointAt moves the cursor to a row, or to the last if there are fewer.
func (m *Menu) PointAt(row int) {
	m.cursor = row
	m.kit.Stack.Changed()
}

func (m *Menu) selected() Item {
	if len(m.items) == 0 {
		return Item{}
	}
	return m.items[m.cursor]
}

func (m *Menu) selectable(i int) bool { return !m.items[i].Heading && !m.items[i].Disabled }

func (m *Menu) move(step int) {
	for range m.items {
		if m.cursor = Wrap(m.cursor+step, len(m.items)); m.selectable(m.cursor) {
			return
		}
	}
}

// HandleOrLeave is [Menu.Handle] for a menu that can be backed out of.
func (m *Menu) HandleOrLeave(s *input.Signal, leave func()) {
	if Action(s) == input.Back {
		m.kit.Sound.Play(sound.MenuBack)
		leave()
		return
	}
	m.Handle(s)
}

// Handle moves the cursor, or works the item under it.
func (m *Menu) Handle(s *input.Signal) {
	if len(m.items) == 0 {
		return
	}
	before := m.cursor
	dx, dy := Direction(s)
	switch {
	case s.Kind == input.Window:
		m.point(s)
	case Confirms(s):
		m.activate(0)
	case m.horizontal:
		m.cursor = max(0, min(m.cursor+dx, len(m.items)-1))
	case dy != 0:
		m.move(dy)
	case dx != 0:
		m.activate(dx)
	}
	if m.cursor != before {
		m.kit.Sound.Play(sound.MenuMove)
		m.kit.Stack.Changed()
	}
}

func (m *Menu) point(s *input.Signal) {
	e := s.Event
	if e.Kind == input.PointerWheel && e.Value != 0 {
		m.move(-max(-1, min(e.Value, 1)))
	}
	if e.Kind != input.PointerMoved && !Clicked(s) {
		return
	}
	if hit, ok := m.kit.View.HitTest(e.X, e.Y); ok && hit.Row < len(m.items) && m.selectable(hit.Row) {
		m.cursor = hit.Row
		if Clicked(s) {
			m.activate(hit.Arrow)
		}
	}
}

// activate chooses the item under the cursor, or with a step adjusts it.
func (m *Menu) activate(step int) {
	switch it := m.selected(); {
	case step == 0 && it.choose != nil:
		m.kit.Sound.Play(sound.MenuConfirm)
		it.choose()
	case it.more != nil:
		m.kit.Sound.Play(sound.MenuConfirm)
		it.more()
	case it.adjust != nil:
		m.kit.Sound.Play(sound.MenuChange)
		it.adjust(cmp.Or(step, 1))
	default:
		return
	}
	m.kit.Stack.Changed()
}
