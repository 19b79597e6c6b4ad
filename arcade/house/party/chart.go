package party

import (
	"slices"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func (p *Party) shown(entrant int) pages.Entrant {
	return pages.Entrant{Name: shownName(p.t.Entrants, entrant), Look: p.lookOf(&p.t.Entrants[entrant])}
}

func (p *Party) lookOf(e *saved.Entrant) pages.Look {
	player, _ := p.roster.Get(e.Player)
	look := play.LookOf(player)
	look.Character = e.Level
	return look
}

// shownName calls a computer by its character, and numbers those of a level after the first.
func shownName(entrants []saved.Entrant, entrant int) string {
	return play.ShownNameAt(entrant, entrants[entrant].Name, func(at int) int { return entrants[at].Level })
}

func listNames(entrants []saved.Entrant, who []int) string {
	list := shownName(entrants, who[0])
	for _, entrant := range who[1:] {
		list = text.Format("%s, %s", list, shownName(entrants, entrant))
	}
	return list
}

// chart is the party as it stands. Given the ranking before the latest result, that result moves into its place.
func (p *Party) chart(before []int) pages.Party {
	page := pages.Party{Title: formatName(p.t.Format)}
	last, played := p.t.LastMatch()
	if played {
		page.News = p.describe(&last)
	}
	if final := p.t.Bracket(); final != nil {
		page.Bracket = p.bracket(final, before != nil)
	} else if rounds := p.t.KnockoutRounds(); rounds != nil {
		page.Rounds = p.rounds(rounds)
	} else {
		page.Table = p.table(before)
	}
	return page
}

// describe puts a result, a leaving or an early end in words.
func (p *Party) describe(s *saved.Step) string {
	name := shownName(p.t.Entrants, s.Entrant)
	switch s.Kind {
	case saved.Left:
		return text.Format("%s left", name)
	case saved.Ended:
		return text.T("The party was ended early")
	}
	order := tournament.Order(s)
	losers := listNames(p.t.Entrants, order[1:])
	switch {
	case s.Kind == saved.Given:
		return text.Format("%s was given the match against %s", name, losers)
	case len(order) > 2:
		return text.Format("%s beat %s", name, losers)
	}
	return text.Format("%s beat %s (%s)", name, losers, text.Format("%d:%d", tournament.ScoreOf(s, order[0]).Rounds, tournament.ScoreOf(s, order[1]).Rounds))
}

func (p *Party) markOf(entrant int, out bool) pages.Mark {
	switch side := slices.Index(p.sides, entrant); {
	case out || p.t.Tally(entrant).Gone:
		return pages.Out
	case side >= 0 && !p.t.Over():
		return pages.NextAt(engine.Seat(side))
	}
	return pages.Unmarked
}

func (p *Party) rounds(rounds [][]tournament.Heat) (shown []pages.HeatRound) {
	for i, heats := range rounds {
		round := pages.HeatRound{Name: text.T(roundName(len(rounds) - 1 - i))}
		for _, heat := range heats {
			rows := make([]pages.HeatRow, len(heat.Entrants))
			for place, e := range heat.Entrants {
				switch {
				case e == tournament.Nobody:
					rows[place].Mark = pages.Out
				case heat.Decided && place < heat.Through:
					rows[place] = pages.HeatRow{Entrant: p.shown(e), Mark: pages.Through, Leads: i == len(rounds)-1 && p.t.Over() && e == p.t.Ranking()[0]}
				default:
					rows[place] = pages.HeatRow{Entrant: p.shown(e), Mark: p.markOf(e, heat.Decided)}
				}
			}
			round.Heats = append(round.Heats, rows)
		}
		shown = append(shown, round)
	}
	return shown
}

func (p *Party) bracket(n *tournament.Node, arriving bool) *pages.Bracket {
	b := &pages.Bracket{}
	if n.Entrant != tournament.Nobody {
		b.Entrant, b.Mark = p.shown(n.Entrant), p.markOf(n.Entrant, false)
	}
	if n.From[0] == nil {
		return b
	}
	for i, from := range engine.BySeat(n.From[:]) {
		b.From[i] = p.bracket(from, arriving)
		switch n.Entrant {
		case tournament.Nobody:
		case from.Entrant:
			b.Winner, b.From[i].Mark = i, pages.Unmarked
		default:
			b.From[i].Mark = pages.Out
		}
	}
	last, _ := p.t.LastMatch()
	for _, s := range p.t.Steps {
		upper, lower := slices.Index(s.Sides, n.From[0].Entrant), slices.Index(s.Sides, n.From[1].Entrant)
		if upper < 0 || lower < 0 {
			continue
		}
		if b.Fresh = arriving && s.Equal(last); s.Kind != saved.Given {
			b.From[0].Score, b.From[1].Score = text.Number(s.Scores[upper].Rounds), text.Number(s.Scores[lower].Rounds)
		}
	}
	return b
}

func (p *Party) table(before []int) pages.Table {
	king := p.t.Format == tournament.King
	var table pages.Table
	for rank, e := range p.t.Ranking() {
		tally := p.t.Tally(e)
		row := pages.TableRow{Entrant: p.shown(e), Mark: p.markOf(e, king && p.t.LivesLeft(e) == 0), Was: rank}
		if was := slices.Index(before, e); was >= 0 {
			row.Was = was
		}
		row.Leads = rank == 0 && (p.t.Over() || king && tally.Run > 0 || !king && p.t.Points(e) > 0)
		table.Columns, row.Figures = p.figures(e)
		switch {
		case tally.Gone:
			row.Note = text.T("Has left")
		case row.Mark == pages.Out:
			row.Note = text.T("Out")
		case king && row.Leads:
			row.Note = text.T("On the hill")
		case p.t.Earned(e) > 0 && !p.t.Over():
			row.Note = text.Format("+%d points", p.t.Earned(e))
		case p.t.Format == tournament.Cup && p.t.ToPlay(e) == 0 && row.Mark != pages.Unmarked:
			row.Note = text.T("Plays for no points")
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// figures is an entrant's line in the table, under its headings.
func (p *Party) figures(e int) (headings, figures []string) {
	tally, n := p.t.Tally(e), text.Number
	switch {
	case p.t.Format == tournament.King:
		return []string{text.T("LIVES"), text.T("WON"), text.T("BEST RUN")}, []string{n(p.t.LivesLeft(e)), n(tally.Won), n(tally.BestRun)}
	case p.t.Format == tournament.Cup:
		return []string{text.T("POINTS"), text.T("WON"), text.T("TO PLAY")}, []string{n(p.t.Points(e)), n(tally.Won), n(p.t.ToPlay(e))}
	case p.t.HeatSize() > 2:
		return []string{text.T("BEAT"), text.T("LOST TO")}, []string{n(p.t.Points(e)), n(p.t.Defeats(e))}
	}
	return []string{text.T("WON"), text.T("LOST"), text.T("ROUNDS")}, []string{n(p.t.Points(e)), n(p.t.Defeats(e)), text.Format("%d:%d", tally.RoundsWon, tally.RoundsLost)}
}
