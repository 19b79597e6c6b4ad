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

func (b Books) checked() (Books, bool) {
	return b, min(b.Credits, b.Coins, b.TotalCoins, b.Plays) >= 0 && b.PlayTime >= 0 && writable(b.Since)
}

// writable reports whether JSON can hold a time, which is not so of all that it can read.
func writable(t time.Time) bool {
	_, err := t.MarshalJSON()
	return err == nil
}

func (b Books) rebased(base, theirs Books) Books {
	add := func(mine, base, theirs int) int { return max(0, theirs+mine-base) }
	merged := Books{
		Credits:    add(b.Credits, base.Credits, theirs.Credits),
		Coins:      add(b.Coins, base.Coins, theirs.Coins),
		TotalCoins: add(b.TotalCoins, base.TotalCoins, theirs.TotalCoins),
		Plays:      add(b.Plays, base.Plays, theirs.Plays),
		PlayTime:   max(0, theirs.PlayTime+b.PlayTime-base.PlayTime),
		Since:      theirs.Since,
	}
	if theirs.Since.IsZero() || !base.Since.IsZero() && !b.Since.Equal(base.Since) {
		merged.Since = b.Since
	}
	return merged
}

func now() time.Time { return time.Now().UTC().Truncate(time.Second) }

// Books returns the books as they stand in memory.
func (s *Store) Books() Books { return s.books.get(s) }

func (s *Store) enter(edit func(*Books)) Books {
	return s.books.update(s, func(b *Books) bool {
		before := *b
		edit(b)
		if b.Since.IsZero() {
			b.Since = now()
		}
		return *b != before
	})
}

// InsertCoin counts a coin, and gives a credit for each coinsPerPlay of them. In free play (0) it only counts.
func (s *Store) InsertCoin(coinsPerPlay int) Books {
	return s.enter(func(b *Books) {
		b.TotalCoins++
		if coinsPerPlay > 0 {
			b.Coins++
			b.redeem(coinsPerPlay)
		}
	})
}

// RedeemCoins gives credits for the coins that are already in, after a change of price.
func (s *Store) RedeemCoins(coinsPerPlay int) {
	s.enter(func(b *Books) { b.redeem(max(1, coinsPerPlay)) })
}

func (b *Books) redeem(coinsPerPlay int) {
	b.Credits, b.Coins = b.Credits+b.Coins/coinsPerPlay, b.Coins%coinsPerPlay
}

// StartPlay takes credits, 0 in free play, and counts one play. With too few it does neither and returns false.
func (s *Store) StartPlay(credits int) (started bool) {
	s.enter(func(b *Books) {
		if started = b.Credits >= credits; started {
			b.Credits -= credits
			b.Plays++
		}
	})
	return started
}

// AddCredits gives credits for no coin, or with a negative number takes them away, down to none.
func (s *Store) AddCredits(n int) { s.enter(func(b *Books) { b.Credits = max(0, b.Credits+n) }) }

// AddPlayTime counts time played. Each call is a write, so do not call it after every tick.
func (s *Store) AddPlayTime(d time.Duration) { s.enter(func(b *Books) { b.PlayTime += max(0, d) }) }

// ResetBooks starts the counts afresh. Credits and coins that have been paid for stay.
func (s *Store) ResetBooks() {
	s.enter(func(b *Books) { *b = Books{Credits: b.Credits, Coins: b.Coins} })
}
