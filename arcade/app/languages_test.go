package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/screen/play"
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
func explore(c *cabinet, reach func() *cabinet, seen map[string]bool) *cabinet {
	if c == nil {
		c = reach()
	}
	for i := 0; c.see().list != nil && i < len(c.see().list.Rows); i++ {
		menu, row := c.kit.Stack.Top(), c.see().list.Rows[i]
		if !c.pointTo(i) || slices.ContainsFunc(leftAlone, func(label string) bool { return row.Label == translated(label) }) {
			continue
		}
		if row.Adjustable {
			c.spin(row)
			continue
		}
		page := c.tap("Return").wait(second).see()
		if name := c.screen(); !seen[name] && page.dialog == nil && page.play == nil && page.entry == nil {
			seen[name] = true
			c = explore(c, func() *cabinet {
				again := reach()
				again.pointTo(i)
				return again.tap("Return").wait(second)
			}, seen)
		}
		for presses := 0; presses < 2 && c.kit.Stack.Holds(menu) && !c.kit.Stack.Showing(menu); presses++ {
			c.tap("Escape")
		}
		if !c.kit.Stack.Showing(menu) {
			c.powerOff()
			c = reach()
		}
	}
	return c
}

// pointTo walks the cursor to a row, and reports whether it can rest there.
func (c *cabinet) pointTo(row int) bool {
	for presses := 0; c.see().list != nil && presses <= len(c.see().list.Rows); presses++ {
		switch seen := c.see(); {
		case row >= len(seen.list.Rows) || seen.list.Rows[row].Heading:
			return false
		case seen.list.Cursor == row:
			return true
		case seen.horizontal:
			c.tap("Right")
		default:
			c.tap("Down")
		}
	}
	return false
}

// spin shows the first few values of the row under the cursor, and steps back.
func (c *cabinet) spin(row pages.Row) {
	steps := 9
	if row.HasBar || strings.ContainsAny(row.Value, "0123456789") {
		steps = 1
	}
	for step := range steps {
		if list := c.tap("Right").see().list; list.Rows[list.Cursor].Value == row.Value {
			return
		} else if step == steps-1 {
			c.tap(slices.Repeat([]string{"Left"}, steps)...)
		}
	}
}

// walks lead to what no menu does.
var walks = map[string]func(t *testing.T){
	"menus": func(t *testing.T) {
		explore(nil, func() *cabinet { return boot(t).withPlayers("Ana", "Bo").wait(second) }, map[string]bool{"title": true})
		explore(nil, func() *cabinet { return boot(t).choose("Vs computer") }, map[string]bool{"ready": true, "controls": true})
		for _, family := range []input.Family{input.Gamepad, input.Joystick} {
			c := boot(t).join(1, family).choose("Versus").wait(second).choose("Controls").wait(second)
			c.moveTo("Restore defaults").tap("Escape", "Escape").choose("Versus", "Start").until("play").tap("Escape").wait(second).choose("Pads").wait(second)
		}
		boot(t).choose(routes["howto"]...).wait(second).tap("Right").wait(second).tap("Right").wait(second)
		boot(t).choose(routes["keytest"]...).hold("A").hold("S").wait(4 * second)
		boot(t).choose("Options", "Controls", "Move left").tap("Up").on("clash").wait(second)
	},
	"games": func(t *testing.T) {
		c := lostMatch(boot(t, "rules.first_to=2", "rules.board.height=8", "video.rates=true"))
		c.choose("Replay").wait(3 * second).tap("Return").wait(second).tap("Escape").choose("Review").awaitReview()
		c.tap("Down", "Down", "Down", "Escape").wait(second).choose("Title", "Records", "Replays").settle()
		c.await("the list", func() bool { return c.see().list.Rows[0].Value != "" }).wait(second).tap("Right").wait(second)
		watching(t).tap("Tab").wait(second)
		anaAgainstBo(t, "rules.even_it_up=true").playOut(1).wait(2*second).tap("Escape").choose("Records", "Players", "Ana").wait(second)
		c = boot(t).choose("Solo", "Marathon", "Start").until("play")
		for range 30 {
			c.tap("Space").run(10)
		}
		c.wait(play.MashTicks + 4*second)
		path := finishedBy(t, 10, engine.Dig)
		c = boot(t).choose("Solo", "Race a ghost").drop(path)
		c.await("the race", func() bool { return c.screen() == "countdown" }).until("results", c.lose(0)).wait(2 * second)
	},
	"ladder": func(t *testing.T) {
		c := boot(t, "rules.first_to=1").choose("Solo", "Arcade")
		for range bot.MaxLevel {
			c.wait(2 * second).choose("Start").beatComputer().wait(play.MashTicks).choose("Climb")
		}
		c.tap("Return").on("ending").wait(play.EndingTicks)
	},
	"learning": func(t *testing.T) {
		p := &pupil{cabinet: boot(t), family: input.Keyboard}
		p.choose("Solo", "Lessons").tap("Escape").wait(second).tap("Escape")
		p.study()
		p.choose("Try the puzzles")
		p.study()
		explore(nil, func() *cabinet { return practising(t).wait(second).tap("Escape").wait(second) }, map[string]bool{"title": true, "solo": true, "options": true})
	},
	"party": func(t *testing.T) {
		for _, format := range []string{"knockout", "league", "king"} {
			c := bootParty(t, t.TempDir(), "Ana,Bo,Guest 1", format)
			for c.screen() != "champion" {
				c.wait(2 * second).playByKeys(1)
			}
			c.wait(6 * second).choose("Standings").wait(second)
		}
		explore(nil, func() *cabinet {
			return bootParty(t, t.TempDir(), "Ana,Bo,Cy,Guest 1", "league").playByKeys(0).plug(1).tap("Escape").on("party-menu")
		}, map[string]bool{"title": true, "party": true, "controls": true, "handling": true, "options": true, "results": true})
		c := boot(t).choose("Party", "Entrants", "Add a guest", "Add a computer", "Loam", "Add a computer", "Loam").tap("Escape")
		c.choose("Start").wait(second).reboot().wait(second)
	},
	"badges": func(t *testing.T) {
		flags := []string{"rules.first_to=1"}
		for _, player := range []string{"players.p1.", "players.p2."} {
			flags = append(flags, player+"assist=10", player+"hint=true", player+"attack_percent=200")
		}
		c := boot(t, flags...).choose("Versus").wait(second).choose("Start")
		c.until("results", c.lose(0)).wait(2 * second)
	},
	"online": func(t *testing.T) {
		f := newFriends(t)
		f.guest.choose("Online", "Join", "Type the code").wait(second).tap("Escape", "Escape").choose("Relay").wait(second).tap("Escape", "Escape")
		f.meet()
		for _, c := range f.all {
			for row := range c.see().list.Rows {
				c.pointTo(row)
			}
		}
		f.play("Ready")
		f.guest.tap("Escape").wait(second).choose("Give up", "Give up")
		f.untilResults(f.host, f.guest)
	},
	"kiosk": func(t *testing.T) {
		flags := []string{"kiosk.controls=cabinet", "kiosk.coins_per_play=2", "kiosk.coin_value=0,50 €", "kiosk.idle_seconds=15"}
		c := bootKiosk(t, flags...).wait(second).tap("1").tap("5", "5", "5", "5", "1").wait(second).tap("Right").wait(second).tap("Left")
		c.tap("1").beatComputer().until("play").tap("2").wait(second).until("play").stir()
		c.until("results", c.lose(0)).until("attract").wait(70 * second)
		explore(nil, func() *cabinet { return bootKiosk(t, flags...).tap("F2").on("operator") }, map[string]bool{"operator": true, "options": true})
		bootKiosk(t, "kiosk.pin=1234").tap("F2").wait(second)
		now := friday(3, 0)
		bootAt(t, &now, "kiosk.hours=Mon-Fri 09:00-18:00").wait(2 * second)
	},
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("it only draws, which is slow under the race detector")
	}
	inEveryLanguage(t, func(t *testing.T) {
		for name, walk := range walks {
			t.Run(name, walk)
		}
	})
}

// What programs read, and what another language will open, must not depend on the language.
func TestWhatIsStoredAndLoggedIsTheSameInEveryLanguage(t *testing.T) {
	kept := map[string]string{}
	inEveryLanguage(t, func(t *testing.T) {
		c := boot(t, "rules.first_to=1", "rules.board.height=8")
		lostMatch(c).tap("Escape").choose("Versus", "Set-up", "Name").tap("Return").on("setup").tap("Escape", "Escape")
		c.choose("Party", "Entrants", "Add a guest", "Add a computer", "Loam", "Add a computer", "Loam").tap("Escape").choose("Start")
		c.wait(second).tap("Return").on("countdown").settle()
		facts := fmt.Sprintf("%v %v %s", c.store.Replays()[0].Names, c.store.Menu(), c.loggedLines("fixture"))
		party, err := os.ReadFile(filepath.Join(c.dir, "party.json"))
		if err != nil {
			t.Fatal(err)
		}
		kept[proofreading.language] = facts + fmt.Sprint(givenName.FindAllString(string(party), -1))
	})
	for _, name := range []string{"[Player 1 CPU 3]", `"CPU 2 #2"`, "[Guest 1 CPU 2 CPU 2"} {
		wantText(t, kept[text.English], name)
	}
	for code, facts := range kept {
		want(t, code, facts, kept[text.English])
	}
}
