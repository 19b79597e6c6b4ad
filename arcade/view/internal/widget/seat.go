package widget

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// SeatChip draws a seat's number on a square of its colour. It stands for that seat wherever there are over two.
func SeatChip(p paint.Pen, seat engine.Seat, b paint.Box) {
	p.Plate(b, b.H/5, theme.Night)
	p.Plate(b.Inset(1, 1), b.H/5, p.Theme.Seat(seat))
	p.Dense().Print(p.Figure().Number(int(seat)+1), b.MidX(), b.MidY(), paint.Arcade(b.H*0.62, theme.Night).Centred())
}

var places = [engine.MaxSeats + 1]text.Message{"", "1ST", "2ND", "3RD", "4TH"}

// Place names a place from 1.
func Place(place int) text.Message { return places[place] }

// TightName is [Name] for a plate that may be short. The emblem gives way before the name is cut.
func TightName(p paint.Pen, name, emblem string, plate paint.Box, ink canvas.Color) {
	f := paint.Arcade(min(16, plate.W/5.6), ink)
	if !p.Reads(name, f.Fit(plate.W-plate.H*0.62-20)) && p.Fits(name, f.Fit(plate.W-12)) {
		emblem = ""
	}
	Name(p, name, emblem, plate.Inset(-4, 0), f)
}
