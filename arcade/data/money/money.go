// Package money writes sums in the way that an owner has written the worth of one coin.
package money

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"isodrop/arcade/text"
)

// Coin is a worth, and how it was written. The zero value has none.
type Coin struct {
	Hundredths int

	before, after string
	group, point  string // the marks between thousands and before the fraction, if it had them
}

var (
	written = regexp.MustCompile(`^([^\pN\p{Pd}−]{0,8}?)(\d{1,6}|\d{1,3}([.,'’\p{Zs}])\d{3})(?:([.,])(\d\d?))?(\PN{0,12})$`)

	bareFraction = regexp.MustCompile(`^(|\D*[\p{Sc}\p{Zs}])([.,]\d)`)           // as in US$.25
	shortName    = regexp.MustCompile(`^(\D+)([.,])(\d\d?)(\D*)$`)               // as in Rs.25, whose point may belong to either
	strayPoint   = regexp.MustCompile(`(?:^|[\p{Sc}\p{Zs}])[.,]|[·٫]`)           // before the sum
	multiplier   = regexp.MustCompile(`(?i)^\s*(?:(?:k|mil|thousand)\b|[百千万천])`) // after it
	cents        = regexp.MustCompile(`(?i)^\s*(?:¢|(?:c|ct|cents?|p|pence)\b)`)
	// Where no coin is worth thousands, or the currency has thousandths, 1.500 may be one and a half.
	smallSums = regexp.MustCompile(`(?i)[€£]|\b(?:eur|gbp|usd|chf|kd|kwd|bd|bhd|omr|jd|jod|dt|tnd|dinars?)\b|^\$?\d+\.\d+\s*\$?$`)
	notDigits = regexp.MustCompile(`\D`)
)

// Parse reads a worth such as "$0.25", "0,50 €" or "1,000 won". One that has two readings is an error that names both.
func Parse(worth string) (Coin, error) {
	whole := bareFraction.ReplaceAllString(width.Fold.String(worth), "${1}0$2")
	parts := written.FindStringSubmatch(whole)
	if parts == nil || parts[3] != "" && (parts[2][0] == '0' || parts[3] == parts[4]) || strayPoint.MatchString(parts[1]) || multiplier.MatchString(parts[6]) {
		return Coin{}, text.Errorf("it is not one sum in digits, with at most two decimals")
	}
	units := notDigits.ReplaceAllString(parts[2], "")
	c := Coin{before: parts[1], group: parts[3], point: parts[4], after: parts[6]}
	c.Hundredths, _ = strconv.Atoi(units + (parts[5] + "00")[:2])
	switch short := shortName.FindStringSubmatch(whole); {
	case c.Hundredths == 0:
		return Coin{}, text.Errorf("a coin must be worth more than nothing")
	case short != nil:
		return Coin{}, errEither(short[1]+" 0"+short[2]+short[3]+short[4], short[1]+short[2]+" "+short[3]+short[4])
	case c.point == "" && (c.group == "." || c.group == ",") && smallSums.MatchString(whole):
		return Coin{}, errEither(c.before+strings.TrimSuffix(parts[2], "0")+c.after, c.before+units+c.after)
	case cents.MatchString(c.after) && (c.before != "" || units == "0"):
		return Coin{}, text.Errorf("it may be in cents or in whole units: write 25¢ or $0.25, 20p or £0.20")
	}
	return c, nil
}

func errEither(one, other string) error {
	return text.Errorf(`this may be "%s" or "%s": write the one that you mean`, one, other)
}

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
