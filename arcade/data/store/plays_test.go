package store

import (
	"os"
	"sync/atomic"
	"testing"
)

func buy(t *testing.T, s *Store, ticket Ticket) (bought bool) {
	t.Helper()
	eventually(t, "the disk is tried", func() (decided bool) {
		bought, decided = s.Bought(ticket)
		return decided
	})
	return bought
}

func mustBuy(t *testing.T, s *Store) Ticket {
	t.Helper()
	ticket := s.BuyPlay(1)
	if !buy(t, s, ticket) {
		t.Fatal("no play was sold")
	}
	return ticket
}

// crash stops a store as a kill does: its plays stay open, and the file of its lock stays.
func crash(t *testing.T, s *Store) {
	must(t, s.Flush())
	s.closing.Do(func() { close(s.stop) })
	<-s.done
	writeFile(t, "", s.runningPath(s.runner))
}

// wantMoney compares the credits, the coins ever and the plays that are on the disk.
func wantMoney(t *testing.T, s *Store, credits, coins, plays int) {
	t.Helper()
	must(t, s.Flush())
	if got := OpenReadOnly(s.Dir()).Books(); got.Credits != credits || got.TotalCoins != coins || got.Plays != plays {
		t.Errorf("the books are %+v, want %d credits, %d coins and %d plays", got, credits, coins, plays)
	}
}

func TestAPlayIsGivenBackOnceIfItIsCutShort(t *testing.T) {
	for name, test := range map[string]struct {
		end            func(*testing.T, *Store, Ticket)
		credits, plays int
	}{
		"a kill":    {func(t *testing.T, s *Store, _ Ticket) { crash(t, s) }, 1, 0},
		"a SIGTERM": {func(t *testing.T, s *Store, _ Ticket) { must(t, s.Close()) }, 1, 0},
		"no game, and then a kill": {func(t *testing.T, s *Store, ticket Ticket) {
			s.RefundPlay(ticket)
			s.RefundPlay(ticket)
			crash(t, s)
		}, 1, 0},
		"played out": {func(t *testing.T, s *Store, ticket Ticket) {
			s.UsePlay(ticket)
			s.RefundPlay(ticket)
			crash(t, s)
		}, 0, 1},
		"a kill, and the lock's file is lost": {func(t *testing.T, s *Store, _ Ticket) {
			crash(t, s)
			must(t, os.Remove(s.runningPath(s.runner)))
		}, 1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, t.TempDir())
			s.TakeCoin(Price{Coins: 1})
			ticket := mustBuy(t, s)
			wantMoney(t, s, 0, 1, 1)
			test.end(t, s, ticket)
			// Both see the open play before either writes.
			first, second := read(s.Dir(), false), read(s.Dir(), false)
			for _, next := range []*Store{first, second} {
				next.start()
				wantMoney(t, next, test.credits, 1, test.plays)
				must(t, next.Close())
			}
		})
	}
}

func TestAPlayFromBeforeAResetOfTheCountsTakesNoneFromThem(t *testing.T) {
	s := open(t, t.TempDir())
	s.AddCredits(2)
	earlier := mustBuy(t, s)
	s.ResetBooks()
	s.UsePlay(mustBuy(t, s))
	s.RefundPlay(earlier)
	wantMoney(t, s, 1, 0, 1)
}

func TestTwoCopiesCannotSpendOneCoinTwice(t *testing.T) {
	first := open(t, t.TempDir())
	first.TakeCoin(Price{Coins: 1})
	must(t, first.Flush())
	second := open(t, first.Dir())
	tickets := [2]Ticket{first.BuyPlay(1), second.BuyPlay(1)}
	if buy(t, first, tickets[0]) == buy(t, second, tickets[1]) {
		t.Error("one coin must buy exactly one play")
	}
	wantMoney(t, second, 0, 1, 1)
}

func TestTwoCopiesAddUpTheirOddCoins(t *testing.T) {
	first := open(t, t.TempDir())
	first.TakeCoin(Price{Coins: 2})
	must(t, first.Flush())
	second := open(t, first.Dir())
	must(t, second.Flush())
	first.TakeCoin(Price{Coins: 2})
	wantMoney(t, first, 1, 2, 0)
	second.TakeCoin(Price{Coins: 2}) // it still has the first coin in memory
	wantMoney(t, second, 1, 3, 0)
	first.TakeCoin(Price{Coins: 2})
	wantMoney(t, first, 2, 4, 0)
}

func TestAnotherCopysPlayIsGivenBackOnlyOnceThatCopyHasEnded(t *testing.T) {
	first := open(t, t.TempDir())
	first.TakeCoin(Price{Coins: 1})
	mustBuy(t, first)
	passing, watching := open(t, first.Dir()), openWith(t, first.Dir(), unsynced, watchful)
	must(t, passing.Close())
	wantMoney(t, watching, 0, 1, 1)
	crash(t, first)
	eventually(t, "the credit is back", func() bool { return watching.Books().Credits > 0 })
	wantMoney(t, watching, 1, 1, 0)
}

func TestWhileTheBooksCannotBeSavedOnlyNewCoinsBuyPlays(t *testing.T) {
	var full atomic.Bool
	s := openWith(t, t.TempDir(), failing(&full))
	s.TakeCoin(Price{Coins: 1})
	must(t, s.Flush())
	full.Store(true)
	if buy(t, s, s.BuyPlay(1)) {
		t.Error("a restart would sell the same credit again")
	}
	s.TakeCoin(Price{Coins: 1})
	s.TakeCoin(Price{Coins: 1})
	s.UsePlay(mustBuy(t, s))
	if saved, mark := s.SavedBooks(); saved.Credits != 1 || saved.TotalCoins != 1 || mark >= s.Mark() {
		t.Errorf("%+v is called saved", saved)
	}
	full.Store(false)
	wantMoney(t, s, 2, 3, 1)
}

func TestADoubtfulCoinIsACoinAfterAKillUnlessItWasSettledAsADigit(t *testing.T) {
	s, price := open(t, t.TempDir()), Price{Coins: 1, Credits: 2, CoinWorth: 50}
	s.SettleDoubtfulCoin(s.NoteDoubtfulCoin(price), false)
	s.SettleDoubtfulCoin(s.NoteDoubtfulCoin(price), true)
	s.NoteDoubtfulCoin(price)
	wantMoney(t, s, 2, 1, 0)
	crash(t, s)
	wantMoney(t, open(t, s.Dir()), 4, 2, 0)
}

func TestTheSampleWithADoubtfulCoinGivesItsCredit(t *testing.T) {
	wantMoney(t, open(t, folderOf(t, filesIn(t, "testdata/v1-doubtful-coin"))), 1, 1, 0)
}
