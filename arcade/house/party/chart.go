package party

import (
	"slices"

	"isodrop/arcade/data/cast"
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
	e, twins := &entrants[entrant], 0
	for i := range entrant {
		if e.Level > 0 && entrants[i].Level == e.Level {
			twins++
		}
	}
	if twins > 0 {
		return text.Format("%s #%d", cast.Name(e.Level), twins+1)
	}
	return play.ShownName(e.Name, e.Level)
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
	} else {
		page.Table = p.table(before)
	}
	return page
}

// describe puts a result or a leaving in words.
func (p *Party) describe(s *saved.Step) string {
	name := shownName(p.t.Entrants, s.Entrant)
	if s.Kind == saved.Left {
		return text.Format("%s left", name)
	}
	loser, side := shownName(p.t.Entrants, tournament.Loser(s)), slices.Index(s.Sides[:], s.Entrant)
	if s.Kind == saved.Given {
		return text.Format("%s was given the match against %s", name, loser)
	}
	return text.Format("%s beat %s (%s)", name, loser, text.Format("%d:%d", s.Scores[side].Rounds, s.Scores[1-side].Rounds))
}

func (p *Party) markOf(entrant int, out bool) pages.Mark {
	sides, _ := p.t.Next()
	switch {
	case out || p.t.Tally(entrant).Gone:
		return pages.Out
	case entrant == sides[0]:
		return pages.NextOnLeft
	case entrant == sides[1]:
		return pages.NextOnRight
	}
	return pages.Unmarked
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
		upper, lower := slices.Index(s.Sides[:], n.From[0].Entrant), slices.Index(s.Sides[:], n.From[1].Entrant)
		if upper < 0 || lower < 0 {
			continue
		}
		if b.Fresh = arriving && s == last; s.Kind != saved.Given {
			b.From[0].Score, b.From[1].Score = text.Number(s.Scores[upper].Rounds), text.Number(s.Scores[lower].Rounds)
		}
	}
	return b
}

func (p *Party) table(before []int) pages.Table {
	king := p.t.Format == tournament.King
	table := pages.Table{Columns: []string{text.T("WON"), text.T("LOST"), text.T("ROUNDS")}}
	if king {
		table.Columns = []string{text.T("LIVES"), text.T("WON"), text.T("BEST RUN")}
	}
	for rank, e := range p.t.Ranking() {
		tally := p.t.Tally(e)
		row := pages.TableRow{Entrant: p.shown(e), Mark: p.markOf(e, king && p.t.LivesLeft(e) == 0), Was: rank}
		if was := slices.Index(before, e); was >= 0 {
			row.Was = was
		}
		row.Leads = rank == 0 && (p.t.Over() || king && tally.Run > 0 || !king && p.t.Points(e) > 0)
		row.Figures = []string{text.Number(p.t.Points(e)), text.Number(tally.Lost + tally.Forfeits), text.Format("%d:%d", tally.RoundsWon, tally.RoundsLost)}
		if king {
			row.Figures = []string{text.Number(p.t.LivesLeft(e)), text.Number(tally.Won), text.Number(tally.BestRun)}
		}
		switch {
		case tally.Gone:
			row.Note = text.T("Has left")
		case row.Mark == pages.Out:
			row.Note = text.T("Out")
		case king && row.Leads:
			row.Note = text.T("On the hill")
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
