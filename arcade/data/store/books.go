package store

import "time"

// Books is the money in a cabinet, and the operator's counts.
type Books struct {
	Credits    int           `json:"credits"`
	Coins      int           `json:"coins"` // towards the next credit
	TotalCoins int           `json:"total_coins"`
	Plays      int           `json:"plays"`
	PlayTime   time.Duration `json:"play_time_ns"`
	Since      time.Time     `json:"since"` // when the counts began; zero before the first entry
}

// writable reports whether JSON can hold a time, which is not so of all that it can read.
func writable(t time.Time) bool {
	_, err := t.MarshalJSON()
	return err == nil
}

// Books returns the books as they stand in memory.
func (s *Store) Books() Books { return s.books.get(s).Books }

// SavedBooks returns the books as they were last seen on the disk, and the mark of the changes that they include.
func (s *Store) SavedBooks() (Books, Mark) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.books.base.Books, s.books.saved
}

// Price is what coins buy.
type Price struct {
	Coins     int `json:"coins"`   // for each lot of credits; 0 is free play
	Credits   int `json:"credits"` // in a lot
	CoinWorth int `json:"worth"`   // in hundredths of the currency; 0 if it is not known
}

// TakeCoin counts a coin, and gives the credits that it completes. In free play it only counts.
func (s *Store) TakeCoin(price Price) Books {
	return s.enter(func(l *ledger) { l.takeCoin(price) }).Books
}

func (l *ledger) takeCoin(price Price) {
	l.TotalCoins++
	l.Days = l.Days.with(l.today, func(d *Day) { d.Coins, d.Takings = d.Coins+1, d.Takings+max(0, price.CoinWorth) })
	if price.Coins > 0 {
		l.Coins++
		l.redeem(price)
	}
}

// RedeemAt gives credits for the coins that are already in, after a change of price.
func (s *Store) RedeemAt(price Price) { s.enter(func(l *ledger) { l.redeem(price) }) }

func (b *Books) redeem(price Price) {
	coins := max(1, price.Coins)
	b.Credits, b.Coins = b.Credits+b.Coins/coins*max(1, price.Credits), b.Coins%coins
}

// AddCredits gives credits for no coin, or with a negative number takes them away, down to none.
func (s *Store) AddCredits(n int) { s.enter(func(l *ledger) { l.Credits = max(0, l.Credits+n) }) }

// AddPlayTime counts time played. Each call is a write, so do not call it after every tick.
func (s *Store) AddPlayTime(d time.Duration) {
	s.books.update(s, func(l *ledger) bool {
		now := s.Now()
		if l.Since.IsZero() {
			l.add(now, func(*ledger) {}) // which starts the counts
		}
		l.PlayTime += max(0, d)
		l.Days = l.Days.with(now.Format(time.DateOnly), func(day *Day) { day.PlayTime += max(0, d) })
		return true
	})
}

// ResetBooks starts the counts afresh. Credits and coins that have been paid for stay, and so do the days.
func (s *Store) ResetBooks() {
	s.enter(func(l *ledger) {
		l.Books = Books{Credits: l.Credits, Coins: l.Coins}
		for id, play := range l.Open {
			play.Counted = false
			l.Open[id] = play
		}
	})
}
