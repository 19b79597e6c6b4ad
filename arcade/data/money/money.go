// Package money writes sums in the way that an owner has written the worth of one coin.
package money

import (
	"fmt"
	"regexp"
	"strconv"
)

// Coin is a worth, and how it was written. The zero value has none.
type Coin struct {
	Hundredths int

	before, after string
	group, point  string // the marks between thousands and before the fraction, if it had them
}

var written = regexp.MustCompile(`^([^\d-]{0,8}?)(\d{1,6}|\d{1,3}([.,' ])\d{3})(?:([.,])(\d\d?))?(\D{0,12})$`)

// Parse reads a worth such as "$0.25", "0,50 €" or "1,000 won".
func Parse(text string) (Coin, bool) {
	parts := written.FindStringSubmatch(noBareFraction.ReplaceAllString(text, "${1}0$2"))
	if parts == nil || parts[3] != "" && parts[2][0] == '0' {
		return Coin{}, false
	}
	hundredths, _ := strconv.Atoi(notDigits.ReplaceAllString(parts[2], "") + (parts[5] + "00")[:2])
	return Coin{Hundredths: hundredths, before: parts[1], group: parts[3], point: parts[4], after: parts[6]}, hundredths > 0
}

var (
	noBareFraction = regexp.MustCompile(`^(\p{Sc}?)([.,]\d)`) // as in $.25
	notDigits      = regexp.MustCompile(`\D`)
)

// Write writes a sum of hundredths in the coin's currency.
func (c Coin) Write(hundredths int) string {
	sum := strconv.Itoa(hundredths / 100)
	for i := len(sum) - 3; i > 0 && c.group != ""; i -= 3 {
		sum = sum[:i] + c.group + sum[i:]
	}
	switch {
	case c.point != "":
		sum += fmt.Sprintf("%s%02d", c.point, hundredths%100)
	case hundredths%100 != 0:
		sum += fmt.Sprintf(".%02d", hundredths%100)
	}
	return c.before + sum + c.after
}
