package learn

import (
	"slices"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// Visit is a guest's go at the basics, of which nothing is stored.
type Visit struct {
	Side    engine.Seat         // whose controls
	Lessons int                 // how many, from the first; 0 is all the basics
	Done    func(finished bool) // called once they have closed, unless the house closed them itself
}

// Basics opens the basic lessons over the screen in front.
func (s *School) Basics(v Visit) {
	l := s.newLessons(v.Side, basics, v.Done)
	if v.Lessons > 0 {
		l.end = min(v.Lessons, basics)
	}
	l.open(0)
}

func (s *School) newLessons(side engine.Seat, end int, done func(finished bool)) *lessonScreen {
	return &lessonScreen{desk: s.sit(side), runner: s.Runner, openOptions: s.OpenOptions, end: end, done: done}
}

// Tutorial is the whole course, with the progress that is stored.
type Tutorial struct {
	School *School
	// FirstMatch is what a player who knows the basics is offered.
	FirstMatch func()
	// Passed lists the lessons of whoever is playing, and Pass adds one.
	Passed func() []string
	Pass   func(lesson string)
	// PlayerRow says who that is, and changes them.
	PlayerRow func() ui.Item
}

func (t *Tutorial) passed(l *lesson) bool { return slices.Contains(t.Passed(), l.id) }

// Progress counts the lessons of the course that are among some, and all of them.
func Progress(ids []string) (passed, all int) { return countPassed(course[:], ids), len(course) }

// KnowsBasics reports whether all the basic lessons are among some.
func KnowsBasics(ids []string) bool { return countPassed(course[:basics], ids) == basics }

func countPassed(lessons []lesson, ids []string) (passed int) {
	for i := range lessons {
		if slices.Contains(ids, lessons[i].id) {
			passed++
		}
	}
	return passed
}

// next is the first lesson that is not passed, or the very first.
func (t *Tutorial) next() int {
	return max(slices.IndexFunc(course[:], func(l lesson) bool { return !t.passed(&l) }), 0)
}

// Open starts the next lesson, over the list of them. A player who has passed some chooses from the list.
func (t *Tutorial) Open() {
	t.openList()
	if passed, _ := Progress(t.Passed()); passed == 0 {
		t.start(0)
	}
}

// Continue starts the next lesson at once.
func (t *Tutorial) Continue() {
	t.openList()
	t.start(t.next())
}

func (t *Tutorial) openList() {
	t.School.Runner.Kit.OpenMenu(ui.MenuPage{Name: "lessons", Title: "Lessons", Items: t.rows})
}

func (t *Tutorial) rows() []ui.Item {
	next := ui.Button(text.T("Continue"), text.T("Nothing falls until you drop it, and you can try as often as you like."), func() { t.start(t.next()) })
	next.Value = text.T(course[t.next()].title)
	rows := []ui.Item{next, t.PlayerRow(), ui.Heading(text.T("The basics"))}
	for i := range course {
		if i == basics {
			rows = append(rows, ui.Heading(text.T("Puzzles")))
		}
		row := ui.Button(text.T(course[i].title), text.T(course[i].exercises[0].says), func() { t.start(i) })
		if t.passed(&course[i]) {
			row.Value = text.T("Passed")
		}
		rows = append(rows, row)
	}
	return rows
}

// start plays from a lesson to the end of the basics, or of the puzzles.
func (t *Tutorial) start(lesson int) {
	end := basics
	if lesson >= basics {
		end = len(course)
	}
	l := t.School.newLessons(0, end, func(finished bool) {
		if finished {
			t.congratulate(end)
		}
	})
	l.passed = t.Pass
	l.open(lesson)
}

func (t *Tutorial) congratulate(end int) {
	kit := t.School.Runner.Kit
	title, choices := text.T("That was the last puzzle"), []ui.Item{ui.Button(text.T("Play the computer"), "", t.FirstMatch)}
	if end == basics {
		title = text.T("You know the basics")
		choices = append(choices, ui.Button(text.T("Try the puzzles"), "", func() { t.start(basics) }))
	}
	kit.Ask("graduated", title, text.T("Keep your stack low and flat, and you can win your first match."), append(choices, ui.Button(text.T("Back"), "", nil))...)
}
