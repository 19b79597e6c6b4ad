package profiles_test

import (
	"image"
	"testing"

	"isodrop/arcade/data/players"
	"isodrop/arcade/text"
	"isodrop/arcade/view"
	"isodrop/arcade/view/pages"
)

func TestEveryColourAndEmblemHasANameAndAPictureOfItsOwn(t *testing.T) {
	v, seen := view.New(image.Pt(320, 240), view.Style{}), map[string]pages.Look{}
	looks := []pages.Look{{Colour: "red"}}
	for _, colour := range players.Colours {
		looks = append(looks, pages.Look{Colour: colour, Emblem: players.Emblems[0]})
	}
	for _, emblem := range players.Emblems[1:] {
		looks = append(looks, pages.Look{Colour: "red", Emblem: emblem})
	}
	for _, look := range looks {
		v.Begin(0)
		v.Ready(&pages.Ready{Cards: []pages.Card{{Look: look}}})
		v.End()
		picture := string(v.Image().Pix)
		if other, again := seen[picture]; again {
			t.Errorf("%v looks like %v", look, other)
		}
		seen[picture] = look
		if text.Named("colour", look.Colour) == look.Colour || look.Emblem != "" && text.Named("emblem", look.Emblem) == look.Emblem {
			t.Errorf("%v is not in the catalogue", look)
		}
	}
}
