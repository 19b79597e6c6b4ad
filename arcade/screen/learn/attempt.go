package learn

import (
	"slices"

	"isodrop/arcade/match/session"
	"isodrop/arcade/text"
	"isodrop/engine"
)

const (
	lessonHeight = 12 // a low well has large cubes, and leaves room for the words
	// aimTicks is how long a piece must stay right before it is dropped, so that sliding past does not count.
	aimTicks = 18
	// answerTicks is how long the opponent's meter is seen before it drops a piece, and its garbage rises.
	answerTicks = 45
	// lostTicks without a press, after one that the exercise does not teach, start it again. A piece that is held or
	// turned may never fit the outline, and its player knows no drop to get rid of it.
	lostTicks = 4 * engine.TicksPerSecond
)

// lessonRules are the same whatever the settings say, since the exercises are drawn for them.
func lessonRules(opponent bool) engine.Rules {
	r := engine.Modern().ForMode(engine.Tutorial)
	r.Solo, r.Height, r.Previews, r.NoGravity = !opponent, lessonHeight, 3, true
	r.FirstTo, r.TicksPerLevel, r.SuddenDeathAt = 1, 0, 0
	return r
}

// attempt is one try at an exercise.
type attempt struct {
	*exercise
	session *session.Session
	targets []engine.Piece
	placed  int
	strayed bool         // a piece went elsewhere, so the later outlines no longer fit
	fault   text.Message // why it missed
	demo    demo         // empty while the player plays
	presses int
	ownWay  bool // one of them was not the solution's, so the rest of those no longer work

	untaught bool // one of them is not among those that the card shows

	aimedFor, attackedFor, quietFor int // ticks
}

func newAttempt(e *exercise, options session.Options) *attempt {
	a, observe := &attempt{exercise: e}, options.Observe
	options.Observe = func(m *engine.Match, events []engine.Event) {
		observe(m, events)
		for i := range events {
			if events[i].Kind == engine.EventLock && events[i].Seat == 0 && !a.over() {
				a.judge(landing{lock: &events[i], space: &m.Games[0].Space, target: a.targets[a.placed]})
			}
		}
	}
	a.session = session.New(options)
	if err := a.session.Edit(&engine.Edit{Position: &e.position}); err != nil {
		panic(err) // the exercises are compiled in
	}
	a.session.Tick()
	a.targets = targetsOf(a.session.Match, e.solution)
	return a
}

func (a *attempt) judge(l landing) {
	a.fault, a.strayed = a.goals[a.placed](l), a.strayed || onTarget(l) != ""
	a.placed++
}

func (a *attempt) over() bool { return a.fault != "" || a.placed == len(a.goals) }

// target is the place to outline. Its kind is Empty if there is none.
func (a *attempt) target() engine.Piece {
	if a.over() || a.strayed {
		return engine.Piece{}
	}
	return a.targets[a.placed]
}

func (a *attempt) apply(edge engine.Edge) { a.session.Apply(0, edge) }

// play takes an edge from the player.
func (a *attempt) play(edge engine.Edge) {
	if edge.Down {
		a.ownWay = a.ownWay || a.presses >= len(a.solution) || a.solution[a.presses] != edge.Button
		a.presses, a.quietFor = a.presses+1, 0
		a.untaught = a.untaught || !slices.Contains(a.shows, edge.Button)
	}
	a.apply(edge)
}

func (a *attempt) hardDrop(seat engine.Seat) {
	a.session.Apply(seat, engine.Press(drop))
	a.session.Apply(seat, engine.Release(drop))
}

func (a *attempt) tick() {
	m := &a.session.Match
	g := &m.Games[0]
	a.demo.tick(g, a.apply)
	if a.dropsWhen == nil || a.over() || !a.dropsWhen(g, a.target()) {
		a.aimedFor = 0
	} else if a.aimedFor++; a.aimedFor >= aimTicks {
		a.hardDrop(0)
	}
	if a.quietFor++; a.quietFor == lostTicks && a.untaught && a.dropsWhen != nil && !a.over() {
		a.fault = "That key is not needed here. Try again."
	}
	if m.Games[1].Incoming.Rows() == 0 {
		a.attackedFor = 0
	} else if a.attackedFor++; a.attackedFor == answerTicks {
		a.hardDrop(1)
	}
	a.session.Tick()
}
