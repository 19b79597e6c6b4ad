package tbp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

// The protocol's board, and our limit on a message.
const (
	boardWidth, boardRows = 10, 40
	maxLineBytes          = 1 << 20
)

// header is all there is to a ready, suggest, stop or quit message.
type header struct {
	Type string `json:"type"`
}

type infoMessage struct {
	header
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Author   string   `json:"author"`
	Features []string `json:"features"`
}

type errorMessage struct {
	header
	Reason string `json:"reason"`
}

type rulesMessage struct {
	header
	Randomizer string `json:"randomizer"`
}

type startMessage struct {
	header
	Hold       *piece      `json:"hold"`
	Queue      []piece     `json:"queue"`
	Combo      int         `json:"combo"`
	BackToBack bool        `json:"back_to_back"`
	Board      [][]*string `json:"board"` // from the floor up
}

// fullStartMessage adds the randomizer extension, which we send but do not read.
type fullStartMessage struct {
	startMessage
	Randomizer randomizer `json:"randomizer"`
}

type randomizer struct {
	Type     string  `json:"type"`
	BagState []piece `json:"bag_state,omitempty"`
}

type suggestionMessage struct {
	header
	Moves []move `json:"moves"`
}

type playMessage struct {
	header
	Move move `json:"move"`
}

type newPieceMessage struct {
	header
	Piece piece `json:"piece"`
}

type message interface {
	header | infoMessage | errorMessage | rulesMessage | startMessage | fullStartMessage |
		suggestionMessage | playMessage | newPieceMessage
}

func encode[M message](m M) []byte {
	line, err := json.Marshal(m)
	if err != nil {
		panic(err) // no message has a part that can fail
	}
	return append(line, '\n')
}

func decode[M message](line []byte) (M, error) {
	var m M
	err := json.Unmarshal(line, &m)
	if wrong := new(json.UnmarshalTypeError); errors.As(err, &wrong) {
		err = fmt.Errorf("%s cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	return m, err
}

// lineReader yields messages by type, skipping blank lines.
type lineReader struct {
	scanner *bufio.Scanner
	number  int
}

func newLineReader(r io.Reader) *lineReader {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, maxLineBytes)
	return &lineReader{scanner: scanner}
}

// next returns a line that is good until the next call, or io.EOF.
func (r *lineReader) next() (kind string, line []byte, err error) {
	for r.number++; r.scanner.Scan(); r.number++ {
		line = bytes.TrimSpace(bytes.TrimPrefix(r.scanner.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		h, err := decode[header](line)
		if err != nil || h.Type == "" {
			return "", nil, fmt.Errorf("%s is not a JSON object with a type", excerpt(string(line)))
		}
		return h.Type, line, nil
	}
	switch err := r.scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return "", nil, errors.New("a line is longer than 1 MB")
	case err != nil:
		return "", nil, err
	}
	return "", nil, io.EOF
}

// excerpt makes the other side's text short, and safe to show.
func excerpt(text string) string {
	const limit = 60
	if len(text) > limit {
		return strconv.Quote(text[:limit]) + "..."
	}
	return strconv.Quote(text)
}

// piece is a kind, written as its letter. It is no byte, or JSON would read a string as a list of them, unchecked.
type piece int

func (p piece) MarshalJSON() ([]byte, error) { return json.Marshal(engine.Kind(p).String()) }

func (p *piece) UnmarshalJSON(data []byte) error {
	kind, ok := engine.ParseKind(string(bytes.Trim(data, `"`)))
	if !ok {
		return fmt.Errorf("%s is not a piece", excerpt(string(bytes.Trim(data, `"`))))
	}
	*p = piece(kind)
	return nil
}

type move struct {
	Location struct {
		Type        piece  `json:"type"`
		Orientation string `json:"orientation"`
		X           int    `json:"x"`
		Y           int    `json:"y"`
	} `json:"location"`
	Spin string `json:"spin"`
}

var orientations = []string{"north", "east", "south", "west"}

// centre is the cube that the protocol locates a piece by, within our rotation box.
func centre(kind engine.Kind, facing int) engine.Cell {
	switch kind {
	case engine.O:
		return [4]engine.Cell{{X: 0, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 0}}[facing]
	case engine.I:
		return [4]engine.Cell{{X: 1, Y: 2}, {X: 2, Y: 2}, {X: 2, Y: 1}, {X: 1, Y: 1}}[facing]
	default:
		return engine.Cell{X: 1, Y: 1}
	}
}

func moveOf(m search.Move) move {
	c := centre(m.Piece.Kind, int(m.Piece.Facing))
	out := move{Spin: m.Spin.String()}
	out.Location.Type, out.Location.Orientation = piece(m.Piece.Kind), orientations[m.Piece.Facing]
	out.Location.X, out.Location.Y = int(m.Piece.X)+c.X, int(m.Piece.Y)+c.Y
	return out
}

// placement returns the move in our terms. All of its cubes are on the protocol's board.
func (m move) placement() (search.Move, error) {
	at := m.Location
	kind, facing := engine.Kind(at.Type), slices.Index(orientations, at.Orientation)
	switch {
	case kind == engine.Empty:
		return search.Move{}, errors.New("the move names no piece")
	case facing < 0:
		return search.Move{}, fmt.Errorf("%s is not an orientation", excerpt(at.Orientation))
	}
	c := centre(kind, facing)
	// Clamping keeps a wild number from wrapping round onto the board.
	p := engine.Piece{Kind: kind, Facing: uint8(facing)}.Moved(min(max(at.X, -9), 99)-c.X, min(max(at.Y, -9), 99)-c.Y)
	if low, high := p.Bounds(); low.X < 0 || low.Y < 0 || high.X >= boardWidth || high.Y >= boardRows {
		return search.Move{}, fmt.Errorf("%v is off the board", m)
	}
	placed := search.Move{Piece: p}
	for _, spin := range []engine.Spin{engine.MiniSpin, engine.FullSpin} {
		if kind == engine.T && m.Spin == spin.String() {
			placed.Spin = spin
		}
	}
	return placed, nil
}

func (m move) String() string {
	at := m.Location
	return fmt.Sprintf("%v %s at %d,%d", engine.Kind(at.Type), at.Orientation, at.X, at.Y)
}
