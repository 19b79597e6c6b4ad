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
	const margin, mostShrink = 14, 0.55
	f, s, t := &v.footer, v.screen, &v.theme
	if len(f.prompts) == 0 && f.caption == "" && f.status == "" && f.toast == "" {
		return
	}
	height := max(footerHeight, keycap.Height(s, promptCap)+3)
	band := paint.BoxAt(0, s.H-height, s.W, height)
	s.Rect(paint.BoxAt(-2*scenery.DriftReach, band.Y, s.W+4*scenery.DriftReach, height+2*scenery.DriftReach), t.Panel)
	status := s.Text(f.status, s.W-margin, band.MidY(), paint.Arcade(10, t.Legible(theme.Gold)).Right().Fit(s.W/3))
	room := s.W - 3*margin - status
	if f.toast != "" {
		toast := v.toastFont().Centred().Fit(room - 2*margin)
		width := s.Measure(f.toast, toast) + 2*margin
		plate := paint.CentredBox(min(s.W/2, margin+room-width/2), band.MidY(), width, height-4)
		s.Glossy(plate, theme.Gold)
		s.Text(f.toast, plate.MidX(), plate.MidY(), toast)
		return
	}
	if f.occasion != pages.Ordinary && len(f.prompts) == 0 {
		drawOccasionRibbon(s, f.occasion, f.caption, paint.CentredBox(s.W/2, band.MidY(), room-status, height-4))
		return
	}
	prompts := f.prompts
	keys, words := v.promptsWidth(prompts, 1)
	call := paint.Arcade(13, t.Legible(theme.Gold)).Fit(max(room-keys-words*mostShrink-promptGap, room/2))
	if f.caption != "" {
		call.Opacity = 0.65 + 0.35*v.clock.Pulse(1600*time.Millisecond)
	}
	caption := s.Measure(f.caption, call)
	if caption > 0 && len(prompts) > 0 {
		caption += promptGap
	}
	for len(prompts) > 0 && keys+words*mostShrink > room-caption {
		prompts = prompts[:len(prompts)-1]
		keys, words = v.promptsWidth(prompts, 1)
	}
	share := min((room-caption-keys)/max(words, 1), 1)
	_, words = v.promptsWidth(prompts, share)
	total := caption + keys + words
	x := min((s.W-total)/2, margin+room-total)
	s.Text(f.caption, x, band.MidY(), call)
	x += caption
	for _, prompt := range prompts {
		_, keys := keycap.Fit(s, v.keycaps(prompt.Caps), promptCap, s.W)
		keycap.Draw(s, v.keycaps(prompt.Caps), x, band.MidY(), promptCap, 0)
		x += keys + 6 + s.Text(prompt.Text, x+keys+6, band.MidY()-0.5, v.promptFont(prompt.Text, share)) + promptGap
	}
}

func (v *View) toastFont() paint.Font { return paint.Bold(10, theme.Night) }

// promptFont gives a prompt's words a share of the width that they would like.
func (v *View) promptFont(words string, share float64) paint.Font {
	f := paint.Body(10, v.theme.Ink.Mix(v.theme.Dim, 0.5)).Fit(v.screen.W * 0.6)
	return f.Fit(v.screen.Measure(words, f)*share + 0.01)
}

// promptsWidth is that of the keys with all the gaps, and that of the words.
func (v *View) promptsWidth(prompts []pages.Prompt, share float64) (keys, words float64) {
	for _, prompt := range prompts {
		_, width := keycap.Fit(v.screen, v.keycaps(prompt.Caps), promptCap, v.screen.W)
		keys, words = keys+width+6+promptGap, words+v.screen.Measure(prompt.Text, v.promptFont(prompt.Text, share))
	}
	return max(keys-promptGap, 0), words
}
