package store

import (
	"slices"
	"testing"
)

func TestTwoGamesAddTheirLessonsToThoseOfTheSample(t *testing.T) {
	dir := folderOf(t, filesIn(t, "testdata/v1-lessons"))
	first, second := open(t, dir), open(t, dir)
	first.PassLesson("move")
	second.PassLesson("turn")
	second.PassLesson("move")
	must(t, first.Close())
	must(t, second.Close())
	if got := OpenReadOnly(dir).LessonsPassed(); !slices.Equal(got, []string{"attack", "move", "turn"}) {
		t.Errorf("passed %q", got)
	}
}
