package app

import (
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"isodrop/arcade/screen/play"
	"isodrop/engine"
	"isodrop/input"
)

func (c *cabinet) column() int8 { return c.match().Games[0].Piece.X }

func TestAHeldKeyKeepsItsChargeAndIsNotPressedTwice(t *testing.T) {
	for name, interrupt := range map[string]func(*cabinet){
		"pause":   func(c *cabinet) { c.tap("Escape", "Escape") },
		"twice":   func(c *cabinet) { c.tap("Escape", "Escape").wait(second).tap("Escape", "Escape") },
		"options": func(c *cabinet) { c.tap("Escape").wait(second).choose("Options").tap("Escape", "Escape") },
		"focus": func(c *cabinet) {
			c.send(c.edge(0, "A", input.Released), input.Event{Kind: input.FocusLost}).on("pause")
			c.send(input.Event{Kind: input.FocusGained}).hold("A").tap("Escape")
		},
	} {
		broken, unbroken := playing2P(t).hold("A").wait(4), playing2P(t).hold("A").wait(5)
		interrupt(broken)
		broken.on("countdown").until("play")
		for tick := range 12 {
			if broken.column() != unbroken.column() {
				t.Fatalf("%s: %d ticks on, the piece is in column %d, want %d", name, tick, broken.column(), unbroken.column())
			}
			broken.run(1)
			unbroken.run(1)
		}
	}
}

func TestAKeyLetGoDuringAPauseIsUp(t *testing.T) {
	c := playing2P(t).hold("A")
	column := c.column()
	want(t, "column", c.tap("Escape").release("A").tap("Escape").until("play").wait(second).column(), column)
}

func TestKeysHeldIntoTheNextRoundWorkAtOnce(t *testing.T) {
	c := playing2P(t)
	start := c.match().Games[0].Piece
	c.hold("A").hold("S").until("round", c.lose(1)).until("play").wait(7)
	low, _ := c.match().Games[0].Piece.Bounds()
	want(t, "at the wall, sooner than the repeat delay", low.X, 0)
	want(t, "soft dropping", c.match().Games[0].Piece.Y < start.Y-1, true)
}

func TestAltEnterIsFullscreenUnlessAltIsAPlayersKey(t *testing.T) {
	for flag, fullscreen := range map[string]bool{"audio.mute=false": true, "players.p1.keys.hold=Left Alt": false} {
		c := playing2P(t, flag).hold("Left Alt").tap("Return")
		want(t, "fullscreen", c.fake.display.Fullscreen, fullscreen)
		want(t, "dropped", c.match().Games[1].Stats.Pieces == 1, !fullscreen)
	}
	c := boot(t).choose(routes["name"]...).hold("Right Alt").tap("Return").on("name")
	want(t, "fullscreen while typing", c.fake.display.Fullscreen, true)
}

// mash taps a key five times a second for ten seconds.
func (c *cabinet) mash(key string) *cabinet {
	for range 50 {
		c.tap(key).run(second / 5)
	}
	return c
}

func TestALoserWhoKeepsTappingSkipsNothing(t *testing.T) {
	c := playing2P(t, "rules.first_to=1")
	c.until("round", c.lose(0)).mash("Space").on("results")
	c.wait(second / 2).tap("Space").on("countdown")

	solo := bootIn(t, t.TempDir(), Options{Mode: engine.Marathon})
	solo.until("round", solo.lose(0)).mash("Space").on("initials").mash("Space").on("initials")
	solo.tap("Return").on("results").tap("Space").on("results")
}

func TestRestartTakesALongPressOnceThereIsSomethingToLose(t *testing.T) {
	c := bootIn(t, t.TempDir(), Options{Mode: engine.Marathon}).until("play").tap("Space", "R").on("countdown").until("play")
	c.match().Games[0].Stats.Lines = 1
	wantText(t, c.tap("R").kit.Toasts.Shown(), "Hold R")
	c.wait(second).on("play").hold("R").wait(second / 2).release("R").wait(second).on("play")
	c.tap("Escape", "R").wait(second).on("pause").hold("R").wait(second).on("countdown")
	c.release("R").until("play").wait(20 * second).tap("R").on("play")
}

func TestPausingGivesNoTimeToThink(t *testing.T) {
	hiddenOnResuming := func(c *cabinet) bool {
		hidden := c.tap("Escape", "Escape").on("countdown").wait(second).see().play.Hidden
		want(t, "hidden in play", c.until("play").see().play.Hidden, false)
		return hidden
	}
	for mode, first := range map[engine.Mode]bool{engine.Sprint: true, engine.Ultra: true, engine.Marathon: false, engine.Versus: false} {
		c := bootIn(t, t.TempDir(), Options{Mode: mode}).until("play")
		want(t, string(mode)+", the first time", hiddenOnResuming(c), first)
		want(t, string(mode)+", at once again", hiddenOnResuming(c), true)
		want(t, string(mode)+", after ten seconds", hiddenOnResuming(c.wait(10*second)), first)
	}
}

// write types letters and spaces, with Shift for the capitals.
func (c *cabinet) write(text string) *cabinet {
	for _, r := range text {
		if unicode.IsUpper(r) {
			c.hold("Left Shift")
		}
		c.tap(strings.Replace(string(r), " ", "Space", 1)).release("Left Shift")
	}
	return c
}

type clipboard string

func (clipboard) Copy(string) error { return nil }
func (c clipboard) Paste() string   { return string(c) }

func TestANameIsTypedAsInAnyTextField(t *testing.T) {
	for name, edit := range map[string]func(*cabinet){
		"Maria":        func(c *cabinet) { c.write("Maria") },
		"deWitt":       func(c *cabinet) { c.tap("Caps Lock", "Tab", "Left Ctrl").write(" deWitt") },
		"Player 12":    func(c *cabinet) { c.tap("End", "2") },
		"A Player 1":   func(c *cabinet) { c.tap("Left").write("A ") },
		"Plyer":        func(c *cabinet) { c.tap("Right", "Backspace", "Backspace", "Home", "Right", "Right", "Delete") },
		"Bo":           func(c *cabinet) { c.write("wrong").hold("Left Ctrl").tap("A").release("Left Ctrl").write("Bo") },
		"x":            func(c *cabinet) { c.tap("End").hold("Backspace").wait(2 * second).release("Backspace").write("x") },
		"abcdefghijkl": func(c *cabinet) { c.write("abcdefghijklmn") },
		"José %d":      func(c *cabinet) { c.hold("Left Ctrl").tap("V").release("Left Ctrl") },
	} {
		c := boot(t).choose(routes["name"]...)
		c.kit.Clipboard = clipboard(" Jos\x1bé %d\n")
		edit(c)
		want(t, "name", c.tap("Return").on("setup").cfg().Players[0].Name, name)
	}
}

func TestACoinTypesNothingIntoInitials(t *testing.T) {
	c := bootKiosk(t).tap("1").beatComputer()
	c.until("initials", c.lose(0)).wait(play.MashTicks).tap("B", "5")
	c.send(input.Event{Kind: input.Typed, Value: '5'}).tap("O", "Return")
	want(t, "initials", c.scores(engine.Versus)[0].Initials, "BO")
}

func TestTheHouseHandlingCanBeChosenAgain(t *testing.T) {
	c := bootKiosk(t, "players.p1.das_ms=50").tap("1").choose("Normal", "Gentle", "Brisk", "Expert").until("play")
	want(t, "repeat delay", c.match().Players[0].DASMillis, 50)
}

func TestNoBackgroundWorkIsDropped(t *testing.T) {
	c, done := boot(t), 0
	for range 1000 {
		c.inbox.Post(func() { done++ })
	}
	c.wait(1)
	want(t, "done", done, 1000)
}

func TestASkinIsLoadedOffTheFrameLoop(t *testing.T) {
	path := filepath.Join(t.TempDir(), "skin.png")
	file, err := os.Create(path)
	want(t, "error", err, nil)
	want(t, "error", png.Encode(file, image.NewGray(image.Rect(0, 0, 128, 16))), nil)
	want(t, "error", file.Close(), nil)
	c := boot(t, "video.skin="+path)
	want(t, "before the loop takes it", c.skin.cubes, nil)
	c.await("the skin", func() bool { return c.skin.cubes != nil })
}

func TestAStoppedTerminalHoldsNothingUp(t *testing.T) {
	reader, stopped := io.Pipe()
	terminal := NeverWait(stopped)
	for range 1000 {
		_, _ = io.WriteString(terminal, "warning\n")
	}
	line := make([]byte, 8)
	_, err := io.ReadFull(reader, line)
	want(t, "error", err, nil)
	want(t, "once it runs again", string(line), "warning\n")
	want(t, "error", reader.Close(), nil)
	want(t, "error", terminal.Close(), nil)
}
