package play_test

import (
	"fmt"
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/cast"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/engine"
)

func TestACharactersTunePlaysAgainstThatCharacter(t *testing.T) {
	for level := 1; level <= 10; level++ {
		home := strings.ToLower(strings.ReplaceAll(string(cast.Of(level).Stage), " ", "-"))
		apptest.Want(t, "the tune of "+cast.Name(level), sound.OfCharacter(level).Name(), home)
	}
	for _, c := range []struct {
		mode  engine.Mode
		level int
		tune  string
	}{
		{engine.Versus, 7, "neon-club"}, {engine.Boss, 2, "sunrise-farm"}, {engine.Coop, 3, "side-by-side"},
		{engine.Race, 3, "photo-finish"}, {engine.Score, 3, "jackpot"}, {engine.Frenzy, 3, "pandemonium"},
	} {
		g := apptest.BootIn(t, t.TempDir(), app.Options{Mode: c.mode}, fmt.Sprint("players.p2.seat=cpu:", c.level)).Until("play")
		apptest.Want(t, string(c.mode), g.Kit.Sound.Music().Name(), c.tune)
	}
}

func TestAPartysFinalAndCeremonyHaveTheirTunes(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "knockout").PlayByKeys(1).Wait(2 * ui.Second).PlayByKeys(1).Until("champion").Wait(1)
	var played string
	for _, line := range c.LoggedLines("music") {
		played += string(line["name"])
	}
	if !strings.Contains(played, `"showdown"`) || !strings.HasSuffix(played, `"laurels"`) {
		t.Errorf("it played %s", played)
	}
}
