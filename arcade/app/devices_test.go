package app_test

import (
	"slices"
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/input"
)

// device is one sort of device, with no more buttons than the barest of them has.
type device struct {
	family     input.Family
	back, more string // more opens the replay viewer's menu
	pause      string // held
}

var devices = map[string]device{
	"keyboard": {input.Keyboard, "Escape", "Tab", "Escape"},
	"pad":      {input.Gamepad, "Pad B", "Pad X", "Pad Start"},
	"stick":    {input.Joystick, "Button 2", "Button 3", "Hat Up"},
}

// walker plays on one device alone.
type walker struct {
	*apptest.Game
	device
}

func (d device) takeUp(c *apptest.Game) walker {
	if d.family != input.Keyboard {
		c.Join(1, d.family)
	}
	return walker{c, d}
}

func (w walker) confirm() *apptest.Game { return w.Tap(apptest.MenuKeys[w.family][2]) }

func (w walker) interrupt() *apptest.Game {
	return w.Until("play").Wait(1).Hold(w.pause).Wait(2 * ui.Second).Release(w.pause)
}

// visit opens each screen by its rows, and comes back.
func (w walker) visit(screens map[string][]string) {
	w.T.Helper()
	from := w.Kit.Stack.Top()
	for name, rows := range screens {
		w.Choose(rows...).On(name).Wait(ui.Second)
		for presses := 0; !w.Kit.Stack.Showing(from); presses++ {
			if presses > 30 { // a name goes back a letter at a time
				w.T.Fatalf("no way back from %s: stuck on %s", name, w.Screen())
			}
			w.Tap(w.back)
		}
	}
}

// journeys go to the screens that [routes] cannot reach from a fresh title.
var journeys = map[string]func(t *testing.T, d device){
	"games": func(t *testing.T, d device) {
		for _, route := range [][]string{{"Versus"}, {"Vs computer"}, {"Solo", "Marathon"}, {"Solo", "Arcade"}} {
			w := d.takeUp(apptest.Boot(t))
			w.Choose(route...).Wait(2 * ui.Second).Choose("Start")
			w.interrupt().On("pause").Choose("Resume")
			w.interrupt().On("pause").Choose("Quit").Wait(ui.Second)
			if w.Screen() == "confirm" { // two people share this one
				w.Choose("Quit")
			}
			apptest.Want(t, "still in "+route[len(route)-1], w.Runner.InMatch(), false)
		}
	},
	"players": func(t *testing.T, d device) {
		w := d.takeUp(apptest.Boot(t).WithPlayers("Ana"))
		w.Choose("Records", "Players")
		w.visit(map[string][]string{"player": {"Ana"}, "name": {"Ana", "Rename"}, "confirm": {"Ana", "Delete"}})
		w.Choose("New player").On("name").Wait(ui.Second)
		if w.family != input.Keyboard {
			w.confirm().Tap(slices.Repeat(apptest.MenuKeys[w.family][:1], 6)...) // a letter, and then down to OK
		}
		w.Tap(apptest.MenuKeys[w.family][0])
		w.confirm()
		w.On("player").Tap(w.back).On("roster")
		apptest.Want(t, "rows", len(w.See().List.Rows), 3)
	},
	"learning": func(t *testing.T, d device) {
		w := d.takeUp(apptest.Boot(t))
		w.Choose("Solo")
		w.visit(map[string][]string{"ghosts": {"More", "Race a ghost"}})
		w.Choose("Lessons")
		w.interrupt().Choose("Skip this lesson")
		w.interrupt()
		w.visit(map[string][]string{"options": {"Options"}})
		w.Choose("Leave").On("lessons").Tap(w.back).Choose("Practice").Tap(map[input.Family]string{input.Keyboard: "Space", input.Gamepad: "Pad Y", input.Joystick: "Button 3"}[w.family])
		w.interrupt()
		w.visit(map[string][]string{"replay": {"Watch the replay"}, "review": {"Review"}, "keys": {"Keys and options"}})
		w.Choose("Leave practice").On("solo")
	},
	"replays": func(t *testing.T, d device) {
		w := d.takeUp(apptest.Boot(t, "rules.first_to=1", "rules.board.height=8"))
		apptest.LostMatch(w.Game).Choose("Replay").On("replay").Tap(w.more).On("replay-menu")
		w.Choose("Next mark").Tap(w.more).Choose("Review").On("review").Tap(w.back, w.back).Wait(ui.Second).Choose("Title", "Records", "Replays").Settle()
		w.Await("the list", func() bool { return w.See().List.Rows[0].Value != "" })
		w.Tap(apptest.MenuKeys[w.family][1]).On("replay-actions").Choose("Rename").On("replay-name").Until("replays", func() { w.Tap(w.back) })
		w.Tap(apptest.MenuKeys[w.family][1]).Choose("Delete").On("confirm").Tap(w.back).On("replays")
	},
	"party": func(t *testing.T, d device) {
		w := d.takeUp(apptest.Boot(t, "rules.first_to=1", "rules.board.height=8").WithPlayers("Ana"))
		w.Choose("Party")
		w.visit(map[string][]string{"party-rules": {"Rules"}, "party-players": {"Entrants", "Add saved players"}})
		w.Choose("Entrants", "Add a guest", "Add a computer", "Loam", "Add a computer", "Loam").Tap(w.back).Choose("Format", "Start").Wait(ui.Second).Tap(w.back).On("party-menu")
		w.visit(map[string][]string{"party-give": {"Give the match"}, "entrant": {"Entrants", "Guest 1"}, "options": {"Options"}})
		w.Tap(w.back).Wait(ui.Second)
		w.confirm()
		w.interrupt().On("pause").Choose("Resume").Until("party", w.Lose(0))
		for w.Screen() != "champion" {
			w.Wait(ui.Second).Tap(w.back).Choose("Give the match").Tap(apptest.MenuKeys[w.family][0])
			w.confirm().Wait(ui.Second)
		}
		w.Wait(6 * ui.Second)
		w.visit(map[string][]string{"standings": {"Standings"}})
	},
	"guest": func(t *testing.T, d device) {
		start := map[input.Family]string{input.Keyboard: "1", input.Gamepad: "Pad Start", input.Joystick: "Button 6"}[d.family]
		w := d.takeUp(apptest.BootKiosk(t, "kiosk.start1=1, Button 6", "rules.board.height=8"))
		w.Tap(start).On("ready").Choose("Learn to play")
		w.interrupt().Choose("Leave").BeatComputer().Until("continue", w.Lose(0)).Wait(ui.Second).Tap(start).On("ready").Tap(start)
		w.Until("initials", w.Lose(0)).Wait(ui.Second)
		for range 4 {
			w.confirm()
		}
		w.Settle().On("title")
	},
	"operator": func(t *testing.T, d device) {
		w := d.takeUp(apptest.BootKiosk(t).Tap("F2").On("operator")) // the service switch is behind the lock
		w.visit(map[string][]string{
			"venue": {"Venue"}, "sign": {"Venue", "Name"}, "hours": {"Hours"}, "books": {"Books"}, "days": {"Books", "Day by day"},
			"options": {"Options"}, "removescore": {"Remove a score"}, "confirm": {"Reset scores"},
		})
		w.Choose("Input test").On("inputtest").Hold(w.back).Wait(5 * ui.Second).Release(w.back).On("operator").Tap(w.back).On("title")
	},
}

func TestEveryJourneyCanBeMadeOnEachDeviceAlone(t *testing.T) {
	for name, journey := range journeys {
		for family, d := range devices {
			t.Run(name+"/"+family, func(t *testing.T) { journey(t, d) })
		}
	}
}

func TestOnlyAPlayersStickHeldStraightUpPauses(t *testing.T) {
	c := apptest.Boot(t).Join(1, input.Joystick).Choose("Vs computer", "Start")
	apptest.Want(t, "prompt", c.See().Play.Prompts[0].Text, "Hold to pause")
	apptest.Want(t, "prompts in play", len(c.Until("play").See().Play.Prompts), 0)
	c.Hold("Hat Up").Wait(ui.Second / 3).Release("Hat Up").Wait(ui.Second).On("play")
	c.Hold("Hat Up").Hold("Hat Left").Wait(ui.Second).On("play").Release("Hat Left").Release("Hat Up")
	c.Join(2, input.Joystick).Send(c.Edge(2, "Hat Up", input.Pressed)).Wait(ui.Second).On("play")
	apptest.Want(t, "cursor", c.Hold("Hat Up").Wait(2*ui.Second).On("pause").See().List.Cursor, 0)

	apptest.BootKiosk(t).Join(1, input.Joystick).Tap("1").Until("play").Hold("Hat Up").Wait(ui.Second).On("play")
}
