package app

import (
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/screen/learn"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// routeTo finds the fewest presses that bring the piece over a target. It knows only what the screen shows.
func routeTo(start *engine.Match, target engine.Piece) (route []engine.Button, found bool) {
	type step struct {
		match engine.Match
		route []engine.Button
	}
	seen := map[engine.Piece]bool{}
	for queue := []step{{match: *start}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if g := &from.match.Games[0]; g.Piece.Kind == target.Kind && g.Ghost().Cells() == target.Cells() {
			return from.route, true
		}
		for _, button := range []engine.Button{engine.Hold, engine.RotateCW, engine.RotateCCW, engine.Left, engine.Right, engine.SoftDrop} {
			m := from.match
			m.Players[0].SoftDrop = engine.InstantSoftDrop
			m.Apply(0, engine.Press(button), nil)
			m.Apply(0, engine.Release(button), nil)
			if piece := m.Games[0].Piece; !seen[piece] {
				seen[piece], queue = true, append(queue, step{m, append(slices.Clone(from.route), button)})
			}
		}
	}
	return nil, false
}

// pupil works through lessons on one device, at a beginner's pace.
type pupil struct {
	*cabinet
	family input.Family
	said   string
}

const (
	pupilPressTicks = 2 * second / 3
	pupilWordTicks  = second / 3 // 180 words a minute
)

func (c *cabinet) lesson() pages.Lesson { return c.see().play.Lesson }

func (p *pupil) press(button engine.Button) {
	name := p.router.Bindings[0][p.family][button][0].String()
	p.run(pupilPressTicks)
	p.hold(name)
	for ticks := 0; button == engine.SoftDrop && !p.match().Games[0].Resting() && ticks < 5*second; ticks++ {
		p.run(1)
	}
	p.release(name)
}

// study reads each card and places each outlined piece, until the lessons close.
func (p *pupil) study() {
	p.t.Helper()
	for range 10 * 60 * second {
		if p.run(1); p.screen() != "play" {
			return
		}
		card := p.lesson()
		if strings.Contains(card.Text, "Try again") {
			p.t.Fatalf("%s: %s", card.Title, card.Text)
		}
		if card.Target.Kind == engine.Empty || p.match().Games[0].Phase != engine.Falling {
			continue
		}
		if card.Text != p.said {
			p.said = card.Text
			p.run(len(strings.Fields(card.Text)) * pupilWordTicks)
		}
		p.place(&card)
	}
	p.t.Fatal("stuck on", p.said)
}

// place uses a drop only if the card shows its key.
func (p *pupil) place(card *pages.Lesson) {
	route, found := routeTo(p.match(), card.Target)
	if !found {
		p.t.Fatalf("%s: no way to the outline", card.Title)
	}
	shows := func(b engine.Button) bool {
		return slices.ContainsFunc(card.Keys, func(key pages.Prompt) bool {
			return key.Text == pages.ButtonLabel(b) && key.Caps[0] == p.kit.Keys.CapsAt(0, p.router.Bindings[0][p.family][b]...)[0]
		})
	}
	if shows(engine.HardDrop) {
		route = append(route, engine.HardDrop)
	} else if shows(engine.SoftDrop) {
		route = append(route, engine.SoftDrop)
	}
	for _, button := range route {
		p.press(button)
	}
}

func TestEveryLessonIsSolvedThroughRealInputOnEachDevice(t *testing.T) {
	for _, family := range []input.Family{input.Keyboard, input.Gamepad, input.Joystick} {
		p := &pupil{cabinet: boot(t, "players.p1.keys.hold=J", "rules.preset=classic", "rules.board.width=6", "players.p1.guard_ms=300"), family: family}
		if family != input.Keyboard {
			p.join(1, family)
		}
		wantText(t, p.see().title.Note, "Lessons")
		start := p.choose("Solo", "Lessons").on("play").time.Ticks
		p.study()
		took := (p.on("graduated").time.Ticks - start) / second
		if t.Logf("the basics took %d s", took); took >= 180 {
			t.Error("that is not under three minutes")
		}
		p.choose("Try the puzzles")
		p.study()
		want(t, "opponent", p.on("graduated").choose("Play the computer").on("ready").names()[1], "Pip")

		c := p.reboot()
		want(t, "the offer", c.see().title.Note, "")
		want(t, "progress", c.choose("Solo").value("Lessons"), "11 of 11")
	}
}

func TestDroppingBlindlyStillGetsThroughEveryLesson(t *testing.T) {
	c := bootIn(t, t.TempDir(), Options{Mode: engine.Tutorial})
	var said []string
	mash := func() {
		if text := c.lesson().Text; !slices.Contains(said, text) {
			said = append(said, text)
		}
		c.lose(0)()
	}
	c.until("graduated", mash).choose("Try the puzzles").until("graduated", mash)
	want(t, "passed", len(c.store.LessonsPassed()), 11)
	for _, advice := range []string{"outside the outline", "filled no row", "left a hole", "Turn the T once more", "Watch how"} {
		wantText(t, strings.Join(said, "\n"), advice)
	}
}

func TestTheTutorialGoesOnWhereItWasLeftAndASkipIsNoPass(t *testing.T) {
	c := bootIn(t, t.TempDir(), Options{Mode: engine.Tutorial})
	c.tap("A", "A", "A").wait(2*second).tap("D", "D", "D", "D").wait(2 * second)
	want(t, "after Move", c.lesson().Title, "Turn")
	want(t, "after a skip", c.tap("Escape").choose("Skip").lesson().Title, "Drop")
	c.tap("Escape").choose("Leave").on("lessons").powerOff()
	want(t, "after a restart", bootIn(t, c.dir, Options{Mode: engine.Tutorial}).lesson().Title, "Turn")
}

func TestShowMeHandsTheExerciseBackWithItsPresses(t *testing.T) {
	c := bootIn(t, t.TempDir(), Options{Mode: engine.Tutorial})
	last := c.tap("A", "A", "A").wait(2 * second).lesson().Text
	wantText(t, c.tap("Escape").choose("Show me").wait(second).lesson().Text, "Watch")
	want(t, "the exercise", c.wait(5*second).lesson().Text, last)
	want(t, "passed", len(c.store.LessonsPassed()), 0)
	want(t, "presses, while they are followed", len(c.tap("D").lesson().Keys[0].Caps), 4)
	want(t, "keys, once they are not", c.tap("A").lesson().Keys[0].Text, "Move left")
	want(t, "solved", c.tap("D", "D", "D", "D").wait(2*second).lesson().Title, "Turn")
}

func TestAKeyThatIsNotTaughtYetStrandsNobody(t *testing.T) {
	for _, stray := range []string{"E", "W"} {
		c := bootIn(t, t.TempDir(), Options{Mode: engine.Tutorial})
		first := c.match().Games[0].Piece
		want(t, "after slow thought", c.tap("D").wait(10 * second).match().Games[0].Piece, first.Moved(1, 0))
		wantText(t, c.tap(stray, "A").wait(5*second).lesson().Text, "not needed")
		want(t, "the piece", c.wait(2 * second).match().Games[0].Piece, first)
	}
}

func TestAStickWithNoStartIsHeldUpToLeave(t *testing.T) {
	for row, back := range map[string]string{"Lessons": "lessons", "Practice": "solo"} {
		c := boot(t).join(1, input.Joystick).choose("Solo", row)
		wantText(t, c.see().play.Prompts[0].Text, "Hold")
		for range 3 {
			c.hold("Hat Up").wait(second / 3).release("Hat Up").wait(1).on("play")
		}
		want(t, "cursor", c.hold("Hat Up").wait(2*second).on("pause").see().list.Cursor, 0)
		c.tap("Button 1").wait(2 * second).on("play").release("Hat Up").wait(1)
		c.hold("Hat Up").wait(second).release("Hat Up").choose("Leave").on(back)
	}
}

func TestAGuestsLessonsStoreNothingAndHandBack(t *testing.T) {
	p := &pupil{cabinet: boot(t)}
	var endings []bool
	school := &learn.School{Runner: p.runner, Config: p.cfg}
	visit := learn.Visit{Lessons: 2, Done: func(finished bool) { endings = append(endings, finished) }}
	school.Basics(visit)
	p.study()
	school.Basics(visit)
	p.tap("Escape").choose("Leave the lessons").on("title")
	want(t, "finished, then left", slices.Equal(endings, []bool{true, false}), true)
	want(t, "stored", len(p.store.LessonsPassed()), 0)
	want(t, "controls", p.router.Human, [2]bool{true, true})
}

func TestThePausePanelShowsEachPlayersKeys(t *testing.T) {
	lists := playing2P(t).tap("Escape").see().dialog.Keys
	want(t, "left", [2]string{lists[0].Keys[0].Caps[0].Control.String(), lists[1].Keys[0].Caps[0].Control.String()}, [2]string{"A", "Left"})

	c := boot(t, "rules.preset=classic").join(1, input.Gamepad).choose("Vs computer", "Start").until("play")
	lists = c.tap("Pad Start").see().dialog.Keys
	want(t, "lists, and keys without hold", [2]int{len(lists), len(lists[0].Keys)}, [2]int{1, 6})
	want(t, "left", lists[0].Keys[0].Caps[0].Control.String(), "Pad Left")
}

func TestHowToPlayStartsWithTheBasics(t *testing.T) {
	c := boot(t).choose("Solo", "How to play")
	want(t, "hold", c.see().howTo.Keys[engine.Hold][0].Control.String(), "E")
	want(t, "the first page", c.see().howTo.Basics, true)
	want(t, "the second page", c.tap("Return").see().howTo.Basics, false)
	c.tap("Return").on("solo")
}
