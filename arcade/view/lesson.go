package view

import (
	"time"

	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

const lessonHeight = 146

func (v *View) drawLesson(l *pages.Lesson, b *board.Board, top float64) {
	const widest, pad, capHeight, gap = 700, 18, 26, 20
	s, t, color := v.screen, &v.theme, theme.Gold
	if l.Solved {
		color = theme.Green
	}
	if l.Target.Kind != engine.Empty {
		b.DrawOutline(l.Target, t.Legible(theme.Gold), v.clock.Pulse(1200*time.Millisecond))
	}
	card := paint.CentredBox(s.W/2, top+lessonHeight/2, min(s.W-20, widest*s.Widen(12)), lessonHeight-12)
	s.Panel(card, color)
	s.Text(l.Title, card.MidX(), card.Y+24, paint.Headline(17, color).Fit(card.W-260))
	s.Text(l.Count, card.Right()-pad, card.Y+24, paint.Bold(10, t.Dim).Right().Fit(104))
	if l.Solved {
		s.Text(l.Text, card.MidX(), card.MidY()+14, paint.Headline(28, color).Fit(card.W-2*pad))
		return
	}
	words := paint.Body(13, t.Ink).Centred().Fit(card.W - 2*pad)
	_, height := s.MeasureParagraph(l.Text, words, 2)
	s.Paragraph(l.Text, card.MidX(), card.Y+66-height/2, words, 2)

	s = s.Dense()
	label, width := paint.Bold(11, t.Ink), float64(-gap)
	for _, key := range l.Keys {
		_, caps := keycap.Fit(s, v.keycaps(key.Caps), capHeight, 2*s.W)
		width += caps + 7 + s.Measure(key.Text, label) + gap
	}
	zoom := min((card.W-2*pad)/max(width, 1), 1)
	p, x := s.Shrunk(paint.CentredBox(card.MidX(), card.Bottom()-22, width*zoom, capHeight), zoom), 0.0
	for _, key := range l.Keys {
		_, caps := keycap.Fit(p, v.keycaps(key.Caps), capHeight, 2*s.W)
		keycap.Draw(p, v.keycaps(key.Caps), x, p.H/2, capHeight, 0)
		x += caps + 7 + p.Text(key.Text, x+caps+7, p.H/2, label) + gap
	}
}
