package app_test

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

var picturesDir = flag.String("pictures", "", "write the manual's pictures of screens to this folder")

// manualPictures walk to the screens that README.md and docs/ show, by the name of the picture.
var manualPictures = map[string]func(*testing.T) *apptest.Game{
	"ready": func(t *testing.T) *apptest.Game {
		return apptest.Boot(t, "players.p1.name=Ana", "players.p2.name=Bo").Choose("Versus")
	},
	"four": func(t *testing.T) *apptest.Game {
		return watch(t, engine.Versus, 40, "players.p3.seat=cpu:5", "players.p4.seat=cpu:8")
	},
	"coop": func(t *testing.T) *apptest.Game { return watch(t, engine.Coop, 40) },
	"boss": func(t *testing.T) *apptest.Game { return watch(t, engine.Boss, 30) },
	"party": func(t *testing.T) *apptest.Game {
		c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Chen,Dee,Emil,Farah,Gus,Hana", "knockout")
		for match := range 5 {
			c.PlayByKeys(engine.Seat(match % 2))
		}
		return c
	},
	"lesson": func(t *testing.T) *apptest.Game {
		p := &apptest.Pupil{Game: apptest.Boot(t).Choose("Solo", "Lessons"), Family: input.Keyboard}
		for p.Wait(ui.Second); p.Lesson().Title != "Attack"; p.Wait(3 * ui.Second) {
			if card := p.Lesson(); card.Target.Kind != engine.Empty {
				p.Place(&card)
			}
		}
		return p.Game
	},
	"review": func(t *testing.T) *apptest.Game {
		c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Versus, Seed: 3}, "rules.first_to=1", "players.p1.seat=cpu:3", "players.p2.seat=cpu:4")
		c.Until("results").Wait(2 * ui.Second).Choose("Review").AwaitReview()
		return c.Tap("Down")
	},
	"ladder": func(t *testing.T) *apptest.Game {
		c := apptest.Boot(t, "rules.first_to=1", "players.p1.name=Ana").Choose("Solo", "Arcade")
		for range 5 {
			c.Choose("Start").BeatComputer().Wait(play.MashTicks).Choose("Climb")
		}
		return c
	},
	"kiosk": func(t *testing.T) *apptest.Game {
		return apptest.BootPolyglot(t, "kiosk.coins_per_play=1").Wait(ui.Second / 4)
	},
	"spanish": func(t *testing.T) *apptest.Game {
		t.Cleanup(text.Load(text.English).Use)
		return apptest.Boot(t, "language=es").Choose(text.T("Solo"), text.T("More"), text.T("How to play"))
	},
}

// watch lets computers play a game for some seconds.
func watch(t *testing.T, mode engine.Mode, seconds int, flags ...string) *apptest.Game {
	flags = append(flags, "players.p1.seat=cpu:6", "players.p2.seat=cpu:7")
	return apptest.BootIn(t, t.TempDir(), app.Options{Mode: mode, Seed: 3, Boss: 6}, flags...).Until("play").Wait(seconds * ui.Second)
}

// sampleRoom is drawn by the view alone, so that making pictures opens no socket.
func sampleRoom(c *apptest.Game) *pages.Lobby {
	return &pages.Lobby{
		Title: "Ana's room", Subtitle: lineup.DescribeRules(engine.Versus, new(engine.Modern())), Status: text.Facts("Ping 24 ms", "Direct"), Tallied: true,
		Seats: [2]pages.LobbySeat{
			{Name: "Ana (you)", State: "Not ready", Note: text.Facts("Rating 1040", "No handicap"), Tally: 2, Look: pages.Look{Colour: "sky", Emblem: "rocket"}},
			{Name: "Bo", State: "Ready!", Note: text.Facts("Rating 960", "Assist 1"), Ready: true, Tally: 1, Look: pages.Look{Colour: "orange", Emblem: "cat"}},
		},
		List: pages.List{Rows: []pages.Row{{Label: "Ready"}, {Label: "Say"}, {Label: "Set-up"}, {Label: "Leave"}}},
		Help: "The match starts when you are both ready.", Speech: pages.Speech{Words: "Bo: One more?", Side: 1}, Prompts: c.Kit.Keys.Prompts("Select", "Leave"),
	}
}

// TestManualPictures is run by scripts/pictures.
func TestManualPictures(t *testing.T) {
	if *picturesDir == "" {
		t.Skip("no -pictures folder given")
	}
	for name, reach := range manualPictures {
		t.Run(name, func(t *testing.T) { savePicture(pose(reach(t)), name) })
	}
	c := pose(apptest.Boot(t))
	c.View.Begin(c.Time.Now)
	c.View.Lobby(sampleRoom(c))
	c.View.End()
	savePicture(c, "online")
}

// pose lets the screen finish arriving, at the size of the pictures.
func pose(c *apptest.Game) *apptest.Game {
	c.Host.Pixels = image.Pt(800, 450)
	return c.Wait(1).Wait(2 * ui.Second).Wait(ui.Second)
}

func savePicture(c *apptest.Game, name string) {
	var file bytes.Buffer
	if err := png.Encode(&file, c.View.Image()); err != nil {
		c.T.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*picturesDir, name+".png"), file.Bytes(), 0o644); err != nil {
		c.T.Fatal(err)
	}
}
