package viewer

import (
	"cmp"
	"context"
	"sync/atomic"

	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/background"
	"isodrop/engine/bot/coach"
	"isodrop/engine/replay"
	"isodrop/input"
)

// reviewScreen shows the coach's progress through a replay, and then its verdict.
type reviewScreen struct {
	kit      *ui.Kit
	replay   *replay.Replay
	practise func(m *engine.Match, seat engine.Seat)

	stop     context.CancelFunc
	ticks    atomic.Int64 // reviewed so far
	finished chan verdict
	verdict  *verdict

	page pages.Review
	menu ui.Menu
}

type verdict struct {
	players []coach.Player
	err     error
}

// Review opens a replay's review over the screens that are open, and starts the thinking on a goroutine.
func (v *Viewer) Review(recorded *replay.Replay) {
	ctx, stop := context.WithCancel(context.Background())
	s := &reviewScreen{kit: v.Kit, replay: recorded, practise: v.Practise, stop: stop, finished: make(chan verdict, 1), menu: ui.NewMenu(v.Kit)}
	background.Go(func() {
		players, err := coach.Review(ctx, recorded, func(ticks int) { s.ticks.Store(int64(ticks)) })
		s.finished <- verdict{players, err}
	})
	v.Kit.Stack.Push(s)
}

func (s *reviewScreen) Traits() ui.Traits           { return ui.Busy }
func (s *reviewScreen) Name() string                { return "review" }
func (s *reviewScreen) Close()                      { s.stop() }
func (s *reviewScreen) Handle(signal *input.Signal) { s.menu.HandleOrLeave(signal, s.kit.Stack.Pop) }

func (s *reviewScreen) Tick() {
	select {
	case v := <-s.finished:
		s.verdict = new(v)
		s.kit.Stack.Changed()
	default:
	}
}

func (s *reviewScreen) Draw() {
	s.page.Progress = float64(s.ticks.Load()) / float64(max(s.replay.Ticks, 1))
	s.kit.View.Review(&s.page)
}

func (s *reviewScreen) Compose() {
	r := s.replay
	s.page = pages.Review{
		Subtitle: text.Facts(text.Mode(r.Mode), play.RulesName(&r.Setup.Rules), text.Clock(r.Ticks)),
		Working:  s.verdict == nil, Prompts: s.kit.Keys.Prompts("", "Back"),
	}
	switch {
	case s.verdict == nil:
		s.page.Note = text.T("The coach is looking at every move...")
	case s.verdict.err != nil:
		s.page.Note = text.Format("There is no review: %s", text.Explain(s.verdict.err))
	default:
		s.composeVerdict()
	}
}

func (s *reviewScreen) composeVerdict() {
	var items []ui.Item
	moves := map[int]*pages.Comparison{} // by row
	s.page.Note = text.T("No piece was placed, so there is nothing to review.")
	for seat := range engine.BySeat(s.verdict.players) {
		p, name := &s.verdict.players[seat], playerName(s.replay, seat)
		s.page.Players = append(s.page.Players, pages.Accuracy{Name: name, Figure: accuracy(p), Percent: p.Accuracy, Finesse: finesse(p)})
		if p.Moves > 0 {
			s.page.Note = text.T("No costly moves. Well played!")
		}
		heading := func(rows int, title text.Message) {
			if rows > 0 && len(s.verdict.players) > 1 {
				items = append(items, ui.Heading(text.Facts(name, text.T(title))))
			} else if rows > 0 && len(p.Feats) > 0 {
				items = append(items, ui.Heading(text.T(title)))
			}
		}
		add := func(m *coach.Moment, words string, better engine.Piece) {
			moves[len(items)] = s.compare(seat, m, words, better)
			items = append(items, s.row(seat, m, words))
		}
		heading(len(p.Feats), "Best moves")
		for i := range p.Feats {
			add(&p.Feats[i].Moment, Praise(&p.Feats[i]), engine.Piece{})
		}
		heading(len(p.Mistakes), "Mistakes")
		for i := range p.Mistakes {
			add(&p.Mistakes[i].Moment, Reason(&p.Mistakes[i]), p.Mistakes[i].Better)
		}
	}
	s.menu.Set(&s.page.List, items)
	s.page.Moves = moves[s.page.Cursor]
	if s.page.Moves != nil && s.practise != nil {
		s.page.Prompts = s.kit.Keys.Prompts("Try it from here", "Back")
	}
}

func (s *reviewScreen) row(seat engine.Seat, m *coach.Moment, words string) ui.Item {
	it := ui.Fact(words, "")
	if s.practise != nil {
		it = ui.Button(words, "", func() { s.try(seat, m) })
	}
	it.Value = text.Clock(m.Tick)
	return it
}

func (s *reviewScreen) try(seat engine.Seat, m *coach.Moment) {
	match := engine.NewMatch(s.replay.Setup)
	match.Games[seat] = m.Before
	s.practise(&match, seat)
}

func (s *reviewScreen) compare(seat engine.Seat, m *coach.Moment, words string, better engine.Piece) *pages.Comparison {
	c := &pages.Comparison{Rules: &s.replay.Setup.Rules, Before: &m.Before, Seat: seat, Played: m.Played, Better: better, Reason: words}
	var round, hold string
	if s.replay.Wins[0]+s.replay.Wins[1] > 1 || m.Round > 1 {
		round = text.Format("Round %d", m.Round)
	}
	switch better.Kind {
	case m.Played.Kind, engine.Empty:
	case m.Before.Piece.Kind:
		hold = text.T("Better without hold")
	default:
		hold = text.T("Better with hold")
	}
	c.Detail = text.Facts(round, text.Format("Piece %d", m.Before.Stats.Pieces+1), hold, nextPieces(&m.Before))
	return c
}

func nextPieces(g *engine.Game) string {
	var letters []byte
	for _, kind := range g.Next {
		if kind != engine.Empty {
			letters = append(letters, " "+kind.String()...)
		}
	}
	if letters == nil {
		return ""
	}
	return text.Format("Next: %s", string(letters[1:]))
}

// playerName is who played a seat of a replay.
func playerName(r *replay.Replay, seat engine.Seat) string {
	return cmp.Or(play.ReplayNames(&r.Info)[seat], text.Format("Player %d", seat+1))
}

// accuracy writes a player's accuracy, or nothing if there were too few moves.
func accuracy(p *coach.Player) string {
	if !p.Rated() {
		return ""
	}
	return text.Format("%s%%", string(text.AppendDecimal(nil, p.Accuracy, 1)))
}

// finesse says how a player's hands did.
func finesse(p *coach.Player) string {
	if p.Keys == 0 || p.Pieces == 0 {
		return ""
	}
	perPiece := string(text.AppendDecimal(nil, float64(p.Keys)/float64(p.Pieces), 2))
	return text.Facts(text.Format("%s keys a piece", perPiece), text.Format("%d finesse faults", p.FinesseFaults))
}
