package cast

import (
	"slices"

	"isodrop/engine/bot"
)

// portraits are the names under which the characters' faces are stored, where a player wears one in place of an emblem.
var portraits = [bot.MaxLevel]string{"pip", "loam", "ripple", "rivet", "dredge", "swivel", "tempo", "tusk", "cinder", "zenith"}

// Portrait is the emblem that is a level's face.
func Portrait(level int) string { return portraits[level-1] }

// Pictured is the level whose face an emblem is, or 0.
func Pictured(emblem string) int { return slices.Index(portraits[:], emblem) + 1 }
