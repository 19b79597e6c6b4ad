package kiosk

import (
	"slices"

	"isodrop/arcade/text"
	"isodrop/input"
)

// A factory I-PAC sends the first for Start 1 with button 1, and the second for no such pair.
const (
	shiftedCoin = input.Key1 + 4
	safeCoin    = input.Key1 + 5
)

// doubtCoin tells the operator of a coin that may have come from the buttons. It counts all the same, since it may be real.
func (k *Kiosk) doubtCoin(coin input.Control) {
	router := k.parts.Router
	var doubt text.Message
	switch {
	case k.till.price() == 0:
	case slices.ContainsFunc(router.Held(), func(s input.Signal) bool { return s.Action == input.Start }):
		doubt = "A coin came while Start was held. The encoder may give free coins for Start with a button: switch off its shift function."
	// The I-PAC itself holds Start back until it is let go, so there the key is all that can be seen.
	case router.Cabinet() && coin == shiftedCoin && slices.Contains(router.Kiosk.Coin, safeCoin):
		doubt = "A coin came as the key 5, which a factory I-PAC also sends for Start 1 with button 1. Wire the coins to COIN 2, and set kiosk.coin to 6."
	}
	if doubt != "" {
		k.parts.Report(k.language.forOwner(func() string { return text.T(doubt) }))
	}
}
