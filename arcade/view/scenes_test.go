package view

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/input"
)

const tick = time.Second / engine.TicksPerSecond

var (
	smallest = image.Pt(640, 480)
	hd       = image.Pt(1280, 720)
	fullHD   = image.Pt(1920, 1080)
	portrait = image.Pt(720, 1280)
	shapes   = []image.Point{smallest, hd, {1680, 720}, portrait, {800, 800}}

	allThemes = []Theme{Midnight, Classic, Contrast}
)

func styled(look Theme, flat bool) Style {
	style := defaultStyle()
	style.Theme, style.Flat = look, flat
	return style
}

// step is a match after one tick, with what happened in it.
type step struct {
	match  engine.Match
	events []engine.Event
}

// record plays a round between computer players, to its end or for so many ticks.
func record(rules engine.Rules, levels [2]int, pps float64, ticks int) []step {
	return recordMatch(engine.NewSetup(rules, 7), levels[:], pps, ticks)
}

func recordMatch(setup engine.Setup, levels []int, pps float64, ticks int) []step {
	for seat := range levels {
		setup.Players[seat] = bot.Handling()
	}
	m := engine.NewMatch(setup)
	var drivers []bot.Driver
	for seat := range m.Seats() {
		drivers = append(drivers, bot.New(levels[seat], bot.Options{Seed: uint64(seat), PPS: pps}))
		defer drivers[seat].Close()
	}
	var steps []step
	for len(steps) < ticks && m.Stage == engine.Playing {
		var events []engine.Event
		for seat, driver := range engine.BySeat(drivers) {
			edges, err := driver.Edges(&m, seat, nil)
			if err != nil {
				panic(err)
			}
			for _, edge := range edges {
				events = m.Apply(seat, edge, events)
			}
		}
		events = m.Advance(events)
		steps = append(steps, step{m, events})
	}
	return steps
}

// fastRound is the last 15 seconds of a round between two players at four pieces a second.
var fastRound = sync.OnceValue(func() []step {
	steps := record(engine.Modern(), [2]int{9, 6}, 4, 3*3600)
	return steps[max(len(steps)-15*engine.TicksPerSecond, 0):]
})

var (
	somePrompts = []pages.Prompt{{Caps: capsNamed("Up", "Down"), Text: "Move"}, {Caps: capsNamed("Space", "Return", "Pad A"), Text: "Select"}, {Caps: capsNamed("Escape"), Text: "Back"}}
	twoSeats    = []pages.Player{{Name: "Player 1", Ghost: true, Badge: "STREAK 3"}, {Name: "Player 2", Badge: "+50% ATTACK", Ghost: true}}
)

func playPage(m *engine.Match, players []pages.Player) *pages.Play {
	return new(pages.NewPlay(m, "", players...))
}

func frame(v *View, now time.Duration, draw func(*View)) ([]uint32, []image.Rectangle) {
	v.Begin(now)
	draw(v)
	return v.End()
}

// stepPage is kept, so that showing a step allocates nothing.
var stepPage = playPage(stillMatch(engine.Modern()), twoSeats)

// playStep shows one step at its own time.
func playStep(v *View, s *step) ([]uint32, []image.Rectangle) { return showStep(v, stepPage, s) }

func showStep(v *View, page *pages.Play, s *step) ([]uint32, []image.Rectangle) {
	now := time.Duration(s.match.Tick) * tick
	v.Observe(&s.match, s.events, now)
	v.Begin(now)
	page.Show(&s.match)
	v.Play(page)
	return v.End()
}

// stillMatch has the same stack, drawn in ASCII, on each board, and a piece in play.
func stillMatch(rules engine.Rules, rows ...string) *engine.Match {
	m := engine.NewMatch(engine.NewSetup(rules, 3))
	m.Advance(nil)
	for seat := range m.Games {
		space, err := engine.ParseSpace(&rules, rows)
		if err != nil {
			panic(err)
		}
		m.Games[seat].Space, m.Games[seat].Held = space, engine.I
		m.Games[seat].Stats = engine.Stats{Score: 118400, Lines: 34}
	}
	return &m
}

var someStack = []string{
	"ZZ........", "LZZ...OO..", "LJ....OOS.", "LJ.IIIIZSS", "JJJTTT.ZZS", "XXXXXX.XXX", "XXXXXX.XXX", "XX.XXXXXXX",
}

func sized(width, height, dropZone int) engine.Rules {
	rules := engine.Modern()
	rules.Width, rules.Height, rules.DropZone = width, height, dropZone
	return rules
}

func labelled(cursor int, labels ...string) pages.List {
	list := pages.List{Cursor: cursor}
	for _, label := range labels {
		list.Rows = append(list.Rows, pages.Row{Label: label})
	}
	return list
}

type scene struct {
	name string
	draw func(*View)
}

// scenes returns a sample of every page, where the players have a name.
func scenes(name string) []scene {
	return slices.Concat(playScenes(name), pageScenes(name), partyScenes(name), cabinetScenes(name), illustratedScenes(name), characterScenes(), careerScenes(name), bossScenes(name), crowdScenes(name), partyGameScenes(name))
}

func playScenes(name string) (all []scene) {
	seats := slices.Clone(twoSeats)
	seats[0].Name = name
	add := func(name string, page pages.Play) {
		page.Boards = playPage(page.Match, seats).Boards
		all = append(all, scene{name, func(v *View) { v.Play(&page) }})
	}
	versus := stillMatch(engine.Modern(), someStack...)
	versus.Wins[0] = 1
	add("play", pages.Play{Match: versus, Caption: "DEMO - PRESS START"})
	add("countdown", pages.Play{Match: stillMatch(engine.Modern()), Countdown: pages.Countdown{Active: true, Number: 2, Progress: 0.4}, Prompts: somePrompts})
	add("go", pages.Play{Match: stillMatch(engine.Modern()), Countdown: pages.Countdown{Active: true, Number: 0, Progress: 0.4}})
	late := *versus
	late.RoundTick = late.Rules.SuddenDeathAt - engine.TicksPerSecond
	add("sudden-death", pages.Play{Match: &late})
	add("replay", pages.Play{Match: versus, Replay: pages.ReplayBar{Active: true, Position: 0.4, Time: 62 * time.Second, Length: 3 * time.Minute, Speed: 0.25, Paused: true, Timeline: busyTimeline}, Prompts: somePrompts})
	add("sprint", pages.Play{Match: stillMatch(engine.Modern().ForMode(engine.Sprint), someStack...), Mode: engine.Sprint})
	add("marathon", pages.Play{Match: stillMatch(engine.Classic().ForMode(engine.Marathon), someStack...), Mode: engine.Marathon})
	add("tiny", pages.Play{Match: stillMatch(sized(4, 8, 2), "LL.S", "X.XX")})
	add("huge", pages.Play{Match: stillMatch(sized(16, 32, 8), "LLSS.OOJJJ..IIII", "X.XXXXXXXXXXXXXX")})
	add("narrow", pages.Play{Match: stillMatch(sized(4, 32, 8), "LL.S")})
	add("wide", pages.Play{Match: stillMatch(sized(16, 8, 2), "X.XXXXXXXXXXXXXX")})
	return all
}

func pageScenes(name string) []scene {
	options := pages.List{Cursor: 2, Rows: []pages.Row{
		{Label: "Picture", Heading: true}, {Label: "Theme", Value: "Midnight", Adjustable: true},
		{Label: "Drop zone opacity", Value: "20%", Adjustable: true, HasBar: true, Bar: 0.2},
		{Label: "Name", Value: name}, {Label: "Rumble", Value: "No pad", Disabled: true},
		{Label: "Controls", Heading: true}, {Label: "Hard drop", Caps: capsNamed("Space", "Pad Up", "Pad Y", "Stick Up")},
		{Label: "Hold", Caps: capsNamed("Left Shift", "Pad LB", "Button 12", "Hat Left")}, {Label: "Restore the defaults"},
	}}
	for i := range 12 {
		options.Rows = append(options.Rows, pages.Row{Label: fmt.Sprint("Setting ", i), Value: "167 ms", Adjustable: true})
	}
	menu := &pages.Menu{Title: "Options", Subtitle: "Saved at once", List: options, Help: "How solid the rows above the well are.", Prompts: somePrompts}
	withBoard := *menu
	withBoard.Board, withBoard.Ghost = stillMatch(engine.Modern().ForMode(engine.Endless), someStack...), true
	title := &pages.Title{List: labelled(0, "Versus", "Solo", "High scores", "Replays", "How to play", "Options", "Quit"), Prompts: somePrompts}
	call := &pages.Title{Call: "INSERT COIN", Note: "2 coins a play"}
	cards := []pages.Card{
		{Name: name, Device: "Keyboard", Note: "+50% attack", Held: [engine.Buttons]bool{1: true},
			Caps: named([][]string{{"A"}, {"D"}, {"S"}, {"Space"}, {"W"}, {"Period"}, {"Slash"}}...)},
		{Name: "Player 2", Device: "Xbox 360 Controller", Caps: someCaps(1)},
	}
	ready := &pages.Ready{Title: "Get ready", Subtitle: "Modern rules · first to 3", Cards: cards, List: labelled(0, "Start", "Set-up", "Swap sides", "Key test"), Prompts: somePrompts}
	computer := &pages.Ready{Title: "Stage 3", Cards: []pages.Card{cards[0], {Name: "CPU 5", Device: "Computer"}}}
	results := &pages.Results{Headline: name + " wins!", Ticks: 9000, Height: 20, Note: "A new best streak: 4", Prompts: somePrompts,
		List: labelled(0, "Rematch", "Set-up", "Watch replay", "Title"), Players: []pages.Standing{
			{Name: name, Wins: 3, Tally: 4, Stats: engine.Stats{Score: 118400, Pieces: 320, Lines: 120, Attack: 88, Spins: 4, BestCombo: 3}},
			{Name: "Player 2", Wins: 1, Tally: 2, Stats: engine.Stats{Score: 64200, Pieces: 260, Lines: 131, Attack: 41, BestCombo: 6}}}}
	for i := range 90 {
		results.Players[0].Heights = append(results.Players[0].Heights, 2+i%17/2)
		results.Players[1].Heights = append(results.Players[1].Heights, i/6+i%11/2+i/85*6)
	}
	solo := *results
	solo.Headline, solo.Players, solo.Timed = "Finished!", results.Players[:1], true
	keys := &pages.KeyTest{Title: "Key test", Instruction: "Both players: hold the marked keys together.", Step: 2, Steps: 6, Failed: true,
		Verdict: "The keyboard dropped Left. That is the keyboard's wiring, not the game: try another layout.", List: labelled(1, "Next layout", "Done")}
	for _, code := range []int{4, 7, 22, 26, 20, 44, 8} {
		keys.Keys[code] = pages.Key{Player: 1, Held: code == 4 || code == 44, Wanted: code == 4}
	}
	for _, code := range []int{79, 80, 81, 82, 55, 56, 40} {
		keys.Keys[code] = pages.Key{Player: 2, Wanted: code == 80}
	}
	scores := &pages.Scores{Title: "Marathon", Subtitle: "Modern", Highlight: 3, Arrows: true, Prompts: somePrompts}
	for i := range 7 {
		scores.Rows = append(scores.Rows, pages.Score{Initials: "WMW", Value: fmt.Sprintf("%d,400", 918-i*97), Detail: "Level 15 · 2026-12-25"})
	}
	initials := &pages.Entry{Title: "New record", Subtitle: "118,400 · 3rd place", Slots: []rune("AK "), Cursor: 1, Prompts: somePrompts}
	longName := &pages.Entry{Title: "Your name", Slots: []rune("Zoë Müller 名"), Cursor: 12, Seat: 1}
	severalNames := &pages.Entry{Title: "Who is it?", Subtitle: "Ana", Prompts: somePrompts, Typists: []pages.Typist{
		{Device: "Pad 1", Text: "Sophie", OnGrid: true}, {Device: "Pad 2", Text: "Zoë", OnGrid: true, At: pages.GridKey{Row: 2, Column: 11}},
		{Device: "Pad 3", OnGrid: true}, {Device: "Pad 4", Text: "Maximiliane", OnGrid: true, At: pages.GridOK.Key()}, {Device: "Keyboard", Text: "Bo"},
	}}
	address := &pages.Entry{Title: "Relay", Whole: "relay.example.org:27462", Slots: []rune("relay.example.org:27462" + strings.Repeat(" ", 41)), Cursor: 23}
	pin := &pages.Entry{Title: "Operator", Slots: []rune("123 "), Cursor: 2, Masked: true}
	paused := &pages.Dialog{Title: "Paused", Message: name + "'s pad is unplugged.\nPress a button on any free pad, or carry on with the keyboard.",
		List: labelled(0, "Resume", "Restart", "Quit to title"), Prompts: somePrompts}
	lobby := &pages.Lobby{Title: name + "'s room", Subtitle: "Modern rules · First to 3", Status: "Ping 48 ms · Direct", Tallied: true,
		List: labelled(0, "Ready", "Say", "Set-up", "Leave"), Help: "The match starts when you are both ready.", Prompts: somePrompts,
		Seats: [2]pages.LobbySeat{{Name: name, State: "Ready!", Note: "No handicap", Ready: true, Tally: 12}, {Name: "Bo", State: "Not ready", Tally: 9}}}
	emptyRoom, greeted, defeat := *lobby, *lobby, *results
	greeted.Speech = pages.Speech{Words: name + ": I have to go.", Side: 1}
	defeat.Headline, defeat.Defeat, defeat.Speech = "You lose", true, pages.Speech{Words: "Bo is back", Side: engine.NoSeat}
	code := &pages.Entry{Title: "Room code", Slots: []rune("WMWMS5Z2B8  "), Group: 4, Cursor: 10, Seat: engine.NoSeat, Prompts: somePrompts}
	emptyRoom.Seats[1] = pages.LobbySeat{Name: "Waiting for a friend", State: "WMWM-S5Z2-B8WM", Note: "This code lets them in", Empty: true}
	emptyRoom.Tallied, emptyRoom.List = false, options
	figures := []string{"frame 0.21 ms", "input lag 0.9 ms"}
	hidden := playPage(stillMatch(engine.Modern(), someStack...), twoSeats)
	hidden.Hidden = true
	hinted := playPage(hidden.Match, twoSeats)
	before := &hidden.Match.Games[0]
	hinted.Boards[0].Hint, hinted.Boards[1].Hint = before.Space.Dropped(before.Piece.Moved(3, 0)), hidden.Match.Games[1].Ghost()
	review := &pages.Review{Subtitle: "Versus", Players: []pages.Accuracy{{Name: name, Figure: "100.0%", Percent: 100, Team: 0, Finesse: "3.12 keys a piece · 14 finesse faults"}, {Name: "Player 2"}}, Prompts: somePrompts,
		List: pages.List{Cursor: 1, Rows: []pages.Row{{Label: name, Heading: true}, {Label: "Could have cancelled 4 rows", Value: "10:42"}}},
		Moves: &pages.Comparison{Rules: &hidden.Match.Rules, Before: before, Played: before.Ghost(), Better: hinted.Boards[0].Hint,
			Reason: "Could have cancelled 4 rows", Detail: "Round 2 · Piece 41 · Better with hold · Next: S Z L O T"}}
	basics := &pages.HowTo{Basics: true, Keys: slices.Repeat([][]pages.Cap{{{Control: input.KeyBackspace}}}, engine.Buttons)}
	lesson := &pages.Play{
		Match: new(engine.NewMatch(engine.NewSetup(engine.Modern().ForMode(engine.Tutorial), 1))), Mode: engine.Tutorial,
		Lesson: pages.Lesson{Title: "Clear a line", Count: "4 of 8", Text: paused.Message, Keys: somePrompts, Target: engine.Piece{Kind: engine.T}},
	}
	lesson.Boards = playPage(lesson.Match, []pages.Player{{Name: name}}).Boards
	drops := slices.Repeat([]pages.Prompt{{Caps: capsNamed("Right Shift", "Space"), Text: "Hard drop"}}, engine.Buttons)
	pausedWithKeys := &pages.Dialog{Title: paused.Title, Message: paused.Message, List: paused.List, Keys: []pages.KeyList{{Name: name, Seat: 0, Keys: drops}, {Name: name, Seat: 1, Keys: drops}}}
	return []scene{
		{"title", func(v *View) { v.Title(title); v.Status("MUTED") }},
		{"call", func(v *View) { v.Title(call); v.Status("CREDITS 2") }},
		{"menu", func(v *View) { v.Menu(menu) }},
		{"menu-board", func(v *View) { v.Menu(&withBoard) }},
		{"ready", func(v *View) { v.Ready(ready) }},
		{"ready-computer", func(v *View) { v.Ready(computer) }},
		{"lobby", func(v *View) { v.Lobby(lobby) }},
		{"lobby-greeting", func(v *View) { v.Lobby(&greeted) }},
		{"results-online", func(v *View) { v.Results(&defeat) }},
		{"room-code", func(v *View) { v.Entry(code) }},
		{"lobby-empty", func(v *View) { v.Lobby(&emptyRoom) }},
		{"results", func(v *View) { v.Results(results) }},
		{"results-solo", func(v *View) { v.Results(&solo) }},
		{"review", func(v *View) { v.Review(review) }},
		{"review-working", func(v *View) { v.Review(&pages.Review{Working: true, Progress: 0.4, Note: "The coach is looking..."}) }},
		{"hint", func(v *View) { v.Play(hinted) }},
		{"howto", func(v *View) { v.HowTo(&pages.HowTo{Prompts: somePrompts}) }},
		{"howto-basics", func(v *View) { v.HowTo(basics) }},
		{"lesson", func(v *View) { v.Play(lesson) }},
		{"pause-keys", func(v *View) { v.Dialog(pausedWithKeys) }},
		{"howto-classic", func(v *View) { v.HowTo(&pages.HowTo{Classic: true}) }},
		{"keytest", func(v *View) { v.KeyTest(keys) }},
		{"scores", func(v *View) { v.Scores(scores) }},
		{"initials", func(v *View) { v.Entry(initials) }},
		{"name", func(v *View) { v.Entry(longName) }},
		{"letters", func(v *View) { v.Entry(severalNames) }},
		{"address", func(v *View) { v.Entry(address) }},
		{"pin", func(v *View) { v.Entry(pin) }},
		{"dialog", func(v *View) { v.Dialog(paused) }},
		{"overlays", func(v *View) {
			v.Play(hidden)
			v.Dialog(paused)
			v.Toast("Screenshot saved")
			v.Figures(figures)
		}},
	}
}

var (
	galleryDir      = flag.String("gallery", "", "write a picture of every page, and of a round, to this folder")
	galleryStyle    = flag.String("gallery-style", "1280x720 midnight isometric", "the gallery's size, theme and view, and perhaps large")
	galleryLanguage = flag.String("gallery-language", text.English, "the language of what the view itself says")
)

// TestGallery makes pictures to look at: go test ./arcade/view -run Gallery -gallery DIR.
func TestGallery(t *testing.T) {
	if *galleryDir == "" {
		t.Skip("no -gallery folder given")
	}
	var size image.Point
	var look Theme
	if _, err := fmt.Sscanf(*galleryStyle, "%dx%d %s", &size.X, &size.Y, &look); err != nil {
		t.Fatalf("-gallery-style: %v", err)
	}
	style := styled(look, strings.Contains(*galleryStyle, "flat"))
	style.LargeText = strings.Contains(*galleryStyle, "large")
	text.Load(*galleryLanguage).Use()
	defer text.Load(text.English).Use()
	v := New(size, style)
	save := func(t *testing.T, name string) {
		var file strings.Builder
		if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, v.Image()); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(*galleryDir, name+".png"), []byte(file.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	t.Run("pages", func(t *testing.T) {
		for _, s := range scenes("Player 1") {
			t.Run(s.name, func(t *testing.T) {
				frame(v, 10*time.Second, s.draw)
				save(t, s.name)
			})
		}
	})
	t.Run("teams", func(t *testing.T) {
		page, shown := playPage(&teamRound()[0].match, fourPlayers), map[bool]int{}
		due := map[int]string{}
		for i, s := range teamRound() {
			v.Observe(&s.match, s.events, time.Duration(i)*tick)
			for _, e := range s.events {
				if rescue := e.Kind == engine.EventCancel && e.To != e.Seat; (rescue || e.Kind == engine.EventAttack) && shown[rescue] < 3 {
					shown[rescue]++
					due[i+14] = fmt.Sprintf("flight-%s-%d", map[bool]string{false: "attack", true: "rescue"}[rescue], shown[rescue])
				}
			}
			if name := due[i]; name != "" {
				page.Show(&s.match)
				frame(v, time.Duration(i)*tick, func(v *View) { v.Play(page) })
				save(t, name)
			}
		}
		v.ResetEffects()
	})
	t.Run("round", func(t *testing.T) {
		steps, shown := fastRound(), 0
		for i := range steps {
			playStep(v, &steps[i])
			b := boardOf(v, &steps[i].match, 0)
			if c, _, _ := b.LastClear(); c.Lines >= 2 && i%4 == 0 && shown < 12 {
				save(t, fmt.Sprintf("round-%02d", shown))
				shown++
			}
		}
		last := &steps[len(steps)-1].match
		for i := range 6 {
			frame(v, time.Duration(last.Tick+8+18*i)*tick, func(v *View) {
				v.Play(&pages.Play{Match: last, Boards: playPage(last, twoSeats).Boards, Banner: pages.Banner{Title: "Player 1 wins", Subtitle: "Round 1", Seat: last.Winner}})
			})
			save(t, fmt.Sprint("end-", i))
		}
	})
}

func defaultStyle() Style {
	return Style{Theme: Midnight, Effects: EffectsFull, Opacity: Opacity{Well: 1, Drop: 0.2, Piece: 1}}
}
