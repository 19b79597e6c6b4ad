package app

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/screen/play"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

var picturesDir = flag.String("pictures", "", "write the manual's pictures of screens to this folder")

// manualPictures walk to the screens that README.md and docs/ show, by the name of the picture.
var manualPictures = map[string]func(*testing.T) *cabinet{
	"ready": func(t *testing.T) *cabinet {
		return boot(t, "players.p1.name=Ana", "players.p2.name=Bo").choose("Versus")
	},
	"party": func(t *testing.T) *cabinet {
		c := bootParty(t, t.TempDir(), "Ana,Bo,Chen,Dee,Emil,Farah,Gus,Hana", "knockout")
		for match := range 5 {
			c.playByKeys(engine.Seat(match % 2))
		}
		return c
	},
	"lesson": func(t *testing.T) *cabinet {
		p := &pupil{cabinet: boot(t).choose("Solo", "Lessons"), family: input.Keyboard}
		for p.wait(second); p.lesson().Title != "Attack"; p.wait(3 * second) {
			if card := p.lesson(); card.Target.Kind != engine.Empty {
				p.place(&card)
			}
		}
		return p.cabinet
	},
	"review": func(t *testing.T) *cabinet {
		c := bootIn(t, t.TempDir(), Options{Mode: engine.Versus, Seed: 3}, "rules.first_to=1", "players.p1.seat=cpu:3", "players.p2.seat=cpu:4")
		c.until("results").wait(2 * second).choose("Review").awaitReview()
		return c.tap("Down")
	},
	"ladder": func(t *testing.T) *cabinet {
		c := boot(t, "rules.first_to=1", "players.p1.name=Ana").choose("Solo", "Arcade")
		for range 5 {
			c.choose("Start").beatComputer().wait(play.MashTicks).choose("Climb")
		}
		return c
	},
	"kiosk": func(t *testing.T) *cabinet { return bootPolyglot(t, "kiosk.coins_per_play=1").wait(second / 4) },
	"spanish": func(t *testing.T) *cabinet {
		t.Cleanup(text.Load(text.English).Use)
		return boot(t, "language=es").choose(text.T("Solo"), text.T("How to play"))
	},
}

// sampleRoom is drawn by the view alone, so that making pictures opens no socket.
func sampleRoom(c *cabinet) *pages.Lobby {
	return &pages.Lobby{
		Title: "Ana's room", Subtitle: play.DescribeRules(engine.Versus, new(engine.Modern())), Status: text.Facts("Ping 24 ms", "Direct"), Tallied: true,
		Seats: [2]pages.LobbySeat{
			{Name: "Ana", State: "Not ready", Note: text.Facts("Rating 1040", "No handicap"), Tally: 2, Look: pages.Look{Colour: "sky", Emblem: "rocket"}},
			{Name: "Bo", State: "Ready!", Note: text.Facts("Rating 960", "Assist 1"), Ready: true, Tally: 1, Look: pages.Look{Colour: "orange", Emblem: "cat"}},
		},
		List: pages.List{Rows: []pages.Row{{Label: "Ready"}, {Label: "Say", Value: "Hello!", Adjustable: true}, {Label: "Set-up"}, {Label: "Leave"}}},
		Help: "The match starts when you are both ready.", Prompts: c.kit.Keys.Prompts("Select", "Leave"),
	}
}

// TestManualPictures is run by scripts/pictures.
func TestManualPictures(t *testing.T) {
	if *picturesDir == "" {
		t.Skip("no -pictures folder given")
	}
	for name, reach := range manualPictures {
		t.Run(name, func(t *testing.T) { reach(t).pose().savePicture(name) })
	}
	c := boot(t).pose()
	c.view.Begin(c.time.Now)
	c.view.Lobby(sampleRoom(c))
	c.view.End()
	c.savePicture("online")
}

// pose lets the screen finish arriving, at the size of the pictures.
func (c *cabinet) pose() *cabinet {
	c.fake.size = image.Pt(800, 450)
	return c.wait(1).wait(2 * second).wait(second)
}

func (c *cabinet) savePicture(name string) {
	var file bytes.Buffer
	if err := png.Encode(&file, c.view.Image()); err != nil {
		c.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*picturesDir, name+".png"), file.Bytes(), 0o644); err != nil {
		c.t.Fatal(err)
	}
}
