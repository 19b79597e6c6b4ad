package play

import (
	"errors"
	"slices"

	"isodrop/arcade/match/session"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// CheckRival says why a replay cannot be raced.
func CheckRival(info *replay.Info, result *replay.Result) error {
	switch {
	case info.Mode.Ranking() != engine.ByTime:
		return errors.New(text.T("Only the replay of a sprint or a dig can be raced"))
	case result.Winner != 0:
		return errors.New(text.T("That game did not reach its goal, so it has no time to beat"))
	}
	return nil
}

// Race puts a replay's ghost on the other board. Only the rules that name a table of records are taken from
// the replay, so a file from elsewhere cannot bend a record.
func (f *Fixture) Race(rival *replay.Replay) {
	theirs := &rival.Setup.Rules
	r, _ := engine.Preset(theirs.PresetName())
	r.Width, r.Height, r.DropZone, r.StartLevel = theirs.Width, theirs.Height, theirs.DropZone, theirs.StartLevel
	r.Previews, r.Hold, r.LockDelay, r.LockResets, r.ClearDelay = theirs.Previews, theirs.Hold, theirs.LockDelay, theirs.LockResets, theirs.ClearDelay
	if r = r.ForMode(f.Mode); f.Mode == engine.Sprint && slices.Contains(engine.SprintLengths, theirs.GoalLines) {
		r = r.WithSprintLines(theirs.GoalLines)
	}
	f.rival, f.Setup.Rules, f.Setup.Seed, f.Seeded = rival, r, rival.Setup.Seed, true
}

// ghostSeat is where the ghost's board stands.
const ghostSeat engine.Seat = 1

// race is a solo game beside a replay with the same pieces. The ghost is only ever in the picture.
type race struct {
	local
	rival   *replay.Replay
	ghost   *replay.Player
	observe func(*engine.Match, []engine.Event)
	events  []engine.Event
}

// withRival makes a game a race, unless the rival is nil.
func (r *Runner) withRival(own local, rival *replay.Replay) Contest {
	if rival == nil {
		return own
	}
	return &race{
		local: own, rival: rival, ghost: replay.NewPlayer(rival), events: make([]engine.Event, 0, 256),
		observe: func(m *engine.Match, events []engine.Event) { r.Kit.View.Observe(m, events, r.Clock.Now) },
	}
}

func (r *race) Tick() {
	r.local.Tick()
	for !r.ghost.Done() && r.ghost.Match().Tick < r.Match.Tick {
		r.events = r.ghost.Step(r.events[:0])
		shown := r.events[:0]
		for _, e := range r.events {
			if e.Kind < engine.EventRoundStart {
				e.Seat = ghostSeat
				shown = append(shown, e)
			}
		}
		r.observe(r.ghost.Match(), shown)
	}
}

// label adds the ghost's board, and in the end says how the race went.
func (r *race) label(page *pages.Play) {
	ghost := pages.Player{Name: ReplayNames(&r.rival.Info)[0], Badge: text.Format("GHOST %s", text.Stopwatch(r.rival.Ticks))}
	page.Boards = append(page.Boards[:ghostSeat], pages.Board{Game: &r.ghost.Match().Games[0], Player: ghost})
	if r.Flow().Phase != session.Verdict || r.Winner() != 0 {
		return
	}
	switch lead := r.rival.Ticks - r.Played(); {
	case lead > 0:
		page.Banner = pages.Banner{Title: text.T("You beat the ghost"), Subtitle: text.Format("%s ahead", text.Stopwatch(lead))}
	case lead < 0:
		page.Banner = pages.Banner{Title: text.T("The ghost was faster"), Subtitle: text.Format("%s behind", text.Stopwatch(-lead)), Seat: ghostSeat}
	default:
		page.Banner = pages.Banner{Title: text.T("A dead heat"), Seat: engine.NoSeat}
	}
}
