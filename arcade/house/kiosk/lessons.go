package kiosk

import (
	"isodrop/arcade/screen/learn"
	"isodrop/arcade/screen/ui"
)

const (
	// firstLessons go as far as clearing a line.
	firstLessons = 4
	// lessonBookingTicks is how often their time is written in the books.
	lessonBookingTicks = 10 * ui.Second
	// longestLessons ends them for a guest who is stuck, or who would keep the cabinet all evening for one credit.
	longestLessons = 4 * 60 * ui.Second
)

// startLessons teaches a lone guest, whose credit then still buys the ladder. A challenger may break in.
func (k *Kiosk) startLessons() {
	k.parts.Kit.Stack.PopAll()
	k.lessonTicks, k.learning = 0, true
	school := &learn.School{Runner: k.parts.Runner, Config: k.guestConfig}
	school.Basics(learn.Visit{Side: k.boardOf(k.ladder.loneSide()), Lessons: firstLessons, Done: func(bool) { k.afterLessons() }})
}

func (k *Kiosk) afterLessons() {
	k.endLessons()
	k.carryOn()
}

// tickLessons counts them as play, so a guest who walks away from them has spent the credit.
func (k *Kiosk) tickLessons() {
	if !k.learning {
		return
	}
	k.notePlay()
	if k.lessonTicks++; k.lessonTicks%lessonBookingTicks == 0 {
		k.Played(lessonBookingTicks)
	}
	if k.lessonTicks >= longestLessons && !k.operator.present() {
		k.parts.Kit.LeaveAll()
		k.afterLessons()
	}
}

func (k *Kiosk) endLessons() {
	if k.learning {
		k.parts.Store.AddPlayTime(ui.Duration(k.lessonTicks % lessonBookingTicks))
		k.learning = false
	}
}
