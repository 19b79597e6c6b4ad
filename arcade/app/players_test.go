package app

import (
	"testing"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// withPlayers saves some players, and seats none.
func (c *cabinet) withPlayers(names ...string) *cabinet {
	c.t.Helper()
	for _, name := range names {
		if _, err := c.prefs.Seats.Add(name, nil); err != nil {
			c.t.Fatal(err)
		}
	}
	return c
}

func (c *cabinet) player(name string) players.Player {
	c.t.Helper()
	p, found := c.prefs.Seats.Find(name)
	if !found {
		c.t.Fatalf("nobody is called %s", name)
	}
	return p
}

// anaAgainstBo is the ready screen of a match of one round, which Cy sits out.
func anaAgainstBo(t *testing.T, flags ...string) *cabinet {
	c := boot(t, append([]string{"rules.first_to=1"}, flags...)...).withPlayers("Ana", "Bo", "Cy").choose("Versus").tap("S", "Down")
	want(t, "after one press each", c.names(), [2]string{"Ana", "Bo"})
	return c
}

func (c *cabinet) playOut(loser engine.Seat) *cabinet {
	return c.tap("Return").until("results", c.lose(loser)).wait(play.MashTicks)
}

func (c *cabinet) backToReady() *cabinet { return c.tap("Escape").choose("Versus") }

func (c *cabinet) assist() [2]int {
	return [2]int{c.match().Players[0].Assist, c.match().Players[1].Assist}
}

func TestAPlayersSettingsFollowThemAndNobodyElse(t *testing.T) {
	c := anaAgainstBo(t).choose("Set-up", "Handling", "Assist", "Assist", "Attack").tap("Escape")
	ana := c.cfg().Players[0].Handling
	want(t, "her card", c.see().ready.Cards[0].Note, "Assist 2  ·  Attack 125%")
	want(t, "the next player", c.tap("S").names(), [2]string{"Cy", "Bo"})
	want(t, "his settings", c.cfg().Players[0].Handling, engine.DefaultPlayer())
	want(t, "the guest's settings", c.tap("S").cfg().Players[0].Handling, engine.DefaultPlayer())

	c = c.tap("S").choose("Swap sides").reboot().tap("Return", "Return").on("countdown")
	want(t, "after a restart", c.names(), [2]string{"Bo", "Ana"})
	want(t, "her settings on the right", c.match().Players, [engine.MaxSeats]engine.Player{engine.DefaultPlayer(), ana})
	want(t, "her look", c.see().play.Seats[1].Look, pages.Look{Colour: "sky", Emblem: "star"})

	c = c.reboot().choose("Vs computer", "Start")
	want(t, "the computer on her side", c.assist(), [2]int{})
	want(t, "its look", c.see().play.Seats[1].Look, pages.Look{Character: 3})
}

func TestAGuestIsSavedWithAllThatIsTheirs(t *testing.T) {
	c := boot(t).choose("Versus", "Set-up", "Name").write("Di").tap("Return").choose("Handling", "Assist").tap("Escape")
	di := c.cfg().Players[0]
	c.choose("Players", "New player").tap("Return").on("players")
	want(t, "who is seated", c.value("Player"), "Di")
	want(t, "her settings", c.cfg().Players[0].Handling, di.Handling)
	want(t, "the next guest", c.tap("Escape", "S").names()[0], "Player 1")
	want(t, "that guest's assist", c.cfg().Players[0].Handling.Assist, 0)

	c.choose("Players", "New player").write("DI").tap("Return").on("name")
	wantText(t, c.kit.Toasts.Shown(), "already a player called Di")
}

func TestBothPlayersAreSeatedAgainAfterALookAtSolo(t *testing.T) {
	c := anaAgainstBo(t).tap("Escape").choose("Solo").tap("Escape").choose("Options", "Controls", "Player")
	want(t, "whose controls", c.value("Player"), "Bo")
}

func TestANewGuestInheritsNoHandicap(t *testing.T) {
	c := boot(t).withPlayers("Ana").choose("Versus", "Set-up", "Assist", "Attack").tap("Escape")
	c.choose("Set-up", "Name").write("Ed").tap("Return")
	want(t, "the newcomer", c.cfg().Players[0].Handling, engine.DefaultPlayer())
	c.choose("Name").write("ana").tap("Return")
	want(t, "a saved name", c.value("Player"), "Ana")
}

func TestAComputerInheritsNoGuestsAssist(t *testing.T) {
	c := boot(t).choose("Versus", "Set-up", "Attack", "Assist", "Assist").tap("Escape", "Escape")
	want(t, "the computer's", c.choose("Vs computer").see().ready.Cards[1].Note, "")
	want(t, "the guest's", c.backToReady().see().ready.Cards[1].Note, "Assist 2")
	c.tap("Escape").choose("Vs computer", "Set-up", "Attack", "Assist").tap("Escape")
	want(t, "the computer's own", c.see().ready.Cards[1].Note, "Assist 1")
	want(t, "a flag's", c.reboot("players.p2.assist=6").choose("Vs computer", "Start").assist(), [2]int{0, 6})
}

func TestAFlagsNameSeatsThatPlayerAndNoOther(t *testing.T) {
	c := anaAgainstBo(t).reboot("players.p1.name=cy", "players.p2.name=Zed", "rules.first_to=1").choose("Versus")
	want(t, "names", c.names(), [2]string{"Cy", "Zed"})
	c.playOut(1)
	want(t, "Bo's losses", len(c.player("Bo").Lost), 0)
	want(t, "the next run", c.reboot().choose("Versus").names(), [2]string{"Ana", "Bo"})
}

func TestAFlagsNameChangesSidesWithASavedPlayer(t *testing.T) {
	for _, name := range []string{"Zed", "Cy"} {
		c := anaAgainstBo(t).reboot("players.p1.name=" + name).choose("Versus")
		want(t, "swapped", c.choose("Swap sides").names(), [2]string{"Bo", name})
		want(t, "swapped back", c.choose("Swap sides").names(), [2]string{name, "Bo"})
		want(t, "the next run", c.reboot().choose("Versus").names(), [2]string{"Ana", "Bo"})
	}
}

func TestAStreakOutlastsItsOpponentsAndNotItsHolder(t *testing.T) {
	c := anaAgainstBo(t).playOut(1).playOut(1).backToReady().tap("Down").playOut(1)
	want(t, "a new tally against Cy", c.tally(), [2]int{1, 0})
	c.backToReady().tap("S", "W", "Down", "Down", "Up").choose("Swap sides").backToReady()
	c.choose("Set-up", "Name").write("Ed").tap("Return", "Escape").backToReady().playOut(0)
	want(t, "Ana's streak", c.scores(engine.Versus)[0].Value, 4)
	c.backToReady().tap("Down").playOut(0)
	want(t, "after Bo has won on her side", c.scores(engine.Versus)[0].Value, 4)
}

func TestResultsMoveRatingsThatSurviveARenameAndADeletion(t *testing.T) {
	c := anaAgainstBo(t).playOut(1)
	want(t, "the loser's rating", c.see().results.Players[1].Rating, "Rating 960 (-40)")
	wantText(t, c.backToReady().see().ready.History, "1 : 0")

	c.tap("Escape").choose("Records", "Players", "Bo", "Rename").write("Bob").tap("Return", "Escape").choose("Ana")
	want(t, "head to head", c.value("Bob"), "Won 1, lost 0")
	c.choose("Delete", "Delete").on("roster").choose("Bob")
	want(t, "against someone who has gone", c.value("Guests"), "Won 0, lost 1")
	want(t, "who is seated", c.reboot().choose("Versus").names(), [2]string{"Player 1", "Bob"})
}

func TestHoldChangesThePlayerAgainstAComputer(t *testing.T) {
	c := boot(t).withPlayers("Ana").choose("Vs computer").tap("E", "Up")
	want(t, "names", c.names(), [2]string{"Ana", "Rivet"})
}

func TestAssistReadsTheSameEverywhere(t *testing.T) {
	const words = "Assist 7  ·  Attack 200%"
	c := anaAgainstBo(t, "players.p2.assist=7", "players.p2.attack_percent=200")
	want(t, "ready", c.see().ready.Cards[1].Note, words)
	want(t, "board", c.tap("Return").see().play.Seats[1].Badge, words)
	want(t, "results", c.until("results", c.lose(1)).see().results.Players[1].Note, words)
	want(t, "replay", c.wait(play.MashTicks).choose("Replay").see().play.Seats[1].Badge, words)
}

func TestAnAssistedSoloGameSetsNoRecord(t *testing.T) {
	for assist, records := range map[string]int{"0": 1, "1": 0} {
		c := boot(t, "players.p1.assist="+assist, "players.p2.assist=5").withPlayers("Ana").choose("Solo", "Marathon").tap("Down", "Return")
		c.until("round", c.lose(0))
		want(t, "high scores at "+assist, len(c.scores(engine.Marathon)), records)
		want(t, "her own at "+assist, len(c.player("Ana").Best), records)
	}
}

func TestEvenItUpStartsFromTheRatingsAndMovesTowardsTheLoser(t *testing.T) {
	c := anaAgainstBo(t, "rules.even_it_up=true", "players.p1.assist=9")
	c.prefs.Seats.Change(c.player("Ana").ID, func(p *saved.Player) { p.Rating += 300 })
	want(t, "from the ratings", c.tap("Return").assist(), [2]int{0, 2})
	c.until("results", c.lose(1)).wait(play.MashTicks)
	wantText(t, c.see().results.Note, "Bo has Assist 3")
	want(t, "after he has lost", c.tap("Return").assist(), [2]int{0, 3})
	c.until("results", c.lose(0)).wait(play.MashTicks).backToReady().choose("Swap sides")
	want(t, "after he has won and changed sides", c.see().ready.Cards[0].Note, "Assist 2  ·  Evened up")
	c.backToReady().choose("Set-up", "Assist").tap("Escape")
	want(t, "moved by hand", c.see().ready.Cards[0].Note, "Assist 3  ·  Evened up")
	want(t, "against his equal", c.tap("Up", "Up").see().ready.Cards[0].Note, "Evened up")
}

func TestResultsGraphEveryRound(t *testing.T) {
	c := boot(t, "rules.first_to=2").tap("Return", "Return")
	for _, loser := range []engine.Seat{0, 1} {
		c.until("round", c.lose(loser)).until("countdown")
	}
	rounds := c.until("results", c.lose(0)).see().results.Rounds
	want(t, "rounds", len(rounds), 3)
	for i, round := range rounds {
		loser := round.Heights[i%2]
		if round.Number != i+1 || round.Winner != engine.Seat(1-i%2) || loser[0] != 0 || loser[len(loser)-1] < 20 {
			t.Errorf("round %d: %+v", i+1, round)
		}
	}

	c = boot(t, "rules.first_to=11").tap("Return", "Return")
	rounds = c.until("results", c.lose(0)).see().results.Rounds
	want(t, "the first and last of a long match", [2]int{rounds[0].Number, rounds[len(rounds)-1].Number}, [2]int{3, 11})
}

func TestEveryRowOfTheSetUpIsInSight(t *testing.T) {
	for _, route := range [][]string{{"Versus"}, {"Vs computer"}, {"Solo", "Marathon"}} {
		c := boot(t).choose(route...).choose("Set-up")
		for i, row := range c.see().list.Rows {
			if !row.Heading {
				c.pointAt(i, 0)
			}
		}
	}
}

func TestASparePadTakesASeatAndCannotPause(t *testing.T) {
	c := boot(t).choose("Versus").join(1, input.Gamepad).join(2, input.Gamepad).join(3, input.Gamepad).on("seat")
	c.tapOn(3, "Pad Down", "Pad A").on("ready").tapOn(3, "Pad A").until("play")
	c.tapOn(2, "Pad Start", "Pad Y").on("play").tapOn(3, "Pad Y")
	want(t, "pieces on the right", c.match().Games[1].Stats.Pieces, 1)
	c.tapOn(3, "Pad Start").on("pause")
}

func TestSavedPlayersAreRatedOnline(t *testing.T) {
	f := newFriends(t)
	f.host.withPlayers("Ana").choose("Online", "Player", "Ana").tap("Escape", "Escape")
	f.guest.withPlayers("Bo").choose("Online", "Player", "Bo").tap("Escape", "Escape")
	f.meet()
	f.guest.choose("Set-up", "Assist").tap("Escape")
	const terms = "Rating 1000  ·  Assist 1  ·  Attack 150%"
	f.until("both to see it", func() bool {
		return f.host.see().lobby.Seats[1].Note == terms && f.guest.see().lobby.Seats[0].Note == terms
	})
	f.play("Ready")
	want(t, "the guest's look", f.host.see().play.Seats[1].Look, pages.Look{Colour: "sky", Emblem: "star"})
	f.until("the verdict", func() bool { f.host.lose(0)(); return f.host.screen() == "round" })
	f.untilResults(f.host, f.guest)
	ana, bo := Players(f.host.store)[0], Players(f.guest.store)[0]
	want(t, "her results", ana.HeadToHead[0], players.Opponent{Name: "Bo (online)", Kind: "online", Lost: 1})
	want(t, "ratings", [2]int{ana.Rating, bo.Rating}, [2]int{981, 1019})
	want(t, "the winner on his graph", f.guest.see().results.Rounds[0].Winner, 0)
	f.play("Rematch")
}

func TestASavedPlayerKeepsTheirLookInPracticeAndLessons(t *testing.T) {
	c := anaAgainstBo(t).tap("Escape")
	look := play.LookOf(c.player("Ana"))
	want(t, "practice", c.choose("Solo", "Practice").see().play.Seats[0].Look, look)
	want(t, "a lesson", c.reboot().choose("Solo", "Lessons").tap("Return").see().play.Seats[0].Look, look)
}
