package words

import (
	"strings"
	"unicode"

	"isodrop/engine/replay"
)

// Visible returns a text without its control characters, and without those that show nothing or disturb the text
// around them. The joiners stay: Persian, Indic scripts and emoji need those.
func Visible(text string) string {
	const softHyphen, zeroWidthSpace, wordJoiner, byteOrderMark = 0xad, 0x200b, 0x2060, 0xfeff
	return strings.Map(func(r rune) rune {
		switch r {
		case softHyphen, zeroWidthSpace, wordJoiner, byteOrderMark, 0xfffe, 0xffff:
			return -1
		}
		if r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, replay.PlainText(text))
}

// OneLine returns a text with nothing invisible in it and no space around it.
func OneLine(text string) string {
	return strings.TrimSpace(Visible(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) && r != '\u3000' {
			return ' '
		}
		return r
	}, text)))
}
