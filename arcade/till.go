package arcade

import (
	"fmt"

	"isodrop/arcade/sound"
	"isodrop/arcade/store"
)

// till takes the coins. It shows a change only once the disk has been tried, so a power cut takes nothing that a player has seen.
type till struct {
	*App
	shown   store.Books
	pending []pendingBooks
}

type pendingBooks struct {
	books store.Books
	mark  store.Mark
	coin  bool
}

func (t *till) price() int { return t.cfg().Kiosk.CoinsPerPlay }

func (t *till) canPlay() bool { return t.price() == 0 || t.shown.Credits > 0 }

func (t *till) insertCoin() {
	t.store.InsertCoin(t.price())
	t.await(true)
	t.dropNotification()
}

// reprice gives credit for the coins that a lowered price has made enough.
func (t *till) reprice() {
	if price := t.price(); price > 0 && t.store.Books().Coins >= price {
		t.store.RedeemCoins(price)
		t.await(false)
	}
}

// charge takes the price of one play, and reports whether it was there.
func (t *till) charge() bool {
	paid := t.store.StartPlay(min(t.price(), 1))
	if paid && t.price() > 0 {
		t.await(false)
	}
	return paid
}

func (t *till) await(coin bool) {
	t.pending = append(t.pending, pendingBooks{books: t.store.Books(), mark: t.store.Mark(), coin: coin})
}

func (t *till) tick() {
	for len(t.pending) > 0 && t.store.Status(t.pending[0].mark) != store.Pending {
		if t.pending[0].coin {
			t.sound.Play(sound.Coin)
		}
		t.show(t.pending[0].books)
		t.pending = t.pending[1:]
	}
}

func (t *till) show(books store.Books) {
	t.shown = books
	t.eventLog.Credit(books.Credits)
	t.updateStatus()
	t.changed()
}

func (t *till) status() string {
	switch {
	case t.price() == 0:
		return "FREE PLAY"
	case t.shown.Coins > 0:
		return fmt.Sprintf("CREDITS %d  (%d/%d)", t.shown.Credits, t.shown.Coins, t.price())
	}
	return fmt.Sprint("CREDITS ", t.shown.Credits)
}
