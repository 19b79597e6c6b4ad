package store

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"isodrop/arcade/text"
)

// Ticket stands for a play that has been asked for. Until it is used, a crash gives its credits back.
type Ticket struct {
	id   string
	mark Mark
}

// openPlay is a play that has been paid for, and has been neither used nor given back.
type openPlay struct {
	Credits int    `json:"credits"`
	Counted bool   `json:"counted"`        // in the plays, since the counts were last reset
	Date    string `json:"date,omitempty"` // of the day that counts it
	// Coin, unless nil, makes this no play but a press that may have been a coin at that price.
	Coin *Price `json:"coin,omitempty"`
}

const runnerLength = 12

// ticketID is the run of the game that sold the play, and a number.
var ticketID = regexp.MustCompile(`^[a-z2-7]+-\d+$`)

func runnerOf(ticketID string) string {
	runner, _, _ := strings.Cut(ticketID, "-")
	return runner
}

func (l ledger) hasPlaysOf(runner string) bool {
	for id := range l.Open {
		if runnerOf(id) == runner {
			return true
		}
	}
	return false
}

func (l *ledger) sell(credits int) {
	l.Credits, l.Plays = max(0, l.Credits-credits), l.Plays+1
	l.Days = l.Days.with(l.today, func(d *Day) { d.countPlays(1, credits) })
}

func (d *Day) countPlays(n, credits int) {
	d.Plays = max(0, d.Plays+n)
	if credits == 0 {
		d.FreePlays = max(0, d.FreePlays+n)
	}
}

// refund does nothing to a play that is not open, so none is given back twice.
func (l *ledger) refund(id string) {
	play := l.Open[id]
	delete(l.Open, id)
	if l.Credits += play.Credits; play.Coin != nil {
		l.takeCoin(*play.Coin)
	}
	if play.Counted {
		l.Plays = max(0, l.Plays-1)
	}
	if l.Days.find(play.Date) >= 0 {
		l.Days = l.Days.with(play.Date, func(d *Day) { d.countPlays(-1, play.Credits) })
	}
}

// BuyPlay asks for one play at a price in credits, 0 in free play. [Store.Bought] has the answer.
func (s *Store) BuyPlay(credits int) Ticket {
	return s.issue(func(l *ledger, id string) {
		if l.Credits >= credits {
			l.sell(credits)
			l.Open[id] = openPlay{Credits: credits, Counted: true, Date: l.today}
		}
	})
}

// NoteDoubtfulCoin saves a press that is either a coin or a typed digit. Unless it is settled, it is a coin, even after a crash.
func (s *Store) NoteDoubtfulCoin(price Price) Ticket {
	return s.issue(func(l *ledger, id string) { l.Open[id] = openPlay{Coin: &price} })
}

// SettleDoubtfulCoin says which it was.
func (s *Store) SettleDoubtfulCoin(t Ticket, wasCoin bool) {
	if wasCoin {
		s.RefundPlay(t)
	} else {
		s.UsePlay(t)
	}
}

func (s *Store) issue(apply func(l *ledger, id string)) (t Ticket) {
	s.books.update(s, func(l *ledger) bool {
		id := fmt.Sprint(s.runner, "-", l.entered)
		t = Ticket{id: id, mark: s.progress.made + 1}
		l.add(s.Now(), func(l *ledger) { apply(l, id) })
		return true
	})
	return t
}

// Bought says whether a play was sold, once the disk has been tried. The file decides, since another copy of the game
// may have spent the credit. If that cannot be written, only credits that never reached it can be spent.
func (s *Store) Bought(t Ticket) (bought, decided bool) {
	s.mu.Lock()
	status, saved, current := s.status(t.mark, s.books.saved), s.books.base, s.books.value
	s.mu.Unlock()
	play, open := current.Open[t.id]
	if status == Failed && (!open || play.Credits > 0 && current.Credits < saved.Credits) {
		s.RefundPlay(t)
		return false, true
	}
	return open && status != Pending, status != Pending
}

// UsePlay keeps the credits of a play that has been played out, or walked away from.
func (s *Store) UsePlay(t Ticket) { s.enter(func(l *ledger) { delete(l.Open, t.id) }) }

// RefundPlay gives back the credits of a play and takes it out of the count, unless it is used or given back already.
func (s *Store) RefundPlay(t Ticket) { s.enter(func(l *ledger) { l.refund(t.id) }) }

// refundPlaysOf gives back the open plays of a run of the game, and returns the credits in them.
func (s *Store) refundPlaysOf(runner string) (credits int) {
	for id, play := range s.books.get(s).Open {
		if runnerOf(id) == runner {
			s.RefundPlay(Ticket{id: id})
			credits += play.Credits
		}
	}
	return credits
}

// deadRunners lists the runs of the game that have ended with plays open.
func (s *Store) deadRunners() (runners []string) {
	for id := range s.books.get(s).Open {
		if runner := runnerOf(id); runner != s.runner && !slices.Contains(runners, runner) && s.hasEnded(runner) {
			runners = append(runners, runner)
		}
	}
	return runners
}

func (s *Store) refundCutShort() {
	for _, runner := range s.deadRunners() {
		if s.refundPlaysOf(runner) > 0 {
			s.report(text.Errorf("A game was cut short, and what was paid for it is given back."))
		}
	}
}
