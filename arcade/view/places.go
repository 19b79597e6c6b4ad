package view

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// The table of three or four has a head for each player, and then the rounds, the evening's matches and the measures.
const placesHead, placesRow = 112, 23

// drawPlaces is the results of three or four, or of a party game. Each has a column where their board stood.
func (v *View) drawPlaces(page *pages.Results, color canvas.Color) {
	p := v.page(1040, 575).Dense()
	p.Text(page.Headline, p.W/2, 32, paint.Headline(34, color).Fit(p.W))
	table := paint.BoxAt(0, 62, p.W, placesHead+placesRow*float64(len(shownRows(page)))+14)
	p.Panel(table, color)
	table = table.Inset(10, 8)
	labels := table.W * 0.21
	for line, row := range shownRows(page) {
		y := table.Y + placesHead + (float64(line)+0.5)*placesRow - 2
		if line%2 == 0 {
			p.Rect(paint.CentredBox(table.MidX(), y, table.W, placesRow), p.Theme.Edge.Fade(0.2))
		}
		p.Text(text.T(placesLabel(page, row)), table.X+6, y, paint.Arcade(min(paint.SofaText, labels/13), p.Theme.Dim).Fit(labels-8))
	}
	var teams engine.Teams
	seats := engine.Seat(min(len(page.Players), engine.MaxSeats))
	for seat := range seats {
		teams[seat] = page.Players[seat].Team
	}
	order, width := teams.Order(seats), (table.W-labels)/float64(seats)
	for i, seat := range order[:seats] {
		v.drawStanding(p, page, seat, paint.BoxAt(table.X+labels+float64(i)*width, table.Y, width, table.H))
	}
	drawGraph(p, page, paint.BoxAt(0, table.Bottom()+14, p.W, 488-table.Bottom()-14))
	v.drawResultsFoot(v.page(1040, 575), page)
}

// A party game has its result in place of the rounds, and its top-outs in place of the measure that would repeat it.
const resultRow, matchesRow, speedRow, attackRow, linesRow, comboRow, spinsRow, scoreRow = 0, 1, 2, 3, 4, 5, 6, 7

var (
	allRows      = []int{resultRow, matchesRow, speedRow, attackRow, linesRow, comboRow, spinsRow, scoreRow}
	peacefulRows = []int{resultRow, matchesRow, speedRow, linesRow, comboRow, spinsRow, scoreRow}
)

func shownRows(r *pages.Results) []int {
	if r.Contest.NoGarbage {
		return peacefulRows
	}
	return allRows
}

func isTopOutsRow(r *pages.Results, row int) bool {
	return r.Contest.Lines > 0 && row == linesRow || r.Contest.On() && r.Contest.Lines == 0 && row == scoreRow
}

func placesLabel(r *pages.Results, row int) text.Message {
	switch {
	case row == resultRow && r.Contest.Lines > 0:
		return "LINES"
	case row == resultRow && r.Contest.On():
		return "SCORE"
	case row == resultRow:
		return "ROUNDS"
	case row == matchesRow:
		return "MATCHES"
	case isTopOutsRow(r, row):
		return "TOP-OUTS"
	}
	return measures[row-2].label
}

func placesValue(r *pages.Results, row int, seat engine.Seat) float64 {
	switch {
	case row == resultRow && r.Contest.On():
		return float64(r.Players[seat].Result)
	case row == resultRow:
		return float64(r.Players[seat].Wins)
	case row == matchesRow:
		return float64(r.Players[seat].Tally)
	case isTopOutsRow(r, row):
		return float64(r.Players[seat].TopOuts)
	}
	return measureOf(r, row-2, seat)
}

func (v *View) drawStanding(p paint.Pen, r *pages.Results, seat engine.Seat, b paint.Box) {
	const chip, face = 28, 38
	t, s, color := p.Theme, &r.Players[seat], p.Theme.Seat(seat)
	won := r.Winner != engine.NoSeat && (seat == r.Winner || s.Team != 0 && s.Team == r.Players[r.Winner].Team)
	plate, ink, pose := paint.BoxAt(b.X+chip+8, b.Y+45, b.W-chip-16, chip-2), t.Legible(color), character.Pose{Mood: character.Lost}
	if won {
		p.Rect(b, color.Fade(0.16))
		p.Glossy(plate, color)
		ink, pose.Mood = theme.Night, character.Won
	} else {
		p.Bar(plate, color.Fade(0.25), color.Fade(0.15))
	}
	widget.SeatChip(p, seat, paint.BoxAt(b.X+4, b.Y+44, chip, chip))
	widget.TightName(p, s.Name, s.Look.Emblem, plate, ink)
	head := paint.BoxAt(b.X+6, b.Y+2, b.W-12, face)
	if character.Known(s.Look.Face()) {
		v.characters.Figure(p, s.Look.Face(), pose, paint.BoxAt(b.X, head.Y, face, face))
		head.X, head.W = head.X+face-4, head.W-face+4
	}
	medal := theme.DarkPalette.Dim
	if s.Place >= 1 && s.Place <= len(medals) {
		medal = medals[s.Place-1]
	}
	taken := p.Text(text.T(widget.Place(s.Place)), head.X, head.MidY(), paint.Headline(min(26, b.W/5), medal).Aligned(0).Fit(head.W)) + 10
	if name, f := pages.TeamName(s.Team), paint.Bold(11, t.Legible(color)).Fit(head.W-taken); s.Team != 0 && p.Reads(name, f) {
		p.Text(name, head.X+taken, head.MidY()+4, f)
	}
	drawTightNotes(p, s, paint.BoxAt(b.X+6, b.Y+83, b.W-12, 16))
	for line, row := range shownRows(r) {
		own, f := placesValue(r, row, seat), paint.Arcade(paint.SofaText, t.Ink).Centred().Fit(b.W-10)
		best := 0.0
		for other := range engine.BySeat(r.Players) {
			best = max(best, placesValue(r, row, other))
		}
		y := b.Y + placesHead + (float64(line)+0.5)*placesRow - 2
		if own < best || own == 0 || isTopOutsRow(r, row) {
			f.Color = t.Dim
		} else {
			p.Bar(paint.CentredBox(b.MidX(), y, b.W-14, placesRow-3), color.Fade(0.4), color.Fade(0.28))
		}
		figure := p.Figure().Number(int(own))
		if row >= 2 {
			figure = measureFigure(p.Figure(), own, row-2)
		}
		p.Print(figure, b.MidX(), y, f)
	}
}

// drawTightNotes puts a note above a rating where the two would not fit side by side.
func drawTightNotes(p paint.Pen, s *pages.Standing, b paint.Box) {
	if f := paint.Bold(10, 0); s.Note == "" || s.Rating == "" || p.Measure(s.Note, f) < b.W*0.55 && p.Measure(s.Note, f)+p.Measure(s.Rating, f) < b.W {
		drawNotes(p, s, b)
		return
	}
	pitch := p.Pitch(s.Note, 12)
	p.Text(s.Note, b.MidX(), b.MidY()-pitch/2, paint.Bold(8, p.Theme.Legible(theme.Gold)).Centred().Fit(b.W))
	p.Text(s.Rating, b.MidX(), b.MidY()+pitch/2, paint.Bold(8, p.Theme.Ink).Centred().Fit(b.W))
}
