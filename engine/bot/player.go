package bot

import (
	"math/rand/v2"

	"isodrop/engine"
	"isodrop/engine/bot/internal/pilot"
	"isodrop/engine/bot/internal/search"
	"isodrop/engine/bot/internal/skill"
)

const (
	// thinkingTicks is the time that a live player wants for a move. With less, it thinks a piece ahead.
	thinkingTicks = 6
	// patienceTicks is how long after a piece is due a live player still waits for its thinker.
	patienceTicks = 30
	// mirrorNoise is enough misjudgement to part two boards within a few moves.
	mirrorNoise = 1000
)

// player is our computer player.
type player struct {
	skill    skill.Skill
	pace     float64 // pieces a second
	random   *rand.Rand
	pilot    *pilot.Pilot
	searcher search.Searcher
	thinker  *thinker // nil unless live

	taste    search.Taste // its own, before the team's needs
	question question     // the last one about the falling piece
	asked    bool         // the thinker has it
	slipping bool
	fired    int // of its items

	partner partner // which plays in a shared well
}

// New returns the computer player of a level, which is brought within MinLevel and MaxLevel.
func New(level int, options Options) Driver {
	p := &player{skill: skill.Of(level), random: rand.New(rand.NewPCG(options.Seed, uint64(level)))}
	if options.Hasty {
		p.skill = p.skill.Hasty()
	}
	if options.PPS <= 0 {
		options.PPS = p.skill.PPS
	}
	p.pilot, p.pace = pilot.New(options.PPS), options.PPS
	if options.Live {
		p.thinker = startThinker()
	}
	// Reading the weights is no job for a frame of play.
	for _, r := range []engine.Rules{engine.Modern(), engine.Classic()} {
		p.skill.Style(&r, 0)
	}
	return p
}

func (p *player) Close() {
	if p.thinker != nil {
		p.thinker.stop()
		p.thinker = nil
	}
}

func (p *player) Edges(m *engine.Match, seat engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	g := &m.Games[seat]
	if m.Stage != engine.Playing || g.Phase != engine.Falling {
		return edges, nil
	}
	if m.Rules.SharedWell {
		return p.partner.edges(m, seat, p.pilot, edges), nil
	}
	switch seen := &p.question.position; {
	case p.pilot.NewTurn(m, seat):
		p.question.rules, p.question.style = m.Rules, p.skill.InCharacter(&m.Rules, p.random.Uint64())
		p.taste = forTheGoal(m, seat, p.question.style.Taste, p.pace)
		p.question.style.Taste = forTheTeam(m, seat, p.taste)
		if mirrored(m, seat) {
			p.question.style.Noise = max(p.question.style.Noise, mirrorNoise)
		}
		p.asked, p.slipping = false, p.random.IntN(1000) < p.skill.Slips
	case g.Space.Floor != seen.Floor, g.Items.Fired != p.fired, // a blast moves the stack
		p.newGarbage(m, seat) && p.pilot.TicksLeft(m) > thinkingTicks && ticksInTheAir(m, g) > thinkingTicks:
		p.pilot.Abandon()
		p.asked, p.question.style.Taste = false, forTheTeam(m, seat, p.taste)
	}
	p.fired = g.Items.Fired
	// A plan can fail as it is put to use. The second is made from where the piece is, and cannot.
	for attempt := range 2 {
		if !p.pilot.Aimed() && !p.decide(m, seat, attempt > 0) {
			break
		}
		if edges = p.pilot.Steer(m, seat, edges); p.pilot.Aimed() {
			break
		}
	}
	return edges, nil
}

// newGarbage reports whether rows have been announced since the last question, for this board or a team-mate in peril.
func (p *player) newGarbage(m *engine.Match, seat engine.Seat) bool {
	return m.Games[seat].Incoming.Rows() > p.question.position.Waiting || rowsToCover(m, seat) > int(p.question.style.Taste.CoverRows)
}

// mirrored reports whether another board has gone as this one for two bags. Equal players would keep that up to a draw.
func mirrored(m *engine.Match, seat engine.Seat) bool {
	own := &m.Games[seat]
	for other := range m.Seats() {
		if g := &m.Games[other]; other != seat && own.Stats.Pieces >= 2*engine.PieceKinds && own.Stats == g.Stats && own.Space == g.Space {
			return true
		}
	}
	return false
}

// decide aims the pilot, or reports that there is no plan yet.
func (p *player) decide(m *engine.Match, seat engine.Seat, hurry bool) bool {
	g := &m.Games[seat]
	if p.thinker == nil {
		p.question.position = see(&m.Rules, g)
		return p.follow(m, seat, p.question.answer(&p.searcher)) || p.improvise(m, seat)
	}
	if !p.asked {
		p.question.position = see(&m.Rules, g)
	}
	air := ticksInTheAir(m, g)
	if a, ok := p.thinker.poll(); ok {
		foreseen := air < thinkingTicks && a.position.Board == p.question.position.Board && a.position.Spare == p.question.position.Spare
		if a.position == p.question.position || foreseen {
			return p.follow(m, seat, a) || p.improvise(m, seat)
		}
	}
	if hurry || air < 1 || p.pilot.TicksLeft(m) < -patienceTicks {
		return p.improvise(m, seat)
	}
	if !p.asked {
		p.thinker.ask(&p.question)
		p.asked = true
	}
	return false
}

// improvise decides at a glance.
func (p *player) improvise(m *engine.Match, seat engine.Seat) bool {
	p.question.position = see(&m.Rules, &m.Games[seat])
	move, found := p.searcher.Choose(&p.question.rules, &p.question.position, glance(p.question.style))
	if !p.follow(m, seat, answer{move: move, found: found}) {
		p.pilot.AimDown(m, seat)
	}
	return true
}

func (p *player) follow(m *engine.Match, seat engine.Seat, a answer) bool {
	if !a.found || !p.slip(m, seat, &a.move) && !p.pilot.Aim(m, seat, a.move) {
		return false
	}
	p.asked = false
	g := &m.Games[seat]
	if p.thinker != nil && m.Rules.RowTime(g.Level+1)*headroom(g, m.Rules.Height-1) < thinkingTicks*1000 {
		ahead := p.question
		ahead.position = p.question.position.After(&m.Rules, a.move)
		p.thinker.ask(&ahead)
	}
	return true
}

// slip aims one tap wide of a move, if this is a piece to slip on.
func (p *player) slip(m *engine.Match, seat engine.Seat, move *search.Move) bool {
	if !p.slipping {
		return false
	}
	g := &m.Games[seat]
	wide := move.Piece.Moved(int(p.question.style.Seed&1)*2-1, 0)
	wide.Y = int8(g.Space.StackHeight() + 1)
	slipped := search.Move{Piece: g.Space.Dropped(wide).Moved(0, -g.Space.Floor)}
	if !g.Space.Fits(wide) || !p.pilot.Aim(m, seat, slipped) {
		return false
	}
	*move = slipped
	return true
}

// headroom is the rows that a piece can fall from a row until the stack may be in its way, and one more.
func headroom(g *engine.Game, row int) int { return max(0, row-g.Space.StackHeight()) + 1 }

// ticksInTheAir is about how long the piece can be left to fall before it loses any choice.
func ticksInTheAir(m *engine.Match, g *engine.Game) int {
	low, _ := g.Piece.Bounds()
	ticks := m.Rules.RowTime(g.Level)*headroom(g, low.Y)/1000 - 1
	if g.Resting() {
		return min(ticks, m.Rules.LockDelay-g.Lock.Ticks-2)
	}
	return ticks
}

// glance is the style of a decision that cannot wait: a few hundred boards at most.
func glance(style search.Style) search.Style {
	style.Depth, style.Width = min(style.Depth, 2), min(style.Width, 3)
	return style
}
