package view

import (
	"cmp"
	"time"

	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/hud"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// ResetEffects ends all effects, as a new game or a seek in a replay needs.
func (v *View) ResetEffects() {
	v.boards.ResetEffects()
	v.reactions, v.boss = character.Reactions{}, bossActing{}
}

// Observe starts the effects of events that the match has just reported.
func (v *View) Observe(match *engine.Match, events []engine.Event, now time.Duration) {
	v.boards.Observe(match, events, now)
	v.reactions.Observe(events, now)
	if match.HasBoss() {
		v.boss.observe(match, events, now)
	}
}

// WellsAcross is the middle of each seat's well in the frame just drawn, in pixels from the left, or 0 if it has none.
func (v *View) WellsAcross() (middles [engine.MaxSeats]int) {
	for seat, well := range v.parts.wells {
		middles[seat] = (well.Min.X + well.Max.X) / 2
	}
	return middles
}

// Play draws a match.
func (v *View) Play(page *pages.Play) {
	v.footer.prompts, v.footer.caption = page.Prompts, page.Caption
	if len(page.Boards) == 0 {
		return
	}
	m, s := page.Match, v.screen
	var players company
	for seat := range page.Boards {
		players.add(page.Boards[seat].Look, m.Teams[seat])
	}
	players.stage = cmp.Or(m.Boss.Level, players.stage)
	v.setStage(&players)
	v.dress(&players)
	drawSpotlights(s, page.Occasion, s.H-footerHeight)
	replayBar := replayBarHeight(&page.Replay, s.W, m.Seats())
	height := s.H - footerHeight - replayBar
	table := hud.Table{Rules: &m.Rules, Boards: players.seats, Teams: m.Teams, Boss: m.HasBoss()}
	if page.Lesson.Title != "" {
		height -= lessonHeight
		table.Figures = hud.NoFigures // a score or a clock that starts again with each exercise only distracts
	} else if v.style.Rates {
		table.Figures = hud.WithRates
	}
	if m.Rules.SharedWell {
		v.playPair(page, table, height)
	} else {
		v.playApart(page, table, height)
	}
	v.drawOccasion(page)
	if page.Replay.Active {
		v.drawReplayBar(s.Within(paint.BoxAt(0, height, s.W, replayBar), 1).Dense(), &page.Replay, m)
	}
}

// playApart draws a match in which each player has a well, in a height of the screen.
func (v *View) playApart(page *pages.Play, table hud.Table, height float64) {
	m, layout := page.Match, hud.LayOut(v.screen.Dense(), &v.cubes, table, height)
	v.boards.Steady = steadyBoards(page)
	var seats [engine.MaxSeats]board.Board
	boards := seats[:table.Boards]
	for seat := range table.Boards {
		b := &boards[seat]
		*b = v.boards.NewBoard(m, seat, page.Boards[seat].Game, layout.Seats[seat].Plane)
		v.parts.wells[seat] = b.Bounds()
		b.Ghost = page.Boards[seat].Ghost
		if page.Hidden {
			b.Hide()
		} else {
			b.ChooseSign(board.Countdown(page.Countdown))
		}
	}
	v.drawBehindBoards(page, boards, &layout)
	v.drawBoards(page, boards, &layout)
	if m.HasBoss() {
		v.drawBossEffects(page, boards, &layout.Arena)
	}
	v.drawBanner(&page.Banner, m, &layout, height)
	if page.Lesson.Title != "" {
		v.drawLesson(&page.Lesson, &boards[0], height)
	}
}

// steadyBoards are the computers' in a crowd. A jolt at each drop would draw the eye, and repaint the whole board three times.
func steadyBoards(page *pages.Play) (steady engine.SeatSet) {
	for seat := range engine.BySeat(page.Boards) {
		if len(page.Boards) > 2 && character.Known(page.Boards[seat].Look.Character) {
			steady |= engine.SetOf(seat)
		}
	}
	return steady
}

func labelsOf(b *pages.Board) hud.Labels {
	return hud.Labels{Name: b.Name, Badge: b.Badge, HasBest: b.Gap.Known, Gap: b.Gap.Ticks, HasFace: character.Known(b.Look.Face())}
}

// drawBehindBoards draws the booths, if there are any, and the effects that must not cover a well.
func (v *View) drawBehindBoards(page *pages.Play, boards []board.Board, layout *hud.Layout) {
	switch {
	case layout.Boss:
		v.drawArena(page, boards, &layout.Arena)
	case page.Match.Rules.Contest.On():
		hud.DrawStandings(page.Match, layout)
	case layout.Crowded():
		hud.DrawScoreboard(layout.Pen.Within(layout.Tally, 1), page.Match, pages.TeamName)
	}
	if layout.Crowded() {
		for seat := range layout.Boards {
			hud.DrawBooth(seat, layout)
		}
		for seat := range layout.Boards {
			hud.DrawHead(&boards[seat], labelsOf(&page.Boards[seat]), layout)
		}
		v.setter.Layer++
	}
	for seat := range boards {
		boards[seat].DrawBursts()
		if !page.Hidden {
			boards[seat].DrawAttacks(&layout.Lanes)
		}
	}
}

func (v *View) drawBoards(page *pages.Play, boards []board.Board, layout *hud.Layout) {
	m, s := page.Match, v.screen
	for seat := range boards {
		boards[seat].DrawStack()
	}
	for seat := range boards {
		boards[seat].DrawCollapse()
	}
	switch {
	case layout.Figures == hud.NoFigures, layout.Crowded():
	case m.Rules.Solo:
		hud.DrawGoal(s.Within(layout.Tally, 1).Dense(), m, page.Mode)
	case m.Rules.Contest.On():
		hud.DrawLead(layout.Pen.Within(layout.Tally, 1), m)
	default:
		hud.DrawTally(s.Within(layout.Tally, 1).Dense(), m)
	}
	for seat := range engine.BySeat(boards) {
		b := &boards[seat]
		if layout.Boss && seat == m.BossSeat() { // it has no trays, and its face is in the arena
			b.DrawFocus()
			continue
		}
		hud.DrawPanels(&v.cubes, b, labelsOf(&page.Boards[seat]), layout)
		v.drawPortrait(layout.Pen, page, seat, layout.Seats[seat].Face)
		b.DrawFocus()
		b.DrawSilt()
		b.DrawGifts()
		b.DrawHint(page.Boards[seat].Hint)
		b.DrawCountdown(board.Countdown(page.Countdown))
	}
	for seat := range boards {
		boards[seat].DrawFireworks()
		boards[seat].DrawVerdict()
	}
}

// drawBanner is a ribbon of tinted glass across the screen. At the end of a round it comes last, and passes below the
// top of the wells, where that was decided. In a round that goes on, it leaves the stacks clear instead.
func (v *View) drawBanner(b *pages.Banner, m *engine.Match, layout *hud.Layout, floor float64) {
	const delay, opening, glass = 600 * time.Millisecond, 250 * time.Millisecond, 0.86
	t := motion.EaseOut(v.boards.VerdictPhase(delay, opening))
	if m.HasBoss() && m.Fight.Health == 0 {
		t = motion.EaseOut(v.boards.VerdictPhase(throesTime+delay, opening))
	}
	if b.Title == "" || t == 0 {
		return
	}
	s, color := v.screen, v.theme.Seat(b.Seat)
	room, height := min(s.W, 900)-50, 56.0
	if b.Subtitle != "" {
		height += 9 + max(13, s.Least())*0.8
	}
	middle := layout.Verdict(height, floor)
	if m.Stage == engine.Playing {
		middle = layout.Tally.Bottom() + 4 + height/2
	}
	v.setter.Layer++
	ribbon := paint.CentredBox(s.W/2, middle, (s.W+height)*t, height)
	s.Bar(ribbon, theme.Night.Mix(color, 0.25).Fade(glass), theme.Night.Fade(glass))
	s.Bar(paint.BoxAt(ribbon.X+height*0.1, ribbon.Y-2, ribbon.W, 3), color.Lighten(0.5), color)
	s.Bar(paint.BoxAt(ribbon.X-height*0.1, ribbon.Bottom()-1, ribbon.W, 3), color.Lighten(0.5), color)
	s.Text(b.Title, s.W/2-60*(1-t), ribbon.Y+27, paint.Headline(34, color).Fit(room).Faded(t))
	s.Text(b.Subtitle, s.W/2+60*(1-t), ribbon.Y+60, paint.Bold(13, theme.DarkPalette.Ink).Centred().Fit(room).Faded(t))
}
