package view

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Lobby draws an online room.
func (v *View) Lobby(page *pages.Lobby) {
	const gap, cardHeight, statusHeight, helpHeight, widestList = 92, 124, speechHeight + 8, 46, 620
	const cardTop = widget.HeaderHeight + 8
	v.footer.prompts = page.Prompts
	v.wear(page.Seats[0].Look, page.Seats[1].Look)
	scenery.FallingPieces(v.screen, &v.cubes, 12, 800, 0.35)
	p := v.page(740*v.screen.Widen(12), 575)
	widget.Header(p, page.Title, page.Subtitle)
	width, listWidth := (p.W-gap)/2, min(widestList, p.W)
	for side := range engine.BySeat(page.Seats[:]) {
		drawLobbySeat(p, &page.Seats[side], side, paint.BoxAt(float64(side)*(width+gap), cardTop, width, cardHeight))
	}
	between := text.T("VS")
	if page.Tallied {
		between = p.Format("%d-%d", page.Seats[0].Tally, page.Seats[1].Tally)
	}
	p.Text(between, p.W/2, cardTop+cardHeight/2, paint.Headline(30, theme.Gold).Fit(gap-16))
	top := float64(cardTop + cardHeight + statusHeight)
	if page.Speech.Words == "" {
		p.Text(page.Status, p.W/2, top-statusHeight/2, paint.Bold(11, p.Theme.Dim).Centred().Fit(p.W))
	}

	area := paint.BoxAt((p.W-listWidth)/2, top+4, listWidth, min(p.H-top-4-helpHeight, float64(len(page.Rows))*roomyRow))
	v.drawAlignedRows(p, &page.List, area, &v.scroll.page, false) // the same face for the host and the visitors
	p.Paragraph(page.Help, p.W/2, area.Bottom()+5, paint.Body(11, v.theme.Ink.Mix(v.theme.Dim, 0.4)).Centred().Fit(p.W), 2)
	v.drawSpeech(p, &page.Speech, top-statusHeight/2+2)
}

func drawLobbySeat(p paint.Pen, s *pages.LobbySeat, side engine.Seat, b paint.Box) {
	const pad = 16
	t, color, state := p.Theme, p.Theme.Seat(side), paint.Arcade(19, p.Theme.Dim)
	p.Panel(b, color)
	if s.Empty {
		state = paint.Bold(21, t.Legible(theme.Gold)) // in which no two characters look alike
		p.Text(s.Name, b.MidX(), b.Y+33, paint.Bold(14, t.Ink).Centred().Fit(b.W-2*pad))
	} else {
		plate := paint.BoxAt(b.X+pad, b.Y+14, b.W-2*pad, 36)
		p.Glossy(plate, color)
		widget.Name(p, s.Name, s.Look.Emblem, plate, paint.Arcade(18, theme.Night))
	}
	if s.Ready {
		state.Color = t.Legible(theme.Green)
	}
	p.Text(s.State, b.MidX(), b.Y+73, state.Centred().Fit(b.W-2*pad))
	p.Text(s.Note, b.MidX(), b.Bottom()-20, paint.Bold(11, t.Dim).Centred().Fit(b.W-pad))
}
