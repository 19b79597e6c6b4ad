package play

import (
	"context"

	"isodrop/arcade/match/session"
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

// viewerScreen plays a replay.
type viewerScreen struct {
	kit      *ui.Kit
	clock    *ui.Clock
	replay   *replay.Replay
	player   *replay.Player
	page     pages.Play
	hints    hints
	review   reviewKey
	leave    func()
	paused   bool
	speed    int // index into speeds
	quarters int // of a tick, owed
	resting  int // ticks spent on the verdict between two rounds
	warned   bool
	happened []engine.Event

	runner     *Runner
	stopSurvey context.CancelFunc
	marks      []mark
	timeline   pages.Timeline
	seeker     seeker
	clipFrom   int // a tick, while the timeline is Clipping
}

// Watch plays a replay over the screens that are open. Going back calls leave.
func (r *Runner) Watch(recorded *replay.Replay, leave func()) {
	r.Kit.View.ResetEffects()
	r.Kit.Sound.SetMusic(sound.MatchA)
	player := replay.NewPlayer(recorded)
	ctx, stop := context.WithCancel(context.Background())
	v := &viewerScreen{
		kit: r.Kit, clock: r.Clock, replay: recorded, player: player, leave: leave,
		hints: newHints(player.Match()), review: reviewKey{r, recorded},
		speed: normalSpeed, happened: make([]engine.Event, 0, 256), runner: r, stopSurvey: stop,
	}
	r.Kit.Stack.Push(v)
	r.TakeDropsOn(v, func(dropped *replay.Replay) {
		r.Kit.Stack.Pop()
		r.Watch(dropped, leave)
	})
	go func() {
		if found := surveyReplay(ctx, recorded); found != nil {
			r.Inbox.Post(func() { v.takeSurvey(found) })
		}
	}()
}

// ReplayPage returns the picture of a replay where its player stands.
func ReplayPage(r *replay.Replay, player *replay.Player) pages.Play {
	m := player.Match()
	page := pages.Play{Match: m, Mode: r.Mode}
	for side, name := range r.Names[:2] {
		page.Seats[side] = InCharacter(pages.Seat{Name: text.Name(name), Badge: Handicap(&m.Players[side], m.Rules.Solo), Ghost: true}, LevelOf(r.Seats[side]))
	}
	if m.Stage != engine.Playing {
		page.Banner = bannerFor(&page, m.Winner, m.Stage == engine.MatchOver)
	} else if player.Done() && r.Ending == replay.Forfeited {
		page.Banner = bannerFor(&page, r.Winner, true)
	}
	return page
}

func (v *viewerScreen) Name() string { return "replay" }

func (v *viewerScreen) Close() {
	v.hints.close()
	v.stopSurvey()
	v.runner.stopDropsOn(v)
	v.kit.Sound.SetMusic(sound.Menu)
}

func (v *viewerScreen) Compose() {
	v.page = ReplayPage(v.replay, v.player)
	keys, sideways, confirm := v.kit.Keys, text.Message("Seek"), text.Message("Pause")
	switch {
	case v.player.Done():
		confirm = "Again"
	case v.paused:
		sideways, confirm = "Step", "Play"
	}
	v.page.Prompts = append([]pages.Prompt{
		keys.Sideways(sideways), keys.UpDown("Speed"),
		{Caps: keys.Caps(markControls[keys.Family][0][:]...), Text: text.T("Marks")},
		{Caps: keys.Caps(menuControls[keys.Family]), Text: text.T("GIF and more")},
	}, keys.Prompts(confirm, "Back")...)
	v.page.Prompts = append(v.page.Prompts, v.review.prompt()...)
}

func (v *viewerScreen) Draw() {
	tick := v.player.Match().Tick
	v.page.Replay = pages.ReplayBar{
		Active: true, Paused: v.paused || v.player.Done(), Speed: float64(speeds[v.speed]) / 4,
		Position: float64(tick) / float64(max(1, v.replay.Ticks)), Time: ui.Duration(tick), Length: ui.Duration(v.replay.Ticks),
		Timeline: &v.timeline,
	}
	v.timeline.ShowsPresses, v.timeline.Pressed = !v.runner.hidesPresses, [...][engine.AllButtons]bool{v.player.Pressed(0), v.player.Pressed(1)}
	if v.timeline.Saving = v.runner.clip != nil; v.timeline.Saving {
		v.timeline.SavedPercent = int(v.runner.clip.percent.Load())
	}
	v.hints.show(&v.page)
	v.kit.View.Play(&v.page)
}

func (v *viewerScreen) Tick() {
	if v.paused {
		return
	}
	for v.quarters += speeds[v.speed]; v.quarters >= 4; v.quarters -= 4 {
		if v.player.Match().Stage == engine.RoundOver && v.resting < session.VerdictTicks {
			v.resting++
		} else {
			v.stepForward()
		}
	}
}

func (v *viewerScreen) stepForward() {
	if v.player.Done() {
		return
	}
	m := v.player.Match()
	stage := m.Stage
	if stage == engine.RoundOver {
		v.kit.View.ResetEffects()
	}
	v.happened, v.resting = v.player.Step(v.happened[:0]), 0
	v.kit.View.Observe(m, v.happened, v.clock.Now)
	if v.speed <= normalSpeed {
		v.kit.Sound.Observe(m, v.happened)
	}
	if m.Stage != stage || v.player.Done() {
		v.kit.Stack.Changed()
	}
	if err := v.player.Err(); err != nil && !v.warned {
		v.warned = true
		v.kit.Toasts.Notify(err.Error())
	}
}

func (v *viewerScreen) Handle(s *input.Signal) {
	if s.Kind == input.ControlUp {
		v.seeker = seeker{}
	}
	dx, dy := ui.Direction(s)
	switch toggles := ui.Confirms(s) || ui.Clicked(s) || ui.Action(s) == input.Pause; {
	case markDirection(s) != 0:
		v.jump(markDirection(s))
	case s.Kind == input.ControlDown && s.Control == menuControls[s.Control.Family()]:
		v.openMenu()
	case ui.Clicked(s) && v.clickTimeline(s.Event):
	case ui.Action(s) == input.Back:
		v.kit.Sound.Play(sound.MenuBack)
		v.leave()
	case v.review.handle(s):
	case toggles && v.player.Done():
		v.seekTo(0)
		v.paused = false
	case toggles:
		v.paused = !v.paused
	case dy != 0:
		v.speed = max(0, min(v.speed-dy, len(speeds)-1))
	case dx != 0:
		v.seekBy(dx)
	case s.Kind == input.ControlDown && s.Control == quickClipKey:
		v.saveLastSeconds()
	default:
		return
	}
	v.kit.Stack.Changed()
}
