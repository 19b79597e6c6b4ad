package online

import (
	"slices"

	"isodrop/arcade/screen/ui"
)

// question is a dialog about something that others can change while it is open.
type question struct {
	dialog ui.Screen
	stands func() bool
}

// askWhile shows a dialog for as long as its question stands.
func (r *room) askWhile(stands func() bool, name, title, message string, choices ...ui.Item) {
	r.kit.Ask(name, title, message, choices...)
	r.questions = append(r.questions, question{r.kit.Stack.Top(), stands})
}

func (r *room) withdrawQuestions() {
	r.questions = slices.DeleteFunc(r.questions, func(q question) bool {
		if !q.stands() {
			r.kit.Stack.PopThrough(q.dialog)
		}
		return !r.kit.Stack.Holds(q.dialog)
	})
}
