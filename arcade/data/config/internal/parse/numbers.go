package parse

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/words"
	catalogue "isodrop/arcade/text"
)

// wholeNumber allows 5.0 and 5,00. It leaves out 1.000 and 1,000, which are one or a thousand by country.
var wholeNumber = regexp.MustCompile(`^([+-]?\d+(?:[ _']\d{3})*)(?:[.,]0{1,2})?\s*([a-z%°×]*)$`)

// unitsOf lists what may follow the number of a key.
func unitsOf(key string) []string {
	switch {
	case strings.HasSuffix(key, "_ms"):
		return []string{"ms"}
	case strings.Contains(key, "seconds"):
		return []string{"s", "sec", "seconds"}
	case strings.HasSuffix(key, "_percent"), strings.HasSuffix(key, "_volume"), strings.HasPrefix(key, "audio."):
		return []string{"%"}
	case strings.HasSuffix(key, ".soft_drop"):
		return []string{"x", "×"}
	case strings.HasSuffix(key, ".rotation"):
		return []string{"°", "deg", "degrees"}
	}
	return nil
}

func integer(key, text string) (int, bool) {
	parts := wholeNumber.FindStringSubmatch(words.Plain(text))
	if parts == nil || parts[2] != "" && !slices.Contains(unitsOf(key), parts[2]) {
		return 0, false
	}
	digits := strings.Map(func(r rune) rune {
		if strings.ContainsRune(" _'", r) {
			return -1
		}
		return r
	}, parts[1])
	n, err := strconv.Atoi(digits)
	return n, err == nil
}

// Number reads a whole number within a range. The key decides which units may follow it.
func Number(key, text string, low, high int) (string, *mistake.Mistake) {
	n, ok := integer(key, text)
	if ok && n >= low && n <= high {
		return strconv.Itoa(n), nil
	}
	problem := mistake.BadValue(text, "use a whole number from %s to %s", strconv.Itoa(low), strconv.Itoa(high))
	if ok {
		problem.Cause = catalogue.Errorf("is %s, which is out of range", strconv.Itoa(n))
	}
	return "", problem
}

// Version reads the version of the format, which may be no later than the newest.
func Version(text string, newest int) (string, *mistake.Mistake) {
	switch n, ok := integer("", text); {
	case ok && n > newest:
		return "", mistake.Errorf("is %d, the format of a newer version of the game", n).Advise("update the game, or write the settings as format %d", newest)
	case !ok || n < 1:
		return "", mistake.BadValue(text, "it is the version of the format, so use %d", newest)
	}
	return strconv.Itoa(newest), nil
}

var decimal = regexp.MustCompile(`^\+?(\d+[.,]?\d*|[.,]\d+)(e-?\d+)?\s*(%?)$`)

// Fraction reads a number from 0 to 1, or a percentage.
func Fraction(text string) (string, *mistake.Mistake) {
	if parts := decimal.FindStringSubmatch(words.Plain(text)); parts != nil {
		f, err := strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1)+parts[2], 64)
		if parts[3] == "%" {
			f /= 100
		}
		if err == nil && f <= 1 {
			return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(f, 'f', 6, 64), "0"), "."), nil
		}
	}
	return "", mistake.BadValue(text, "use a number from 0 to 1, such as 0.25")
}
