// Package words compares, cleans and quotes what people type.
package words

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Plain gives a value in lower case and ordinary width, without stray spaces.
func Plain(text string) string { return strings.ToLower(strings.TrimSpace(norm.NFKC.String(text))) }

// Fold drops all that does not tell two words apart, so that first_to, First-To and firstTo are one.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' || r == ':' || unicode.Is(unicode.Pd, r) {
			return -1
		}
		return r
	}, Plain(word))
}

// Match returns the word that a text spells.
func Match(text string, words []string) (string, bool) {
	for _, word := range words {
		if word == text {
			return word, true
		}
	}
	folded := Fold(text)
	for _, word := range words {
		if Fold(word) == folded {
			return word, true
		}
	}
	return "", false
}

const longestQuote = 40

// Nearest returns the first of the words closest to a text, and whether it is close enough to be what was meant.
func Nearest(text string, words []string) (best string, near bool) {
	folded := Fold(shorten(text))
	least := longestQuote
	for _, word := range words {
		candidate := Fold(word)
		distance := levenshtein.ComputeDistance(folded, candidate)
		if distance > 1 && (len(folded) >= 3 && strings.HasPrefix(candidate, folded) || swapsTwoLetters(folded, candidate)) {
			distance = 1
		}
		if distance < least {
			best, least = word, distance
		}
	}
	return best, least <= utf8.RuneCountInString(folded)/2
}

func swapsTwoLetters(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// shorten cuts a text to a length that suits a message.
func shorten(text string) string {
	count := 0
	for i := range text {
		if count++; count > longestQuote {
			return text[:i] + "..."
		}
	}
	return text
}

// Quote makes a user's text fit to appear in a one-line message.
func Quote(text string) string { return strconv.Quote(shorten(text)) }

var mayBePIN = regexp.MustCompile(`\p{Nd}{3,}`)

// QuoteHidingPIN is [Quote] for a text that may be the PIN's line, since a kiosk shows a mistake to whoever is there.
func QuoteHidingPIN(text string) string { return Quote(mayBePIN.ReplaceAllString(text, "****")) }

// IsDigits reports whether a text is one or more of 0 to 9.
func IsDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// Unquote removes one pair of quotes, of any of the given sorts, from around a text.
func Unquote(text string, pairs ...string) string {
	for _, pair := range pairs {
		_, size := utf8.DecodeRuneInString(pair)
		if inner, ok := strings.CutPrefix(text, pair[:size]); ok {
			if inner, ok = strings.CutSuffix(inner, pair[size:]); ok {
				return inner
			}
		}
	}
	return text
}
