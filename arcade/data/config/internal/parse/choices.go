package parse

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/words"
)

// YesOrNo reads yes or no, however it is said.
func YesOrNo(text string) (on, ok bool) {
	switch words.Plain(text) {
	case "true", "yes", "y", "on", "1", "enabled":
		return true, true
	case "false", "no", "n", "off", "0", "disabled":
		return false, true
	}
	return false, false
}

// Switch reads "true" or "false".
func Switch(text string) (string, *mistake.Mistake) {
	on, ok := YesOrNo(text)
	if !ok {
		return "", mistake.BadValue(text, "use true or false")
	}
	return strconv.FormatBool(on), nil
}

// Language reads "auto" or one of some languages, also as a system writes it, such as zh-CN or es_ES.UTF-8.
func Language(text string, choices []string) (string, *mistake.Mistake) {
	parts := locale.FindStringSubmatch(words.Plain(text))
	if parts != nil && slices.Contains(choices, parts[1]) {
		return parts[1], nil
	}
	return Choice("", text, choices)
}

var locale = regexp.MustCompile(`^([a-z]{2,3})([-_][a-z0-9]+)*(\.[\w-]+)?(@\w+)?$`)

// Choice reads one of some words.
func Choice(key, text string, choices []string) (string, *mistake.Mistake) {
	spellings := []string{text}
	if n, ok := integer(key, text); ok {
		spellings = []string{strconv.Itoa(n)}
	}
	// Tools that rewrite YAML turn the word off into false.
	if on, ok := YesOrNo(text); ok && on {
		spellings = append(spellings, "true", "full")
	} else if ok {
		spellings = append(spellings, "false", "off")
	}
	for _, spelling := range spellings {
		// Folding would drop a minus sign.
		if word, ok := words.Match(spelling, choices); ok && !strings.HasPrefix(words.Plain(spelling), "-") {
			return word, nil
		}
	}
	if guess, near := words.Nearest(text, choices); near && !words.IsDigits(guess) {
		return "", mistake.BadValue(text, "did you mean %s? The choices are %s", guess, mistake.OneOf(choices))
	}
	return "", mistake.BadValue(text, "use %s", mistake.OneOf(choices))
}
