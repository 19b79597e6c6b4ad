package tbp

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"isodrop/engine"
	"isodrop/engine/bot"
)

const fakeFlag = "-be-a-bot"

// TestMain lets the test binary stand in for an outside bot.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == fakeFlag {
		beBot(os.Args[2], os.Args[3:])
		return
	}
	os.Exit(m.Run())
}

func suggestion(moves ...string) string {
	return `{"type":"suggestion","moves":[` + strings.Join(moves, ",") + `]}`
}

func located(kind, orientation string, x, y int, spin string) string {
	return fmt.Sprintf(`{"location":{"type":%q,"orientation":%q,"x":%d,"y":%d},"spin":%q}`, kind, orientation, x, y, spin)
}

func everyPiece(x, y int, spin string) (moves []string) {
	for _, kind := range "TJLSZIO" {
		moves = append(moves, located(string(kind), "north", x, y, spin))
	}
	return moves
}

// upright puts every piece on its end in a column, at each of some heights.
func upright(x int, heights ...int) (moves []string) {
	for _, kind := range "TJLSZIO" {
		for _, y := range heights {
			moves = append(moves, located(string(kind), "east", x, y, "none"))
		}
	}
	return moves
}

// fakes holds what each fake bot does when asked for a move.
var fakes = map[string]func(){
	"hang":    func() { time.Sleep(time.Minute) },
	"die":     func() { fmt.Fprintln(os.Stderr, "starting\nout of ideas"); os.Exit(3) },
	"babble":  func() { fmt.Println("\x1b[2Jhello") },
	"endless": func() { fmt.Print(strings.Repeat("x", 2*maxLineBytes)) },
	"refuse":  func() { fmt.Println(`{"type":"error","reason":"unsupported_rules"}`) },
	"ready":   func() { fmt.Println(`{"type":"ready"}`) },
	"empty":   func() { fmt.Println(suggestion()) },
	"shape":   func() { fmt.Println(`{"type":"suggestion","moves":7}`) },
	"letter":  func() { fmt.Println(suggestion(located("Q", "north", 4, 0, "none"))) },
	"float":   func() { fmt.Println(suggestion(everyPiece(4, 9, "none")...)) },
	"wrap":    func() { fmt.Println(suggestion(everyPiece(260, 256, "none")...)) },
	"corner":  func() { fmt.Println(suggestion(upright(0, 1, 2)...)) },
	"boast": func() {
		fmt.Println(suggestion(append(everyPiece(4, 9, "none"), everyPiece(4, 0, "full")...)...))
	},
	"chatter": func() {
		for {
			fmt.Println(`{"type":"thinking","moves":"none yet"}`)
			time.Sleep(time.Millisecond)
		}
	},
}

func beBot(name string, args []string) {
	switch name {
	case "honest":
		log, _ := os.Create(args[0])
		_ = Serve(io.TeeReader(os.Stdin, log), os.Stdout, 6)
		return
	case "game": // it seats the bot that it is given, and waits to be killed
		if _, err := Start(args[0], bot.Options{Live: true}); err == nil {
			fmt.Println("started")
			time.Sleep(time.Minute)
		}
	case "mute":
		time.Sleep(time.Minute)
	}
	fmt.Print("\ufeff" + `{"type":"info","name":"fake"}` + "\r\n\r\n")
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch h, _ := decode[header](lines.Bytes()); h.Type {
		case "rules":
			fmt.Println(`{"type":"ready"}`)
		case "suggest":
			fakes[name]()
		}
	}
}

func startFake(t *testing.T, live bool, args ...string) *client {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	driver, err := Start("'"+strings.Join(append([]string{self, fakeFlag}, args...), "' '")+"'", bot.Options{Live: live})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(driver.Close)
	return driver.(*client)
}

// playUntil runs a match, calling see with each event, until it says stop or a driver fails.
func playUntil(m *engine.Match, see func(engine.Event) bool, drivers ...bot.Driver) error {
	for m.Stage != engine.MatchOver {
		var events []engine.Event
		for seat, d := range engine.BySeat(drivers) {
			// A live bot is given its time in ticks, and these would take none.
			if c, ok := d.(*client); ok && c.live && c.owed != "" {
				for start := time.Now(); len(c.process.replies) == 0 && time.Since(start) < c.patience[c.owed]/100; {
					time.Sleep(100 * time.Microsecond)
				}
			}
			edges, err := d.Edges(m, seat, nil)
			if err != nil {
				return err
			}
			for _, e := range edges {
				events = m.Apply(seat, e, events)
			}
		}
		if slices.ContainsFunc(m.Advance(events), see) {
			break
		}
	}
	return nil
}

func newMatch(rules engine.Rules) *engine.Match {
	return new(engine.NewMatch(engine.Setup{Rules: rules, Seed: 2, Players: [engine.MaxSeats]engine.Player{bot.Handling(), bot.Handling()}}))
}

func never(engine.Event) bool { return false }

func TestBadBotsForfeit(t *testing.T) {
	for name, want := range map[string]string{
		"mute":    "the bot sent no info message within 200ms",
		"hang":    "the bot sent no suggestion message within 200ms",
		"chatter": "the bot sent no suggestion message within 200ms",
		"die":     `the bot ended (exit status 3), saying "out of ideas"`,
		"babble":  `the bot sent nonsense: "\x1b[2Jhello" is not a JSON object with a type`,
		"endless": "the bot sent nonsense: a line is longer than 1 MB",
		"refuse":  `the bot gave up: "unsupported_rules"`,
		"ready":   "the bot sent ready when suggestion was due",
		"empty":   "the bot suggested no move",
		"shape":   "the bot sent nonsense: moves cannot be a JSON number",
		"letter":  `the bot sent nonsense: "Q" is not a piece`,
		"float":   "the bot suggested no legal move: T north at 4,9 is not a resting place that the piece can reach",
		"wrap":    "the bot suggested no legal move: T north at 260,256 is off the board",
	} {
		for _, live := range []bool{false, true} {
			t.Run(fmt.Sprint(name, " live ", live), func(t *testing.T) {
				t.Parallel()
				c := startFake(t, live, name)
				if _, wait, timed := strings.Cut(want, "sent no "); timed {
					c.patience[strings.Fields(wait)[0]] = 200 * time.Millisecond
				}
				m := newMatch(engine.Modern())
				if err := playUntil(m, never, c); err == nil || err.Error() != want {
					t.Fatalf("got %v", err)
				}
				if _, err := c.Edges(m, 0, nil); err == nil {
					t.Error("it plays on after its forfeit")
				}
				<-c.process.ended
			})
		}
	}
}

func TestSpinsAreOursToJudge(t *testing.T) {
	for seed := range uint64(100) {
		m := new(engine.NewMatch(engine.NewSetup(engine.Modern(), seed)))
		if m.Games[0].Next[0] != engine.T {
			continue
		}
		c := startFake(t, false, "boast")
		var locked engine.Event
		err := playUntil(m, func(e engine.Event) bool { locked = e; return e.Kind == engine.EventLock }, c)
		want := [4]engine.Cell{{X: 3}, {X: 4}, {X: 4, Y: 1}, {X: 5}}
		if err != nil || locked.Piece.Cells() != want || locked.Clear.Spin != engine.NoSpin || c.move.Spin != engine.NoSpin {
			t.Errorf("locked %+v, %v", locked, err)
		}
		return
	}
	t.Fatal("no seed starts with a T")
}

func TestOurOwnBotPlaysAMatch(t *testing.T) {
	for _, live := range []bool{false, true} {
		log := filepath.Join(t.TempDir(), "heard")
		rules := engine.Modern()
		rules.FirstTo, rules.SuddenDeathAt, rules.SuddenDeathEvery = 2, 1200, 90
		m, c, surprises := newMatch(rules), startFake(t, live, "honest", log), 0
		err := playUntil(m, func(e engine.Event) bool {
			if e.Kind == engine.EventGarbage && e.Seat == 0 || e.Kind == engine.EventRoundStart {
				surprises++
			}
			return false
		}, c, bot.New(5, bot.Options{PPS: 2}))
		c.Close()
		if err != nil || m.Totals(0).Attack < 30 || surprises < 4 {
			t.Fatalf("%v, %+v, %d surprises", err, m.Totals(0), surprises)
		}
		heard, _ := os.ReadFile(log)
		// The garbage that ends a round, and the new round, are one surprise.
		restarts := bytes.Count(heard, []byte(`{"type":"stop"}`+"\n"+`{"type":"start"`))
		if restarts < surprises-m.Round || restarts > surprises {
			t.Errorf("%d restarts for %d surprises", restarts, surprises)
		}
	}
}

func TestGravityIsNoFoul(t *testing.T) {
	rules := engine.Modern().ForMode(engine.Endless)
	rules.StartLevel = engine.MaxStartLevel
	m := newMatch(rules)
	c := startFake(t, true, "honest", filepath.Join(t.TempDir(), "heard"))
	if err := playUntil(m, func(engine.Event) bool { return m.Totals(0).Pieces == 60 }, c); err != nil || m.Totals(0).Lines == 0 {
		t.Errorf("%v, %+v", err, m.Totals(0))
	}
}

func TestATopThatTheBotCannotSeeIsNoFoul(t *testing.T) {
	const wall = 14 // rows, between where a piece appears and the corner that the bot wants
	for name, well := range map[string]struct{ height, solid int }{"a low board": {10, 0}, "sudden death": {20, 10}} {
		rules := engine.Modern()
		rules.Height = well.height
		m := newMatch(rules)
		if err := playUntil(m, func(e engine.Event) bool { return e.Kind == engine.EventSpawn }); err != nil {
			t.Fatal(err)
		}
		tall := engine.Modern()
		tall.Height = well.solid + wall
		rows := slices.Concat(slices.Repeat([]string{"..X......."}, wall), slices.Repeat([]string{"XXXXXXXXXX"}, well.solid))
		space, err := engine.ParseSpace(&tall, rows)
		if err != nil {
			t.Fatal(err)
		}
		space.Floor = well.solid
		m.Games[0].Space = space
		err = playUntil(m, func(e engine.Event) bool { return e.Kind == engine.EventLock }, startFake(t, false, "corner"))
		if err != nil || m.Totals(0).Pieces != 1 {
			t.Errorf("%s: %v after %d pieces", name, err, m.Totals(0).Pieces)
		}
	}
}

func TestMissingProgram(t *testing.T) {
	if _, err := Start(filepath.Join(t.TempDir(), "absent"), bot.Options{}); err == nil || !strings.Contains(err.Error(), "cannot be started") {
		t.Errorf("got %v", err)
	}
}

func TestAProgramInThisFolderNeedsItsPath(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mybot.exe", nil, 0o700); err != nil {
		t.Fatal(err)
	}
	for command, hinted := range map[string]bool{"mybot.exe --fast": true, "absent.exe": false} {
		if err := CheckProgram(command); err == nil || strings.Contains(err.Error(), "write ./") != hinted {
			t.Errorf("%s: %v", command, err)
		}
	}
}

func TestBagIsCountedFromWhatIsInSight(t *testing.T) {
	m := newMatch(engine.Modern().ForMode(engine.Endless))
	var bag []piece
	err := playUntil(m, func(e engine.Event) bool {
		if g := &m.Games[0]; e.Kind == engine.EventSpawn && !g.HoldUsed {
			start := startOf(&m.Rules, g)
			// The first hold deals a piece out of turn.
			if dealt := start.Queue[len(start.Queue)-1]; bag != nil && !slices.Contains(bag, dealt) {
				t.Errorf("%v was dealt from the bag %v", dealt, bag)
			}
			if bag = start.Randomizer.BagState; g.Held == engine.Empty {
				bag = nil
			}
		}
		return m.Totals(0).Pieces == 50
	}, bot.New(5, bot.Options{}))
	if err != nil || len(bag) == 0 {
		t.Errorf("%v, bag %v", err, bag)
	}
}

func TestABotOnTheFourthBoardPlaysOnWhenOutAndComesBack(t *testing.T) {
	for _, live := range []bool{false, true} {
		setup := engine.NewSetup(engine.Modern(), 1)
		setup.Seating, setup.Rules.FirstTo = engine.NewSeating(4, engine.Teams{1, 1, 2, 2}), 1
		m, c, backAt := engine.NewMatch(setup), startFake(t, live, "honest", filepath.Join(t.TempDir(), "heard")), 0
		own, gentle := &m.Games[3], bot.Options{PPS: 0.5}
		err := playUntil(&m, func(e engine.Event) bool {
			switch {
			case e.Seat != 3:
			case e.Kind == engine.EventSpawn && own.Stats.Pieces >= 3 && !own.Out && backAt == 0:
				m.Apply(3, engine.Press(engine.HardDrop), nil)
				m.Apply(3, engine.Release(engine.HardDrop), nil)
			case e.Kind == engine.EventBack:
				backAt = own.Stats.Lines
			}
			return backAt > 0 && own.Stats.Lines >= backAt+4
		}, bot.New(5, gentle), bot.New(5, gentle), bot.New(5, gentle), c)
		if err != nil || backAt == 0 || own.Out || m.Stage != engine.Playing {
			t.Errorf("live %v: %v, back after %d lines, %+v", live, err, backAt, own.Stats)
		}
	}
}
