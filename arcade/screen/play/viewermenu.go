package play

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/input"
)

// menuControls open the viewer's menu: Tab, Pad X and Button 3.
var menuControls = [input.Families]input.Control{input.Key(43), input.PadButton(2), input.RawButton(2)}

// quickClipKey is G.
const quickClipKey = input.KeyA + 6

// openMenu offers all that has no button of its own on every device. The replay stands still under it.
func (v *viewerScreen) openMenu() {
	tick, button := v.player.Match().Tick, func(label string, do func()) ui.Item { return ui.Button(label, "", do) }
	var items []ui.Item
	switch from, to := min(v.clipFrom, tick), max(v.clipFrom, tick); {
	case v.runner.clip != nil:
		items = append(items, button(text.T("Stop saving the GIF"), v.runner.clip.cancel))
	case v.timeline.Clipping:
		items = append(items,
			button(text.Format("Save %s to %s as a GIF", text.Clock(from), text.Clock(to)), func() {
				v.timeline.Clipping = !v.runner.saveClip(v.replay, from, to)
			}),
			button(text.T("Forget the clip's start"), func() { v.timeline.Clipping = false }))
	default:
		items = append(items, button(text.T("Save the last 10 seconds as a GIF"), v.saveLastSeconds), button(text.T("Start a clip here"), v.startSpan))
	}
	presses := text.T("Show presses")
	if v.timeline.ShowsPresses {
		presses = text.T("Hide presses")
	}
	items = append(items,
		button(text.T("Next mark"), func() { v.jump(1) }),
		button(text.T("Previous mark"), func() { v.jump(-1) }),
		button(presses, func() { v.runner.hidesPresses = v.timeline.ShowsPresses }),
		button(text.T("Review"), func() { v.runner.Review(v.replay) }))
	v.kit.Sound.Play(sound.MenuConfirm)
	v.kit.Ask("replay-menu", text.T("Replay"), "", items...)
}

func (v *viewerScreen) saveLastSeconds() {
	tick := v.player.Match().Tick
	v.runner.saveClip(v.replay, max(tick-quickClipTicks, 0), tick)
}

func (v *viewerScreen) startSpan() {
	v.clipFrom = v.player.Match().Tick
	v.timeline.Clipping, v.timeline.ClipFrom = true, float64(v.clipFrom)/float64(max(v.replay.Ticks, 1))
	v.kit.Toasts.Notify(text.Format("Go to the clip's end, then press %s again", v.kit.Keys.Name(menuControls[v.kit.Keys.Family])))
}
