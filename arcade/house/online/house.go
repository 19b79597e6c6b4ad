package online

import (
	"time"

	"isodrop/arcade/data/records"
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// house is a contest's side of [play.House].
type house struct{ *contest }

// Arrange is the match that the host has started, by sides.
func (h house) Arrange() play.Fixture {
	return play.Fixture{Plan: play.Plan{Mode: engine.Versus}, Setup: h.Picture().Setup, Names: [engine.MaxSeats]string{h.name(h.match.Side(0)), h.name(h.match.Side(1))}}
}

// Label also says who a match that stands still is waiting for.
func (h house) Label(page *pages.Play) {
	r, fixture := h.room, h.Arrange()
	for side := range engine.BySeat(page.Boards) {
		page.Boards[side].Player = pages.Player{
			Name: fixture.Names[side], Badge: play.Handicap(&fixture.Setup.Players[side], false), Ghost: r.online.parts.Prefs.Config().Players[0].Ghost,
			Look: lookOf(&h.seats[h.match.Side(side)]),
		}
		page.Boards[side].Player = play.InCharacter(page.Boards[side].Player, page.Boards[side].Look.Character)
	}
	page.Prompts = append(page.Prompts[:0], pages.Prompt{Text: r.status()})
	if still := h.match.StillFor(); still > 0 {
		left := max(netplay.Patience-still+time.Second-1, 0) / time.Second
		page.Banner = pages.Banner{
			Title: text.Format("Waiting for %s", h.name(r.net.WaitingFor())), Seat: engine.NoSeat,
			Subtitle: text.Format("Play resumes by itself, or ends with no winner in %d s", int(left)),
		}
	}
}

func (h house) PauseRows() []ui.Item {
	r := h.room
	if r.watching() {
		return []ui.Item{ui.Button(text.T("Leave"), "", r.online.leave)}
	}
	if h.match.InOutage() {
		return []ui.Item{ui.Button(text.T("Stop waiting"), "", func() {
			r.kit.Confirm(text.T("Stop waiting?"), text.T("The match ends with no winner."), text.T("Stop waiting"), h.match.StopWaiting)
		})}
	}
	return []ui.Item{r.online.helpRow(text.T("Help from the next match")), ui.Button(text.T("Give up"), "", func() {
		r.kit.Confirm(text.T("Give up?"), text.Format("%s wins this match.", h.name(1-r.net.Seat())), text.T("Give up"), h.match.GiveUp)
	})}
}

// An online match goes into no books or high scores. Its replay and its rating are saved when it ends.
func (house) Played(int)              {}
func (house) Abandon(*records.Result) {}

func (h house) Settle(*records.Result) play.Outcome {
	outcome := play.Outcome{Sequel: sequel{h.contest}}
	if h.result.Ending == netplay.Desync {
		outcome.First = h.explainDesync
	}
	return outcome
}

func (h house) explainDesync() {
	advice := text.Format("Nobody wins. This is a fault in Isodrop: please report it, with the replay %s.", h.files[0])
	if h.files[1] != "" {
		advice = text.Format("Nobody wins. This is a fault in Isodrop: please report it, with both machines' replays. They are saved here as %s and %s.", h.files[0], h.files[1])
	}
	h.room.online.tell(explanation{text.T("The two games went out of step"), advice})
}

// sequel is what the results of an online match offer.
type sequel struct{ contest *contest }

func (s sequel) Offer(page *pages.Results) []ui.Item {
	c, r := s.contest, s.contest.room
	// The tally and the headline can still change, on word that the other player gave up too.
	for side := range engine.BySeat(page.Players) {
		page.Players[side].Tally = c.match.Tally()[c.match.Side(side)]
	}
	if c.result.BothGaveUp {
		page.Headline, page.Winner = c.Void(), engine.NoSeat
	}
	lineup.ShowRatings(page, r.online.parts.Prefs.Seats.Roster, &c.receipt)
	page.Note, page.Prompts = s.note(), r.kit.Keys.Prompts("Select", "Back")
	var items []ui.Item
	if r.parted == nil && !r.watching() {
		again := ui.Button(text.T("Rematch"), "", r.toggleReady)
		if r.net.Lobby().Ready[r.net.Seat()] {
			again.Label = text.T("Wait for me")
		}
		items = append(items, again, r.greetRow())
	}
	if r.parted == nil || r.door != nil {
		items = append(items, ui.Button(text.T("Lobby"), "", r.showLobby))
	}
	return append(items,
		ui.Button(text.T("Replay"), "", func() { r.online.parts.Viewer.Watch(c.result.Replay, r.kit.Stack.Pop) }),
		r.online.parts.Viewer.ReviewButton(c.result.Replay),
		ui.Button(text.T("Leave"), "", r.askToLeave))
}

func (s sequel) note() string {
	c, r := s.contest, s.contest.room
	var facts []string
	if c.Winner() == engine.NoSeat {
		facts = append(facts, text.T("Nobody wins"))
	} else if c.result.Ending == netplay.GaveUp && (r.parted == nil || c.result.Winner != r.net.Seat()) {
		facts = append(facts, text.Format("%s gave up", c.name(1-c.result.Winner)))
	}
	switch ready := r.net.Lobby().Ready; {
	case r.parted != nil:
		facts = append(facts, r.partingNote())
	case r.watching():
		facts = append(facts, text.T("The next match shows by itself"))
	case ready[r.net.Seat()]:
		facts = append(facts, text.Format("Waiting for %s", r.otherName))
	case ready[1-r.net.Seat()]:
		facts = append(facts, text.Format("%s wants a rematch", r.otherName))
	}
	if !r.watching() && s.termsChanged() {
		facts = append(facts, text.T("The set-up has changed: see the lobby"))
	}
	return text.Facts(facts...)
}

// termsChanged keeps a rematch from being agreed blind.
func (s sequel) termsChanged() bool {
	lobby, last := s.contest.room.net.Lobby(), s.contest.match.Info().Setup
	lobby.Rules.GarbageDelay = last.Rules.GarbageDelay
	changed := lobby.Rules != last.Rules
	for seat, was := range last.Players[:last.Listed()] {
		now := &lobby.Seats[seat].Player
		changed = changed || now.AttackPercent != was.AttackPercent || now.Assist != was.Assist || now.Hint != was.Hint
	}
	return lobby.HasGuest && changed
}

func (sequel) Tick() {}

func (s sequel) Handle(signal *input.Signal) bool {
	r := s.contest.room
	if ui.Action(signal) != input.Back {
		return false
	}
	if r.kit.Sound.Play(sound.MenuBack); r.parted != nil && r.door == nil {
		r.online.leave()
	} else {
		r.showLobby()
	}
	return true
}
