package view

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func against(level int) *pages.Play {
	return playPage(stillMatch(engine.Modern(), someStack...), []pages.Player{
		{Name: "Player 1", Ghost: true}, {Name: cast.Name(level), Badge: cast.Rank(level), Ghost: true, Look: pages.Look{Character: level}},
	})
}

func ladderAt(beaten int) *pages.Ladder {
	level := min(beaten+1, character.Count)
	return &pages.Ladder{
		Title: fmt.Sprint("Stage ", level), Note: string(cast.Of(level).Stage), Beaten: beaten, Climbed: beaten > 0, Age: 3 * time.Second,
		Speaker: pages.Speaker{Level: level, Name: cast.Name(level), About: cast.About(level), Says: string(cast.Of(level).Greeting)},
		List:    labelled(0, "Start", "Stages", "Player", "Title"), Prompts: somePrompts,
	}
}

// characterScenes are the pages with a computer's character on them.
func characterScenes() []scene {
	all := []scene{{"moods", func(v *View) {
		size := min(v.screen.W/character.Count, v.screen.H/6.4)
		for i := range character.Count {
			v.screen.Text(cast.Name(i+1), (float64(i)+0.5)*size, 6.15*size, paint.Bold(11, v.theme.Ink).Centred().Fit(size-4))
		}
		for i := range 6 * character.Count {
			b := paint.BoxAt(float64(i%character.Count)*size, float64(i/character.Count)*size, size-2, size-2)
			v.characters.Portrait(v.screen, 1+i%character.Count, character.Pose{Mood: character.Mood(i / character.Count), Through: 1}, b, v.theme.Seat(1))
		}
	}}}
	who := pages.Entrant{Name: cast.Name(8), Look: pages.Look{Character: 8}}
	cards := []pages.Card{{Name: "Player 1"}, {Name: who.Name, Look: who.Look, Device: cast.About(8), About: string(cast.Of(8).Style.Habit), Note: "Press Start"}}
	ready := &pages.GuestReady{Ready: pages.Ready{Title: "Choose your game", Cards: cards, List: labelled(0, "Start")}, Between: "VS", Games: 1, Seconds: 9}
	panel := *ready
	panel.Panel = make(pages.Panel, 2)
	results := &pages.Results{Headline: "Tusk wins", Winner: 1, Ticks: 900, Height: 20, Players: []pages.Standing{{Name: "Loam", Look: pages.Look{Character: 2}}, {Name: who.Name, Look: who.Look}}}
	cat := pages.Entrant{Name: cast.Name(7), Look: pages.Look{Character: 7}}
	next := pages.Contender{Entrant: who, Side: "LEFT", Controls: "Computer", Call: "Ready", Ready: true}
	party := &pages.Party{Title: "League", Next: []pages.Contender{next, next}, Age: time.Minute}
	list := &pages.Menu{Title: "Entrants", List: pages.List{Rows: []pages.Row{{Label: who.Name, Look: who.Look}, {Label: cat.Name, Look: cat.Look}}}}
	ceremony := &pages.Ceremony{Podium: [3]pages.Entrant{who, cat, {Name: "Al"}}, Age: time.Minute}
	all = append(all,
		scene{"cpu-ready", func(v *View) { v.GuestReady(ready) }}, scene{"cpu-panel", func(v *View) { v.GuestReady(&panel) }},
		scene{"cpu-results", func(v *View) { v.Results(results) }}, scene{"cpu-party", func(v *View) { v.Party(party) }},
		scene{"cpu-ceremony", func(v *View) { v.Ceremony(ceremony) }},
		scene{"cpu-list", func(v *View) {
			v.Menu(list)
		}},
	)
	for _, beaten := range []int{0, 4, 9, 10} {
		page := ladderAt(beaten)
		all = append(all, scene{fmt.Sprint("ladder-", beaten), func(v *View) { v.Ladder(page) }})
	}
	for level := 1; level <= character.Count; level++ {
		page := against(level)
		all = append(all, scene{fmt.Sprintf("stage-%02d", level), func(v *View) { v.Play(page) }})
	}
	return all
}

// pixelsOf draws a page, and returns a copy of a part of it.
func pixelsOf(v *View, now time.Duration, page *pages.Play, part image.Rectangle) (copied []uint32) {
	pixels, _ := frame(v, now, func(v *View) { v.Play(page) })
	for y := part.Min.Y; y < part.Max.Y; y++ {
		copied = append(copied, pixels[y*v.size.X:][part.Min.X:part.Max.X]...)
	}
	return copied
}

func faceOf(v *View, page *pages.Play) image.Rectangle {
	return v.screen.Pixels(layoutOf(v, page.Match).Seats[1].Face)
}

func TestEveryPortraitShowsEveryTurnOfAMatch(t *testing.T) {
	style := defaultStyle()
	style.Effects = EffectsOff
	v, seen := New(smallest, style), map[string]string{}
	event := func(kind engine.EventKind) func(*engine.Match) {
		return func(m *engine.Match) { v.Observe(m, []engine.Event{{Kind: kind, Seat: 1, Count: 1}}, time.Second) }
	}
	turns := map[string]func(*engine.Match){
		"calm": func(*engine.Match) {}, "attacking": event(engine.EventAttack), "hit": event(engine.EventGarbage),
		"in danger": func(m *engine.Match) { m.Rules.Height = 10 },
		"won":       func(m *engine.Match) { m.Stage, m.Winner = engine.RoundOver, 1 },
		"lost":      func(m *engine.Match) { m.Stage, m.Winner = engine.RoundOver, 0 },
	}
	for level := 1; level <= character.Count; level++ {
		for name, turn := range turns {
			page := against(level)
			v.ResetEffects()
			turn(page.Match)
			pose, b := v.reactions.Pose(page.Match, 1, time.Second), paint.BoxAt(0, 0, 54, 54)
			pixels, _ := frame(v, time.Second, func(v *View) { v.characters.Figure(v.screen, level, pose, b) })
			picture, who := fmt.Sprint(checksum(pixels[:50*smallest.X])), fmt.Sprint(cast.Name(level), " ", name)
			if twin, found := seen[picture]; found {
				t.Errorf("%s looks like %s", who, twin)
			}
			seen[picture] = who
		}
	}
}

func checksum(pixels []uint32) (sum uint64) {
	for _, p := range pixels {
		sum = sum*1099511628211 + uint64(p)
	}
	return sum
}

func TestAPortraitMovesOnlyAsTheEffectsAllow(t *testing.T) {
	for effects, moves := range map[Effects]bool{EffectsFull: true, EffectsReduced: false, EffectsOff: false} {
		style, page := defaultStyle(), against(3)
		style.Effects = effects
		v := New(hd, style)
		face := faceOf(v, page)
		inner := face.Inset(face.Dx() / 6)
		calm := pixelsOf(v, time.Second, page, inner)
		v.Observe(page.Match, []engine.Event{{Kind: engine.EventGarbage, Seat: 1, Count: 1}}, time.Second)
		hit := pixelsOf(v, time.Second, page, inner)
		if slices.Equal(calm, hit) {
			t.Errorf("%s: a hit does not show", effects)
		}
		if moved := !slices.Equal(hit, pixelsOf(v, time.Second+400*time.Millisecond, page, inner)); moved != moves {
			t.Errorf("%s: it recoils: %v", effects, moved)
		}
		if !slices.Equal(calm, pixelsOf(v, 2*time.Second, page, inner)) {
			t.Errorf("%s: it does not calm down", effects)
		}
	}
}

func TestACharacterCostsASteadyFrameNothing(t *testing.T) {
	v, page := New(hd, defaultStyle()), against(7)
	draw := func(v *View) { v.Play(page) }
	frame(v, time.Second, draw)
	events := []engine.Event{{Kind: engine.EventAttack, Seat: 1, Count: 1}}
	built := v.characters.CachedBytes()
	if _, damage := frame(v, time.Second, draw); len(damage) > 0 {
		t.Errorf("repainted %v", damage)
	}
	v.Observe(page.Match, events, time.Second)
	if n := testing.AllocsPerRun(5, func() { frame(v, time.Second, draw) }); n > 0 || v.characters.CachedBytes() != built {
		t.Errorf("%v allocations, and %d bytes of sprites built in play", n, v.characters.CachedBytes()-built)
	}
}

func TestEachCharacterHasAStageUnlessThePlayerWantsAPlainGround(t *testing.T) {
	plain := defaultStyle()
	plain.Background.A = 255
	for style, stages := range map[Style]int{defaultStyle(): character.Count, styled(Classic, false): character.Count, styled(Contrast, false): 1, plain: 1} {
		v, seen := New(smallest, style), map[uint64]bool{}
		for level := 1; level <= character.Count; level++ {
			seen[checksum(pixelsOf(v, 0, against(level), image.Rect(0, 470, 640, 480)))] = true
		}
		if len(seen) != stages {
			t.Errorf("%s on %v: %d stages, and want %d", style.Theme, style.Background, len(seen), stages)
		}
	}
}

func TestAStageLeavesNothingOfItselfBehind(t *testing.T) {
	whole := image.Rectangle{Max: smallest}
	for _, style := range []Style{defaultStyle(), styled(Classic, false)} {
		v := New(smallest, style)
		for _, level := range []int{noStage, 3, 9, noStage, 9} {
			if !slices.Equal(pixelsOf(v, 0, against(level), whole), pixelsOf(New(smallest, style), 0, against(level), whole)) {
				t.Errorf("%s: stage %d depends on the one before", style.Theme, level)
			}
		}
	}
}

func BenchmarkChangeOfStage(b *testing.B) {
	v, level := New(fullHD, defaultStyle()), 0
	for b.Loop() {
		level = (level + 1) % (character.Count + 1)
		v.startOn(level)
		v.updateBackdrop()
	}
}
