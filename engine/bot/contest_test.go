package bot

import (
	"testing"

	"isodrop/engine"
)

// playFor has a computer play the first board for so many seconds, and counts its lines and those that were in fours.
func playFor(t *testing.T, mode engine.Mode, level, seconds int) (lines, inFours int) {
	setup := engine.NewSetup(engine.Modern().ForMode(mode), 5)
	setup.Players[0] = Handling()
	m, driver := engine.NewMatch(setup), New(level, Options{Seed: 1})
	defer driver.Close()
	for m.Stage == engine.Playing && m.Tick < seconds*engine.TicksPerSecond {
		edges, err := driver.Edges(&m, 0, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, edge := range edges {
			for _, e := range m.Apply(0, edge, nil) {
				if e.Kind == engine.EventLock && e.Clear.Lines == 4 {
					inFours += 4
				}
			}
		}
		m.Advance(nil)
	}
	return m.Games[0].Stats.Lines, inFours
}

func TestADiggerSavesUpForPointsButNotInARace(t *testing.T) {
	const digger = 5
	raced, racedInFours := playFor(t, engine.Race, digger, 90)
	scored, scoredInFours := playFor(t, engine.Score, digger, 90)
	if 2*scoredInFours < scored || 2*racedInFours > raced {
		t.Errorf("lines in fours: %d of %d for points, %d of %d in a race", scoredInFours, scored, racedInFours, raced)
	}
}

func TestAComputerSeesNoPreviewsInAFog(t *testing.T) {
	m := engine.NewMatch(engine.NewSetup(engine.Modern().ForMode(engine.Frenzy), 1))
	m.Advance(nil)
	g := &m.Games[0]
	g.Held = engine.I
	clearDay := see(&m.Rules, g).Queued
	g.Items.Left[engine.Fog] = 1
	if foggy := see(&m.Rules, g).Queued; foggy != 1 || clearDay != 1+m.Rules.Previews {
		t.Errorf("it sees %d pieces in a fog, and %d without", foggy, clearDay)
	}
}
