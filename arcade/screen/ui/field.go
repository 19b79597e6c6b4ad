package ui

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// field is text in a row of slots, edited as in any text field. An empty slot is a space.
type field struct {
	slots    []rune
	cursor   int  // len(slots) is past the end
	selected bool // all of it, so that typing replaces it
}

// slotsOf spreads text over n slots.
func slotsOf(text string, n int) []rune { return []rune(text + strings.Repeat(" ", n))[:n] }

func (f *field) text() string { return strings.TrimSpace(string(f.slots)) }
func (f *field) length() int  { return utf8.RuneCountInString(strings.TrimRight(string(f.slots), " ")) }

func (f *field) moveTo(slot int) { f.cursor, f.selected = max(0, min(slot, len(f.slots))), false }

// dropSelection reports whether there was one.
func (f *field) dropSelection() bool {
	was := f.selected
	if was {
		*f = field{slots: slotsOf("", len(f.slots))}
	}
	return was
}

// insert reports whether there was room.
func (f *field) insert(r rune) bool {
	f.dropSelection()
	if max(f.cursor, f.length()) == len(f.slots) {
		return false
	}
	f.slots = slices.Insert(f.slots[:len(f.slots)-1], f.cursor, r)
	f.cursor++
	return true
}

func (f *field) deleteForward() {
	if !f.dropSelection() && f.cursor < len(f.slots) {
		f.slots = append(slices.Delete(f.slots, f.cursor, f.cursor+1), ' ')
	}
}

func (f *field) deleteBack() {
	if !f.dropSelection() && f.cursor > 0 {
		f.cursor--
		f.deleteForward()
	}
}

// step moves a typist's cursor, which stays within the text.
func (f *field) step(by int) {
	switch {
	case f.selected && by < 0:
		f.moveTo(0)
	case f.selected:
		f.moveTo(f.length())
	default:
		f.moveTo(min(f.cursor+by, max(f.cursor, f.length())))
	}
}
