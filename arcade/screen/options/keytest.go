package options

import (
	"strings"

	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// keyTestScreen lights the held keys and walks both players through their chords.
type keyTestScreen struct {
	ui.Plain
	kit    *ui.Kit
	clock  *ui.Clock
	prefs  *prefs.Prefs
	router *input.Router

	test    *input.ChordTest
	page    pages.KeyTest
	menu    ui.Menu
	settled bool // there is a verdict and the keys have been let go, so they work the menu again
}

func (o *Menus) openKeyTest() {
	k := &keyTestScreen{kit: o.Kit, clock: o.Clock, prefs: o.Prefs, router: o.Router}
	k.restart()
	o.Kit.Stack.Push(k)
}

func (k *keyTestScreen) restart() {
	k.test = input.NewChordTest([2]input.Bindings{k.router.Bindings[0][input.Keyboard], k.router.Bindings[1][input.Keyboard]})
	k.settled, k.menu = false, ui.NewButtons(k.kit)
}

func (k *keyTestScreen) Traits() ui.Traits { return ui.TakesEveryKey }
func (k *keyTestScreen) Name() string      { return "keytest" }
func (k *keyTestScreen) Draw()             { k.kit.View.KeyTest(&k.page) }

func (k *keyTestScreen) Compose() {
	test, page, keys := k.test, &k.page, k.kit.Keys
	*page = pages.KeyTest{Title: text.T("Key test"), Step: test.Step, Steps: len(test.Chords), Prompts: keys.Prompts("", "Back")}
	keys.Light(page)
	items := []ui.Item{ui.Button(text.T("Done"), "", k.kit.Stack.Pop)}
	if test.Done() {
		page.Verdict = text.T("Every chord arrived. This keyboard suits these keys.")
	} else {
		var names []string
		for _, key := range test.Chords[test.Step] {
			if names = append(names, keys.Name(key)); int(key) < len(page.Keys) {
				page.Keys[key].Wanted = true
			}
		}
		page.Instruction = text.Format("Hold these together:  %s", strings.Join(names, "  +  "))
	}
	if test.Dropped != input.NoControl {
		next := nextLayout(k.prefs, 1)
		page.Failed = true
		page.Verdict = text.Format("%s is not arriving. If you are holding it, the keyboard is the cause: it cannot send these keys together. Let go, and try another layout.",
			keys.Name(test.Dropped))
		items = []ui.Item{
			ui.Button(text.Format("Try %s", layoutName(next)), "", func() { offerLayout(k.kit, k.prefs, 1, k.restart) }),
			ui.Button(text.T("Test again"), "", k.restart),
			items[0],
		}
	}
	if k.settled {
		k.menu.Set(&page.List, items)
		page.Prompts = keys.Prompts("Select", "Back")
	}
}

func (k *keyTestScreen) Handle(s *input.Signal) {
	if s.Kind == input.ControlDown || s.Kind == input.ControlUp {
		k.kit.Stack.Changed()
	}
	switch {
	case k.settled:
		k.menu.HandleOrLeave(s, k.kit.Stack.Pop)
	case ui.Action(s) == input.Back && (!s.Plays || s.Device != input.TheKeyboard):
		k.kit.Stack.Pop()
	default:
		k.Tick()
	}
}

func (k *keyTestScreen) Tick() {
	if k.settled {
		return
	}
	step, dropped := k.test.Step, k.test.Dropped
	k.test.Update(k.router, ui.Duration(k.clock.Ticks))
	k.settled = (k.test.Done() || k.test.Dropped != input.NoControl) && len(k.router.Held()) == 0
	switch {
	case k.test.Step != step:
		k.kit.Sound.Play(sound.MenuConfirm)
	case k.test.Dropped != dropped:
		k.kit.Sound.Play(sound.Refuse)
	case !k.settled:
		return
	}
	k.kit.Stack.Changed()
}
