package kiosk

import (
	"math"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/money"
	"isodrop/arcade/data/store"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
)

// till takes the coins. It shows only the credits that are on the disk, so a power cut takes none that a player has seen.
type till struct {
	kit      *ui.Kit
	store    *store.Store
	eventLog *session.EventLog
	config   func() *config.Config
	schedule *schedule

	shown    store.Books
	waiting  int            // the worth in coins of what is in memory because the disk has refused it
	status   string         // kept, so that a frame need not write it
	language *text.Language // of the status
	pending  []pendingBooks
	sounded  int // how many of those have made their sound
}

type pendingBooks struct {
	books store.Books
	mark  store.Mark
	coin  bool
}

func newTill(kit *ui.Kit, data *store.Store, eventLog *session.EventLog, cfg func() *config.Config, hours *schedule) *till {
	t := &till{kit: kit, store: data, eventLog: eventLog, config: cfg, schedule: hours}
	t.shown, _ = data.SavedBooks()
	return t
}

// boot waits for the disk, before the first frame, so that the first figure has the plays that a crash cut short.
func (t *till) boot() {
	if t.price() == 0 {
		return
	}
	t.store.RedeemAt(t.terms()) // which also makes the books, while the disk has room
	t.pending = nil
	t.await(false)
	_ = t.store.Flush() // the store reports it
	if t.tick(); len(t.pending) > 0 {
		t.show(t.shown)
	}
}

// price holds for coins at every hour, so one that comes while the cabinet is closed or free is a credit for later.
func (t *till) price() int { return t.config().Kiosk.CoinsPerPlay }

func (t *till) free() bool { return t.price() == 0 || t.schedule.period == freeHour }

func (t *till) coin() money.Coin {
	coin, _ := money.Parse(t.config().Kiosk.CoinValue) // it has been checked, unless there is none
	return coin
}

func (t *till) terms() store.Price {
	return store.Price{Coins: t.price(), Credits: t.config().Kiosk.CreditsPerCoin, CoinWorth: t.coin().Hundredths}
}

// coinsIn have not yet become a credit.
func (t *till) coinsIn() int { return t.shown.Coins + t.waiting }

func (t *till) canPlay() bool { return t.shown.Credits > 0 || t.free() || t.coinsIn() >= t.price() }

func (t *till) insertCoin() {
	t.store.TakeCoin(t.terms())
	t.announceCoin()
}

func (t *till) announceCoin() {
	t.await(true)
	if t.kit.Toasts.DropNotification(); t.price() > 0 && t.schedule.period != usualPrice {
		t.kit.Toasts.Notify(text.T("Your coin is kept for later"))
	}
}

// keepCoin takes a coin while the price is unknown. It goes towards a credit once there is one.
func (t *till) keepCoin() {
	t.store.TakeCoin(store.Price{Coins: math.MaxInt})
	t.await(true)
}

func (t *till) addCredits(n int) {
	t.store.AddCredits(n)
	t.await(false)
}

// reprice gives credit for the coins that a lowered price has made enough.
func (t *till) reprice() {
	if price := t.price(); price > 0 && t.store.Books().Coins >= price {
		t.store.RedeemAt(t.terms())
		t.await(false)
	}
	t.status = t.describe()
}

func (t *till) await(coin bool) {
	t.pending = append(t.pending, pendingBooks{books: t.store.Books(), mark: t.store.Mark(), coin: coin})
}

// tick follows the disk, where another kiosk may also add and spend credits.
func (t *till) tick() {
	saved, upTo := t.store.SavedBooks()
	// A coin that is taken makes its sound, even if it has to wait in memory.
	for ; t.sounded < len(t.pending) && t.store.StatusOf(store.BooksFile, t.pending[t.sounded].mark) != store.Pending; t.sounded++ {
		if t.pending[t.sounded].coin {
			t.kit.Sound.Play(sound.Coin)
		}
	}
	for ; len(t.pending) > 0 && t.pending[0].mark <= upTo; t.pending, t.sounded = t.pending[1:], t.sounded-1 {
		if t.pending[0].mark < upTo {
			t.show(t.pending[0].books) // each coin has its line in the event log
		} else {
			t.show(saved)
		}
	}
	if saved.Credits != t.shown.Credits || saved.Coins != t.shown.Coins {
		t.show(saved)
	}
	if waiting := t.unsaved(); waiting != t.waiting {
		t.waiting = waiting
		t.relabel()
	}
}

func (t *till) unsaved() (coins int) {
	if t.sounded == 0 || t.store.StatusOf(store.BooksFile, t.pending[0].mark) != store.Failed {
		return 0
	}
	books, lot := t.store.Books(), t.config().Kiosk.CreditsPerCoin
	return max(0, (books.Credits-t.shown.Credits+lot-1)/lot*t.price()+books.Coins-t.shown.Coins)
}

func (t *till) show(books store.Books) {
	t.shown = books
	t.eventLog.Credit(books.Credits)
	t.relabel()
}

func (t *till) relabel() {
	t.status, t.language = t.describe(), text.InUse()
	t.kit.Stack.Changed()
}

func (t *till) describe() string {
	credits := text.Format("CREDITS %d", t.shown.Credits)
	if t.shown.Coins > 0 {
		credits = text.Format("CREDITS %d  (%d/%d)", t.shown.Credits, t.shown.Coins, t.price())
	}
	if t.waiting > 0 {
		credits = text.Facts(credits, text.Format("%d COINS NOT SAVED", t.waiting))
	}
	if t.price() == 0 || t.schedule.period != usualPrice && t.shown.Credits+t.coinsIn() == 0 {
		credits = ""
	}
	switch {
	case t.schedule.closed():
		return text.Facts(text.T("CLOSED"), credits)
	case t.free():
		return text.Facts(text.T("FREE PLAY"), credits)
	}
	return credits
}
