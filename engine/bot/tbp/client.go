// Package tbp speaks the Tetris Bot Protocol both ways: it seats outside bots, and serves ours.
package tbp

import (
	"errors"

	"isodrop/engine/bot"
)

// Start runs an outside bot, without a shell, and returns the driver that plays its moves.
func Start(command string, options bot.Options) (bot.Driver, error) {
	return nil, errors.New("outside bots are not built yet")
}
