package viewer

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/coach"
	"isodrop/engine/replay"
	"isodrop/input"
)

// ReviewButton is the row of a game's results that opens its review.
func (v *Viewer) ReviewButton(recorded *replay.Replay) ui.Item {
	return ui.Button(text.T("Review"), "", func() { v.Review(recorded) })
}

// reviewKey opens the review from the viewer. It is any player's hold, which every sort of device has and no menu uses.
type reviewKey struct {
	viewer *Viewer
	replay *replay.Replay
}

func (k reviewKey) prompt() []pages.Prompt {
	keys := k.viewer.Kit.Keys
	controls := k.viewer.Router.Bindings[keys.Side][keys.Family][engine.Hold]
	if len(controls) == 0 || !coach.Reviews(k.replay) {
		return nil
	}
	return []pages.Prompt{{Caps: keys.Caps(controls[0]), Text: text.T("Review")}}
}

func (k reviewKey) handle(s *input.Signal) (taken bool) {
	taken = s.Kind == input.ControlDown && s.Plays && s.Button == engine.Hold && s.Action == input.NoAction && coach.Reviews(k.replay)
	if taken {
		k.viewer.Kit.Sound.Play(sound.MenuConfirm)
		k.viewer.Review(k.replay)
	}
	return taken
}
