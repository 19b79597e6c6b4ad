package online

import (
	"time"

	"isodrop/arcade/data/records"
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// house is a contest's side of [play.House].
type house struct{ *contest }

// Arrange is the match that the host has started, by sides.
func (h house) Arrange() play.Fixture {
	return play.Fixture{Plan: play.Plan{Mode: engine.Versus}, Setup: h.Picture().Setup, Names: [engine.MaxSeats]string{h.name(0), h.name(1)}}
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
	if page.Prompts = append(page.Prompts[:0], pages.Prompt{Text: r.status()}); h.watched() {
		page.Caption = r.watchingNote()
	}
	if h.match.StillFor() > 0 {
		page.Banner = h.waitingBanner()
	} else if h.Flow().Phase == session.Verdict {
		page.Banner = h.verdictBanner(page)
	}
}

func (h house) waitingBanner() pages.Banner {
	name := h.room.name(h.room.net.WaitingFor())
	left := int(max(netplay.Patience-h.match.StillFor()+time.Second-1, 0) / time.Second)
	banner := pages.Banner{Title: text.Format("Waiting for %s", name), Seat: engine.NoSeat}
	switch {
	case h.match.Forfeiting():
		banner.Subtitle = text.Format("%s loses if not back in %d s", name, left)
	case h.watched():
		banner.Subtitle = text.T("Play resumes by itself")
	default:
		banner.Subtitle = text.Format("Play resumes after a countdown, or the match ends in %d s", left)
	}
	return banner
}

// verdictBanner speaks to the person at this machine, if one plays.
func (h house) verdictBanner(page *pages.Play) pages.Banner {
	if void := h.Void(); void != "" {
		return pages.Banner{Title: void, Subtitle: h.voidNote(), Seat: engine.NoSeat}
	}
	winner, over := h.Winner(), h.Over() || page.Match.Stage == engine.MatchOver
	banner := play.BannerFor(page, winner, over)
	switch {
	case !h.personPlays() || winner == engine.NoSeat:
	case over:
		return pages.Banner{Title: h.yourVerdict(), Subtitle: h.forfeitNote(), Seat: winner}
	case winner == 0:
		return pages.Banner{Title: text.Format("You win round %d", page.Match.Round), Seat: winner}
	}
	banner.Subtitle = text.Facts(banner.Subtitle, h.forfeitNote())
	return banner
}

func (c *contest) yourVerdict() string {
	if c.Winner() == 0 {
		return text.T("You win")
	}
	return text.T("You lose")
}

// voidNote promises nothing of a lost connection, since the other machine may know who left.
func (c *contest) voidNote() string {
	if c.result.Ending == netplay.Lost {
		return text.T("No result")
	}
	return text.T("Nobody wins")
}

func (h house) PauseRows() []ui.Item {
	r := h.room
	switch {
	case h.watched() && r.door != nil:
		return []ui.Item{ui.Button(text.T("Leave"), "", r.askToLeave)}
	case h.watched():
		return []ui.Item{r.turnRow(), ui.Button(text.T("Leave"), "", r.online.leave)}
	case h.match.InOutage():
		stop := ui.Button(text.T("Stop waiting"), "", func() {
			r.kit.Confirm(text.T("Stop waiting?"), text.T("Nobody wins, unless the other game can tell that it was you who dropped out."), text.T("Stop waiting"), h.match.StopWaiting)
		})
		stop.Disabled = !h.match.MayStopWaiting()
		return []ui.Item{stop}
	}
	return []ui.Item{r.online.helpRow(text.T("Help from the next match")), ui.Button(text.T("Give up"), "", func() {
		r.kit.Confirm(text.T("Give up?"), text.Format("%s wins this match.", h.name(1)), text.T("Give up"), func() {
			if !h.match.InOutage() { // where it would also hang up
				h.match.GiveUp()
			}
		})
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
