package pages

import (
	"isodrop/engine"
)

// Icon names the little picture before a row's label. A page whose rows have icons also shows the selected one
// large, built of cubes, unless it has a board to show.
type Icon string

// The icons, besides those of the modes.
const (
	HelpIcon     Icon = "help"
	ControlsIcon Icon = "controls"
	HandlingIcon Icon = "handling"
	PictureIcon  Icon = "picture"
	DisplayIcon  Icon = "display"
	SoundIcon    Icon = "sound"
	LanguageIcon Icon = "language"
	ScoresIcon   Icon = "scores"
	ReplayIcon   Icon = "replay"
	PlayersIcon  Icon = "players"
	WarningIcon  Icon = "warning"
	MoreIcon     Icon = "more"
	GhostIcon    Icon = "ghost"
	LadderIcon   Icon = "ladder"
)

// ModeIcon returns the icon of a mode.
func ModeIcon(mode engine.Mode) Icon { return Icon(mode) }
