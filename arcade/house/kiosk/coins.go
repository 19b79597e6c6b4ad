package kiosk

import (
	"slices"

	"isodrop/arcade/data/store"
	"isodrop/arcade/text"
	"isodrop/input"
)

// A factory I-PAC sends the first for Start 1 with button 1, and the second for no such pair.
const (
	shiftedCoin = input.Key1 + 4
	safeCoin    = input.Key1 + 5
)

const shiftedCoinWarning text.Message = "A factory I-PAC sends the key 5 for Start 1 with button 1, so players can get free coins. Wire the coins to COIN 2, and choose Set up coin and Start."

// digitOrCoin is a press of a coin key in the entry of a PIN or a sign, on a keyboard.
type digitOrCoin struct {
	digit  rune
	ticket store.Ticket
}

// takeCoin counts a coin on whatever screen it comes, and reports whether that screen is to have the press too.
func (k *Kiosk) takeCoin(coin input.Control) (passOn bool) {
	o, stack := k.operator, k.parts.Kit.Stack
	if digit, isDigit := coin.Digit(); isDigit && stack.Showing(o.entry) && !k.parts.Router.Cabinet() {
		o.digitsOrCoins = append(o.digitsOrCoins, digitOrCoin{'0' + rune(digit), o.store.NoteDoubtfulCoin(k.till.terms())})
		return true
	}
	if k.parts.Prefs.Settings.OutOfOrder() {
		k.till.keepCoin()
		return false
	}
	k.till.insertCoin()
	k.warnOfFreeCoin(coin)
	if k.results != nil {
		k.results.extend()
	}
	if k.offer != nil && stack.Showing(k.offer) {
		k.offer.extend()
	}
	return stack.Showing(o.inputTest) || stack.Showing(o.setup)
}

// typed takes back the presses of a coin key that turn out to be digits of the right PIN, or of a sign.
func (o *operator) typed(accepted string) {
	for _, digit := range accepted {
		if i := slices.IndexFunc(o.digitsOrCoins, func(press digitOrCoin) bool { return press.digit == digit }); i >= 0 {
			o.store.SettleDoubtfulCoin(o.digitsOrCoins[i].ticket, false)
			o.digitsOrCoins = slices.Delete(o.digitsOrCoins, i, i+1)
		}
	}
}

// countTypedCoins counts the other presses as coins, once their entry has closed in any way.
func (o *operator) countTypedCoins() {
	if len(o.digitsOrCoins) == 0 || o.kit.Stack.Holds(o.entry) {
		return
	}
	for _, press := range o.digitsOrCoins {
		o.store.SettleDoubtfulCoin(press.ticket, true)
		o.till.announceCoin()
	}
	o.digitsOrCoins = nil
}

// warnOfFreeCoin tells the operator of a coin that may have come from the buttons. It counts all the same, since it may be real.
func (k *Kiosk) warnOfFreeCoin(coin input.Control) {
	router := k.parts.Router
	var doubt text.Message
	switch {
	case k.till.price() == 0:
	case slices.ContainsFunc(router.Held(), func(s input.Signal) bool { return s.Action == input.Start }):
		doubt = "A coin came while Start was held. The encoder may give free coins for Start with a button: switch off its shift function."
	// The I-PAC itself holds Start back until it is let go, so there the key is all that can be seen.
	case router.Cabinet() && coin == shiftedCoin && slices.Contains(router.Kiosk.Coin, safeCoin):
		doubt = shiftedCoinWarning
	}
	if doubt != "" {
		k.parts.Report(k.language.forOwner(func() string { return text.T(doubt) }))
	}
}
