package cube

import (
	"image"
	"math"

	"isodrop/arcade/text"
	"isodrop/engine"
)

// The layouts of a strip, as the setting names them. Any other name leaves the choice to the picture.
const (
	ownLayout    = "isodrop"
	jstrisLayout = "jstris"
	tetrioLayout = "tetrio"
)

// layout is the order of a strip's sprites.
type layout struct {
	kinds []engine.Kind // unused where the game draws its own
	tiles bool          // they are flat squares, whatever the view
}

const unused engine.Kind = math.MaxUint8

var (
	ownKinds = []engine.Kind{engine.Empty, engine.O, engine.I, engine.S, engine.Z, engine.J, engine.L, engine.T, engine.Garbage}
	jstris   = layout{[]engine.Kind{engine.Garbage, unused, engine.Z, engine.L, engine.O, engine.S, engine.I, engine.J, engine.T}, true}
	tetrio   = layout{[]engine.Kind{engine.Z, engine.L, engine.O, engine.S, engine.I, engine.J, engine.T, unused, unused, engine.Garbage, engine.Solid, unused}, true}
)

// usualHues are the pieces' colours in those two games, in degrees.
var usualHues = map[engine.Kind]float64{engine.Z: 355, engine.L: 28, engine.O: 52, engine.S: 110, engine.I: 180, engine.J: 232, engine.T: 298}

// fits allows for TETR.IO's gap of a thirtieth after each tile.
func (l layout) fits(size image.Point) bool {
	n := len(l.kinds)
	return size.Y >= minSpriteSide && (size.X == n*size.Y || n == len(tetrio.kinds) && math.Abs(float64(size.X)-float64(n*size.Y)*31/30) < 1)
}

// cutAs cuts a strip in the layout that is named, or else in the one that its size and colours point to.
func cutAs(strip image.Image, name string) (*Skin, error) {
	size := strip.Bounds().Size()
	if l, named := map[string]layout{jstrisLayout: jstris, tetrioLayout: tetrio}[name]; named {
		if !l.fits(size) {
			return nil, text.Errorf("%s is not the %d square tiles that video.skin_layout: %s asks for", text.Size(size.X, size.Y), len(l.kinds), name)
		}
		return l.cut(strip), nil
	}
	count, err := countSprites(size.X, size.Y)
	for _, l := range []layout{jstris, tetrio} {
		if name != ownLayout && l.fits(size) {
			if skin := l.cut(strip); err != nil || skin.hasUsualHues() {
				return skin, nil
			}
		}
	}
	if err != nil {
		return nil, err
	}
	skin := layout{kinds: ownKinds[:count]}.cut(strip)
	if name != ownLayout {
		skin.Doubt = skin.doubt(size, count)
	}
	return skin, nil
}

// doubt says what else a strip that was cut in the game's own layout may be.
func (s *Skin) doubt(size image.Point, count int) error {
	_, garbageHasColour := s.hue(engine.Garbage)
	_, pieceHasColour := s.hue(engine.O)
	switch {
	case tetrio.fits(size):
		return text.Errorf("cut into %d, though it may be 12 tiles; set video.skin_layout to isodrop or tetrio", count)
	case jstris.fits(size) && (garbageHasColour || !pieceHasColour):
		return text.Errorf("its %d tiles may be in another order; set video.skin_layout to isodrop or jstris", count)
	case size.X%size.Y == 0 && size.X/size.Y != count:
		return text.Errorf("cut into %d, as no layout has %d square tiles; if that is right, set video.skin_layout to isodrop", count, size.X/size.Y)
	}
	return nil
}

func (s *Skin) hasUsualHues() bool {
	const leeway = 35
	for kind, usual := range usualHues {
		if hue, coloured := s.hue(kind); !coloured || math.Abs(math.Remainder(hue-usual, 360)) > leeway {
			return false
		}
	}
	return true
}

// hue is that of a sprite's average colour, unless it is nearly grey.
func (s *Skin) hue(kind engine.Kind) (degrees float64, coloured bool) {
	c := s.color(kind)
	r, g, b := float64(c>>16&0xff), float64(c>>8&0xff), float64(c&0xff)
	return math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b) * 180 / math.Pi, max(r, g, b)-min(r, g, b) > 0.2*max(r, g, b, 100)
}
