package view

import (
	"math"
	"time"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/hud"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// The times of a boss's acting. Its sounds keep to the same.
const (
	blowFlight  = 400 * time.Millisecond
	blowTime    = 900 * time.Millisecond
	newsTime    = 1800 * time.Millisecond
	throesTime  = 1100 * time.Millisecond // from the last blow until it bursts
	shatterTime = 1600 * time.Millisecond
	// adviceTicks is how long the line on a first move stays after its warning.
	adviceTicks = 4 * engine.TicksPerSecond
)

const steel canvas.Color = 0xffb8c4e0

// blow is damage that lands on the boss at its moment.
type blow struct {
	motion.Moment
	damage int
}

// bossActing is what has lately happened to a boss.
type bossActing struct {
	blows    [8]blow
	nBlows   int // so far; the oldest is overwritten
	flinch   motion.Moment
	attacked motion.Moment
	news     motion.Moment
	newsWord text.Message
	down     motion.Moment
}

func (a *bossActing) observe(m *engine.Match, events []engine.Event, now time.Duration) {
	for i := range events {
		switch e := &events[i]; e.Kind {
		case engine.EventDamage:
			a.takeBlow(m, e, now)
		case engine.EventAttack, engine.EventBossMove:
			if e.Seat == m.BossSeat() {
				a.attacked = motion.At(now)
			}
		case engine.EventAnswer:
			a.news, a.newsWord = motion.At(now), "COUNTER!"
		case engine.EventFury:
			a.news, a.newsWord = motion.At(now), "FURIOUS!"
		case engine.EventRound:
			a.down = motion.At(now)
		default:
		}
	}
}

func (a *bossActing) takeBlow(m *engine.Match, e *engine.Event, now time.Duration) {
	landing := motion.At(now + blowFlight)
	a.blows[a.nBlows%len(a.blows)] = blow{landing, e.Count}
	a.nBlows++
	// A strong boss is hit several times a second, and winces only at a hard blow.
	if _, flinching := a.flinch.Phase(now, blowTime); !flinching && e.Count*100 >= m.Boss.Health {
		a.flinch = landing
	}
	if e.Seat == e.To {
		a.news, a.newsWord = motion.At(now), "TOPPLED!"
	}
}

// healthBefore is the health with the damage that the bar has not yet let go of.
func (a *bossActing) healthBefore(m *engine.Match, now time.Duration) float64 {
	health := float64(m.Fight.Health)
	for _, b := range a.blows {
		if b.Set {
			health += float64(b.damage) * (1 - motion.Clamp(float64(now-b.At)/float64(blowFlight)))
		}
	}
	return min(health, float64(m.Boss.Health))
}

func (a *bossActing) pose(m *engine.Match, now time.Duration) character.Pose {
	hit, flinching := a.flinch.Phase(now, blowTime)
	thrust, attacking := a.attacked.Phase(now, blowTime)
	switch {
	case m.Stage != engine.Playing:
		return character.Pose{Mood: character.Won}
	case m.Fight.Step == engine.BossWarns: // it stamps with each second
		return character.Pose{Mood: character.Attacking, Through: 1 - float64(m.Fight.StepLeft%engine.TicksPerSecond)/engine.TicksPerSecond}
	case flinching:
		return character.Pose{Mood: character.Hit, Through: hit}
	case m.Games[m.BossSeat()].Phase == engine.ToppedOut:
		return character.Pose{Mood: character.Hit, Through: 1}
	case attacking:
		return character.Pose{Mood: character.Attacking, Through: thrust}
	case m.Fight.Striking():
		return character.Pose{Mood: character.InDanger}
	case m.Furious(), m.Fight.Step == engine.BossMoves:
		return character.Pose{Mood: character.Attacking, Through: 1}
	}
	return character.Pose{}
}

// drawArena draws the boss and the bars, behind the attacks and the wells.
func (v *View) drawArena(page *pages.Play, boards []board.Board, arena *hud.Arena) {
	m, s, b := page.Match, v.screen, arena.Figure
	for seat := range boards {
		boards[seat].ChooseFightSign(cast.MoveOf(m.Boss.Move).Name)
	}
	if m.Fight.Health == 0 {
		v.drawDownfall(&boards[m.BossSeat()], b)
	} else {
		v.drawAura(m, b)
		if m.Stage == engine.Playing {
			v.characters.Rehearse(s, m.Boss.Level, b)
		}
		v.characters.Figure(s, m.Boss.Level, v.boss.pose(m, v.clock.Now), b)
	}
	if m.Armoured() && m.Stage == engine.Playing {
		drawShield(s, m.Boss.Power, paint.CentredBox(b.MidX(), b.Y+b.H*0.78, b.W*0.46, b.H*0.46))
	}
	hud.DrawHealth(s.Within(arena.Health, 1), m, page.Boards[m.BossSeat()].Name, v.boss.healthBefore(m, v.clock.Now))
	hud.DrawStrikeMeter(s.Within(arena.Meter, 1), m)
	v.drawBossCaption(m, arena.Caption)
}

// drawAura stands the boss on a dais, and behind it shows its temper.
func (v *View) drawAura(m *engine.Match, b paint.Box) {
	switch {
	case m.Stage != engine.Playing:
	case m.Fight.Step == engine.BossWarns:
		drawSunburst(v.screen, b, 0.62, theme.Gold.Fade(0.4))
	case m.Furious():
		drawSunburst(v.screen, b, 0.62, theme.Red.Fade(0.45))
	}
	drawDais(v.screen, m.Boss.Level, b)
}

func drawDais(p paint.Pen, level int, b paint.Box) {
	y, half, deep, c := b.Bottom()-b.H*0.06, b.W*0.46, b.H*0.035, character.Accent(level)
	left, front, right := p.At(b.MidX()-half, y), p.At(b.MidX(), y+half*0.2), p.At(b.MidX()+half, y)
	p.Canvas.Fill(canvas.Quad{left, front, front.Add(0, deep*p.Unit), left.Add(0, deep*p.Unit)}, c.Mix(theme.Night, 0.65))
	p.Canvas.Fill(canvas.Quad{front, right, right.Add(0, deep*p.Unit), front.Add(0, deep*p.Unit)}, c.Mix(theme.Night, 0.8))
	p.Canvas.Fill(canvas.Quad{left, p.At(b.MidX(), y-half*0.2), right, front}, c.Mix(theme.Night, 0.45))
}

// drawSunburst draws rays from the middle of a box, to a multiple of its size.
func drawSunburst(p paint.Pen, b paint.Box, reach float64, c canvas.Color) {
	const rays = 14
	at := func(turn, radius float64) canvas.Point {
		sin, cos := math.Sincos(2 * math.Pi * turn / rays)
		return p.At(b.MidX()+cos*radius*b.W, b.MidY()+sin*radius*b.W)
	}
	for i := range rays {
		turn := float64(i)
		p.Canvas.Fill(canvas.Quad{at(0, 0), at(turn-0.36, reach*0.66), at(turn, reach), at(turn+0.36, reach*0.66)}, c)
	}
}

// drawShield bears the number of lines that break it.
func drawShield(p paint.Pen, lines int, b paint.Box) {
	for _, layer := range [...]struct {
		inset float64
		color canvas.Color
	}{{0, theme.Night}, {0.03, steel}, {0.12, steel.Mix(theme.Night, 0.55)}} {
		in := b.Inset(b.W*layer.inset, b.H*layer.inset)
		waist, tip := in.Y+in.H*0.6, p.At(in.MidX(), in.Bottom())
		p.Canvas.Fill(canvas.Quad{p.At(in.X, waist-1), p.At(in.Right(), waist-1), tip, tip}, layer.color)
		p.Rect(paint.BoxAt(in.X, in.Y, in.W, waist-in.Y), layer.color)
	}
	p.Print(p.Figure().Number(lines).Symbol("+"), b.MidX(), b.Y+b.H*0.4, paint.Headline(b.H*0.3, theme.White))
}

// drawDownfall staggers a beaten boss among bursts, blows it apart, and leaves a small one sitting on the dais.
func (v *View) drawDownfall(well *board.Board, b paint.Box) {
	const bursts = 3
	s, level, now := v.screen, well.Match.Boss.Level, v.clock.Now
	throes, shaking := v.boss.down.Phase(now, throesTime)
	if shaking && v.clock.Animated {
		drawSunburst(s, b, 0.4+0.6*throes, theme.White.Fade(0.5*throes))
		drawDais(s, level, b)
		v.characters.Figure(s, level, character.Pose{Mood: character.Hit, Through: throes}, b)
		n, t := math.Modf(throes * bursts)
		well.Sparks(s.At(b.X+b.W*(0.25+0.25*n), b.Y+b.H*(0.25+0.5*motion.Noise(int(n), 1))), int(n), b.W*0.45*s.Unit, t, theme.Gold)
		return
	}
	drawDais(s, level, b)
	v.characters.Figure(s, level, character.Pose{Mood: character.Lost}, paint.BoxAt(b.X, b.MidY()-b.H*0.03, b.W, b.H/2))
}

// drawBossEffects draws what flies in front of everything: the damage, the pieces of a beaten boss, and the advice.
func (v *View) drawBossEffects(page *pages.Play, boards []board.Board, arena *hud.Arena) {
	m, s, b := page.Match, v.screen, arena.Figure
	v.setter.Layer++
	for i := range v.boss.blows {
		v.drawBlow(i, b)
	}
	burst := motion.At(v.boss.down.At + throesTime)
	if t, ok := burst.Phase(v.clock.Now, shatterTime); ok && v.boss.down.Set && m.Fight.Health == 0 && v.clock.Animated {
		character.Shatter(s, m.Boss.Level, b, t*shatterTime.Seconds())
		boards[m.BossSeat()].Sparks(s.At(b.MidX(), b.MidY()), 1, 1.3*b.W*s.Unit, motion.Clamp(2*t), theme.Gold)
	}
	if advises(m) && !page.Hidden {
		s.Rect(arena.Advice, theme.Night)
		s.Rect(arena.Advice.Inset(0, 1.5), theme.Gold)
		s.Text(text.T(cast.MoveOf(m.Boss.Move).Answer), s.W/2, arena.Advice.MidY(), paint.Bold(paint.SofaText, theme.Night).Centred().Fit(s.W-16))
	}
}

// advises reports whether the fight's first move is announced, or has only just come.
func advises(m *engine.Match) bool {
	f, since := &m.Fight, 0
	switch f.Step {
	case engine.BossMoves:
		since = m.Boss.MoveTicks - f.StepLeft
	case engine.BossRests:
		since = m.Boss.MoveTicks + max(m.Boss.RestTicks-f.StepLeft, 0)
	case engine.BossWarns:
	}
	return f.Moves == 1 && since < adviceTicks && !f.Striking() && m.Stage == engine.Playing
}

// drawBlow floats a blow's damage off the boss. Each has a place of its own.
func (v *View) drawBlow(i int, figure paint.Box) {
	b, s := &v.boss.blows[i], v.screen
	t, ok := b.Phase(v.clock.Now, blowTime)
	if !ok {
		return
	}
	v.setter.Layer++
	x, y := figure.X+figure.W*(0.2+0.2*float64(i*3%4)), figure.Y+figure.H*(0.3+0.4*float64(i%2))
	f := paint.Headline(30, theme.White)
	if v.clock.Animated {
		y, f = y-40*motion.EaseOut(t), f.Faded(motion.Clamp(3*(1-t)))
	}
	if b.damage == 0 {
		f.Color = steel
	}
	s.Print(s.Figure().Number(-b.damage), x, y, f)
}

// drawBossCaption is the boss's speech bubble: its move with the time until it comes, or else the latest news.
func (v *View) drawBossCaption(m *engine.Match, room paint.Box) {
	s, f, b := v.screen, &m.Fight, paint.CentredBox(room.MidX(), room.MidY(), min(room.W, 280), room.H-12)
	_, isNews := v.boss.news.Phase(v.clock.Now, newsTime)
	word, color, left := cast.MoveOf(m.Boss.Move).Name, theme.White, 0.0
	switch {
	case m.Stage != engine.Playing:
		return
	case f.Step == engine.BossWarns:
		color, left = theme.Gold, float64(f.StepLeft)/float64(m.Boss.WarningTicks)
	case isNews:
		s.Text(text.T(v.boss.newsWord), b.MidX(), b.MidY(), paint.Headline(26, theme.Gold).Fit(room.W))
		return
	case f.Step == engine.BossMoves:
		left = float64(f.StepLeft) / float64(m.Boss.MoveTicks)
	default:
		return
	}
	s.Plate(b.Inset(-2, -2), 9, theme.Night)
	s.Plate(b, 8, color)
	s.Triangle(b.MidX(), b.Bottom()+5, 9, paint.Downward, color)
	s.Text(text.T(word), b.MidX(), b.MidY()-3, paint.Arcade(18, theme.Night).Centred().Fit(b.W-16))
	s.Rect(paint.BoxAt(b.X+8, b.Bottom()-6, (b.W-16)*left, 4), theme.Red)
}
