package fumen

import (
	"regexp"
	"strings"

	"isodrop/engine"
)

// quiz is a comment such as #Q=[S](T)IO: the held piece, the one in play, and those to come. Later pages show what is
// left of it, and then whatever follows a semicolon.
type quiz struct{ hold, queue, sequel string }

var quizPattern = regexp.MustCompile(`^#Q=\[((?i:[TIOSZJL])?)\]\(((?i:[TIOSZJL])?)\)([^;]*)(;.*)?$`)

// parseQuiz returns nil for any other comment.
func parseQuiz(comment string) *quiz {
	parts := quizPattern.FindStringSubmatch(strings.Join(strings.Fields(comment), ""))
	if parts == nil || !strings.HasPrefix(comment, "#") {
		return nil
	}
	return &quiz{hold: parts[1], queue: parts[2] + parts[3], sequel: parts[4]}
}

// Pieces returns the held piece and the queue that a page's comment gives, if it is a quiz.
func (p *Page) Pieces() (hold engine.Kind, queue []engine.Kind) {
	if q := parseQuiz(p.Comment); q != nil {
		hold, _ = engine.ParseKind(q.hold)
		for _, letter := range q.queue {
			if kind, ok := engine.ParseKind(string(letter)); ok {
				queue = append(queue, kind)
			}
		}
	}
	return hold, queue
}

func first(letters string) (letter, rest string) {
	for i := range letters {
		if i > 0 {
			return letters[:i], letters[i:]
		}
	}
	return letters, ""
}

func (q quiz) String() string {
	if q.queue == "" {
		q.hold, q.queue = "", q.hold
	}
	if q.queue == "" {
		return strings.TrimPrefix(q.sequel, ";")
	}
	current, rest := first(q.queue)
	return "#Q=[" + q.hold + "](" + current + ")" + rest + q.sequel
}

// after uses up a piece, through hold if it must. One that the quiz cannot reach changes nothing.
func (q quiz) after(placed engine.Kind) *quiz {
	if q.hold == "" && q.queue == "" {
		if next := parseQuiz(q.String()); next != nil {
			q = *next
		}
	}
	current, rest := first(q.queue)
	next, later := first(rest)
	switch letter := placed.String(); {
	case letter == current:
		q.queue = rest
	case letter == q.hold:
		q.hold, q.queue = current, rest
	case letter == next && q.hold == "":
		q.hold, q.queue = current, later
	}
	return &q
}
