package document

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"isodrop/arcade/data/config/internal/words"
)

// wideEncoding recognises UTF-16 and UTF-32 by their mark, or by the zeros around a first character in ASCII.
func wideEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	var zeros [4]bool
	for i := range min(len(data), len(zeros)) {
		zeros[i] = data[i] == 0
	}
	switch {
	case starts("\xff\xfe\x00\x00"), zeros == [4]bool{false, true, true, true}:
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\x00\x00\xfe\xff"), zeros == [4]bool{true, true, true, false}:
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case starts("\xff\xfe"), !zeros[0] && zeros[1]:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case starts("\xfe\xff"), zeros[0] && !zeros[1]:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

// narrow turns UTF-16 and UTF-32 into UTF-8, and leaves all else.
func narrow(data []byte) []byte {
	if wide := wideEncoding(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // these decoders replace what they cannot read, and never fail
	}
	return data
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// decodeLines turns a file as any editor saved it into tidy lines, which keep their numbers.
// guessed is the first line that was not Unicode and was taken for Windows-1252, or 0.
func decodeLines(data []byte) (lines []string, guessed int) {
	// Each line is judged alone, since a UTF-8 file may have been added to in an older editor.
	lines = strings.Split(lineEnds.Replace(string(narrow(data))), "\n")
	for i, line := range lines {
		if !utf8.ValidString(line) {
			line, _ = charmap.Windows1252.NewDecoder().String(strings.TrimPrefix(line, "\ufeff"))
			if setting, _, _ := strings.Cut(lines[i], "#"); guessed == 0 && !utf8.ValidString(setting) {
				guessed = i + 1
			}
		}
		lines[i] = tidyLine(line)
	}
	return lines, guessed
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
