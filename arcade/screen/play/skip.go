package play

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// Once only computers are in, a person can skip to the verdict: by the restart key, or from the pause menu.

func (g *gameScreen) skipPrompts() []pages.Prompt {
	if !g.skippable {
		return nil
	}
	control, has := input.RestartControl(g.kit.Keys.Family)
	if !has || g.router.Cabinet() {
		return nil
	}
	return []pages.Prompt{{Caps: g.kit.Keys.Caps(control), Text: text.T("Skip to the verdict")}}
}

func (g *gameScreen) skipRows(resume func()) []ui.Item {
	if !g.skippable {
		return nil
	}
	return []ui.Item{ui.Button(text.T("Skip to the verdict"), "", func() {
		g.contest.Skip()
		resume()
	})}
}

func (g *gameScreen) followSkipping() {
	if can := g.contest.CanSkip(); can != g.skippable {
		g.skippable = can
		g.kit.Stack.Changed()
	}
}
