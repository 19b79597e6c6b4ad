package view

import (
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// drawAside draws what a menu shows beside its rows: its boards, or else the icon of the selected row.
func (v *View) drawAside(p paint.Pen, page *pages.Menu, area paint.Box) {
	if page.Board != nil {
		v.drawPreview(p, page.Board, page.Ghost, area)
	} else if page.Cursor >= 0 && page.Cursor < len(page.Rows) {
		if art := icons[page.Rows[page.Cursor].Icon]; art != nil {
			scenery.Sculpture(p, &v.cubes, art.pixels[:], art.kind, area)
		}
	}
}

// drawPreview draws a match's boards with nothing round them, as large as fits an area.
func (v *View) drawPreview(p paint.Pen, m *engine.Match, ghost bool, area paint.Box) {
	const gap = 4
	var seats [engine.MaxSeats]board.Board
	across, down := m.Boards(), 1
	if across > 2 && area.H > area.W {
		across, down = 2, 2
	}
	boards, width, height := seats[:m.Seats()], area.W/float64(across), area.H/float64(down)
	for seat := range m.Seats() {
		middle := p.At(area.X+(float64(int(seat)%across)+0.5)*width, area.Y+(float64(int(seat)/across)+0.5)*height)
		boards[seat] = v.boards.NewBoard(m, seat, &m.Games[seat], v.boards.Place(board.SizeOf(&m.Rules), middle, (width-gap)*p.Unit, height*p.Unit))
		boards[seat].Ghost = ghost
		boards[seat].DrawBursts()
	}
	for seat := range boards {
		boards[seat].DrawStack()
		boards[seat].DrawFocus()
		boards[seat].DrawCollapse()
	}
}
