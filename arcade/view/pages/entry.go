package pages

import "isodrop/engine"

// SlotsInSight is the most slots that an entry shows. More than that scroll.
const SlotsInSight = 20

// Entry takes initials, a name or a PIN, one character to a slot.
type Entry struct {
	Title     string
	Subtitle  string
	Slots     []rune      // 0 or a space is an empty slot
	Group     int         // unless 0, a hyphen stands after every so many slots
	Whole     string      // the text again, if it is too long for the slots in sight, or its letters join
	Cursor    int         // len(Slots) is the OK button
	Composing int         // slots before the cursor that an input method is still working on
	Selected  bool        // all the text is, and typing would replace it
	Masked    bool        // only the slot under the cursor shows its character
	Seconds   int         // that are left, if there is a limit
	Seat      engine.Seat // whose colour it takes
	Typists   []Typist    // if there are any, the page is their names over the grid of letters, and has no slots
	Prompts   []Prompt
}
