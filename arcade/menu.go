package arcade

import (
	"cmp"

	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/input"
)

// item is a row of a menu, and what it does.
type item struct {
	view.Row
	help   string
	choose func()
	adjust func(step int)
}

func heading(label string) item { return item{Row: view.Row{Label: label, Heading: true}} }

func button(label, help string, choose func()) item {
	return item{Row: view.Row{Label: label}, help: help, choose: choose}
}

// fact is a row that only tells. The cursor can rest on it, so a long list of them scrolls.
func fact(label, value string) item { return item{Row: view.Row{Label: label, Value: value}} }

func spinner(label, value, help string, adjust func(step int)) item {
	return item{Row: view.Row{Label: label, Value: value, Adjustable: true}, help: help, adjust: adjust}
}

// wrap steps round a ring of n.
func wrap(i, n int) int { return (i%n + n) % n }

// menu moves a cursor over items by keys, pad, stick or mouse.
type menu struct {
	items      []item
	cursor     int
	horizontal bool
}

func (m *menu) set(list *view.List, items []item) {
	m.items, m.cursor = items, max(0, min(m.cursor, len(items)-1))
	if len(items) > 0 && !m.selectable(m.cursor) {
		m.move(1)
	}
	list.Rows, list.Cursor = list.Rows[:0], m.cursor
	for _, it := range items {
		list.Rows = append(list.Rows, it.Row)
	}
}

func (m *menu) selectable(i int) bool { return !m.items[i].Heading && !m.items[i].Disabled }

func (m *menu) move(step int) {
	for range m.items {
		if m.cursor = wrap(m.cursor+step, len(m.items)); m.selectable(m.cursor) {
			return
		}
	}
}

func (m *menu) handleOrLeave(a *App, s *input.Signal, leave func()) {
	if action(s) == input.Back {
		a.sound.Play(sound.MenuBack)
		leave()
		return
	}
	m.handle(a, s)
}

func (m *menu) handle(a *App, s *input.Signal) {
	if len(m.items) == 0 {
		return
	}
	before := m.cursor
	dx, dy := direction(s)
	switch {
	case s.Kind == input.Window:
		m.point(a, s)
	case confirms(s):
		m.activate(a, 0)
	case m.horizontal:
		m.cursor = max(0, min(m.cursor+dx, len(m.items)-1))
	case dy != 0:
		m.move(dy)
	case dx != 0:
		m.activate(a, dx)
	}
	if m.cursor != before {
		a.sound.Play(sound.MenuMove)
		a.changed()
	}
}

// direction has y growing downwards, as rows do.
func direction(s *input.Signal) (dx, dy int) {
	switch action(s) {
	case input.Left:
		return -1, 0
	case input.Right:
		return 1, 0
	case input.Up:
		return 0, -1
	case input.Down:
		return 0, 1
	default:
		return 0, 0
	}
}

func (m *menu) point(a *App, s *input.Signal) {
	e := s.Event
	if e.Kind == input.PointerWheel && e.Value != 0 {
		m.move(-max(-1, min(e.Value, 1)))
	}
	if e.Kind != input.PointerMoved && !clicked(s) {
		return
	}
	if hit, ok := a.view.HitTest(e.X, e.Y); ok && hit.Row < len(m.items) && m.selectable(hit.Row) {
		m.cursor = hit.Row
		if clicked(s) {
			m.activate(a, hit.Arrow)
		}
	}
}

// activate chooses the item under the cursor, or with a step adjusts it.
func (m *menu) activate(a *App, step int) {
	switch it := m.items[m.cursor]; {
	case step == 0 && it.choose != nil:
		a.sound.Play(sound.MenuConfirm)
		it.choose()
	case it.adjust != nil:
		a.sound.Play(sound.MenuChange)
		it.adjust(cmp.Or(step, 1))
	default:
		return
	}
	a.changed()
}

// menuScreen is a page of rows, listed afresh after every change.
type menuScreen struct {
	*App
	logName string
	page    view.Menu
	menu    menu
	list    func() []item
	board   *sideBoard // nil if the page has none
}

func (a *App) newMenu(logName, title string, list func() []item) *menuScreen {
	return &menuScreen{App: a, logName: logName, page: view.Menu{Title: title}, list: list}
}

func (m *menuScreen) name() string { return m.logName }

func (m *menuScreen) compose() {
	m.menu.set(&m.page.List, m.list())
	m.page.Help, m.page.Prompts = "", m.prompts("", "Back")
	if len(m.menu.items) == 0 {
		return
	}
	selected := m.menu.items[m.menu.cursor]
	m.page.Help = selected.help
	if selected.choose != nil {
		m.page.Prompts = m.prompts("Select", "Back")
	} else if selected.adjust != nil {
		m.page.Prompts = append([]view.Prompt{m.sidewaysPrompt("Change")}, m.page.Prompts...)
	}
	if m.board != nil {
		m.board.compose(&m.page)
	}
}

func (m *menuScreen) handle(s *input.Signal) {
	if m.board != nil && m.board.trying {
		m.board.handle(s)
		return
	}
	m.menu.handleOrLeave(m.App, s, m.pop)
}

func (m *menuScreen) tick() {
	if m.board != nil {
		m.board.tick()
	}
}

func (m *menuScreen) draw() { m.view.Menu(&m.page) }

func (m *menuScreen) close() {
	if m.board != nil {
		m.board.close()
	}
}
