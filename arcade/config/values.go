package config

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func parseSwitch(text string) (on, ok bool) {
	switch plain(text) {
	case "true", "yes", "y", "on", "1", "enabled":
		return true, true
	case "false", "no", "n", "off", "0", "disabled":
		return false, true
	}
	return false, false
}

func onOff(key string, to *bool) setting {
	return setting{
		key: key, Description: Description{Kind: Switch},
		clean: func(text string) (string, *complaint) {
			on, ok := parseSwitch(text)
			if !ok {
				return "", badValue(text, "use true or false")
			}
			return strconv.FormatBool(on), nil
		},
		store: func(clean string) { *to = clean == "true" },
	}
}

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

func parseNumber(key, text string) (int, bool) {
	parts := wholeNumber.FindStringSubmatch(plain(text))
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

func number(key string, to *int, low, high int) setting {
	return setting{
		key: key, Description: Description{Kind: Number, Min: low, Max: high},
		clean: func(text string) (string, *complaint) {
			n, ok := parseNumber(key, text)
			if ok && n >= low && n <= high {
				return strconv.Itoa(n), nil
			}
			c := badValue(text, fmt.Sprintf("use a whole number from %d to %d", low, high))
			if ok {
				c.cause = fmt.Sprintf("is %d, which is out of range", n)
			}
			return "", c
		},
		store: func(clean string) { *to, _ = strconv.Atoi(clean) },
	}
}

// numberOrWord is a number that may also be a word with a meaning.
func numberOrWord(key string, to *int, low, high int, word string, meaning int) setting {
	digits := number(key, to, low, high)
	s := digits
	s.Choices = []string{word}
	s.clean = func(text string) (string, *complaint) {
		if plain(text) == word {
			return word, nil
		}
		clean, c := digits.clean(text)
		if c != nil {
			c.mend += ", or the word " + word
		}
		return clean, c
	}
	s.store = func(clean string) {
		if *to = meaning; clean != word {
			digits.store(clean)
		}
	}
	return s
}

func cleanVersion(text string) (string, *complaint) {
	switch n, ok := parseNumber(versionKey, text); {
	case ok && n > formatVersion:
		return "", &complaint{
			cause: fmt.Sprintf("is %d, the format of a newer version of the game", n),
			mend:  fmt.Sprintf("update the game, or write the settings as format %d", formatVersion),
		}
	case !ok || n < 1:
		return "", badValue(text, fmt.Sprintf("it is the version of the format, so use %d", formatVersion))
	}
	return strconv.Itoa(formatVersion), nil
}

var decimal = regexp.MustCompile(`^\+?(\d+[.,]?\d*|[.,]\d+)(e-?\d+)?\s*(%?)$`)

func fraction(key string, to *float64) setting {
	return setting{
		key: key, Description: Description{Kind: Fraction, Max: 1},
		clean: func(text string) (string, *complaint) {
			if parts := decimal.FindStringSubmatch(plain(text)); parts != nil {
				f, err := strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1)+parts[2], 64)
				if parts[3] == "%" {
					f /= 100
				}
				if err == nil && f <= 1 {
					return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(f, 'f', 6, 64), "0"), "."), nil
				}
			}
			return "", badValue(text, "use a number from 0 to 1, such as 0.25")
		},
		store: func(clean string) { *to, _ = strconv.ParseFloat(clean, 64) },
	}
}

func choice(key string, to *string, words ...string) setting {
	return setting{
		key: key, Description: Description{Kind: Choice, Choices: words},
		clean: func(text string) (string, *complaint) { return cleanChoice(key, text, words) },
		store: func(clean string) { *to = clean },
	}
}

// numberedChoice stores first for the first word, and a step more for each one after it.
func numberedChoice(key string, to *int, first, step int, words ...string) setting {
	s := choice(key, nil, words...)
	s.store = func(clean string) { *to = first + step*slices.Index(words, clean) }
	return s
}

func cleanChoice(key, text string, words []string) (string, *complaint) {
	spellings := []string{text}
	if n, ok := parseNumber(key, text); ok {
		spellings = []string{strconv.Itoa(n)}
	}
	// Tools that rewrite YAML turn the word off into false.
	if on, ok := parseSwitch(text); ok && on {
		spellings = append(spellings, "true", "full")
	} else if ok {
		spellings = append(spellings, "false", "off")
	}
	for _, spelling := range spellings {
		// Folding would drop a minus sign.
		if word, ok := matchWord(spelling, words); ok && !strings.HasPrefix(plain(spelling), "-") {
			return word, nil
		}
	}
	if guess, near := nearest(text, words); near && !isDigits(guess) {
		return "", badValue(text, fmt.Sprintf("did you mean %s? The choices are %s", guess, orList(words)))
	}
	return "", badValue(text, "use "+orList(words))
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
