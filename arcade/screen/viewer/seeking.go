package viewer

import (
	"slices"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

const seekTicks = 5 * ui.Second

// seeker makes a held direction seek ever faster.
type seeker struct {
	direction int
	repeats   int
}

// step returns the ticks for a press or its repeat to go by. Paused, it starts from single ticks.
func (k *seeker) step(direction int, paused bool, length int) int {
	const repeatsToDouble, mostDoublings = 6, 12
	k.repeats++
	if direction != k.direction {
		k.direction, k.repeats = direction, 0
	}
	ticks := 1
	switch {
	case paused:
	case k.repeats == 0:
		return direction * seekTicks
	default:
		ticks = ui.Second / 2
	}
	// At its fastest it takes a couple of seconds over the whole replay, so that it can still be stopped.
	return direction * min(ticks<<min(k.repeats/repeatsToDouble, mostDoublings), max(length/25, ticks))
}

// The controls that jump between marks, back then on. Prompts show the first pair.
var markControls = [input.Families][][2]input.Control{
	input.Keyboard: {{input.Key(54), input.Key(55)}, {input.Key(75), input.Key(78)}}, // Comma and Period, Page Up and Page Down
	input.Gamepad:  {{input.PadAxis(4) + 1, input.PadAxis(5) + 1}},                   // the triggers
	input.Joystick: {{input.RawButton(5), input.RawButton(6)}},
}

// markDirection is -1 or 1 for a press that jumps between marks, and otherwise 0.
func markDirection(s *input.Signal) int {
	if s.Kind != input.ControlDown || s.Action == input.Back { // a left hand has no other way out
		return 0
	}
	for _, pair := range markControls[s.Control.Family()] {
		if i := slices.Index(pair[:], s.Control); i >= 0 {
			return 2*i - 1
		}
	}
	return 0
}

func (s *replayScreen) seekTo(tick int) {
	s.player.Seek(tick)
	s.resting = 0
	s.kit.View.ResetEffects()
}

func (s *replayScreen) seekBy(direction int) {
	if by := s.seeker.step(direction, s.paused, s.replay.Ticks); by == 1 {
		s.stepForward()
	} else {
		s.seekTo(s.player.Match().Tick + by)
	}
}

func (s *replayScreen) jump(direction int) {
	s.seekTo(nextMark(s.marks, s.player.Match().Tick, direction, !s.paused && !s.player.Done()))
}

// clickTimeline goes to the mark or the place that is clicked, and reports whether there was one.
func (s *replayScreen) clickTimeline(at input.Event) bool {
	switch hit, found := s.kit.View.HitTest(at.X, at.Y); {
	case found && hit.Row == pages.HitTrack:
		s.seekTo(int(s.kit.View.TrackPosition(at.X)*float64(s.replay.Ticks) + 0.5))
	case found && hit.Row >= 0 && hit.Row < len(s.marks):
		s.seekTo(s.marks[hit.Row].landing)
	default:
		return false
	}
	return true
}

// takeSurvey puts the marks on the timeline, and goes on with the player that has been everywhere.
func (s *replayScreen) takeSurvey(found *survey) {
	found.player.Seek(s.player.Match().Tick)
	*s.player, s.marks = *found.player, found.marks
	for _, m := range found.marks {
		s.timeline.Marks = append(s.timeline.Marks, m.Moment)
	}
	s.kit.Stack.Changed()
}
