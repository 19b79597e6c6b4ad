package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"isodrop/engine"
)

const (
	maxQuestionBytes = 1 << 20
	maxSkippedMB     = 16 // of one line, which may come from a device and have no end
)

var (
	errLongQuestion = errors.New("the line is longer than 1 MB: give one question a line")
	errEndlessLine  = fmt.Errorf("a line is longer than %d MB, so the rest is not read", maxSkippedMB)
)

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
	lines := bufio.NewReaderSize(transform.NewReader(g.stdin, unicode.BOMOverride(transform.Nop)), maxQuestionBytes)
	out := json.NewEncoder(g.stdout)
	out.SetEscapeHTML(false)
	var firstFailure error
	for number := 1; ; number++ {
		var answer placeAnswer
		line, err := readQuestion(lines)
		switch {
		case errors.Is(err, errLongQuestion):
		case errors.Is(err, io.EOF):
			return firstFailure
		case err != nil:
			return errors.Join(firstFailure, err)
		case len(bytes.TrimSpace(line)) == 0:
			continue
		default:
			answer, err = answerPlacement(rules, line)
		}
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
}

// readQuestion returns the next line, or skips the whole of one that is too long for the reader's buffer.
func readQuestion(lines *bufio.Reader) ([]byte, error) {
	line, err := lines.ReadSlice('\n')
	skipped := 0
	for ; errors.Is(err, bufio.ErrBufferFull); skipped += maxQuestionBytes {
		if skipped >= maxSkippedMB<<20 {
			return nil, errEndlessLine
		}
		_, err = lines.ReadSlice('\n')
	}
	switch {
	case err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)):
		return nil, err
	case skipped > 0:
		return nil, errLongQuestion
	}
	return line, nil
}

// checkSpelling refuses an unknown field that nearly spells one which the question lacks. Any other is the asker's own.
func checkSpelling(line []byte) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(line, &fields); err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(fields))
	for _, known := range []string{"board", "piece", "moves"} {
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, known) }) {
			continue
		}
		if i := slices.IndexFunc(names, func(name string) bool { return nearMiss(name, known) }); i >= 0 {
			return fmt.Errorf("unknown field %q: did you mean %q?", names[i], known)
		}
	}
	return nil
}

// nearMiss allows one wrong letter, two that are swapped, or two too few or too many. So "mode" is not "moves".
func nearMiss(name, known string) bool {
	typed, meant := []rune(strings.ToLower(strings.TrimSpace(name))), []rune(known)
	if extra := len(typed) - len(meant); extra < -2 || extra > 2 {
		return false
	}
	distance := levenshtein.ComputeDistance(string(typed), known)
	slices.Sort(typed)
	slices.Sort(meant)
	return distance < 2 || distance == 2 && (slices.Equal(typed, meant) || len(typed) == len(meant)-2 || len(typed) == len(meant)+2)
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
	if err := checkSpelling(line); err != nil {
		return answer, err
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
