package play

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/replay"
	"isodrop/input"
)

// BannerFor announces the round or the game that has just ended on a page.
func BannerFor(page *pages.Play, winner engine.Seat, over bool) pages.Banner {
	m, banner := page.Match, pages.Banner{Seat: winner}
	switch {
	case m.HasBoss():
		return fightBanner(m, winner)
	case m.Rules.SharedWell:
		return pairBanner(winner != engine.NoSeat)
	case m.Rules.Solo && winner == engine.NoSeat:
		banner.Title = text.T("Game over")
	case m.Rules.Solo && m.Rules.GoalTicks > 0:
		banner.Title = text.T("Time up")
	case m.Rules.Solo:
		banner.Title = text.T("Finished")
	case winner == engine.NoSeat:
		banner.Title, banner.Subtitle = text.T("Draw"), text.T("Nobody takes the round")
	case m.Rules.Contest.On():
		banner.Title, banner.Subtitle = page.SideName(winner), winningMargin(m)
	case over:
		banner.Title, banner.Subtitle = page.SideName(winner), text.T("wins the match")
	default:
		banner.Title, banner.Subtitle = page.SideName(winner), text.Format("wins round %d", m.Round)
	}
	return banner
}

// longestWinner is the most of a name that leaves room for the verb in a headline.
const longestWinner = 16

func resultsPage(game *pages.Play, s Contest, tally [engine.MaxSeats]int, best replay.Pace) pages.Results {
	result := s.Result()
	m := result.Match
	page := pages.Results{Winner: s.Winner(), Ticks: s.Played(), Height: m.Rules.Height, Contest: m.Rules.Contest}
	page.Timed, page.Run = m.Rules.Timed() && page.Winner == 0, runOf(m, result.Replay, best)
	page.Headline = BannerFor(game, page.Winner, true).Title
	if void := s.Void(); void != "" {
		page.Headline = void
	} else if m.Rules.Solo && len(game.Boards) > 1 && page.Winner == 0 {
		page.Headline = game.Banner.Title
	} else if !m.Rules.Solo {
		if name := []rune(page.Headline); len(name) > longestWinner {
			page.Headline = string(name[:longestWinner-1]) + "…"
		}
		wins := text.Message("%s wins")
		if m.WonByLot() {
			wins = "%s wins by lot"
		}
		page.Headline = text.Format(wins, page.Headline)
	}
	for side := range m.Seats() {
		page.Players = append(page.Players, pages.Standing{
			Name: game.Boards[side].Name, Stats: m.Totals(side), Wins: m.Wins[side], Tally: tally[side], Heights: s.Heights(side),
			Place: m.Standings()[side], Team: m.Teams[side], Look: game.Boards[side].Look, Note: Handicap(&m.Players[side], m.Rules.Solo),
			Result: m.Tally(side), TopOuts: m.Games[side].Contender.TopOuts,
		})
	}
	if !m.Rules.Solo {
		for _, round := range result.Rounds {
			page.Rounds = append(page.Rounds, pages.Round(round))
		}
	}
	if m.HasBoss() {
		showFight(&page, m)
	}
	if m.Rules.SharedWell {
		sharePage(&page)
	}
	return page
}

// resultsScreen follows a game.
type resultsScreen struct {
	ui.Plain
	kit     *ui.Kit
	sequel  Sequel
	page    pages.Results
	menu    ui.Menu
	age     int
	mashing ui.MashGuard
}

func showResults(kit *ui.Kit, page pages.Results, o *Outcome) {
	results := &resultsScreen{kit: kit, sequel: o.Sequel, page: page, menu: ui.NewButtons(kit)}
	kit.Stack.Show(results)
	kit.Sound.SetMusic(sound.Menu)
	if o.First != nil {
		if o.First(); !kit.Stack.Showing(results) {
			results.age = MashTicks // that screen takes the mashing
		}
	}
}

func (r *resultsScreen) Name() string { return "results" }
func (r *resultsScreen) Draw()        { r.kit.View.Results(&r.page) }

func (r *resultsScreen) Compose() {
	cursor := r.page.Cursor
	items := r.sequel.Offer(&r.page)
	if r.page.Cursor != cursor {
		r.menu.PointAt(r.page.Cursor)
	}
	r.menu.Set(&r.page.List, items)
}

func (r *resultsScreen) Tick() {
	r.age++
	r.sequel.Tick()
}

func (r *resultsScreen) Handle(s *input.Signal) {
	if r.age >= MashTicks && r.mashing.Admits(r.kit.Keys, s) && !r.sequel.Handle(s) {
		r.menu.Handle(s)
	}
}
