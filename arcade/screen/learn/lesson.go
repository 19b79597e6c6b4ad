package learn

import (
	"slices"

	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

const (
	praiseTicks = ui.Second
	// lookTicks is for a result that has more to it: a mistake and its reason, or garbage on its way.
	lookTicks = 2 * ui.Second
	// mostMisses is the tries after which the game plays an exercise itself, and moves on.
	mostMisses = 3
)

// lessonScreen takes a player through some of the course, one exercise after another.
type lessonScreen struct {
	desk
	runner      *play.Runner
	openOptions func()
	end         int                 // the lesson before which it stops
	passed      func(id string)     // may be nil
	done        func(finished bool) // once it has closed

	lesson, exercise int
	misses           int
	asked            bool // for a demonstration, after which the exercise comes back
	attempt          *attempt
	resting          int         // ticks since the attempt was over
	shown            engine.Game // the learner's, as it is drawn
	page             pages.Play
}

func (l *lessonScreen) open(lesson int) {
	l.kit.Stack.Push(l)
	l.goTo(lesson, 0)
}

func (l *lessonScreen) quit(finished bool) {
	l.leave(l)
	l.done(finished)
}

func (l *lessonScreen) goTo(lesson, exercise int) {
	if lesson == l.end {
		l.quit(true)
		return
	}
	l.lesson, l.exercise, l.misses, l.asked = lesson, exercise, 0, false
	l.try()
}

func (l *lessonScreen) try() {
	lesson := &course[l.lesson]
	l.kit.View.ResetEffects()
	l.resting, l.attempt = 0, newAttempt(&lesson.exercises[l.exercise], session.Options{
		Setup: l.setup(lessonRules(lesson.opponent), uint64(l.lesson)), Mode: engine.Tutorial, Log: l.runner.EventLog, Observe: l.runner.Observe,
	})
	if l.watching() {
		l.attempt.demo.left = l.attempt.solution
	}
	l.kit.Stack.Changed()
}

func (l *lessonScreen) watching() bool { return l.asked || l.misses >= mostMisses }

func (l *lessonScreen) lastExercise() bool { return l.exercise == len(course[l.lesson].exercises)-1 }

// Name is that of any live board. Close makes the stack count it as something that is going on.
func (l *lessonScreen) Traits() ui.Traits { return ui.Busy }
func (l *lessonScreen) Name() string      { return "play" }
func (l *lessonScreen) Close()            { l.kit.View.ResetEffects() }

func (l *lessonScreen) Draw() {
	l.page.Show(&l.attempt.session.Match)
	l.page.Lesson.Target = l.attempt.target()
	if board := &l.page.Boards[0]; l.attempt.over() && board.Game.Phase == engine.Falling {
		l.shown = *board.Game
		l.shown.Phase = engine.Waiting // the piece that follows is not to be played
		board.Game = &l.shown
	}
	l.kit.View.Play(&l.page)
}

func (l *lessonScreen) Compose() {
	a, lesson := l.attempt, &course[l.lesson]
	card := pages.Lesson{
		Title: text.T(lesson.title), Text: text.T(a.says), Count: text.Format("%d of %d", l.lesson+1, l.end),
	}
	switch {
	case a.fault != "":
		card.Text = text.T(a.fault)
	case l.watching():
		card.Text, card.Keys = text.T("Watch how it is done."), l.solutionKeys("")
	case a.over():
		card.Text, card.Solved = text.T("Well done!"), true
	case l.misses == 0 || a.ownWay:
		for _, button := range a.shows {
			card.Keys = append(card.Keys, pages.Prompt{Caps: l.firstCap(button), Text: pages.ButtonLabel(button)})
		}
	case slices.Contains(a.solution, soft):
		card.Keys = l.solutionKeys("Press these in turn. Hold soft drop until it lands.")
	default:
		card.Keys = l.solutionKeys("Press these in turn")
	}
	learner := pages.Player{Name: text.Name(l.name()), Ghost: true, Look: l.look}
	l.page = pages.NewPlay(&a.session.Match, engine.Tutorial, learner, pages.Player{Name: text.T("Opponent")})
	l.page.Lesson = card
	if l.router.Cabinet() {
		l.page.Prompts = []pages.Prompt{{Text: text.T("Press START to skip or leave")}}
	} else {
		l.page.Prompts = l.pausePrompt("Skip or leave", "Hold to skip or leave")
	}
}

func (l *lessonScreen) firstCap(button engine.Button) []pages.Cap {
	caps := l.caps(button)
	return caps[:min(len(caps), 1)]
}

func (l *lessonScreen) solutionKeys(says text.Message) []pages.Prompt {
	prompt := pages.Prompt{Text: text.T(says)}
	for _, button := range l.attempt.solution {
		if button != drop || l.attempt.dropsWhen == nil {
			prompt.Caps = append(prompt.Caps, l.firstCap(button)...)
		}
	}
	return []pages.Prompt{prompt}
}

func (l *lessonScreen) Tick() {
	if l.pushUp.Tick(l.router) {
		l.pause()
		return
	}
	a := l.attempt
	if a.tick(); !a.over() {
		return
	}
	wait := praiseTicks
	if a.fault != "" || course[l.lesson].opponent {
		wait = lookTicks
	}
	switch l.resting++; {
	case l.resting == 1:
		l.conclude()
	case l.resting < wait:
	case l.asked:
		l.asked, l.misses = false, 1 // its presses stay on the card
		l.try()
	case a.fault != "":
		l.misses++
		l.try()
	case l.lastExercise():
		l.goTo(l.lesson+1, 0)
	default:
		l.goTo(l.lesson, l.exercise+1)
	}
}

// conclude keeps the progress at once, so that leaving during the praise loses none.
func (l *lessonScreen) conclude() {
	l.attempt.session.ReleaseAll()
	l.kit.Stack.Changed()
	if l.attempt.fault != "" || l.asked {
		return
	}
	l.kit.Sound.Play(sound.MenuConfirm)
	if l.lastExercise() && l.passed != nil {
		l.passed(course[l.lesson].id)
	}
}

func (l *lessonScreen) Handle(s *input.Signal) {
	free := !l.attempt.over() && !l.watching()
	switch {
	case l.plays(s):
		if free {
			l.attempt.play(s.Edge())
			l.kit.Stack.Changed()
		}
	case l.pauses(s), ui.Action(s) == input.Start:
		l.pause()
	case ui.Action(s) == input.Restart && free:
		l.try()
	}
}

func (l *lessonScreen) pause() {
	if !l.watching() {
		l.attempt.session.ReleaseAll()
	}
	closing := func(label text.Message, do func()) ui.Item {
		return ui.Button(text.T(label), "", func() {
			l.kit.Stack.Pop()
			do()
		})
	}
	p := &panel{desk: &l.desk, name: "pause", rules: &l.attempt.session.Match.Rules, back: l.kit.Stack.Pop}
	p.items = []ui.Item{
		ui.Button(text.T("Resume"), "", p.back),
		closing("Show me", func() {
			l.asked = true
			l.try()
		}),
		closing("Skip this lesson", func() { l.goTo(l.lesson+1, 0) }),
	}
	if l.openOptions != nil {
		p.items = append(p.items, ui.Button(text.T("Options"), "", l.openOptions))
	}
	p.items = append(p.items, closing("Leave the lessons", func() { l.quit(false) }))
	l.kit.Sound.Play(sound.Pause)
	p.open(text.T("Paused"), "")
}
