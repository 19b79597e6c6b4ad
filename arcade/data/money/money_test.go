package money

import "testing"

func TestSumsAreWrittenAsTheCoinWas(t *testing.T) {
	for text, want := range map[string]string{
		"$0.25": "$0.75", "$.25": "$0.75", "0,5 €": "1,50 €", "£1": "£3", "20p": "60p", "¥100": "¥300", "1,000 won": "3,000 won",
		"Rp 500.000": "Rp 1.500.000", "Rs. 5": "Rs. 15", "2": "6",
	} {
		if coin, ok := Parse(text); !ok || coin.Write(3*coin.Hundredths) != want {
			t.Errorf("three of %q are %q, want %q", text, coin.Write(3*coin.Hundredths), want)
		}
	}
	for _, text := range []string{"", "a quarter", "$0", "-1", "0.125", "1 or 2", "99999999999999999999"} {
		if coin, ok := Parse(text); ok {
			t.Errorf("%q is taken for %+v", text, coin)
		}
	}
}
