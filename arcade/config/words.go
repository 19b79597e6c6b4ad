package config

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// plain gives a value in lower case and ordinary width, without stray spaces.
func plain(text string) string { return strings.ToLower(strings.TrimSpace(norm.NFKC.String(text))) }

// fold drops all that does not tell two words apart, so that first_to, First-To and firstTo are one.
func fold(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' || r == ':' || unicode.Is(unicode.Pd, r) {
			return -1
		}
		return r
	}, plain(word))
}

// matchWord returns the word that a text spells.
func matchWord(text string, words []string) (string, bool) {
	for _, word := range words {
		if word == text {
			return word, true
		}
	}
	folded := fold(text)
	for _, word := range words {
		if fold(word) == folded {
			return word, true
		}
	}
	return "", false
}

const longestQuote = 40

// nearest returns the first of the words closest to a text, and whether it is close enough to be what was meant.
func nearest(text string, words []string) (best string, near bool) {
	folded := fold(shorten(text))
	least := longestQuote
	for _, word := range words {
		candidate := fold(word)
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

func shorten(text string) string {
	count := 0
	for i := range text {
		if count++; count > longestQuote {
			return text[:i] + "..."
		}
	}
	return text
}

// quote makes a user's text fit to appear in a one-line message.
func quote(text string) string { return strconv.Quote(shorten(text)) }

func orList(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
