package viewer

import (
	"context"

	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/replay"
	"isodrop/input"
)

// speeds are in quarters of real time.
var speeds = []int{1, 2, 4, 8, 16, 32}

const normalSpeed = 2

// replayScreen plays a replay.
type replayScreen struct {
	kit      *ui.Kit
	clock    *ui.Clock
	replay   *replay.Replay
	player   *replay.Player
	page     pages.Play
	hints    play.Hints
	review   reviewKey
	leave    func()
	paused   bool
	speed    int // index into speeds
	quarters int // of a tick, owed
	resting  int // ticks spent on the verdict between two rounds
	warned   bool
	happened []engine.Event

	viewer     *Viewer
	stopSurvey context.CancelFunc
	marks      []mark
	timeline   pages.Timeline
	seeker     seeker
	clipFrom   int // a tick, while the timeline is Clipping
}

// Watch plays a replay over the screens that are open. Going back calls leave.
func (v *Viewer) Watch(recorded *replay.Replay, leave func()) {
	v.Kit.View.ResetEffects()
	v.Kit.Jukebox.Play(sound.AnyTune)
	player := replay.NewPlayer(recorded)
	ctx, stop := context.WithCancel(context.Background())
	s := &replayScreen{
		kit: v.Kit, clock: v.Clock, replay: recorded, player: player, leave: leave,
		hints: play.NewHints(player.Match()), review: reviewKey{v, recorded},
		speed: normalSpeed, happened: make([]engine.Event, 0, 256), viewer: v, stopSurvey: stop,
	}
	v.Kit.Stack.Push(s)
	v.TakeDropsOn(s, func(dropped *replay.Replay) {
		v.Kit.Stack.Pop()
		v.Watch(dropped, leave)
	})
	go func() {
		if found := surveyReplay(ctx, recorded); found != nil {
			v.Inbox.Post(func() { s.takeSurvey(found) })
		}
	}()
}

// Page returns the picture of a replay where its player stands.
func Page(r *replay.Replay, player *replay.Player) pages.Play {
	m := player.Match()
	page := pages.NewPlay(m, r.Mode)
	names := play.ReplayNames(&r.Info)
	for side, name := range names[:m.Boards()] {
		look := pages.Look{Colour: r.Looks[side].Colour, Emblem: r.Looks[side].Emblem}
		page.Boards[side].Player = play.InCharacter(pages.Player{Name: name, Look: look, Badge: play.Handicap(&m.Players[side], m.Rules.Solo), Ghost: true}, play.LevelOf(r.Seats[side]))
	}
	if m.Stage != engine.Playing {
		page.Banner = play.BannerFor(&page, m.Winner, m.Stage == engine.MatchOver)
	} else if player.Done() && r.Ending == replay.Forfeited {
		page.Banner = play.BannerFor(&page, r.Winner, true)
	}
	return page
}

func (s *replayScreen) Traits() ui.Traits { return ui.Busy | ui.Watched }
func (s *replayScreen) Name() string      { return "replay" }

func (s *replayScreen) Close() {
	s.hints.Close()
	s.stopSurvey()
	s.viewer.stopDropsOn(s)
	s.kit.Sound.SetMusic(sound.Menu)
}

func (s *replayScreen) Compose() {
	s.page = Page(s.replay, s.player)
	keys, sideways, confirm := s.kit.Keys, text.Message("Seek"), text.Message("Pause")
	switch {
	case s.player.Done():
		confirm = "Again"
	case s.paused:
		sideways, confirm = "Step", "Play"
	}
	s.page.Prompts = append([]pages.Prompt{
		keys.Sideways(sideways), keys.UpDown("Speed"),
		{Caps: keys.Caps(markControls[keys.Family][0][:]...), Text: text.T("Marks")},
		{Caps: keys.Caps(menuControls[keys.Family]), Text: text.T("GIF and more")},
	}, keys.Prompts(confirm, "Back")...)
	s.page.Prompts = append(s.page.Prompts, s.review.prompt()...)
}

func (s *replayScreen) Draw() {
	tick := s.player.Match().Tick
	s.page.Replay = pages.ReplayBar{
		Active: true, Paused: s.paused || s.player.Done(), Speed: float64(speeds[s.speed]) / 4,
		Position: float64(tick) / float64(max(1, s.replay.Ticks)), Time: ui.Duration(tick), Length: ui.Duration(s.replay.Ticks),
		Timeline: &s.timeline,
	}
	s.timeline.ShowsPresses = !s.viewer.hidesPresses
	for seat := range s.page.Match.Seats() {
		s.timeline.Pressed[seat] = s.player.Pressed(seat)
	}
	s.timeline.Saving = s.viewer.clip != nil
	if s.timeline.Saving {
		s.timeline.SavedPercent = int(s.viewer.clip.percent.Load())
	}
	s.hints.Show(&s.page)
	s.kit.View.Play(&s.page)
}

func (s *replayScreen) Tick() {
	if s.paused {
		return
	}
	for s.quarters += speeds[s.speed]; s.quarters >= 4; s.quarters -= 4 {
		if s.player.Match().Stage == engine.RoundOver && s.resting < session.VerdictTicks {
			s.resting++
		} else {
			s.stepForward()
		}
	}
}

func (s *replayScreen) stepForward() {
	if s.player.Done() {
		return
	}
	m := s.player.Match()
	stage := m.Stage
	if stage == engine.RoundOver {
		s.kit.View.ResetEffects()
	}
	s.happened, s.resting = s.player.Step(s.happened[:0]), 0
	s.kit.View.Observe(m, s.happened, s.clock.Now)
	if s.speed <= normalSpeed {
		s.kit.Sound.Observe(m, s.happened, engine.SetOf())
	}
	if m.Stage != stage || s.player.Done() {
		s.kit.Stack.Changed()
	}
	if err := s.player.Err(); err != nil && !s.warned {
		s.warned = true
		s.kit.Toasts.Notify(text.Explain(err))
	}
}

func (s *replayScreen) Handle(signal *input.Signal) {
	if signal.Kind == input.ControlUp {
		s.seeker = seeker{}
	}
	dx, dy := ui.Direction(signal)
	switch toggles := ui.Confirms(signal) || ui.Clicked(signal) || ui.Action(signal) == input.Pause; {
	case markDirection(signal) != 0:
		s.jump(markDirection(signal))
	case signal.Kind == input.ControlDown && signal.Control == menuControls[signal.Control.Family()]:
		s.openMenu()
	case ui.Clicked(signal) && s.clickTimeline(signal.Event):
	case ui.Action(signal) == input.Back:
		s.kit.Sound.Play(sound.MenuBack)
		s.leave()
	case s.review.handle(signal):
	case toggles && s.player.Done():
		s.seekTo(0)
		s.paused = false
	case toggles:
		s.paused = !s.paused
	case dy != 0:
		s.speed = max(0, min(s.speed-dy, len(speeds)-1))
	case dx != 0:
		s.seekBy(dx)
	case signal.Kind == input.ControlDown && signal.Control == quickClipKey:
		s.saveLastSeconds()
	default:
		return
	}
	s.kit.Stack.Changed()
}
