package fumen

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	start = regexp.MustCompile(`(?i)[vmd](\d{3})(?:@|%40)`)
	// linkEscapes are those that a link may put in a code.
	linkEscapes = strings.NewReplacer("%2B", "+", "%2b", "+", "%2F", "/", "%2f", "/", "%3F", "?", "%3f", "?", "%20", " ", "%0A", " ", "%0a", " ", "%0D", " ", "%0d", " ")
)

// wordsOf returns the runs of digits at the start of a text, up to the first character that no code has. A later word is more
// of the code if a mail program broke the line, and otherwise the rest of a message.
func wordsOf(text string) []string {
	var kept strings.Builder
	for _, r := range text {
		switch {
		case r == '?', unicode.Is(unicode.Cf, r): // where editors and chat programs let a line break
		case unicode.IsSpace(r), strings.ContainsRune(digits, r):
			kept.WriteRune(r)
		default:
			return strings.Fields(kept.String())
		}
	}
	return strings.Fields(kept.String())
}
