// Package parse reads the value of one setting, however it was typed.
package parse

import "isodrop/arcade/data/config/internal/mistake"

// Func gives the one spelling of a value, or says what is wrong with it.
type Func func(text string) (string, *mistake.Mistake)
