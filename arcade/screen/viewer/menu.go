package viewer

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/engine/bot/coach"
	"isodrop/input"
)

// menuControls open the viewer's menu: Tab, Pad X and Button 3.
var menuControls = [input.Families]input.Control{input.Key(43), input.PadButton(2), input.RawButton(2)}

// quickClipKey is G.
const quickClipKey = input.KeyA + 6

// openMenu offers all that has no button of its own on every device. The replay stands still under it.
func (s *replayScreen) openMenu() {
	tick, button := s.player.Match().Tick, func(label string, do func()) ui.Item { return ui.Button(label, "", do) }
	var items []ui.Item
	switch from, to := min(s.clipFrom, tick), max(s.clipFrom, tick); {
	case s.viewer.clip != nil:
		items = append(items, button(text.T("Stop saving the GIF"), s.viewer.clip.cancel))
	case s.timeline.Clipping:
		items = append(items,
			button(text.Format("Save %s to %s as a GIF", text.Clock(from), text.Clock(to)), func() {
				s.timeline.Clipping = !s.viewer.saveClip(s.replay, from, to)
			}),
			button(text.T("Forget the clip's start"), func() { s.timeline.Clipping = false }))
	default:
		items = append(items, button(text.T("Save the last 10 seconds as a GIF"), s.saveLastSeconds), button(text.T("Start a clip here"), s.startSpan))
	}
	presses := text.T("Show presses")
	if s.timeline.ShowsPresses {
		presses = text.T("Hide presses")
	}
	items = append(items,
		button(text.T("Next mark"), func() { s.jump(1) }),
		button(text.T("Previous mark"), func() { s.jump(-1) }),
		button(presses, func() { s.viewer.hidesPresses = s.timeline.ShowsPresses }))
	if coach.Reviews(s.replay) {
		items = append(items, s.viewer.ReviewButton(s.replay))
	}
	s.kit.Sound.Play(sound.MenuConfirm)
	s.kit.Ask("replay-menu", text.T("Replay"), "", items...)
}

func (s *replayScreen) saveLastSeconds() {
	tick := s.player.Match().Tick
	s.viewer.saveClip(s.replay, max(tick-quickClipTicks, 0), tick)
}

func (s *replayScreen) startSpan() {
	s.clipFrom = s.player.Match().Tick
	s.timeline.Clipping, s.timeline.ClipFrom = true, float64(s.clipFrom)/float64(max(s.replay.Ticks, 1))
	s.kit.Toasts.Notify(text.Format("Go to the clip's end, then press %s again", s.kit.Keys.Name(menuControls[s.kit.Keys.Family])))
}
