package online

import (
	"slices"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/bot"
)

// contest is an online match as the game screen takes it. The room steps it, so nothing on screen can stop it.
type contest struct {
	room   *room
	match  *netplay.Match
	driver bot.Driver // nil if a person plays
	open   bool       // its screen is

	seats     [2]netplay.Seat // as the match began
	receipt   players.Receipt
	result    *netplay.Result
	overTicks int
	files     [2]string // our replay, and after a desync the other player's
}

func (r *room) startContest(m *netplay.Match) {
	parts := &r.online.parts
	r.postponeKnock()
	r.dropContest()
	c := &contest{room: r, match: m, open: true, seats: r.net.Lobby().Seats}
	if c.personPlays() {
		rival := c.seats[1-m.Seat()]
		c.receipt.Sides = players.Sides{parts.Prefs.Seats.Who(0), {Name: rival.Name, Rating: rival.Rating}}
	}
	r.contest, r.news, parts.Router.Humans = c, news{}, engine.SetOf(0) // every key and pad is for the one board
	if c.watched() {
		parts.Router.Humans = engine.SetOf()
	}
	parts.Runner.Show(house{c}, c)
	if c.watched() {
		r.keepVisit()
	} else {
		r.setStake(c.stake())
		var err error
		c.driver, err = parts.Player.Open(bot.Options{Seed: m.Info().Setup.Seed + uint64(m.Seat()), Live: parts.Runner.Live})
		if m.Drive(c.driver); err != nil {
			parts.Runner.Warn(text.Explain(err))
			m.GiveUp()
		}
	}
	c.follow()
}

func (r *room) dropContest() {
	if r.contest != nil {
		r.contest.file()
		r.contest = nil
	}
}

func (c *contest) watched() bool { return c.match.Seat() == engine.NoSeat }

// personPlays reports whether the left board is that of someone at this machine.
func (c *contest) personPlays() bool { return !c.watched() && c.room.online.parts.Player.Human() }

// follow takes in a step of the room.
func (c *contest) follow() {
	parts := &c.room.online.parts
	parts.EventLog.Game(c.match.TakeConfirmed())
	c.show()
	if c.result == nil {
		return
	}
	if c.overTicks++; c.match.Settled() {
		c.file()
	}
	if c.result.TheirReplay != nil && c.files[1] == "" {
		c.files[1] = parts.Store.SaveReplay(c.result.TheirReplay)
	}
	// The loss was saved at once, in case the game was closed. Word that the other gave up too comes later.
	if c.result.BothGaveUp && c.receipt.Sides[0].ID != "" && c.receipt.Places != (players.Places{}) {
		c.receipt = parts.Prefs.Seats.TakeBack(c.receipt)
		parts.Inbox.Post(parts.Prefs.Refresh)
	}
}

func (c *contest) show() {
	news, parts := c.match.TakeNews(), &c.room.online.parts
	if !c.open {
		return
	}
	picture := c.match.Picture()
	// Levels and solid rows come to both boards in one tick, which shows later on the right. They sound once.
	news = slices.DeleteFunc(news, func(e engine.Event) bool {
		echo := e.Seat == 1 && (e.Kind == engine.EventLevel || e.Kind == engine.EventSolid)
		if echo {
			parts.Kit.View.Observe(picture, []engine.Event{e}, parts.Clock.Now)
		}
		return echo
	})
	parts.Runner.Observe(picture, news)
}

// end rates the result, if there is one, whatever is on screen.
func (c *contest) end() {
	result := c.match.Result()
	if result == nil || c.result != nil {
		return
	}
	parts := &c.room.online.parts
	c.room.postponeKnock()
	if c.result = result; c.match.Settled() {
		c.file()
	}
	if c.driver != nil {
		c.driver.Close()
	}
	if c.receipt.Sides[0].ID != "" {
		c.receipt = parts.Prefs.Seats.Record(c.receipt.Sides, players.DuelPlaces(c.Winner()), &c.Result().Match.Setup)
		parts.Inbox.Post(parts.Prefs.Refresh) // tells the room the new rating, once it has finished its step
	}
	if !c.watched() {
		c.room.setStake(c.stakeAfter(result))
	}
	if c.personPlays() && result.Final.Stage == engine.MatchOver {
		c.finish(c.match.Seat())
	}
}

// file saves the replay and logs the result, once. Neither can be taken back, so it waits to hear whether both gave up.
func (c *contest) file() {
	if c.result == nil || c.files[0] != "" {
		return
	}
	parts := &c.room.online.parts
	if c.files[0] = parts.Store.SaveReplay(c.result.Replay); c.result.Winner != engine.NoSeat {
		parts.EventLog.Game([]engine.Event{{Kind: engine.EventMatch, Seat: c.result.Winner, Tick: c.result.Final.Tick}})
	}
	parts.EventLog.Ending(string(c.result.Ending), c.match.Waited())
}

// finish is what a match that was played to its end does for this machine's player.
func (c *contest) finish(seat engine.Seat) {
	parts := &c.room.online.parts
	result := &records.Result{Mode: engine.Versus, Match: new(c.result.Final), Ticks: c.match.Played(), Winner: c.result.Winner, Replay: c.result.Replay}
	var who players.Sides
	who[seat] = c.receipt.Sides[0]
	parts.Careers.Enter(result, who)
	parts.Careers.Give(who[seat].ID, career.Online)
	parts.Inbox.Post(func() { // the room hears of new help once it has finished its step
		if help := parts.Prefs.Help(0); help.Needed {
			parts.Prefs.SetHelp(0, parts.Prefs.Seats.Adapt(0, help, result.Fortune(seat)))
		}
	})
}

func (c *contest) Picture() *engine.Match { return c.match.Picture() }

func (c *contest) Flow() session.Flow {
	phase, frames := c.match.Phase()
	switch {
	case c.result != nil:
		return session.Flow{Phase: session.Verdict, Ticks: c.overTicks}
	case phase == netplay.Verdict:
		return session.Flow{Phase: session.Verdict} // it lasts until the match says otherwise
	case phase == netplay.Counting:
		return session.Flow{Phase: session.Counting, Ticks: frames, Beat: netplay.CountFrames}
	}
	return session.Flow{Phase: session.Playing, Ticks: frames + 1}
}

func (c *contest) Apply(side engine.Seat, edge engine.Edge) {
	if side == 0 {
		c.match.Apply(edge)
		c.show()
	}
}

// Pause only lets go of the buttons.
func (c *contest) Pause() {
	for b := range engine.Button(engine.Buttons) {
		c.Apply(0, engine.Release(b))
	}
}

func (*contest) Stoppable() bool { return false }
func (*contest) CanSkip() bool   { return false }
func (*contest) Skip()           {}
func (*contest) Tick()           {}
func (*contest) Resume()         {}
func (*contest) NextRound()      {}
func (c *contest) Close()        { c.open = false }
func (c *contest) Over() bool    { return c.result != nil }

func (c *contest) Winner() engine.Seat {
	if c.result == nil {
		return c.Picture().Winner
	}
	return c.match.Side(c.result.Winner)
}

var voidEndings = map[netplay.Ending]text.Message{
	netplay.Lost: "Connection lost", netplay.Desync: "Out of step", netplay.Foul: "Match stopped",
}

func (c *contest) Void() string {
	switch {
	case c.result == nil:
		return ""
	case c.result.BothGaveUp && c.watched():
		return text.T("Both gave up")
	case c.result.BothGaveUp:
		return text.T("You both gave up")
	}
	return text.T(voidEndings[c.result.Ending])
}

func (c *contest) Played() int { return c.match.Played() }

func (c *contest) Heights(side engine.Seat) []int { return c.match.Heights(c.match.Side(side)) }

func (c *contest) Result() *records.Result {
	r := &records.Result{Mode: engine.Versus, Match: c.Picture(), Ticks: c.match.Played(), Winner: c.Winner()}
	if c.result != nil {
		r.Match, r.Replay, r.File = new(c.result.Final), c.result.Replay, c.files[0]
		if r.Rounds = c.match.Rounds(); c.match.Side(0) == 1 {
			r.Match.SwapSeats()
			for i := range r.Rounds {
				r.Rounds[i].SwapSeats()
			}
		}
	}
	return r
}

// name is of whoever is shown on a side.
func (c *contest) name(side engine.Seat) string {
	if side == 0 && c.personPlays() {
		return text.T("You")
	}
	info, seat := c.match.Info(), c.match.Side(side)
	return shownName(info.Names[seat], info.Seats[seat])
}

// sides is the players' IDs, from the left.
func (c *contest) sides() [2]int {
	ids := c.match.Players()
	return [2]int{ids[c.match.Side(0)], ids[c.match.Side(1)]}
}

// forfeitNote says why a match was won before its end, and is otherwise "".
func (c *contest) forfeitNote() string {
	if c.result == nil || c.result.Winner == engine.NoSeat {
		return ""
	}
	loser := 1 - c.Winner()
	switch you := loser == 0 && c.personPlays(); {
	case c.result.Ending == netplay.GaveUp && you:
		return text.T("You gave up")
	case c.result.Ending == netplay.GaveUp:
		return text.Format("%s gave up", c.name(loser))
	case c.result.Ending == netplay.Abandoned && you:
		return text.T("You dropped out")
	case c.result.Ending == netplay.Abandoned:
		return text.Format("%s dropped out", c.name(loser))
	}
	return ""
}
