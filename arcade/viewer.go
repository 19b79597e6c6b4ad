package arcade

import (
	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/replay"
	"isodrop/input"
)

const seekTicks = 5 * second

// speeds are in quarters of real time.
var speeds = []int{1, 2, 4, 8, 16, 32}

const normalSpeed = 2

// viewerScreen plays a replay.
type viewerScreen struct {
	*App
	replay   *replay.Replay
	player   *replay.Player
	page     view.Play
	leave    func()
	paused   bool
	speed    int // index into speeds
	quarters int // of a tick, owed
	resting  int // ticks spent on the verdict between two rounds
	warned   bool
	happened []engine.Event
}

func (a *App) watch(r *replay.Replay, leave func()) {
	a.view.ResetEffects()
	a.sound.SetMusic(sound.MatchA)
	a.push(&viewerScreen{App: a, replay: r, player: replay.NewPlayer(r), leave: leave, speed: normalSpeed, happened: make([]engine.Event, 0, 256)})
}

// ReplayPage returns the picture of a replay where its player stands.
func ReplayPage(r *replay.Replay, player *replay.Player) view.Play {
	m := player.Match()
	page := view.Play{Match: m, Mode: r.Mode}
	for side, name := range r.Names {
		page.Seats[side] = view.Seat{Name: name, Ghost: true}
	}
	nameOf := func(side int) string { return r.Names[side] }
	if m.Stage != engine.Playing {
		page.Banner = bannerFor(m, m.Winner, m.Stage == engine.MatchOver, nameOf)
	} else if player.Done() && r.Ending == replay.Forfeited {
		page.Banner = bannerFor(m, r.Winner, true, nameOf)
	}
	return page
}

func (v *viewerScreen) name() string { return "replay" }
func (v *viewerScreen) close()       { v.sound.SetMusic(sound.Menu) }

func (v *viewerScreen) compose() {
	v.page = ReplayPage(v.replay, v.player)
	sideways, confirm := "Seek", "Pause"
	switch {
	case v.player.Done():
		confirm = "Again"
	case v.paused:
		sideways, confirm = "Step", "Play"
	}
	v.page.Prompts = append([]view.Prompt{v.sidewaysPrompt(sideways), v.upDownPrompt("Speed")}, v.prompts(confirm, "Back")...)
}

func (v *viewerScreen) draw() {
	tick := v.player.Match().Tick
	v.page.Replay = view.ReplayBar{
		Active: true, Paused: v.paused || v.player.Done(), Speed: float64(speeds[v.speed]) / 4,
		Position: float64(tick) / float64(max(1, v.replay.Ticks)), Time: tickTime(tick), Length: tickTime(v.replay.Ticks),
	}
	v.view.Play(&v.page)
}

func (v *viewerScreen) tick() {
	if v.paused {
		return
	}
	for v.quarters += speeds[v.speed]; v.quarters >= 4; v.quarters -= 4 {
		if v.player.Match().Stage == engine.RoundOver && v.resting < verdictTicks {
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
		v.view.ResetEffects()
	}
	v.happened, v.resting = v.player.Step(v.happened[:0]), 0
	v.view.Observe(m, v.happened, v.now)
	if v.speed <= normalSpeed {
		v.sound.Observe(m, v.happened)
	}
	if m.Stage != stage || v.player.Done() {
		v.changed()
	}
	if err := v.player.Err(); err != nil && !v.warned {
		v.warned = true
		v.notify(err.Error())
	}
}

func (v *viewerScreen) seek(by int) {
	v.player.Seek(v.player.Match().Tick + by)
	v.view.ResetEffects()
}

func (v *viewerScreen) handle(s *input.Signal) {
	dx, dy := direction(s)
	switch toggles := confirms(s) || clicked(s) || action(s) == input.Pause; {
	case action(s) == input.Back:
		v.sound.Play(sound.MenuBack)
		v.leave()
	case toggles && v.player.Done():
		v.seek(-v.replay.Ticks)
		v.paused = false
	case toggles:
		v.paused = !v.paused
	case dy != 0:
		v.speed = max(0, min(v.speed-dy, len(speeds)-1))
	case dx > 0 && v.paused:
		v.stepForward()
	case dx < 0 && v.paused:
		v.seek(-1)
	case dx != 0:
		v.seek(dx * seekTicks)
	default:
		return
	}
	v.changed()
}
