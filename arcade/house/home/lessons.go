package home

import (
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/learn"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func (h *Home) newTutorial(school *learn.School) *learn.Tutorial {
	return &learn.Tutorial{School: school, FirstMatch: h.meetTheFirstComputer, Passed: h.lessonsPassed, Pass: h.passLesson, PlayerRow: func() ui.Item {
		return h.profiles.AskRow(0, h.lessonsProgress, h.giveLessonMedals)
	}}
}

func (h *Home) pupil() string { return h.parts.Prefs.Seats.Who(0).ID }

func (h *Home) lessonsPassed() []string { return h.parts.Prefs.Seats.Career(h.pupil()).Lessons }

func (h *Home) passLesson(lesson string) {
	h.parts.Prefs.Seats.PassLesson(h.pupil(), lesson)
	h.giveLessonMedals()
}

// giveLessonMedals also serves those who passed their lessons as a guest, or before there were medals.
func (h *Home) giveLessonMedals() {
	if learn.KnowsBasics(h.lessonsPassed()) {
		h.parts.Careers.Give(h.pupil(), career.Basics)
	}
	if passed, all := learn.Progress(h.lessonsPassed()); passed == all {
		h.parts.Careers.Give(h.pupil(), career.Scholar)
	}
}

func (h *Home) lessonsProgress(id string) string {
	passed, all := learn.Progress(h.parts.Prefs.Seats.Career(id).Lessons)
	return text.Format("%d of %d", passed, all)
}

func (h *Home) lessonsRow() ui.Item {
	row := ui.Button(text.Mode(engine.Tutorial), text.T("Short lessons on a live board. The basics take three minutes."), func() {
		h.profiles.AskIfSeveral(0, h.lessonsProgress, func() {
			h.giveLessonMedals()
			h.tutorial.Open()
		})
	}).With(pages.ModeIcon(engine.Tutorial))
	if row.Value = text.Named("goal", string(engine.Tutorial)); len(h.lessonsPassed()) > 0 {
		row.Value = h.lessonsProgress(h.pupil())
	}
	return row
}
