package tbp

import (
	"errors"
	"fmt"
	"io"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
	"isodrop/engine/bot/internal/skill"
)

// Serve is our computer player as a bot, under the modern rules. It returns at a quit message or the end
// of its input, and with an error at a message that makes no sense.
func Serve(in io.Reader, out io.Writer, level int) error {
	s := server{rules: engine.Modern(), skill: skill.Of(level)}
	reply := encode(infoMessage{
		header: header{"info"}, Name: "Isodrop", Version: fmt.Sprint("level ", level),
		Author: "The Isodrop authors", Features: []string{},
	})
	for lines := newLineReader(in); ; {
		if reply != nil {
			if _, err := out.Write(reply); err != nil {
				return err
			}
		}
		kind, line, err := lines.next()
		if errors.Is(err, io.EOF) || kind == "quit" {
			return nil
		}
		if err == nil {
			reply, err = s.handle(kind, line)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", lines.number, err)
		}
	}
}

type server struct {
	rules    engine.Rules
	skill    skill.Skill
	searcher search.Searcher
	game     game
	running  bool
	moves    uint64
}

func (s *server) handle(kind string, line []byte) (reply []byte, err error) {
	switch {
	case kind == "rules":
		return encode(header{"ready"}), nil
	case kind == "suggest":
		return encode(s.suggest()), nil
	case kind == "start":
		err = s.start(line)
	case kind == "stop":
		s.running = false
	case kind == "play" && s.running:
		err = s.play(line)
	case kind == "new_piece" && s.running:
		var m newPieceMessage
		if m, err = decode[newPieceMessage](line); err == nil {
			err = s.game.deal(engine.Kind(m.Piece))
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", kind, err)
	}
	return nil, nil
}

func (s *server) start(line []byte) error {
	m, err := decode[startMessage](line)
	if err != nil {
		return err
	}
	s.game, err = m.game()
	s.running = true
	return err
}

func (s *server) play(line []byte) error {
	m, err := decode[playMessage](line)
	if err != nil {
		return err
	}
	placed, err := m.Move.placement()
	if err != nil {
		return err
	}
	s.moves++
	return s.game.play(&s.rules, placed)
}

func (s *server) suggest() suggestionMessage {
	reply := suggestionMessage{header: header{"suggestion"}, Moves: []move{}}
	if !s.running || len(s.game.queue) == 0 {
		return reply
	}
	position := s.game.position(&s.rules)
	if best, ok := s.searcher.Choose(&s.rules, &position, s.skill.Style(&s.rules, s.moves)); ok {
		reply.Moves = append(reply.Moves, moveOf(best))
	}
	return reply
}
