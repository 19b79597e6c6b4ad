package ui

import (
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// NameLength is the slots of an entry for a player's name.
const NameLength = 12

// MenuPage describes a page of rows.
type MenuPage struct {
	Name            string // in the event log
	Title, Subtitle text.Message
	Items           func() []Item     // called afresh after every change
	Dress           func(*pages.Menu) // unless nil, has the last word on the page
	Aside           Aside             // nil if the page has none
	Left            func()            // unless nil, is called once the player has gone back from the page
}

// Aside is something alive beside the rows of a page.
type Aside interface {
	Compose(*pages.Menu)
	Handle(*input.Signal) (taken bool)
	Tick()
	Close()
}

// OpenMenu shows a page of rows, which going back closes.
func (k *Kit) OpenMenu(about MenuPage) Screen {
	m := &menuScreen{kit: k, about: about, menu: NewMenu(k)}
	k.Stack.Push(m)
	return m
}

type menuScreen struct {
	kit   *Kit
	about MenuPage
	page  pages.Menu
	menu  Menu
}

func (m *menuScreen) Traits() Traits { return Busy }
func (m *menuScreen) Name() string   { return m.about.Name }
func (m *menuScreen) Draw()          { m.kit.View.Menu(&m.page) }

func (m *menuScreen) Compose() {
	keys := m.kit.Keys
	m.menu.Set(&m.page.List, m.about.Items())
	selected := m.menu.selected()
	m.page.Title, m.page.Subtitle, m.page.Help = text.T(m.about.Title), text.T(m.about.Subtitle), selected.Help
	switch {
	case selected.choose != nil:
		m.page.Prompts = keys.Prompts("Select", "Back")
	case selected.adjust != nil:
		m.page.Prompts = append([]pages.Prompt{keys.Sideways("Change")}, keys.Prompts("", "Back")...)
	default:
		m.page.Prompts = keys.Prompts("", "Back")
	}
	if selected.choose != nil && selected.adjust != nil {
		m.page.Prompts = append([]pages.Prompt{keys.Sideways("Change")}, m.page.Prompts...)
	}
	if m.about.Dress != nil {
		m.about.Dress(&m.page)
	}
	if m.about.Aside != nil {
		m.about.Aside.Compose(&m.page)
	}
}

func (m *menuScreen) Handle(s *input.Signal) {
	if (m.about.Aside == nil || !m.about.Aside.Handle(s)) && !m.cross(s) {
		m.menu.HandleOrLeave(s, m.leave)
	}
}

// cross takes the cursor to the other column, from a row that has no use for left and right.
func (m *menuScreen) cross(s *input.Signal) bool {
	left, right, columns := m.page.SideColumns()
	dx, _ := Direction(s)
	at, it := m.menu.cursor, m.menu.selected()
	switch {
	case !columns || at < left || it.adjust != nil || it.more != nil:
		return false
	case dx > 0 && at < right:
		m.menu.PointAt(min(at+right-left, len(m.page.Rows)-1))
	case dx < 0 && at > right:
		m.menu.PointAt(min(at-right+left, right-1))
	default:
		return false
	}
	m.kit.Sound.Play(sound.MenuMove)
	return true
}

func (m *menuScreen) leave() {
	if m.kit.Stack.Pop(); m.about.Left != nil {
		m.about.Left()
	}
}

func (m *menuScreen) Tick() {
	if m.about.Aside != nil {
		m.about.Aside.Tick()
	}
}

func (m *menuScreen) Close() {
	if m.about.Aside != nil {
		m.about.Aside.Close()
	}
}
