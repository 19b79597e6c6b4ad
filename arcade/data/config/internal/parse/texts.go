package parse

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/colornames"
	"golang.org/x/text/unicode/norm"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/words"
)

const (
	maxNameLength = 200
	maxPathBytes  = 4096
)

// Name reads a player's name.
func Name(text string) (string, *mistake.Mistake) {
	name := norm.NFC.String(words.OneLine(text))
	if n := utf8.RuneCountInString(name); n > maxNameLength {
		return "", mistake.Errorf("has %d characters", n).Advise("shorten it to %d or fewer", maxNameLength)
	}
	return name, nil
}

// Path reads the path of a file, or "none".
func Path(text string) (string, *mistake.Mistake) {
	if strings.ContainsFunc(strings.TrimSpace(text), unicode.IsControl) {
		return "", mistake.BadValue(text, `a backslash is special between "double" quotes, so use 'single' ones`)
	}
	switch path := words.OneLine(text); {
	case len(path) > maxPathBytes:
		return "", mistake.BadValue(text, "use a shorter path")
	case words.Plain(path) == "none":
		return "", nil
	default:
		return path, nil
	}
}

const maxAddressBytes = 260

// Address reads where a machine is on a network, or "none". Whether it is there shows only when it is used.
func Address(text string) (string, *mistake.Mistake) {
	address := words.OneLine(text)
	if words.Plain(address) == "none" {
		return "", nil
	}
	if len(address) > maxAddressBytes || strings.ContainsAny(address, " /@,") {
		return "", mistake.BadValue(text, `give an IP address or a name, with or without a port, or "" for none`)
	}
	return address, nil
}

// NoPIN is the PIN of a paid kiosk whose owner wants none.
const NoPIN = "none"

// PIN reads the operator's PIN, which may be empty or [NoPIN].
func PIN(text string) (string, *mistake.Mistake) {
	pin := words.Plain(text)
	if pin != "" && pin != NoPIN && (!words.IsDigits(pin) || len(pin) < 4 || len(pin) > 8) {
		// The message leaves the value out, because a kiosk shows it to whoever is there.
		return "", mistake.New("is not a PIN", "use 4 to 8 digits, or none")
	}
	return pin, nil
}

var hexColour = regexp.MustCompile(`^(?:#|0x)?([0-9a-f]{6})$|^#([0-9a-f])([0-9a-f])([0-9a-f])$`)

// Colour reads a colour as "#rrggbb", or "theme".
func Colour(text string) (string, *mistake.Mistake) {
	word := words.Plain(text)
	if word == "theme" || word == "" {
		return "theme", nil
	}
	if parts := hexColour.FindStringSubmatch(word); parts != nil {
		return "#" + parts[1] + parts[2] + parts[2] + parts[3] + parts[3] + parts[4] + parts[4], nil
	}
	if c, ok := colornames.Map[words.Fold(word)]; ok {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B), nil
	}
	return "", mistake.BadValue(text, `use theme, or a colour such as "#f5deb3" or wheat`)
}
