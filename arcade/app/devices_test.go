package app

import (
	"testing"
	"time"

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
	*cabinet
	device
}

func (d device) takeUp(c *cabinet) walker {
	if d.family != input.Keyboard {
		c.join(1, d.family)
	}
	return walker{c, d}
}

func (w walker) confirm() *cabinet { return w.tap(menuKeys[w.family][2]) }

func (w walker) interrupt() *cabinet {
	return w.until("play").wait(1).hold(w.pause).wait(2 * second).release(w.pause)
}

// visit opens each screen by its rows, and comes back.
func (w walker) visit(screens map[string][]string) {
	w.t.Helper()
	from := w.kit.Stack.Top()
	for name, rows := range screens {
		w.choose(rows...).on(name).wait(second)
		for presses := 0; !w.kit.Stack.Showing(from); presses++ {
			if presses > 30 { // a dialled name goes back a letter at a time
				w.t.Fatalf("no way back from %s: stuck on %s", name, w.screen())
			}
			w.tap(w.back)
		}
	}
}

// journeys go to the screens that [routes] cannot reach from a fresh title.
var journeys = map[string]func(t *testing.T, d device){
	"games": func(t *testing.T, d device) {
		for _, route := range [][]string{{"Versus"}, {"Vs computer"}, {"Solo", "Marathon"}, {"Solo", "Arcade"}} {
			w := d.takeUp(boot(t))
			w.choose(route...).wait(2 * second).choose("Start")
			w.interrupt().on("pause").choose("Resume")
			w.interrupt().on("pause").choose("Quit").wait(second)
			if w.screen() == "confirm" { // two people share this one
				w.choose("Quit")
			}
			want(t, "still in "+route[len(route)-1], w.runner.InMatch(), false)
		}
	},
	"players": func(t *testing.T, d device) {
		w := d.takeUp(boot(t).withPlayers("Ana"))
		w.choose("Records", "Players")
		w.visit(map[string][]string{"player": {"Ana"}, "name": {"Ana", "Rename"}, "confirm": {"Ana", "Delete"}})
		w.choose("New player").on("name").wait(second).tap(menuKeys[w.family][0])
		for range 20 {
			if w.screen() == "name" {
				w.confirm()
			}
		}
		w.on("player").tap(w.back).on("roster")
		want(t, "rows", len(w.see().list.Rows), 3)
	},
	"learning": func(t *testing.T, d device) {
		w := d.takeUp(boot(t))
		w.choose("Solo")
		w.visit(map[string][]string{"ghosts": {"Race a ghost"}})
		w.choose("Lessons")
		w.interrupt().choose("Skip this lesson")
		w.interrupt()
		w.visit(map[string][]string{"options": {"Options"}})
		w.choose("Leave").on("lessons").tap(w.back).choose("Practice").tap(map[input.Family]string{input.Keyboard: "Space", input.Gamepad: "Pad Y", input.Joystick: "Button 3"}[w.family])
		w.interrupt()
		w.visit(map[string][]string{"replay": {"Watch the replay"}, "review": {"Review"}, "keys": {"Keys and options"}})
		w.choose("Leave practice").on("solo")
	},
	"replays": func(t *testing.T, d device) {
		w := d.takeUp(boot(t, "rules.first_to=1", "rules.board.height=8"))
		lostMatch(w.cabinet).choose("Replay").on("replay").tap(w.more).on("replay-menu")
		w.choose("Next mark").tap(w.more).choose("Review").on("review").tap(w.back, w.back).wait(second).choose("Title", "Records", "Replays").settle()
		w.await("the list", func() bool { return w.see().list.Rows[0].Value != "" })
		w.tap(menuKeys[w.family][1]).on("replay-actions").choose("Rename").on("replay-name").until("replays", func() { w.tap(w.back) })
		w.tap(menuKeys[w.family][1]).choose("Delete").on("confirm").tap(w.back).on("replays")
	},
	"party": func(t *testing.T, d device) {
		w := d.takeUp(boot(t, "rules.first_to=1", "rules.board.height=8").withPlayers("Ana"))
		w.choose("Party")
		w.visit(map[string][]string{"party-rules": {"Rules"}, "party-players": {"Entrants", "Add saved players"}})
		w.choose("Entrants", "Add a guest", "Add a computer", "Loam", "Add a computer", "Loam").tap(w.back).choose("Format", "Start").wait(second).tap(w.back).on("party-menu")
		w.visit(map[string][]string{"party-give": {"Give the match"}, "entrant": {"Entrants", "Guest 1"}, "options": {"Options"}})
		w.tap(w.back).wait(second)
		w.confirm()
		w.interrupt().on("pause").choose("Resume").until("party", w.lose(0))
		for w.screen() != "champion" {
			w.wait(second).tap(w.back).choose("Give the match").tap(menuKeys[w.family][0])
			w.confirm().wait(second)
		}
		w.wait(6 * second)
		w.visit(map[string][]string{"standings": {"Standings"}})
	},
	"guest": func(t *testing.T, d device) {
		start := map[input.Family]string{input.Keyboard: "1", input.Gamepad: "Pad Start", input.Joystick: "Button 6"}[d.family]
		w := d.takeUp(bootKiosk(t, "kiosk.start1=1, Button 6", "rules.board.height=8"))
		w.tap(start).on("ready").choose("Learn to play")
		w.interrupt().choose("Leave").beatComputer().until("continue", w.lose(0)).wait(second).tap(start).on("ready").tap(start)
		w.until("initials", w.lose(0)).wait(second)
		for range 4 {
			w.confirm()
		}
		w.settle().on("title")
	},
	"operator": func(t *testing.T, d device) {
		w := d.takeUp(bootKiosk(t).tap("F2").on("operator")) // the service switch is behind the lock
		w.visit(map[string][]string{
			"venue": {"Venue"}, "sign": {"Venue", "Name"}, "hours": {"Hours"}, "books": {"Books"}, "days": {"Books", "Day by day"},
			"options": {"Options"}, "removescore": {"Remove a score"}, "confirm": {"Reset scores"},
		})
		w.choose("Input test").on("inputtest").hold(w.back).wait(5 * second).release(w.back).on("operator").tap(w.back).on("title")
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
	c := boot(t).join(1, input.Joystick).choose("Vs computer", "Start")
	want(t, "prompt", c.see().play.Prompts[0].Text, "Hold to pause")
	want(t, "prompts in play", len(c.until("play").see().play.Prompts), 0)
	c.hold("Hat Up").wait(second / 3).release("Hat Up").wait(second).on("play")
	c.hold("Hat Up").hold("Hat Left").wait(second).on("play").release("Hat Left").release("Hat Up")
	c.join(2, input.Joystick).send(c.edge(2, "Hat Up", input.Pressed)).wait(second).on("play")
	want(t, "cursor", c.hold("Hat Up").wait(2*second).on("pause").see().list.Cursor, 0)

	bootKiosk(t).join(1, input.Joystick).tap("1").until("play").hold("Hat Up").wait(second).on("play")
}

func TestACabinetsLessonSaysHowToSkipIt(t *testing.T) {
	c := bootKiosk(t, "kiosk.controls=cabinet").tap("1").moveTo("Learn to play").tap("Left Ctrl").wait(second)
	wantText(t, c.see().play.Prompts[0].Text, "START to skip")
	c.tap("1").on("pause").row("Skip this lesson")
}

func TestTheBooksGivePlayTimeInHoursAndMinutes(t *testing.T) {
	c := bootKiosk(t).tap("F2").choose("Books")
	want(t, "none", c.value("Play time"), "0 min")
	c.store.AddPlayTime(26*time.Hour + 5*time.Minute)
	want(t, "a day's", c.settle().tap("Escape").choose("Books").value("Play time"), "26 h 5 min")
}
