package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/bot/coach"
)

type replayReviewCmd struct {
	replayFile
	JSON bool `help:"Print one JSON object."`
}

type reviewedPlayer struct {
	Name     string       `json:"name"`
	Accuracy float64      `json:"accuracy"`
	Moves    int          `json:"moves"`
	Faulty   int          `json:"faulty_moves"`
	Mistakes []costlyMove `json:"mistakes"`

	Rated         bool       `json:"rated"`
	Best          []goodMove `json:"best_moves"`
	Keys          int        `json:"keys"`
	FinesseFaults int        `json:"finesse_faults"`
}

type goodMove struct {
	Tick   int          `json:"tick"`
	Round  int          `json:"round"`
	Kind   coach.Praise `json:"kind"`
	Reason string       `json:"reason"`
	Board  []string     `json:"board"`
	Played shownMove    `json:"played"`
}

type costlyMove struct {
	Tick     int          `json:"tick"`
	Round    int          `json:"round"`
	Cost     float64      `json:"cost"`
	Kind     coach.Reason `json:"kind"`
	Reason   string       `json:"reason"`
	Board    []string     `json:"board"`
	Incoming int          `json:"incoming"`
	Played   shownMove    `json:"played"`
	Better   shownMove    `json:"better"`
}

type shownMove struct {
	Piece string    `json:"piece"`
	Hold  bool      `json:"hold"`
	Cells [4][2]int `json:"cells"`
}

func (c *replayReviewCmd) Run(g *globals) error {
	r, err := c.read(g)
	if err != nil {
		return err
	}
	reviews, err := coach.Review(context.Background(), r, nil)
	if err != nil {
		return err
	}
	var report struct {
		Players []reviewedPlayer `json:"players"`
	}
	for seat, review := range reviews {
		p := reviewedPlayer{
			Name:     cmp.Or(r.Names[seat], fmt.Sprint("Player ", seat+1)),
			Accuracy: review.Accuracy, Moves: review.Moves, Faulty: review.Faulty, Mistakes: []costlyMove{},
			Rated: review.Rated(), Best: []goodMove{}, Keys: review.Keys, FinesseFaults: review.FinesseFaults,
		}
		for i := range review.Feats {
			f := &review.Feats[i]
			p.Best = append(p.Best, goodMove{f.Tick, f.Round, f.Praise, viewer.Praise(f), f.Before.Space.Drawing(), showMove(&f.Moment, f.Played)})
		}
		for i := range review.Mistakes {
			p.Mistakes = append(p.Mistakes, costlyMoveOf(&review.Mistakes[i]))
		}
		report.Players = append(report.Players, p)
	}
	if c.JSON {
		return json.NewEncoder(g.stdout).Encode(report)
	}
	for seat := range report.Players {
		report.Players[seat].print(g.stdout, r.Setup.Rules.Width)
	}
	return nil
}

func showMove(m *coach.Moment, piece engine.Piece) shownMove {
	move := shownMove{Piece: piece.Kind.String(), Hold: piece.Kind != m.Before.Piece.Kind}
	for i, cell := range piece.Cells() {
		move.Cells[i] = [2]int{cell.X, cell.Y}
	}
	return move
}

func costlyMoveOf(m *coach.Mistake) costlyMove {
	return costlyMove{
		Tick: m.Tick, Round: m.Round, Cost: m.Cost, Kind: m.Reason, Reason: viewer.Reason(m),
		Board: m.Before.Space.Drawing(), Incoming: m.Before.Incoming.Rows(), Played: showMove(&m.Moment, m.Played), Better: showMove(&m.Moment, m.Better),
	}
}

func (p *reviewedPlayer) print(out io.Writer, width int) {
	if p.Moves == 0 {
		fmt.Fprintf(out, "%s: no moves to review\n\n", p.Name)
		return
	}
	accuracy := "too few moves for an accuracy"
	if p.Rated {
		accuracy = fmt.Sprintf("accuracy %.1f", p.Accuracy)
	}
	fmt.Fprintf(out, "%s: %s, %s in %s\n", p.Name, accuracy, counted(p.Faulty, "mistake"), counted(p.Moves, "move"))
	fmt.Fprintf(out, "  %s, %s\n", counted(p.Keys, "key"), counted(p.FinesseFaults, "finesse fault"))
	for _, m := range p.Best {
		fmt.Fprintf(out, "  Well played at %s (round %d, tick %d): %s\n", text.Clock(m.Tick), m.Round, m.Tick, m.Reason)
	}
	fmt.Fprintln(out)
	for i := range p.Mistakes {
		m := &p.Mistakes[i]
		fmt.Fprintf(out, "  %s (round %d, tick %d): %s\n", text.Clock(m.Tick), m.Round, m.Tick, m.Reason)
		column := max(width, len(m.Played.label("played"))) + 3
		fmt.Fprintf(out, "    %-*s%s\n", column, m.Played.label("played"), m.Better.label("better"))
		top := len(m.Board)
		for i := range m.Played.Cells {
			top = max(top, m.Played.Cells[i][1]+1, m.Better.Cells[i][1]+1)
		}
		for y := top - 1; y >= 0; y-- {
			fmt.Fprintf(out, "    %-*s%s\n", column, m.row(&m.Played, y, width), m.row(&m.Better, y, width))
		}
		fmt.Fprintln(out)
	}
}

func (m *shownMove) label(word string) string {
	if m.Hold {
		return word + " (hold)"
	}
	return word
}

// row draws one row of the board, with a move in its piece's letter.
func (m *costlyMove) row(move *shownMove, y, width int) string {
	row := []byte(strings.Repeat(".", width))
	if y < len(m.Board) {
		copy(row, m.Board[len(m.Board)-1-y])
	}
	for _, cell := range move.Cells {
		if cell[1] == y {
			row[cell[0]] = move.Piece[0]
		}
	}
	return string(row)
}
