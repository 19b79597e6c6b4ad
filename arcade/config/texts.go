package config

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/colornames"
	"golang.org/x/text/unicode/norm"
)

const (
	maxNameLength = 200
	maxPathBytes  = 4096
)

func text(key string, to *string, clean func(string) (string, *complaint)) setting {
	return setting{key: key, Description: Description{Kind: Text}, clean: clean, store: func(clean string) { *to = clean }}
}

func isName(key string) bool { return lastName(key) == "name" }

// invisible holds for characters that show nothing or disturb the text around them.
// The joiners are not among them: Persian, Indic scripts and emoji need those.
func invisible(r rune) bool {
	const softHyphen, zeroWidthSpace, wordJoiner, byteOrderMark = 0xad, 0x200b, 0x2060, 0xfeff
	switch r {
	case softHyphen, zeroWidthSpace, wordJoiner, byteOrderMark, 0xfffe, 0xffff:
		return true
	}
	return unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r)
}

// oneLine returns text with nothing invisible in it and no space around it.
func oneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && r != '\u3000':
			return ' '
		case invisible(r):
			return -1
		}
		return r
	}, text))
}

func cleanName(text string) (string, *complaint) {
	name := norm.NFC.String(oneLine(text))
	if n := utf8.RuneCountInString(name); n > maxNameLength {
		return "", &complaint{fmt.Sprintf("has %d characters", n), fmt.Sprintf("shorten it to %d or fewer", maxNameLength)}
	}
	return name, nil
}

func cleanPath(text string) (string, *complaint) {
	if strings.ContainsFunc(strings.TrimSpace(text), unicode.IsControl) {
		return "", badValue(text, `a backslash is special between "double" quotes, so use 'single' ones`)
	}
	switch path := oneLine(text); {
	case len(path) > maxPathBytes:
		return "", badValue(text, "use a shorter path")
	case plain(path) == "none":
		return "", nil
	default:
		return path, nil
	}
}

func cleanPIN(text string) (string, *complaint) {
	pin := plain(text)
	if pin != "" && (!isDigits(pin) || len(pin) < 4 || len(pin) > 8) {
		// The message leaves the value out, because a kiosk shows it to whoever is there.
		return "", &complaint{"is not a PIN", `use 4 to 8 digits, or "" for none`}
	}
	return pin, nil
}

var hexColour = regexp.MustCompile(`^(?:#|0x)?([0-9a-f]{6})$|^#([0-9a-f])([0-9a-f])([0-9a-f])$`)

func cleanColour(text string) (string, *complaint) {
	word := plain(text)
	if word == "theme" || word == "" {
		return "theme", nil
	}
	if parts := hexColour.FindStringSubmatch(word); parts != nil {
		return "#" + parts[1] + parts[2] + parts[2] + parts[3] + parts[3] + parts[4] + parts[4], nil
	}
	if c, ok := colornames.Map[fold(word)]; ok {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B), nil
	}
	return "", badValue(text, `use theme, or a colour such as "#f5deb3" or wheat`)
}

func colour(key string, to *color.RGBA) setting {
	s := text(key, nil, cleanColour)
	s.store = func(clean string) {
		if rgb, err := hex.DecodeString(clean[1:]); err == nil {
			*to = color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
		}
	}
	return s
}
