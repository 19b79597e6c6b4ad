package ui

import (
	"slices"

	"isodrop/arcade/text"
)

const (
	maxToasts   = 4
	maxProblems = 8
)

// Audience is who is looking at the screen.
type Audience uint8

// The audiences. Only a kiosk has the last two.
const (
	Owner     Audience = iota
	PassersBy          // are shown only that there is a warning, which may quote the PIN
	Guests             // are playing, and are shown no warning
)

// Toasts are short messages, shown in turn over any screen.
type Toasts struct {
	waiting  []string
	age      int      // of the first, in ticks
	passing  bool     // the first gives way to a newer one
	problems []string // the newest last
	audience Audience
}

// Warn shows a problem in its turn, and keeps it for [Toasts.Problems].
func (t *Toasts) Warn(problem string) {
	if t.Keep(problem); t.audience == PassersBy {
		problem = text.T("Operator: see Problems in your menu")
	}
	if t.audience != Guests && len(t.waiting) < maxToasts && !slices.Contains(t.waiting, problem) {
		t.waiting = append(t.waiting, problem)
	}
}

// Keep is [Toasts.Warn] for a problem that players must not see.
func (t *Toasts) Keep(problem string) {
	if !slices.Contains(t.problems, problem) {
		t.problems = append(t.problems[max(0, len(t.problems)+1-maxProblems):], problem)
	}
}

// Address says who is looking. Warnings that were meant for someone else are taken away.
func (t *Toasts) Address(audience Audience) {
	if audience == t.audience {
		return
	}
	if t.audience = audience; t.passing {
		t.waiting = t.waiting[:1]
	} else {
		t.waiting, t.age = nil, 0
	}
}

// Announce is [Toasts.Notify] for news that is nothing to a kiosk's guests.
func (t *Toasts) Announce(message string) {
	if t.audience != Guests {
		t.Notify(message)
	}
}

// Problems lists the latest problems, the newest last.
func (t *Toasts) Problems() []string { return t.problems }

// Notify answers something that the player did: at once, and in place of an earlier answer.
func (t *Toasts) Notify(message string) {
	t.DropNotification()
	t.waiting, t.age, t.passing = slices.Insert(t.waiting, 0, message), 0, true
}

// DropNotification takes away an answer that is out of date.
func (t *Toasts) DropNotification() {
	if t.passing {
		t.next()
	}
}

func (t *Toasts) next() { t.waiting, t.age, t.passing = t.waiting[1:], 0, false }

// Tick gives each message the time that it takes to read.
func (t *Toasts) Tick() {
	if len(t.waiting) > 0 {
		if t.age++; t.age > Second+2*len(t.waiting[0]) {
			t.next()
		}
	}
}

// Shown is the message to draw, or "".
func (t *Toasts) Shown() string {
	if len(t.waiting) == 0 {
		return ""
	}
	return t.waiting[0]
}
