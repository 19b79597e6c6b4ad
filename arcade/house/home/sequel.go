package home

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine/bot/coach"
	"isodrop/input"
)

// sequel is what the results offer at home.
type sequel struct {
	home    *Home
	result  *records.Result
	record  *records.Record // that this match set or raised
	counted counted
	saved   store.Mark // of the record
	status  store.Status
}

func (s *sequel) Offer(page *pages.Results) []ui.Item {
	h, plan := s.home, s.home.lineup.Plan()
	again := text.T("Rematch")
	if plan.Solo() || plan.SharesWell() {
		again = text.T("Play again")
	}
	items := []ui.Item{
		ui.Button(again, "", h.play),
		ui.Button(text.T("Set-up"), "", func() {
			h.ShowTitle()
			h.getReady(plan)
			h.openSetup()
		}),
		ui.Button(text.T("Replay"), "", func() { h.archive.play(s.result.Replay) }),
	}
	if coach.Reviews(s.result.Replay) {
		items = append(items, h.parts.Viewer.ReviewButton(s.result.Replay))
	}
	if ranked := h.book.Ranked(s.record) != nil; ranked && (plan.Solo() || plan.SharesWell()) {
		items = append(items, ui.Button(text.T("Scores"), "", func() { h.archive.openScores(s.record.Table, s.record.ID) }))
	} else if ranked {
		items = append(items, ui.Button(text.T("Initials"), "", func() { h.askInitials(s.record, 0) }))
	}
	s.counted.show(page, h.lineup.Seats.Roster)
	page.Note, page.Prompts = s.note(), h.parts.Kit.Keys.Prompts("Select", "Title")
	return append(items, ui.Button(text.T("Title"), "", h.ShowTitle))
}

// recordNotes call a record saved only once it is on the disk.
var recordNotes = [...]text.Message{
	store.Pending: "%s: No. %d in %s",
	store.Saved:   "%s: No. %d in %s, saved",
	store.Failed:  "%s: No. %d in %s, but it could not be saved",
}

func (s *sequel) note() string {
	if s.result.Forfeit != nil {
		return play.ForfeitNote(s.result.Forfeit)
	}
	lineup := s.home.lineup
	if news := lineup.HelpNews(&s.result.Match.Setup); news != "" {
		return news
	}
	next := lineup.Fixture().Setup
	for side := range lineup.Plan().Sides() {
		switch handicap := play.Handicap(&next.Players[side], false); {
		case lineup.AutoHandicap(side) > 0:
			return text.Format("Auto handicap: %s has %s in the rematch", lineup.Name(side), handicap)
		case lineup.Evened() && next.Players[side].Assist > 0:
			return text.Format("Even it up: %s has %s in the rematch", lineup.Name(side), handicap)
		}
	}
	switch {
	case lineup.Evened():
		return text.T("Even it up: nobody has assist in the rematch")
	case s.home.soloPerson() && s.result.Match.Assisted():
		return text.T("An assisted game sets no record")
	}
	rank, entry := s.home.book.Rank(s.record)
	if rank == 0 {
		return ""
	}
	return text.Format(recordNotes[s.status], records.Value(s.result.Mode, entry.Value), rank, records.TableTitle(s.record.Table))
}

func (s *sequel) Tick() {
	if status := s.home.parts.Store.StatusOf(store.ScoresFile, s.saved); status != s.status {
		s.status = status
		s.home.parts.Kit.Stack.Changed()
	}
}

func (s *sequel) Handle(signal *input.Signal) bool {
	switch action := ui.Action(signal); {
	case action == input.Restart && s.result.Match.Rules.Solo:
		s.home.restart()
	case action == input.Back:
		s.home.parts.Kit.Sound.Play(sound.MenuBack)
		s.home.ShowTitle()
	default:
		return false
	}
	return true
}
