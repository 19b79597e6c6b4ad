package bot

import (
	"isodrop/engine"
	"isodrop/engine/background"
	"isodrop/engine/bot/internal/search"
)

type question struct {
	rules    engine.Rules
	position search.Position
	style    search.Style
}

type answer struct {
	position search.Position
	move     search.Move
	found    bool
}

func (q *question) answer(s *search.Searcher) answer {
	move, found := s.Choose(&q.rules, &q.position, q.style)
	return answer{q.position, move, found}
}

// thinker answers questions on a goroutine of its own. A new question replaces one that it has not begun.
type thinker struct {
	questions chan question
	answers   chan answer
}

func startThinker() *thinker {
	t := &thinker{questions: make(chan question, 1), answers: make(chan answer, 1)}
	background.Think(func(giveWay func()) {
		searcher := search.Searcher{Between: giveWay}
		var q question
		for q = range t.questions {
			replace(t.answers, q.answer(&searcher))
		}
	})
	return t
}

// replace never blocks, as long as the channel holds one value and has one sender.
func replace[T question | answer](c chan T, value T) {
	select {
	case <-c:
	default:
	}
	c <- value
}

func (t *thinker) ask(q *question) { replace(t.questions, *q) }

func (t *thinker) poll() (answer, bool) {
	select {
	case a := <-t.answers:
		return a, true
	default:
		return answer{}, false
	}
}

func (t *thinker) stop() { close(t.questions) }
