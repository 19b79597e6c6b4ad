package view

import (
	"image"
	"slices"
	"sync"
	"testing"
	"time"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/view/internal/paint"
	"isodrop/engine"
)

func TestOnlyTheFirstMoveOfAFightIsExplained(t *testing.T) {
	v := New(smallest, defaultStyle())
	explained := func(m *engine.Match) (said bool) {
		v.setter.OnText = func(l paint.Line) { said = said || l.Text == string(cast.MoveOf(m.Boss.Move).Answer) && !l.Clipped }
		frame(v, 0, func(v *View) { v.Play(fightPage(m, "Ana")) })
		return said
	}
	for level := 1; level <= engine.Bosses; level++ {
		m := stillFight(2, level, engine.BossWarns, 0)
		first := explained(m)
		if m.Fight.Moves++; !first || explained(m) {
			t.Errorf("boss %d: explained at first %v, and again %v", level, first, explained(m))
		}
	}
}

func TestSiltHidesAllButTheColumnsUnderThePiece(t *testing.T) {
	v := New(smallest, defaultStyle())
	picture := func(bottom string) []uint32 {
		m := stillFight(1, int(engine.Silt), engine.BossMoves, 0)
		m.Games[0].Space, _ = engine.ParseSpace(&m.Rules, []string{"XXXXXXXXX.", bottom, "XXXXXXXXX."})
		pixels, _ := frame(v, 0, func(v *View) { v.Play(fightPage(m, "Ana")) })
		return slices.Clone(pixels)
	}
	plain := picture("XXXXXXXXX.")
	if !slices.Equal(plain, picture("XTXXXXXXX.")) || slices.Equal(plain, picture("XXXXTXXXX.")) {
		t.Error("the wrong columns show")
	}
}

// wonFight is two against the fourth boss, at four pieces a second.
var wonFight = sync.OnceValue(func() []step {
	setup := fightSetup(2, 4)
	setup.Boss.Health, setup.Boss.FuryHealth = 120, 40
	return recordMatch(setup, []int{5, 5, 2}, 4, 3600)
})

func TestAFightDrawsWithoutAllocatingFromItsStartToTheBossFlyingApart(t *testing.T) {
	v, steps := New(image.Pt(320, 240), defaultStyle()), wonFight()
	page := fightPage(&steps[0].match, "Ana")
	last := &steps[len(steps)-1]
	watch := func() {
		v.ResetEffects()
		for i := range steps {
			if len(steps[i].events) > 2 || i == len(steps)-1 {
				showStep(v, page, &steps[i])
			}
		}
		for after := time.Duration(0); after < throesTime+shatterTime; after += 10 * tick {
			v.Begin(time.Duration(last.match.Tick)*tick + after)
			v.Play(page)
			v.End()
		}
	}
	if n := min(testing.AllocsPerRun(1, watch), testing.AllocsPerRun(1, watch)); n > 0 || last.match.Fight.Health > 0 {
		t.Errorf("%v allocations, and %d health left", n, last.match.Fight.Health)
	}
}

func BenchmarkBossFight(b *testing.B) {
	eachSize(b, func(b *testing.B, size image.Point) {
		v, steps, i := New(size, defaultStyle()), wonFight(), 0
		page := fightPage(&steps[0].match, "Ana")
		for b.Loop() {
			showStep(v, page, &steps[i%len(steps)])
			i++
		}
	})
}
