package view

import (
	"time"

	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

// footer is collected through a frame and drawn last, since a page, a dialog and the status share it.
type footer struct {
	prompts []pages.Prompt
	caption string
	status  string
	toast   string // takes the place of the prompts and the caption

	occasion pages.Occasion // of a match, whose caption is then a ribbon
}

const (
	promptCap = 17
	promptGap = 18
)

// Status puts a few words, such as FREE PLAY, in the bottom right corner.
func (v *View) Status(text string) { v.footer.status = text }

func (v *View) drawFooter() {
	const margin, mostShrink = 14, 0.7
	f, s, t := &v.footer, v.screen, &v.theme
	if len(f.prompts) == 0 && f.caption == "" && f.status == "" && f.toast == "" {
		return
	}
	band := paint.BoxAt(0, s.H-footerHeight, s.W, footerHeight)
	s.Rect(paint.BoxAt(-2*scenery.DriftReach, band.Y, s.W+4*scenery.DriftReach, footerHeight+2*scenery.DriftReach), t.Panel.Fade(0.85))
	status := s.Text(f.status, s.W-margin, band.MidY(), paint.Arcade(10, t.Legible(theme.Gold)).Right().Fit(s.W/3))
	room := s.W - 3*margin - status
	if f.toast != "" {
		toast := v.toastFont().Centred().Fit(room - 2*margin)
		width := s.Measure(f.toast, toast) + 2*margin
		plate := paint.CentredBox(min(s.W/2, margin+room-width/2), band.MidY(), width, footerHeight-4)
		s.Glossy(plate, theme.Gold)
		s.Text(f.toast, plate.MidX(), plate.MidY(), toast)
		return
	}
	if f.occasion != pages.Ordinary && len(f.prompts) == 0 {
		drawOccasionRibbon(s, f.occasion, f.caption, paint.CentredBox(s.W/2, band.MidY(), room-status, footerHeight-4))
		return
	}
	prompts, width := f.prompts, v.promptsWidth(s, f.prompts)
	call := paint.Arcade(13, t.Legible(theme.Gold)).Fit(max(room-width*mostShrink-promptGap, room/2))
	if f.caption != "" {
		call.Opacity = 0.65 + 0.35*v.clock.Pulse(1600*time.Millisecond)
	}
	caption := s.Measure(f.caption, call)
	if caption > 0 && len(prompts) > 0 {
		caption += promptGap
	}
	zoom := min(max((room-caption)/max(width, 1), mostShrink), 1)
	p := s.Within(band, zoom)
	for width = v.promptsWidth(p, prompts); len(prompts) > 0 && width*zoom > room-caption+margin/2; {
		prompts = prompts[:len(prompts)-1]
		width = v.promptsWidth(p, prompts)
	}
	total := caption + width*zoom
	x := min((s.W-total)/2, margin+room-total)
	s.Text(f.caption, x, band.MidY(), call)
	x = (x + caption) / zoom
	for _, prompt := range prompts {
		_, keys := keycap.Fit(p, v.keycaps(prompt.Caps), promptCap, s.W)
		keycap.Draw(p, v.keycaps(prompt.Caps), x, p.H/2, promptCap, 0)
		x += keys + 6 + p.Text(prompt.Text, x+keys+6, p.H/2, v.promptFont()) + promptGap
	}
}

func (v *View) toastFont() paint.Font { return paint.Bold(10, theme.Night) }

func (v *View) promptFont() paint.Font {
	return paint.Body(10, v.theme.Ink.Mix(v.theme.Dim, 0.5)).Fit(420)
}

func (v *View) promptsWidth(p paint.Pen, prompts []pages.Prompt) float64 {
	width := 0.0
	for _, prompt := range prompts {
		_, keys := keycap.Fit(p, v.keycaps(prompt.Caps), promptCap, v.screen.W)
		width += keys + 6 + p.Measure(prompt.Text, v.promptFont()) + promptGap
	}
	return max(width-promptGap, 0)
}
