package config

import (
	"encoding/hex"
	"image/color"
	"slices"
	"strconv"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/parse"
	"isodrop/arcade/data/config/internal/words"
	"isodrop/input"
)

// setting is one row of the table that reading, checking, showing and the menus all work from.
type setting struct {
	Description
	key   string
	clean parse.Func
	store func(clean string) // into the Config that the row was made for
}

func onOff(key string, to *bool) setting {
	return setting{key: key, Description: Description{Kind: Switch}, clean: parse.Switch, store: func(clean string) { *to = clean == "true" }}
}

func number(key string, to *int, low, high int) setting {
	return setting{
		key: key, Description: Description{Kind: Number, Min: low, Max: high},
		clean: func(text string) (string, *mistake.Mistake) { return parse.Number(key, text, low, high) },
		store: func(clean string) { *to, _ = strconv.Atoi(clean) },
	}
}

// numberOrWord is a number that may also be a word with a meaning.
func numberOrWord(key string, to *int, low, high int, word string, meaning int) setting {
	digits := number(key, to, low, high)
	s := digits
	s.Choices = []string{word}
	s.clean = func(text string) (string, *mistake.Mistake) {
		if words.Plain(text) == word {
			return word, nil
		}
		clean, c := digits.clean(text)
		if c != nil {
			c = c.Advise("%s, or the word %s", c.Fix, word)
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

func fraction(key string, to *float64) setting {
	return setting{
		key: key, Description: Description{Kind: Fraction, Max: 1}, clean: parse.Fraction,
		store: func(clean string) { *to, _ = strconv.ParseFloat(clean, 64) },
	}
}

func choice(key string, to *string, choices ...string) setting {
	return setting{
		key: key, Description: Description{Kind: Choice, Choices: choices},
		clean: func(text string) (string, *mistake.Mistake) { return parse.Choice(key, text, choices) },
		store: func(clean string) { *to = clean },
	}
}

// numberedChoice stores first for the first word, and a step more for each one after it.
func numberedChoice(key string, to *int, first, step int, choices ...string) setting {
	s := choice(key, nil, choices...)
	s.store = func(clean string) { *to = first + step*slices.Index(choices, clean) }
	return s
}

func text(key string, to *string, clean parse.Func) setting {
	return setting{key: key, Description: Description{Kind: Text}, clean: clean, store: func(clean string) { *to = clean }}
}

func colour(key string, to *color.RGBA) setting {
	s := text(key, nil, parse.Colour)
	s.store = func(clean string) {
		if rgb, err := hex.DecodeString(clean[1:]); err == nil {
			*to = color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
		}
	}
	return s
}

func controls(key string, to *[]input.Control, one parse.ControlFunc) setting {
	return setting{
		key: key, Description: Description{Kind: Controls},
		clean: func(text string) (string, *mistake.Mistake) {
			list, problem := parse.Controls(text, one)
			return FormatControls(list...), problem
		},
		store: func(clean string) { *to, _ = parse.Controls(clean, one) },
	}
}
