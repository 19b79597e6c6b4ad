package arcade

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

const (
	letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "
	digits  = "0123456789"
)

// entryScreen takes initials, a name or a PIN, typed on keys or dialled with a stick.
type entryScreen struct {
	*App
	logName  string
	page     view.Entry
	alphabet string
	keepCase bool // letters after a word's first are typed small
	deaf     int  // ticks for which presses are ignored
	patience int  // ticks until it is done by itself; 0 waits
	typed    bool
	done     func(text string)
	cancel   func()
}

// slotsOf spreads text over n slots.
func slotsOf(text string, n int) []rune {
	return []rune(text + strings.Repeat(" ", n))[:n]
}

func (e *entryScreen) name() string        { return e.logName }
func (e *entryScreen) wantsEveryKey() bool { return true }
func (e *entryScreen) draw()               { e.view.Entry(&e.page) }
func (e *entryScreen) text() string        { return strings.TrimSpace(string(e.page.Slots)) }

func (e *entryScreen) tick() {
	e.deaf = max(0, e.deaf-1)
	if e.patience == 0 {
		return
	}
	if e.patience--; e.patience == 0 {
		e.done(e.text())
	} else if e.patience%second == 0 {
		e.changed()
	}
}

// fromBystander is true for the other side's controls in a kiosk, where strangers stand side by side.
func (e *entryScreen) fromBystander(s *input.Signal) bool {
	return e.kiosk != nil && !e.typing() && e.page.Seat != engine.NoSeat && s.Seat != engine.NoSeat && s.Seat != e.page.Seat
}

// typing is false on a control panel, whose buttons only happen to be letters.
func (e *entryScreen) typing() bool {
	return e.family == input.Keyboard && !e.router.Cabinet()
}

func (e *entryScreen) compose() {
	confirm := "Next"
	if e.typing() || e.page.Cursor == len(e.page.Slots) {
		confirm = "Done"
	}
	e.page.Prompts = append([]view.Prompt{e.upDownPrompt("Change"), e.sidewaysPrompt("Move")}, e.prompts(confirm, "")...)
	if e.patience > 0 {
		e.page.Prompts = append(e.page.Prompts, view.Prompt{Text: fmt.Sprint("Time left: ", wholeSeconds(e.patience))})
	}
}

func (e *entryScreen) handle(s *input.Signal) {
	if e.deaf > 0 || e.fromBystander(s) || s.Kind != input.ControlDown && action(s) == input.NoAction && !clicked(s) {
		return
	}
	e.changed()
	if clicked(s) {
		e.click(s.Event)
		return
	}
	if s.Device == input.TheKeyboard && e.edit(s.Control) {
		e.sound.Play(sound.MenuChange)
		return
	}
	dx, dy := direction(s)
	end := len(e.page.Slots)
	switch {
	case confirms(s) && (e.typing() || e.page.Cursor == end || s.Action != input.Confirm):
		e.sound.Play(sound.MenuConfirm)
		e.done(e.text())
		return
	case action(s) == input.Back && (e.typing() || e.page.Cursor == 0):
		e.sound.Play(sound.MenuBack)
		e.cancel()
		return
	case confirms(s):
		dx = 1
	case action(s) == input.Back:
		dx = -1
	case dy != 0 && e.page.Cursor < end:
		e.dial(-dy)
	}
	e.page.Cursor = max(0, min(e.page.Cursor+dx, end))
	e.typed = true
	e.sound.Play(sound.MenuMove)
}

func (e *entryScreen) dial(step int) {
	wheel := []rune(e.alphabet)
	e.put(wheel[wrap(slices.Index(wheel, unicode.ToUpper(e.page.Slots[e.page.Cursor]))+step, len(wheel))])
}

func (e *entryScreen) click(at input.Event) {
	hit, ok := e.view.HitTest(at.X, at.Y)
	switch {
	case !ok:
	case hit.Row >= len(e.page.Slots):
		e.sound.Play(sound.MenuConfirm)
		e.done(e.text())
	default:
		e.page.Cursor, e.typed = hit.Row, true
		e.sound.Play(sound.MenuMove)
		if hit.Arrow != 0 {
			e.dial(hit.Arrow)
		}
	}
}

// edit types a key's character or rubs one out, and reports whether the key was one of those.
func (e *entryScreen) edit(key input.Control) bool {
	page := &e.page
	if key == input.KeyBackspace {
		if !e.typed {
			page.Cursor = utf8.RuneCountInString(e.text())
		}
		page.Cursor, e.typed = max(0, page.Cursor-1), true
		page.Slots[page.Cursor] = ' '
		return true
	}
	r, ok := e.character(key)
	if !ok {
		return false
	}
	if !e.typed {
		page.Slots, e.typed = slotsOf("", len(page.Slots)), true // typing replaces the suggestion
	}
	if page.Cursor < len(page.Slots) {
		e.put(r)
		page.Cursor++
	}
	return true
}

func (e *entryScreen) character(key input.Control) (rune, bool) {
	if digit, ok := key.Digit(); ok {
		return rune('0' + digit), e.typing() || e.alphabet == digits
	}
	if key == input.KeySpace {
		return ' ', e.typing() && e.keepCase
	}
	label := []rune(e.label(key))
	if !e.typing() || e.alphabet == digits || len(label) != 1 {
		return 0, false
	}
	return unicode.ToUpper(label[0]), unicode.IsLetter(label[0])
}

func (e *entryScreen) put(r rune) {
	if at := e.page.Cursor; e.keepCase && at > 0 && e.page.Slots[at-1] != ' ' {
		r = unicode.ToLower(r)
	}
	e.page.Slots[e.page.Cursor] = r
}
