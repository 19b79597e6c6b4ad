// Package assets holds the files that are built into the game.
package assets

import _ "embed" // for go:embed

// Embedding cannot reach a parent folder, so the root's file is copied here.
//go:generate cp ../config.yaml config.yaml

// DefaultConfig is the commented config.yaml, the one statement of the default settings.
//
//go:embed config.yaml
var DefaultConfig string
