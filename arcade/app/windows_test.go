package app_test

import (
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
)

func TestTwoWindowsEraseNothingOfEachOthers(t *testing.T) {
	first := apptest.AnaAgainstBo(t).Settle()
	second := apptest.BootIn(t, first.Dir, app.Options{}, "rules.first_to=1").Choose("Versus")
	first.Prefs.Set("players.p1.ghost", "false")
	first.Prefs.Set("audio.music", "10")
	first.WithPlayers("Di").PlayOut(1).Settle()
	second.Prefs.Set("players.p1.rumble", "false")
	second.Prefs.Set("audio.effects", "20")
	second.WithPlayers("Ed").PlayOut(0).Settle()
	first.PowerOff()

	c := second.Reboot()
	ana := c.Player("Ana")
	won, lost := ana.Matches()
	apptest.Want(t, "Ana's wins and losses", [2]int{won, lost}, [2]int{1, 1})
	apptest.Want(t, "her settings", ana.Settings["ghost"]+" "+ana.Settings["rumble"], "false false")
	apptest.Want(t, "players", len(c.Store.Players().ByID), 5)
	apptest.Want(t, "replays", len(c.Store.Replays()), 2)
	c.WantSetting("audio.music", "10").WantSetting("audio.effects", "20")
}
