package players

import (
	"testing"

	"pgregory.net/rapid"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
	"isodrop/engine/bot"
	_ "isodrop/engine/testseed"
)

func TestHelpFollowsLossesAndOnlyAClearLead(t *testing.T) {
	help, lead := Help{Needed: true, Assist: 7}, 0
	for i, game := range []struct {
		fortune Fortune
		assist  int
	}{{Won, 7}, {Lost, 8}, {Neither, 8}, {Routed, 10}, {Lost, 10}, {Won, 10}, {Won, 10}, {Won, 10}, {Won, 9}, {Won, 8}} {
		if help, lead = help.After(game.fortune, lead); help.Assist != game.assist {
			t.Fatalf("after game %d the assist is %d, want %d", i+1, help.Assist, game.assist)
		}
	}
	if fixed, _ := (Help{Assist: 3}).After(Routed, 0); fixed.Assist != 3 {
		t.Errorf("an assist that was set by hand moved to %d", fixed.Assist)
	}
}

func TestALossWithHelpNeverCostsMoreThanOneWithout(t *testing.T) {
	r := openRoster(t, t.TempDir())
	ana, _ := r.Add("Ana", nil)
	rapid.Check(t, func(t *rapid.T) {
		rating, boards := rapid.IntRange(400, 3000).Draw(t, "rating"), rapid.IntRange(2, engine.MaxSeats).Draw(t, "boards")
		r.Change(ana.ID, func(p *saved.Player) { p.Rating = rating })
		plain, sides, places := engine.NewSetup(engine.Modern(), 1), Sides{ana.Who()}, Places{rapid.IntRange(2, boards).Draw(t, "place")}
		plain.Seating = engine.NewSeating(boards, engine.Teams{})
		for side := 1; side < boards; side++ {
			sides[side].Level, places[side] = rapid.IntRange(1, bot.MaxLevel).Draw(t, "level"), side
		}
		helped := plain
		helped.Players[0].Assist, helped.Players[0].AttackPercent = rapid.IntRange(0, engine.MaxAssist).Draw(t, "assist"), rapid.IntRange(100, 200).Draw(t, "attack")
		if with, without := r.Rate(sides, places, &helped).Points[0], r.Rate(sides, places, &plain).Points[0]; with < without {
			t.Fatalf("%+d with help, and %+d without", with, without)
		}
	})
}
