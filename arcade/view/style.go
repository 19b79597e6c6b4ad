package view

import (
	"image/color"

	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/theme"
)

// Theme names a set of colours and cubes.
type Theme string

// The themes. Any other name is drawn as Midnight.
const (
	Midnight Theme = "midnight"
	Classic  Theme = "classic"
	Contrast Theme = "contrast"
)

// Effects is how much moves that need not.
type Effects string

// The levels of effects.
const (
	EffectsFull    Effects = "full"
	EffectsReduced Effects = "reduced" // no shake and no flashing
	EffectsOff     Effects = "off"
)

// Opacity is how solid the three zones of a board are, from 0 to 1.
type Opacity struct {
	Well, Drop, Piece float64
}

// Style is all that a player can choose about the picture.
type Style struct {
	Theme      Theme
	Flat       bool
	Effects    Effects
	Opacity    Opacity
	Background color.RGBA // the theme's own while its A is 0
	Skin       *Skin      // nil is the theme's cubes
	LargeText  bool
	Rates      bool // pieces a second, attack a minute and finesse faults stand beside each board
}

var themes = map[Theme]theme.Theme{Midnight: theme.Midnight, Classic: theme.Classic, Contrast: theme.Contrast}

func themeOf(style Style) theme.Theme {
	t, ok := themes[style.Theme]
	if !ok {
		t = themes[Midnight]
	}
	if style.Background.A != 0 {
		return t.WithBackground(style.Background)
	}
	return t
}

// Skin is a player's own strip of sprites.
type Skin struct {
	sprites *cube.Skin
}

// LoadSkin reads a PNG strip of sprites. Its layout is "isodrop" (empty, O, I, S, Z, J, L, T, and perhaps garbage),
// "jstris", "tetrio", or "auto" to tell from the picture.
func LoadSkin(path, layout string) (*Skin, error) {
	sprites, err := cube.LoadSkin(path, layout)
	if err != nil {
		return nil, err
	}
	return &Skin{sprites}, nil
}

// Doubt is a warning if the strip's layout was a guess, and otherwise nil.
func (s *Skin) Doubt() error { return s.sprites.Doubt }
