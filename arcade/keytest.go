package arcade

import (
	"fmt"
	"strings"

	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/input"
)

// keyTestScreen lights the held keys and walks both players through their chords.
type keyTestScreen struct {
	*App
	test    *input.ChordTest
	page    view.KeyTest
	menu    menu
	settled bool // there is a verdict and the keys have been let go, so they work the menu again
}

func (a *App) openKeyTest() {
	k := &keyTestScreen{App: a}
	k.restart()
	a.push(k)
}

func (k *keyTestScreen) restart() {
	k.test = input.NewChordTest([2]input.Bindings{k.router.Bindings[0][input.Keyboard], k.router.Bindings[1][input.Keyboard]})
	k.settled, k.menu = false, menu{horizontal: true}
}

func (k *keyTestScreen) name() string        { return "keytest" }
func (k *keyTestScreen) wantsEveryKey() bool { return true }
func (k *keyTestScreen) draw()               { k.view.KeyTest(&k.page) }

// lightKeys labels the drawn keyboard, tints each player's keys and lights the held ones.
func (a *App) lightKeys(page *view.KeyTest) {
	for code := range page.Keys {
		c := input.Key(code)
		key := view.Key{Held: a.router.Holds(input.TheKeyboard, c)}
		if label := a.ownLabel(c); label != c.String() {
			key.Label = label
		}
		for side := range a.router.Bindings {
			if _, bound := a.router.Bindings[side][input.Keyboard].Button(c); bound {
				key.Player = side + 1
			}
		}
		page.Keys[code] = key
	}
}

func (k *keyTestScreen) compose() {
	test, page := k.test, &k.page
	*page = view.KeyTest{Title: "Key test", Step: test.Step, Steps: len(test.Chords), Prompts: k.prompts("", "Back")}
	k.lightKeys(page)
	items := []item{button("Done", "", k.pop)}
	if test.Done() {
		page.Verdict = "Every chord arrived. This keyboard suits these keys."
	} else {
		chord := test.Chords[test.Step]
		page.Instruction = "Hold these together:  " + strings.Join(k.labelAll(chord...), "  +  ")
		for _, key := range chord {
			if int(key) < len(page.Keys) {
				page.Keys[key].Wanted = true
			}
		}
	}
	if test.Dropped != input.NoControl {
		next := wrap(k.layoutIndex()+1, len(input.Layouts))
		page.Failed = true
		page.Verdict = fmt.Sprintf("%s is not arriving. If you are holding it, the keyboard is the cause: it cannot send these keys together. Let go, and try another layout.",
			k.label(test.Dropped))
		items = []item{
			button("Try "+input.Layouts[next].Name, "", func() {
				k.useLayout(next)
				k.restart()
			}),
			button("Test again", "", k.restart),
			items[0],
		}
	}
	if k.settled {
		k.menu.set(&page.List, items)
		page.Prompts = k.prompts("Select", "Back")
	}
}

func (k *keyTestScreen) handle(s *input.Signal) {
	if s.Kind == input.ControlDown || s.Kind == input.ControlUp {
		k.changed()
	}
	switch {
	case k.settled:
		k.menu.handleOrLeave(k.App, s, k.pop)
	case action(s) == input.Back && (!s.Plays || s.Device != input.TheKeyboard):
		k.pop()
	default:
		k.tick()
	}
}

func (k *keyTestScreen) tick() {
	if k.settled {
		return
	}
	step, dropped := k.test.Step, k.test.Dropped
	k.test.Update(k.router, tickTime(k.ticks))
	k.settled = (k.test.Done() || k.test.Dropped != input.NoControl) && len(k.router.Held()) == 0
	switch {
	case k.test.Step != step:
		k.sound.Play(sound.MenuConfirm)
	case k.test.Dropped != dropped:
		k.sound.Play(sound.Refuse)
	case !k.settled:
		return
	}
	k.changed()
}
