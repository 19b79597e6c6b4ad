package main

import (
	"fmt"

	"isodrop/arcade/app"
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/text"
	"isodrop/arcade/view"
	"isodrop/engine/replay"
)

func (f replayFile) readToDraw(g *globals) (*replay.Replay, *config.Settings, error) {
	settings, err := g.loadConfigWithMenu()
	if err != nil {
		return nil, nil, err
	}
	r, err := f.read(g)
	return r, settings, err
}

func checkTick(tick, length int) error {
	if tick < 0 || tick > length {
		return fmt.Errorf("there is no tick %d; this replay runs from 0 to %d", tick, length)
	}
	return nil
}

// prepareToDraw switches to the settings' language, and returns their look, for a command that draws with no window.
func (g *globals) prepareToDraw(settings *config.Settings) view.Style {
	if code := locale.Resolve(settings.Config().Language, locale.System()); locale.Drawable(code) {
		text.Load(code).Use()
	}
	style := app.StyleFor(settings.Config())
	style.Skin = g.loadSkin(settings)
	return style
}
