package players

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxName is the most characters in a name.
const MaxName = 24

const brailleBlank = '\u2800'

// invisible reports whether a character draws nothing of its own.
func invisible(r rune) bool {
	return r == brailleBlank || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// shapesOthers is true of the invisible characters that Persian and Indic names, emoji and flags need.
func shapesOthers(r rune) bool {
	return unicode.In(r, unicode.Join_Control, unicode.Variation_Selector) || r >= 0xe0020 && r <= 0xe007f
}

// without drops some characters, and leaves one space between words.
func without(name string, unwanted func(rune) bool) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unwanted(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, name)), " ")
}

// CleanName returns a name as it is stored. One with nothing to see is "".
func CleanName(name string) string {
	if without(name, invisible) == "" {
		return ""
	}
	return norm.NFC.String(without(name, func(r rune) bool { return invisible(r) && !shapesOthers(r) }))
}

// lookalikes are what different keyboards type for the same thing. Turkish pairs İ with i and I with ı, so all four are one.
var lookalikes = strings.NewReplacer("i\u0307", "i", "ı", "i", "’", "'", "‘", "'", "ʼ", "'", "‐", "-", "–", "-")

// NameKey is equal for names that differ only in letter case, width, spacing, invisible characters or how an accent is encoded.
func NameKey(name string) string {
	visible := without(norm.NFKD.String(name), invisible)
	return norm.NFC.String(lookalikes.Replace(norm.NFKD.String(cases.Fold().String(visible))))
}

// SameName reports whether two names are one player's.
func SameName(a, b string) bool { return NameKey(a) == NameKey(b) }
