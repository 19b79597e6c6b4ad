package document

import (
	"regexp"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"isodrop/arcade/data/config/internal/words"
)

const saveAsUTF8 = "save the file as UTF-8"

// decode reads UTF-8, or UTF-16 with a byte order mark. What is neither becomes U+FFFD, and never an error.
func decode(data []byte) string {
	text, _, _ := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data)
	return string(text)
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// decodeLines returns a file's lines without what pasting and input methods add. They keep their numbers.
func decodeLines(data []byte) []string {
	lines := strings.Split(lineEnds.Replace(decode(data)), "\n")
	lines = lines[:min(len(lines), maxLines+1)] // one too many is enough to refuse the file
	for i, line := range lines {
		lines[i] = tidyLine(line)
	}
	return lines
}

// wideColon is a key and its colon as an input method for Chinese or Japanese types them.
var wideColon = regexp.MustCompile(`^([\s\p{Zs}]*[\w.-]+)(?:：|:\x{3000})`)

func tidyLine(line string) string {
	if strings.ContainsAny(line, "：\u3000") {
		line = wideColon.ReplaceAllString(line, "$1: ")
	}
	// A tab is the one control character that YAML gives a meaning to.
	parts := strings.Split(line, "\t")
	for i, part := range parts {
		parts[i] = words.Visible(part)
	}
	indenting := true
	line = strings.TrimRightFunc(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
		case unicode.IsSpace(r) && (indenting || r != '\u3000'):
			return ' '
		default:
			indenting = false
		}
		return r
	}, strings.Join(parts, "\t")), unicode.IsSpace)
	if comment := strings.TrimLeft(line, " \t"); strings.HasPrefix(comment, "#") {
		return comment
	}
	if strings.HasPrefix(line, "```") {
		return "" // a fence that was copied along with an example
	}
	return line
}
