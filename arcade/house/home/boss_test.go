package home_test

import (
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/play"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

type fourNames = [engine.MaxSeats]string

func bossReady(c *apptest.Game) *apptest.Game { return c.Choose("Co-op", "Boss fight") }

func TestATeamGoesOnFromTheBossThatItBeatAndChoosesAmongThoseReached(t *testing.T) {
	c := bossReady(apptest.Boot(t)).Tap("Up")
	apptest.Want(t, "at first", cards(c), fourNames{"Player 1", "Player 2", "Pip"})
	apptest.Want(t, "the note", c.Choose("Start").BeatBoss().See().Results.Note, "LOAM IS NEXT")
	apptest.Want(t, "after a win", cards(c.Choose("Next boss"))[2], "Loam")
	c = bossReady(c.Reboot())
	apptest.Want(t, "the next day", cards(c.Tap("Up"))[2], "Loam")
	apptest.Want(t, "one back", cards(c.Tap("Down"))[2], "Pip")
	apptest.Want(t, "the fight", c.Choose("Start").Match().Boss.Level, 1)
}

func TestEachSetOfPlayersHasItsOwnProgressOnEitherSide(t *testing.T) {
	c := bossReady(apptest.Boot(t).WithPlayers("Ana", "Bo")).PickPlayer(0, 1)
	c.Choose("Start").BeatBoss().Choose("Next boss")
	apptest.Want(t, "with a guest", cards(c), fourNames{"Ana", "Player 2", "Loam"})
	apptest.Want(t, "with Bo", cards(c.PickPlayer(1, 1)), fourNames{"Ana", "Bo", "Pip"})
	c.PickPlayer(1, -1).PickPlayer(0, -1).PickPlayer(1, 1)
	apptest.Want(t, "on the other side", cards(c), fourNames{"Player 1", "Ana", "Loam"})
}

func TestALostFightSavesNothingAndSaysHowToAnswerTheMove(t *testing.T) {
	c := bossReady(apptest.Boot(t)).Choose("Start")
	c.Until("results", c.Lose(0), c.Lose(1)).Wait(play.MashTicks)
	apptest.Want(t, "headline", c.See().Results.Headline, "Pip wins")
	apptest.WantText(t, c.See().Results.Note, "Eggs land")
	apptest.Want(t, "next", c.Store.BossTimes("guest+guest").Next(), 1)
}

func TestOneToThreeMakeATeam(t *testing.T) {
	c := bossReady(apptest.Boot(t)).Choose("Play alone").Tap("Right", "Left")
	apptest.Want(t, "alone", cards(c), fourNames{"Player 1", "Pip"})
	apptest.Want(t, "by the hold key", cards(c.Tap("Slash")), fourNames{"Player 1", "Player 2", "Pip"})
	apptest.Want(t, "a partner", cards(c.Choose("Play alone", "Add CPU")), fourNames{"Player 1", "Ripple", "Pip"})
	c.Join(1, input.Gamepad).Join(2, input.Gamepad).Join(3, input.Gamepad).Tap("Escape")
	apptest.Want(t, "full", cards(c), fourNames{"Player 1", "Ripple", "Player 3", "Pip"})
	m := c.Choose("Start").Until("play").Match()
	apptest.Want(t, "teams", m.Teams, engine.Teams{1, 1, 1, 2})
	c.Send(input.Event{Kind: input.PadRemoved, Device: 2}).On("pause").WantSetting("players.p2.seat", "human")
}

func TestAFlaggedFightIsLoggedAndReplayed(t *testing.T) {
	none, _ := seat.Parse("none")
	options := app.Options{Mode: engine.Boss, Boss: 2, Seed: 1, Seats: [engine.MaxSeats]*seat.Spec{new(seat.CPU(5)), &none}}
	c := apptest.BootIn(t, t.TempDir(), options).Until("results").Wait(play.MashTicks).Settle()
	apptest.Want(t, "headline", c.See().Results.Headline, "Victory!")
	apptest.Want(t, "reached", c.Store.BossTimes("cpu").Reached(), 3)
	r, err := c.Store.LoadReplay(c.Store.Replays()[0].Name)
	if err == nil {
		_, err = r.Verify()
	}
	apptest.Want(t, "the replay's fault", err, nil)
	apptest.Want(t, "in the viewer", c.Choose("Replay").On("replay").Names(), [2]string{"Dredge", "Loam"})
	apptest.Want(t, "the move", string(c.LoggedLines("warning")[0]["name"]), `"comb"`)
}
