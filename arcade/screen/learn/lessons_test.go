package learn_test

import (
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/learn"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/input"
)

func TestEveryLessonIsSolvedThroughRealInputOnEachDevice(t *testing.T) {
	for _, family := range []input.Family{input.Keyboard, input.Gamepad, input.Joystick} {
		p := &apptest.Pupil{Game: apptest.Boot(t, "players.p1.keys.hold=J", "rules.preset=classic", "rules.board.width=6", "players.p1.guard_ms=300"), Family: family}
		if family != input.Keyboard {
			p.Join(1, family)
		}
		apptest.WantText(t, p.See().Title.Note, "Lessons")
		start := p.Choose("Solo", "Lessons").On("play").Time.Ticks
		p.Study()
		took := (p.On("graduated").Time.Ticks - start) / ui.Second
		if t.Logf("the basics took %d s", took); took >= 180 {
			t.Error("that is not under three minutes")
		}
		p.Choose("Try the puzzles")
		p.Study()
		apptest.Want(t, "opponent", p.On("graduated").Choose("Play the computer").On("ready").Names()[1], "Pip")

		c := p.Reboot()
		apptest.Want(t, "the offer", c.See().Title.Note, "")
		apptest.Want(t, "progress", c.Choose("Solo").Value("Lessons"), "11 of 11")
	}
}

func TestDroppingBlindlyStillGetsThroughEveryLesson(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Tutorial})
	var said []string
	mash := func() {
		if text := c.Lesson().Text; !slices.Contains(said, text) {
			said = append(said, text)
		}
		c.Lose(0)()
	}
	c.Until("graduated", mash).Choose("Try the puzzles").Until("graduated", mash)
	apptest.Want(t, "passed", len(c.Store.LessonsPassed()), 11)
	for _, advice := range []string{"outside the outline", "filled no row", "left a hole", "Turn the T once more", "Watch how"} {
		apptest.WantText(t, strings.Join(said, "\n"), advice)
	}
}

func TestTheTutorialGoesOnWhereItWasLeftAndASkipIsNoPass(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Tutorial})
	c.Tap("A", "A", "A").Wait(2*ui.Second).Tap("D", "D", "D", "D").Wait(2 * ui.Second)
	apptest.Want(t, "after Move", c.Lesson().Title, "Turn")
	apptest.Want(t, "after a skip", c.Tap("Escape").Choose("Skip").Lesson().Title, "Drop")
	c.Tap("Escape").Choose("Leave").On("lessons").PowerOff()
	apptest.Want(t, "after a restart", apptest.BootIn(t, c.Dir, app.Options{Mode: engine.Tutorial}).Lesson().Title, "Turn")
}

func TestShowMeHandsTheExerciseBackWithItsPresses(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Tutorial})
	last := c.Tap("A", "A", "A").Wait(2 * ui.Second).Lesson().Text
	apptest.WantText(t, c.Tap("Escape").Choose("Show me").Wait(ui.Second).Lesson().Text, "Watch")
	apptest.Want(t, "the exercise", c.Wait(5*ui.Second).Lesson().Text, last)
	apptest.Want(t, "passed", len(c.Store.LessonsPassed()), 0)
	apptest.Want(t, "presses, while they are followed", len(c.Tap("D").Lesson().Keys[0].Caps), 4)
	apptest.Want(t, "keys, once they are not", c.Tap("A").Lesson().Keys[0].Text, "Move left")
	apptest.Want(t, "solved", c.Tap("D", "D", "D", "D").Wait(2*ui.Second).Lesson().Title, "Turn")
}

func TestAKeyThatIsNotTaughtYetStrandsNobody(t *testing.T) {
	for _, stray := range []string{"E", "W"} {
		c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Tutorial})
		first := c.Match().Games[0].Piece
		apptest.Want(t, "after slow thought", c.Tap("D").Wait(10 * ui.Second).Match().Games[0].Piece, first.Moved(1, 0))
		apptest.WantText(t, c.Tap(stray, "A").Wait(5*ui.Second).Lesson().Text, "not needed")
		apptest.Want(t, "the piece", c.Wait(2 * ui.Second).Match().Games[0].Piece, first)
	}
}

func TestAStickWithNoStartIsHeldUpToLeave(t *testing.T) {
	for row, back := range map[string]string{"Lessons": "lessons", "Practice": "solo"} {
		c := apptest.Boot(t).Join(1, input.Joystick).Choose("Solo", row)
		apptest.WantText(t, c.See().Play.Prompts[0].Text, "Hold")
		for range 3 {
			c.Hold("Hat Up").Wait(ui.Second / 3).Release("Hat Up").Wait(1).On("play")
		}
		apptest.Want(t, "cursor", c.Hold("Hat Up").Wait(2*ui.Second).On("pause").See().List.Cursor, 0)
		c.Tap("Button 1").Wait(2 * ui.Second).On("play").Release("Hat Up").Wait(1)
		c.Hold("Hat Up").Wait(ui.Second).Release("Hat Up").Choose("Leave").On(back)
	}
}

func TestAGuestsLessonsStoreNothingAndHandBack(t *testing.T) {
	p := &apptest.Pupil{Game: apptest.Boot(t)}
	var endings []bool
	school := &learn.School{Runner: p.Runner, Config: p.Config}
	visit := learn.Visit{Lessons: 2, Done: func(finished bool) { endings = append(endings, finished) }}
	school.Basics(visit)
	p.Study()
	school.Basics(visit)
	p.Tap("Escape").Choose("Leave the lessons").On("title")
	apptest.Want(t, "finished, then left", slices.Equal(endings, []bool{true, false}), true)
	apptest.Want(t, "stored", len(p.Store.LessonsPassed()), 0)
	apptest.Want(t, "controls", p.Router.Humans, engine.SetOf(0, 1))
}

func TestThePausePanelShowsEachPlayersKeys(t *testing.T) {
	lists := apptest.Playing2P(t).Tap("Escape").See().Dialog.Keys
	apptest.Want(t, "left", [2]string{lists[0].Keys[0].Caps[0].Control.String(), lists[1].Keys[0].Caps[0].Control.String()}, [2]string{"A", "Left"})

	c := apptest.Boot(t, "rules.preset=classic").Join(1, input.Gamepad).Choose("Vs computer", "Start").Until("play")
	lists = c.Tap("Pad Start").See().Dialog.Keys
	apptest.Want(t, "lists, and keys without hold", [2]int{len(lists), len(lists[0].Keys)}, [2]int{1, 6})
	apptest.Want(t, "left", lists[0].Keys[0].Caps[0].Control.String(), "Pad Left")
}

func TestHowToPlayStartsWithTheBasics(t *testing.T) {
	c := apptest.Boot(t).Choose("Solo", "More", "How to play")
	apptest.Want(t, "hold", c.See().HowTo.Keys[engine.Hold][0].Control.String(), "E")
	apptest.Want(t, "the first page", c.See().HowTo.Basics, true)
	apptest.Want(t, "the second page", c.Tap("Return").See().HowTo.Basics, false)
	c.Tap("Return").On("more")
}
