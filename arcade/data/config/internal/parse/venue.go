package parse

import (
	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/words"
	"isodrop/arcade/data/hours"
	"isodrop/arcade/data/money"
)

// Hours reads times of the week. No times at all are written as a word, which says what that means for the setting.
func Hours(word string) Func {
	return func(text string) (string, *mistake.Mistake) {
		plain := words.Plain(text) // its line breaks part one rule from the next
		if plain == word || plain == "" || plain == "none" {
			return word, nil
		}
		week, err := hours.Parse(plain)
		if err == nil && week != nil {
			return week.String(), nil
		}
		problem := mistake.BadValue(text, `write it as "Mon-Fri 10:00-22:00, Sat 12:00-02:00" or daily, or use %s`, word)
		if err != nil {
			problem = problem.Because(err)
		}
		return "", problem
	}
}

// Money reads the worth of a coin, or "none".
func Money(text string) (string, *mistake.Mistake) {
	worth := words.OneLine(text)
	if worth == "" || words.Plain(worth) == "none" {
		return "", nil
	}
	if _, err := money.Parse(worth); err != nil {
		problem := mistake.BadValue(text, `give one sum with its currency, such as "$0.25" or "0,50 €", or "" for none`)
		problem = problem.Because(err)
		return "", problem
	}
	return worth, nil
}
