// Package tbp speaks the Tetris Bot Protocol both ways: it seats outside bots, and serves ours.
package tbp

import (
	"errors"
	"fmt"
	"time"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/internal/pilot"
	"isodrop/engine/bot/internal/search"
)

const (
	defaultPPS = 2
	tickTime   = time.Second / engine.TicksPerSecond
	// A bot that is asked the moment it starts may have nothing yet, so it is asked again, a tick apart.
	maxEmptySuggestions = 30
)

var errStopped = errors.New("the bot has been stopped")

// Check says why an outside bot cannot play under a set of rules, or returns nil.
func Check(r *engine.Rules) error {
	if r.SharedWell {
		return errors.New("an outside bot cannot share a well; use cpu:1 to cpu:10")
	}
	if r.Rotation != engine.SRS || !r.Hold || r.Width != boardWidth {
		return fmt.Errorf("an outside bot needs the modern rules, with hold, on a board %d wide", boardWidth)
	}
	return nil
}

// Start runs an outside bot, without a shell, and returns the driver that plays its moves.
// A live driver counts the bot's time in calls of Edges, so a pause costs it nothing.
func Start(command string, options bot.Options) (bot.Driver, error) {
	words, err := SplitCommand(command)
	if err != nil {
		return nil, err
	}
	process, err := startProcess(words)
	if err != nil {
		return nil, cannotStart(err)
	}
	if options.PPS <= 0 {
		options.PPS = defaultPPS
	}
	return &client{
		process: process, live: options.Live, think: options.Think, cancel: options.Cancel,
		pilot: pilot.New(options.PPS), owed: "info",
		patience: map[string]time.Duration{"info": 10 * time.Second, "ready": 10 * time.Second, "suggestion": 5 * time.Second},
	}, nil
}

type client struct {
	process *process
	live    bool
	think   time.Duration
	cancel  <-chan struct{}
	pilot   *pilot.Pilot
	finder  search.Finder
	failure error

	owed     string // the type of message that we wait for
	waited   time.Duration
	patience map[string]time.Duration // by type of message

	running bool
	known   game            // as the bot has it
	asked   search.Position // as it was when the bot was asked about this piece
	current bool            // the question was about this piece
	empties int
	chosen  bool
	move    search.Move
	floor   int // when the pilot was aimed
}

func (c *client) Close() { c.end(errStopped, quitGrace) }

func (c *client) end(why error, grace time.Duration) {
	if c.failure == nil {
		c.failure = why
		c.process.stop(grace)
	}
}

func (c *client) Edges(m *engine.Match, seat engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	g := &m.Games[seat]
	if c.failure != nil || m.Stage != engine.Playing || g.Phase != engine.Falling {
		return edges, c.failure
	}
	if c.pilot.NewTurn(m, seat) {
		c.current, c.chosen, c.empties = false, false, 0
	}
	if err := c.converse(m, seat); err != nil {
		c.end(err, 0)
		return edges, err
	}
	if c.chosen && (!c.pilot.Aimed() || g.Space.Floor != c.floor) {
		c.aim(m, seat)
	}
	return c.pilot.Steer(m, seat, edges), nil
}

// converse goes on until there is a move for the falling piece, or, if live, until it would have to wait.
func (c *client) converse(m *engine.Match, seat engine.Seat) error {
	if err := Check(&m.Rules); err != nil {
		return err
	}
	for !c.chosen {
		if c.owed == "" {
			if err := c.ask(&m.Rules, &m.Games[seat]); err != nil {
				return err
			}
		}
		r, err := c.receive()
		if err != nil || r.kind == "" {
			return err
		}
		c.owed, c.waited = "", 0
		switch {
		case r.kind == "info":
			c.owed = "ready"
			err = c.send(encode(rulesMessage{header{"rules"}, randomizerOf(&m.Rules)}))
		case r.kind == "ready", !c.current:
		case len(r.moves) > 0:
			err = c.choose(&m.Rules, r.moves)
		case c.empties == maxEmptySuggestions:
			err = errors.New("the bot suggested no move")
		case c.live:
			c.empties++
			return nil
		default:
			c.empties++
			err = c.pause(tickTime)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// receive returns the message that is owed, or a reply with no kind if a live bot has not sent it yet.
func (c *client) receive() (reply, error) {
	var r reply
	if c.live {
		select {
		case r = <-c.process.replies:
		default:
			if c.waited += tickTime; c.waited < c.patience[c.owed] {
				return r, nil
			}
		}
	} else {
		select {
		case r = <-c.process.replies:
		case <-time.After(c.patience[c.owed]):
		case <-c.cancel:
			return r, errStopped
		}
	}
	switch {
	case r.err != nil:
		return r, r.err
	case r.kind == "":
		return r, fmt.Errorf("the bot sent no %s message within %v", c.owed, c.patience[c.owed])
	case r.kind != c.owed:
		return r, fmt.Errorf("the bot sent %s when %s was due", r.kind, c.owed)
	}
	return r, nil
}

func (c *client) pause(d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-c.cancel:
		return errStopped
	}
}

func (c *client) send(lines ...[]byte) error {
	for _, line := range lines {
		if !c.process.send(line) {
			return errors.New("the bot does not read its input")
		}
	}
	return nil
}

// ask brings the bot up to date and asks for a move. After garbage, or any other surprise, it starts it afresh.
func (c *client) ask(r *engine.Rules, g *engine.Game) error {
	var lines [][]byte
	now := gameOf(r, g)
	switch {
	case !c.running:
		lines = append(lines, encode(startOf(r, g)))
	case !c.known.becomes(&now):
		lines = append(lines, encode(header{"stop"}), encode(startOf(r, g)))
	default:
		for _, kind := range now.queue[len(c.known.queue):] {
			lines = append(lines, encode(newPieceMessage{header{"new_piece"}, piece(kind)}))
		}
	}
	c.known, c.asked = now, search.See(r, g)
	c.running, c.current, c.owed = true, true, "suggestion"
	if err := c.send(lines...); err != nil {
		return err
	}
	if !c.live && c.think > 0 && c.empties == 0 {
		if err := c.pause(c.think); err != nil {
			return err
		}
	}
	return c.send(encode(header{"suggest"}))
}

// choose takes the first move that is legal, and tells the bot. The protocol hides how near the top is, so failing
// that it takes one that would be legal under the usual top. That piece drops where it is.
func (c *client) choose(r *engine.Rules, moves []move) error {
	placed, err := c.firstLegal(r, &c.asked, moves)
	if err != nil {
		usual, told := engine.Modern(), c.asked
		told.Floor = 0
		if placed, err = c.firstLegal(&usual, &told, moves); err != nil {
			return fmt.Errorf("the bot suggested no legal move: %w", err)
		}
	}
	c.move, c.chosen = placed, true
	return c.send(encode(playMessage{header{"play"}, moveOf(placed)}))
}

// firstLegal makes the move that it returns in the known game. Its error is what was wrong with the first.
func (c *client) firstLegal(r *engine.Rules, p *search.Position, moves []move) (_ search.Move, refusal error) {
	const mostJudged = 200 // more than a piece and its spare have places
	for _, suggested := range moves[:min(len(moves), mostJudged)] {
		placed, err := c.judge(r, p, suggested)
		if err == nil {
			err = c.known.play(r, placed)
		}
		if err == nil {
			return placed, nil
		}
		if refusal == nil {
			refusal = err
		}
	}
	return search.Move{}, refusal
}

// judge checks that a new piece can get to a move, and grants no more of a spin than it can have there.
func (c *client) judge(r *engine.Rules, p *search.Position, suggested move) (search.Move, error) {
	placed, err := suggested.placement()
	if err != nil {
		return placed, err
	}
	for _, legal := range c.finder.MovesOfNew(r, p, placed.Piece.Kind, nil) {
		if legal.Piece.Cells() == placed.Piece.Cells() {
			placed.Spin = min(placed.Spin, legal.Spin)
			return placed, nil
		}
	}
	return placed, fmt.Errorf("%v is not a resting place that the piece can reach", suggested)
}

// aim lets the piece drop where it is if gravity or a low top has barred the way to its place. That is no foul.
func (c *client) aim(m *engine.Match, seat engine.Seat) {
	c.floor = m.Games[seat].Space.Floor
	if !c.pilot.Aim(m, seat, c.move) {
		c.pilot.AimDown(m, seat)
	}
}
