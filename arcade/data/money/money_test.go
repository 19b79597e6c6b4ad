package money

import (
	"strings"
	"testing"
)

func TestSumsAreWrittenAsTheCoinWas(t *testing.T) {
	for worth, want := range map[string]string{
		"$0.25": "$0.75", "$.25": "$0.75", "0,5 €": "1,50 €", "£1": "£3", "20p": "60p", "¥100": "¥300", "1,000 won": "3,000 won",
		"Rp 500.000": "Rp 1.500.000", "Rs. 5": "Rs. 15", "2": "6", "US$.25": "US$0.75", "R$,50": "R$1,50", "USD .25": "USD 0.75", "$ .5": "$ 1.50",
		".25 USD": "0.75 USD", "Rs.100": "Rs.300", "Fr.1.50": "Fr.4.50", "25¢": "75¢", "$1 CAD": "$3 CAD", "1\u00a0000 Ft": "3\u00a0000 Ft", "5 kr": "15 kr",
		"１００円": "300円", "￥０．５": "¥1.50",
	} {
		if coin, err := Parse(worth); err != nil || coin.Write(3*coin.Hundredths) != want {
			t.Errorf("three of %q are %q, want %q: %v", worth, coin.Write(3*coin.Hundredths), want, err)
		}
	}
}

func TestADoubtfulSumIsRefusedWithTheCause(t *testing.T) {
	for cause, worths := range map[string][]string{
		"not one sum":             {"", "a quarter", "-1", "−1", "0.125", "US$.250", "$. 25", "1 or 2", "1€50", "1½", "1k won", "1万", "99999999999999999999"},
		"more than nothing":       {"$0", "0,00 €"},
		`"Rs 0.25" or "Rs. 25"`:   {"Rs.25"},
		`"USD 0.25" or "USD. 25"`: {"USD.25"},
		`"$1.50" or "$1500"`:      {"$1.500"},
		`"1,00 €" or "1000 €"`:    {"1,000 €"},
		"in cents":                {".25¢", "$25c", "£0.20p", "0.50 cents"},
	} {
		for _, worth := range worths {
			if coin, err := Parse(worth); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q is taken for %+v: %v", worth, coin, err)
			}
		}
	}
}
