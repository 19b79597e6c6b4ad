package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// closeUp removes the spaces round a value where they part two Chinese characters. A Chinese message has them
// for the sake of Latin names and figures.
func closeUp(sentence, value string) string {
	if !strings.ContainsFunc(sentence, isHan) {
		return sentence
	}
	for from := 0; value != ""; {
		at := strings.Index(sentence[from:], value)
		if at < 0 {
			break
		}
		before, after := sentence[:from+at], sentence[from+at+len(value):]
		if rest, spaced := strings.CutSuffix(before, " "); spaced && hanMeets(rest, value) {
			before = rest
		}
		if rest, spaced := strings.CutPrefix(after, " "); spaced && hanMeets(value, rest) {
			after = rest
		}
		sentence, from = before+value+after, len(before)+len(value)
	}
	return sentence
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

func hanMeets(left, right string) bool {
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	return isHan(last) && isHan(first)
}
