package store

import (
	"slices"

	"isodrop/engine/replay"
)

// lessons is the progress through the tutorial. Names that this release does not know are kept.
type lessons struct {
	Passed []string `json:"passed"`
}

var _ contents[lessons] = lessons{}

func (v lessons) checked() (lessons, bool) {
	return v, !slices.ContainsFunc(v.Passed, func(id string) bool { return id == "" || id != replay.PlainText(id) })
}

// A lesson is never taken away, so merging is a union.
func (v lessons) rebased(_, theirs lessons) lessons {
	passed := append(append([]string{}, theirs.Passed...), v.Passed...)
	slices.Sort(passed)
	return lessons{Passed: slices.Compact(passed)}
}

// LessonsPassed names the lessons that have been passed. The caller must not change the list.
func (s *Store) LessonsPassed() []string { return s.lessons.get(s).Passed }

// PassLesson adds to those.
func (s *Store) PassLesson(id string) {
	s.lessons.update(s, func(v *lessons) bool {
		known := slices.Contains(v.Passed, id)
		*v = v.rebased(lessons{}, lessons{Passed: []string{id}})
		return !known
	})
}
