package paint

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"isodrop/arcade/view/typeface"
)

// LinePitch is the distance between a paragraph's lines. Those that the floor has raised stand closer for their size.
func (p Pen) LinePitch(f Font) float64 {
	return max(1.9*f.Size, 1.6*float64(p.settingsOf(f).height)/p.Unit)
}

const firstIdeographic = 0x2e80

// Pitch is the distance between two tightly set lines: the usual one, or more for the floor, and more again for Chinese.
func (p Pen) Pitch(text string, usual float64) float64 {
	const leastPixels = 13
	if strings.ContainsFunc(text, func(r rune) bool { return r >= firstIdeographic }) {
		return max(usual, leastPixels/p.Unit, 1.3*p.Least())
	}
	return max(usual, 1.2*p.Least())
}

// mayBreak reports whether a line may end between a character and the rest. Chinese has no spaces, but its stops never
// start a line, and a figure or a letter stays with the word that follows it, as in "2 行".
func mayBreak(before rune, rest string) bool {
	after, size := utf8.DecodeRuneInString(rest)
	if after == ' ' {
		if last, _, _ := strings.Cut(rest[:min(len(rest), 4)], "\n"); len(last) < 4 {
			return false // "1." would look lost on a line of its own
		}
		next, _ := utf8.DecodeRuneInString(rest[size:])
		return before >= firstIdeographic || next < firstIdeographic || !unicode.In(before, unicode.Upper, unicode.Digit)
	}
	return before != ' ' && max(before, after) >= firstIdeographic &&
		!unicode.In(before, unicode.Ps, unicode.Pi) && !unicode.In(after, unicode.Po, unicode.Pe, unicode.Pf)
}

// nextLine splits off as much of a text as fits some pixels, between words where it can.
func nextLine(text string, face *typeface.Face, room float64) (line, rest string, midWord bool) {
	width, gap, clause, before := 0.0, 0, 0, rune(0)
	for i := 0; i < len(text); {
		r, _ := utf8.DecodeRuneInString(text[i:])
		if r == '\n' {
			return text[:i], text[i+1:], false
		} else if mayBreak(before, text[i:]) {
			if gap = i; width > room/3 && strings.ContainsRune("，。；：！？", before) { //text:exempt stops
				clause = i
			}
		}
		g, size := face.Next(text[i:])
		if width += g.Advance; width > room && i > 0 {
			// Nothing marks where a Chinese word ends, so a clause's end is better if it costs no line.
			if clause > 0 && face.Width(text[clause:]) <= room {
				gap = clause
			}
			i = cmp.Or(gap, i)
			return strings.TrimRight(text[:i], " "), strings.TrimLeft(text[i:], " "), gap == 0
		}
		i, before = i+size, r
	}
	return text, "", false
}

// settle returns the font in the widest setting that gives a text no more than so many lines, and if it can breaks no word.
func (p Pen) settle(text string, f Font, most int) Font {
	const step = 0.92
	try, fitting := p.settingsOf(f), setting{}
	for more := true; more; more = try.tighten(step) {
		if try.height < try.needed && fitting.height > 0 {
			break
		}
		face, rest, broken := p.face(f, try.setting), text, false
		for n := 0; rest != "" && n < most; n++ {
			var midWord bool
			_, rest, midWord = nextLine(rest, face, f.Room*p.Unit)
			broken = broken || midWord
		}
		if rest == "" && !broken {
			fitting = try.setting
			break
		}
		if rest == "" && fitting.height == 0 {
			fitting = try.setting
		}
	}
	f.settled = cmp.Or(fitting, try.setting)
	return f
}

// MeasureParagraph returns the size of a wrapped text of at most so many lines.
func (p Pen) MeasureParagraph(text string, f Font, most int) (width, height float64) {
	f = p.settle(text, f, most)
	for n := 0; text != "" && n < most; n++ {
		var line string
		line, text, _ = nextLine(text, p.face(f, f.settled), f.Room*p.Unit)
		width, height = max(width, p.Measure(line, f)), height+p.LinePitch(f)
	}
	return width, height
}

// Paragraph wraps a text to the font's room, downwards from top. The last line allowed takes all that is left.
func (p Pen) Paragraph(text string, x, top float64, f Font, most int) {
	f = p.settle(text, f, most)
	for n := 0; text != "" && n < most; n++ {
		line, rest, _ := nextLine(text, p.face(f, f.settled), f.Room*p.Unit)
		if n == most-1 {
			line = text
		}
		p.Text(line, x, top+(float64(n)+0.5)*p.LinePitch(f), f)
		text = rest
	}
}
