package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"isodrop/engine"
)

const maxQuestionBytes = 1 << 20

type placeCmd struct {
	Rules string `help:"modern or classic." placeholder:"R"`
}

type placeQuestion struct {
	ID    json.RawMessage `json:"id"`
	Board []string        `json:"board"`
	Piece string          `json:"piece"`
	Moves []string        `json:"moves"`
}

// placeAnswer holds either a placement or an error, so that every question gets its line.
type placeAnswer struct {
	ID json.RawMessage `json:"id"`
	*placement
	Error string `json:"error,omitempty"`
}

type placement struct {
	Cells [4][2]int `json:"cells"`
	Lines int       `json:"lines"`
	Spin  string    `json:"spin"`
	Board []string  `json:"board"`
}

func (c *placeCmd) Run(g *globals) error {
	settings, err := g.loadConfig(settingFlags([2]string{"rules.preset", c.Rules})...)
	if err != nil {
		return err
	}
	rules := settings.Config().Rules.Engine()
	lines := bufio.NewScanner(transform.NewReader(g.stdin, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxQuestionBytes)
	out := json.NewEncoder(g.stdout)
	out.SetEscapeHTML(false)
	var firstFailure error
	number := 1
	for ; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		answer, err := answerPlacement(rules, lines.Bytes())
		if err != nil {
			answer.Error = err.Error()
			if firstFailure == nil {
				firstFailure = fmt.Errorf("line %d: %w", number, err)
			}
		}
		if err := out.Encode(answer); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than 1 MB: give one question a line", number)
	}
	return errors.Join(firstFailure, lines.Err())
}

func answerPlacement(rules engine.Rules, line []byte) (placeAnswer, error) {
	var question placeQuestion
	err := json.Unmarshal(line, &question)
	answer := placeAnswer{ID: question.ID}
	if wrongType := new(json.UnmarshalTypeError); errors.As(err, &wrongType) {
		return answer, fmt.Errorf(`unexpected %s: a question looks like {"board":["XXXX.XXXXX"],"piece":"T","moves":["cw"]}`, wrongType.Value)
	} else if err != nil {
		return answer, fmt.Errorf("not JSON: %w", err)
	}
	kind, ok := engine.ParseKind(question.Piece)
	if !ok {
		return answer, fmt.Errorf("unknown piece %q: use I, O, T, S, Z, J or L", question.Piece)
	}
	space, err := engine.ParseSpace(&rules, question.Board)
	if err != nil {
		return answer, err
	}
	placed, err := engine.Place(rules, space, kind, question.Moves)
	if err != nil {
		return answer, err
	}
	answer.placement = &placement{Lines: placed.Lines, Spin: placed.Spin.String(), Board: placed.Space.Drawing()}
	for i, cell := range placed.Cells {
		answer.Cells[i] = [2]int{cell.X, cell.Y}
	}
	return answer, nil
}
