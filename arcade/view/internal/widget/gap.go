package widget

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// Gap writes the seconds by which a game is behind a best time, or ahead of it.
func Gap(p paint.Pen, ticks int, x, y float64, f paint.Font) {
	figure := p.Figure()
	switch {
	case ticks > 0:
		figure, f.Color = figure.Symbol("+"), p.Theme.Legible(theme.Red.Lighten(0.25))
	case ticks < 0:
		figure, f.Color = figure.Symbol("-"), p.Theme.Legible(theme.Green)
	}
	p.Print(figure.Decimal(float64(max(ticks, -ticks))/engine.TicksPerSecond, 2), x, y, f)
}
