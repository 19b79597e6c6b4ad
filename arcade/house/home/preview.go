package home

import (
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// A preview skips the bare boards of a game's start, and rests on its end.
const (
	previewSkips = 15 * ui.Second
	previewRests = 2 * ui.Second
)

// preview plays the selected replay, silently, beside the list.
type preview struct {
	kit   *ui.Kit
	inbox *ui.Inbox
	clock *ui.Clock
	store *store.Store

	shown    string // the name of a file
	reading  bool
	player   *replay.Player
	rested   int
	happened []engine.Event
}

// of returns the match to show for a file, or nil. While that is being read, the last one plays on.
func (g *preview) of(file *store.ReplayFile) *engine.Match {
	if file == nil || file.Err != nil {
		g.shown, g.player = "", nil
	} else if file.Name != g.shown && !g.reading {
		g.read(file.Name)
	}
	if g.player == nil {
		return nil
	}
	return g.player.Match()
}

// read opens one file at a time, off the frame loop. One that fails shows nothing: choosing its row tells why.
func (g *preview) read(name string) {
	g.reading = true
	go func() {
		var player *replay.Player
		if r, err := g.store.LoadReplay(name); err == nil {
			player = replay.NewPlayer(r)
			player.Seek(min(r.Ticks/3, previewSkips))
		}
		g.inbox.Post(func() {
			g.reading, g.shown, g.player, g.rested = false, name, player, 0
			g.kit.Stack.Changed()
		})
	}()
}

func (g *preview) tick() {
	switch {
	case g.player == nil:
	case (g.player.Done() || g.player.Match().Stage != engine.Playing) && g.rested < previewRests:
		g.rested++
	case g.player.Done():
		g.rested = 0
		g.player.Seek(0)
		g.kit.View.ResetEffects()
	default:
		g.happened, g.rested = g.player.Step(g.happened[:0]), 0
		g.kit.View.Observe(g.player.Match(), g.happened, g.clock.Now)
	}
}
