package paint

import (
	"isodrop/arcade/text"
)

// Figure is a short text built without allocating. It is valid until the next one is begun.
type Figure []byte

// Figure begins an empty one.
func (p Pen) Figure() Figure { return p.Setter.digits[:0] }

// Print draws a figure. The digits of its size are rasterised together, so that a changing number never has to.
func (p Pen) Print(digits Figure, x, y float64, f Font) {
	p.fitText(string(digits), f).face.Width("0123456789,.:")
	p.Text(string(digits), x, y, f)
}

// Symbol appends a sign such as a colon. Words belong in a message.
func (f Figure) Symbol(s string) Figure { return append(f, s...) }

// Number appends n with its thousands marked.
func (f Figure) Number(n int) Figure { return text.AppendNumber(f, n) }

// Decimal appends x with so many places.
func (f Figure) Decimal(x float64, places int) Figure { return text.AppendDecimal(f, x, places) }

// Clock appends ticks as minutes and seconds.
func (f Figure) Clock(ticks int) Figure { return text.AppendClock(f, ticks) }

// Stopwatch is a clock with hundredths.
func (f Figure) Stopwatch(ticks int) Figure { return text.AppendStopwatch(f, ticks) }

// Format fills in a message's number, and allocates only when that is new.
func (p Pen) Format(m text.Message, numbers ...int) string {
	return p.Setter.messages.Format(m, numbers...)
}
