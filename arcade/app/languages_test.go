package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/house/party"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/input"
)

// leftAlone are the rows that would end the test, leave its language, or use the network.
var leftAlone = []string{"Quit", "Language", "Online"}

// explore tries every row of the menu that reach leads to, and of each new menu below it.
// It returns a game that is on that menu again.
func explore(c *apptest.Game, reach func() *apptest.Game, seen map[string]bool) *apptest.Game {
	if c == nil {
		c = reach()
	}
	for i := 0; c.See().List != nil && i < len(c.See().List.Rows); i++ {
		menu, row := c.Kit.Stack.Top(), c.See().List.Rows[i]
		if !pointTo(c, i) || slices.ContainsFunc(leftAlone, func(label string) bool { return row.Label == apptest.Translated(label) }) {
			continue
		}
		if row.Adjustable {
			spin(c, row)
			continue
		}
		page := c.Tap("Return").Wait(ui.Second).See()
		if name := c.Screen(); !seen[name] && page.Dialog == nil && page.Play == nil && page.Entry == nil {
			seen[name] = true
			c = explore(c, func() *apptest.Game {
				again := reach()
				pointTo(again, i)
				return again.Tap("Return").Wait(ui.Second)
			}, seen)
		}
		for presses := 0; presses < 2 && c.Kit.Stack.Holds(menu) && !c.Kit.Stack.Showing(menu); presses++ {
			c.Tap("Escape")
		}
		if !c.Kit.Stack.Showing(menu) {
			c.PowerOff()
			c = reach()
		}
	}
	return c
}

// pointTo walks the cursor to a row, and reports whether it can rest there.
func pointTo(c *apptest.Game, row int) bool {
	for presses := 0; c.See().List != nil && presses <= len(c.See().List.Rows); presses++ {
		switch seen := c.See(); {
		case row >= len(seen.List.Rows) || seen.List.Rows[row].Heading:
			return false
		case seen.List.Cursor == row:
			return true
		case seen.Horizontal:
			c.Tap("Right")
		default:
			c.Tap("Down")
		}
	}
	return false
}

// spin shows the first few values of the row under the cursor, and steps back.
func spin(c *apptest.Game, row pages.Row) {
	steps := 9
	if row.HasBar || strings.ContainsAny(row.Value, "0123456789") {
		steps = 1
	}
	for step := range steps {
		if list := c.Tap("Right").See().List; list.Rows[list.Cursor].Value == row.Value {
			return
		} else if step == steps-1 {
			c.Tap(slices.Repeat([]string{"Left"}, steps)...)
		}
	}
}

// walks lead to what no menu does.
var walks = map[string]func(t *testing.T){
	"menus": func(t *testing.T) {
		explore(nil, func() *apptest.Game { return apptest.Boot(t).WithPlayers("Ana", "Bo").Wait(ui.Second) }, map[string]bool{"title": true})
		explore(nil, func() *apptest.Game { return apptest.Boot(t).Choose("Vs computer") }, map[string]bool{"ready": true, "controls": true})
		for _, family := range []input.Family{input.Gamepad, input.Joystick} {
			c := apptest.Boot(t).Join(1, family).Choose("Versus").Wait(ui.Second).Choose("Controls").Wait(ui.Second)
			c.MoveTo("Restore defaults").Tap("Escape", "Escape").Choose("Versus", "Start").Until("play").Tap("Escape").Wait(ui.Second).Choose("Pads").Wait(ui.Second)
		}
		apptest.Boot(t).Choose(apptest.Routes["howto"]...).Wait(ui.Second).Tap("Right").Wait(ui.Second).Tap("Right").Wait(ui.Second)
		apptest.Boot(t).Choose(apptest.Routes["keytest"]...).Hold("A").Hold("S").Wait(4 * ui.Second)
		apptest.Boot(t).Choose("Options", "Controls", "Move left").Tap("Up").On("clash").Wait(ui.Second)
	},
	"games": func(t *testing.T) {
		c := apptest.LostMatch(apptest.Boot(t, "rules.first_to=2", "rules.board.height=8", "video.rates=true"))
		c.Choose("Replay").Wait(3 * ui.Second).Tap("Return").Wait(ui.Second).Tap("Escape").Choose("Review").AwaitReview()
		c.Tap("Down", "Down", "Down", "Escape").Wait(ui.Second).Choose("Title", "Records", "Replays").Settle()
		c.Await("the list", func() bool { return c.See().List.Rows[0].Value != "" }).Wait(ui.Second).Tap("Right").Wait(ui.Second)
		apptest.Watching(t).Tap("Tab").Wait(ui.Second)
		apptest.AnaAgainstBo(t, "rules.even_it_up=true").PlayOut(1).Wait(2*ui.Second).Tap("Escape").Choose("Records", "Players", "Ana").Wait(ui.Second)
		c = apptest.Boot(t).Choose("Solo", "Marathon", "Start").Until("play")
		for range 30 {
			c.Tap("Space").Run(10)
		}
		c.Wait(play.MashTicks + 4*ui.Second)
		path := apptest.FinishedBy(t, 10, engine.Dig)
		c = apptest.Boot(t).Choose("Solo", "More", "Race a ghost").Drop(path)
		c.Await("the race", func() bool { return c.Screen() == "countdown" }).Until("results", c.Lose(0)).Wait(2 * ui.Second)
	},
	"ladder": func(t *testing.T) {
		c := apptest.Boot(t, "rules.first_to=1").Choose("Solo", "Arcade")
		for range bot.MaxLevel {
			c.Wait(2 * ui.Second).Choose("Start").BeatComputer().Wait(play.MashTicks).Choose("Climb")
		}
		c.Tap("Return").On("ending").Wait(play.EndingTicks)
	},
	"learning": func(t *testing.T) {
		p := &apptest.Pupil{Game: apptest.Boot(t), Family: input.Keyboard}
		p.Choose("Solo", "Lessons").Tap("Escape").Wait(ui.Second).Tap("Escape")
		p.Study()
		p.Choose("Try the puzzles")
		p.Study()
		explore(nil, func() *apptest.Game { return apptest.Practising(t).Wait(ui.Second).Tap("Escape").Wait(ui.Second) }, map[string]bool{"title": true, "solo": true, "options": true})
	},
	"party": func(t *testing.T) {
		for _, format := range []string{"knockout", "league", "king"} {
			c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Guest 1", format)
			for c.Screen() != "champion" {
				c.Wait(2 * ui.Second).PlayByKeys(1)
			}
			c.Wait(6 * ui.Second).Choose("Standings").Wait(ui.Second)
		}
		explore(nil, func() *apptest.Game {
			return apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy,Guest 1", "league").PlayByKeys(0).Plug(1).Tap("Escape").On("party-menu")
		}, map[string]bool{"title": true, "party": true, "controls": true, "handling": true, "options": true, "results": true})
		c := apptest.Boot(t).Choose("Party", "Entrants", "Add a guest", "Add a computer", "Loam", "Add a computer", "Loam").Tap("Escape")
		c.Choose("Start").Wait(ui.Second).Reboot().Wait(ui.Second)
	},
	"crowds": func(t *testing.T) {
		c := apptest.Boot(t, "rules.first_to=1", "rules.board.height=8", "rules.items=true").Choose("Versus", "Add CPU", "Add CPU").Wait(ui.Second).Choose("Start")
		c.Until("play").Wait(ui.Second).Tap("Escape").Wait(ui.Second).Choose("Resume").Until("results", c.Lose(0), c.Lose(1), c.Lose(2)).Wait(2 * ui.Second)
		for _, format := range []string{"knockout", "cup"} {
			request, err := party.ParseRequest("Ana,Bo,Cy,Di,Ed,Flo,Gus,Hal,Ida,Jo,Kit,Lu,Maximiliane,Ned,Oz,Pat", party.Terms{Format: format, Boards: new(4)})
			if err != nil {
				t.Fatal(err)
			}
			apptest.BootIn(t, t.TempDir(), app.Options{Party: &request}).Plug(1).Plug(2).Wait(2 * ui.Second).On("party")
		}
		apptest.Boot(t).Plug(1).Plug(2).Choose("Party", "Entrants", "Add names").Join(1, input.Gamepad).Join(2, input.Gamepad).Wait(ui.Second)
	},
	"bosses": func(t *testing.T) {
		c := apptest.Boot(t).Choose("Co-op", "Boss fight").Wait(ui.Second).Choose("Start")
		c.Until("play").Wait(30*ui.Second).Until("results", c.Lose(0), c.Lose(1)).Wait(2 * ui.Second)
	},
	"daily": func(t *testing.T) {
		c := apptest.Boot(t).Choose("Solo", "Daily").Wait(ui.Second).Choose("Start")
		c.Until("results", c.Lose(0)).Wait(2 * ui.Second).Choose("Share").Wait(ui.Second)
	},
	"badges": func(t *testing.T) {
		flags := []string{"rules.first_to=1"}
		for _, player := range []string{"players.p1.", "players.p2."} {
			flags = append(flags, player+"assist=10", player+"hint=true", player+"attack_percent=200")
		}
		c := apptest.Boot(t, flags...).Choose("Versus").Wait(ui.Second).Choose("Start")
		c.Until("results", c.Lose(0)).Wait(2 * ui.Second)
	},
	"online": func(t *testing.T) {
		f := apptest.NewFriends(t)
		f.Guest.Choose("Online", "Join", "Type the code").Wait(ui.Second).Tap("Escape", "Escape").Choose("Relay").Wait(ui.Second).Tap("Escape", "Escape")
		f.Meet()
		for _, c := range f.All {
			for row := range c.See().List.Rows {
				pointTo(c, row)
			}
		}
		f.Play("Ready")
		third := f.Add(app.Online{At: f.Address})
		f.UntilOn("full", third.Choose("Online", "Join", "Paste the code"))
		f.UntilOn("play", third.Choose("Watch"))
		third.Tap("Escape")
		f.Run(ui.Second)
		third.Choose("Ask to play", "Resume")
		f.GiveUp(f.Guest)
		f.UntilOn("turn", f.Host)
		f.Host.Choose("Not yet")
		f.UntilResults(f.All...)
		f.Guest.Choose("Rematch", "Say", "Good game!")
		f.Host.Choose("Lobby", "Set-up", "First to").Tap("Escape").Choose("People", "Player 3", "Let them play").Tap("Escape")
		f.Run(ui.Second)
		third.Choose("Ready").On("changes")
		f.Guest.Tap("Escape").On("lobby").Wait(ui.Second)
	},
	"kiosk": func(t *testing.T) {
		flags := []string{"kiosk.controls=cabinet", "kiosk.coins_per_play=2", "kiosk.coin_value=0,50 €", "kiosk.idle_seconds=15"}
		c := apptest.BootKiosk(t, flags...).Wait(ui.Second).Tap("1").Tap("6", "6", "6", "6", "1").Wait(ui.Second).Tap("Right").Wait(ui.Second).Tap("Left")
		c.Tap("1").BeatComputer().Until("play").Tap("2").Wait(ui.Second).Until("play").Stir()
		c.Until("results", c.Lose(0)).Until("attract").Wait(70 * ui.Second)
		explore(nil, func() *apptest.Game { return apptest.BootKiosk(t, flags...).Tap("F2").On("operator") }, map[string]bool{"operator": true, "options": true})
		apptest.BootKiosk(t, "kiosk.pin=1234").Tap("F2").Wait(ui.Second)
		now := apptest.Friday(3, 0)
		apptest.BootAt(t, &now, "kiosk.hours=Mon-Fri 09:00-18:00").Wait(2 * ui.Second)
	},
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("it only draws, which is slow under the race detector")
	}
	apptest.InEveryLanguage(t, func(t *testing.T) {
		for name, walk := range walks {
			t.Run(name, walk)
		}
	})
}

// What programs read, and what another language will open, must not depend on the language.
func TestWhatIsStoredAndLoggedIsTheSameInEveryLanguage(t *testing.T) {
	kept := map[string]string{}
	apptest.InEveryLanguage(t, func(t *testing.T) {
		c := apptest.Boot(t, "rules.first_to=1", "rules.board.height=8")
		apptest.LostMatch(c).Tap("Escape").Choose("Versus", "Set-up", "Name").Tap("Return").On("setup").Tap("Escape", "Escape")
		c.Choose("Party", "Entrants", "Add a guest", "Add a computer", "Loam", "Add a computer", "Loam").Tap("Escape").Choose("Format", "Start")
		c.Wait(ui.Second).Tap("Return").On("countdown").Settle()
		facts := fmt.Sprintf("%v %v %s", c.Store.Replays()[0].Names[:2], c.Store.Menu(), c.LoggedLines("fixture"))
		party, err := os.ReadFile(filepath.Join(c.Dir, "party.json"))
		if err != nil {
			t.Fatal(err)
		}
		kept[apptest.Proofreading.Language] = facts + fmt.Sprint(apptest.GivenName.FindAllString(string(party), -1))
	})
	for _, name := range []string{"[Player 1 CPU 3]", `"CPU 2 #2"`, "[Guest 1 CPU 2 CPU 2"} {
		apptest.WantText(t, kept[text.English], name)
	}
	for code, facts := range kept {
		apptest.Want(t, code, facts, kept[text.English])
	}
}
