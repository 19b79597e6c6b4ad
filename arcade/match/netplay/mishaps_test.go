package netplay

import (
	"errors"
	"slices"
	"testing"
	"time"

	"isodrop/engine"
)

// unplug cuts a visitor's connection both ways.
func (w *world) unplug(m *machine, d time.Duration) {
	w.cut(m.conns[0], d)
	w.cut(m.conns[0].far, d)
}

func (w *world) visit(admit func(Conn), visit Visit) *machine {
	conn := w.connect(farApart, admit)
	m := w.add(NewVisitor(conn, visit), conn)
	w.until("the lobby", func() bool { return m.lobby.Revision > 0 })
	return m
}

// withTicket is inPlay for a guest who can come back.
func withTicket(t *testing.T) *world {
	t.Helper()
	w := &world{t: t, random: seeded(1)}
	w.host = w.add(testHost(calmRules(), 1))
	w.guest = w.visit(w.host.AddPlayer, Visit{Me: sitter("Bo"), Ticket: "bo"})
	w.startPlay()
	return w
}

func (w *world) startPlay() {
	w.start()
	w.until("play", func() bool { return w.host.match.confirmed.match.Tick > 60 })
}

func TestKeysDoNothingInAStopAndBothCountDownAfterIt(t *testing.T) {
	stops := map[string]func(*world){
		"both ways": func(w *world) { w.unplug(w.guest, 3*time.Second) },
		"one way":   func(w *world) { w.cut(w.guest.conns[0], 3*time.Second) },
		"frozen":    func(w *world) { w.guest.frozen = true },
	}
	for name, stop := range stops {
		rules := calmRules()
		rules.GarbageDelay = 200 // so that a board could run on under the banner
		w := inPlay(t, rules, farApart)
		stop(w)
		w.until("the banner", func() bool { return w.host.match.StillFor() > 0 })
		before := w.host.match.Picture().Games[0]
		w.host.hands = masher(1)
		w.run(2 * time.Second)
		w.guest.frozen = false
		var counted, went [2]time.Duration
		w.until("both to go", func() bool {
			for seat, m := range w.players() {
				if phase, _ := m.match.Phase(); phase == Counting && counted[seat] == 0 {
					counted[seat] = w.now
				} else if phase == Playing && counted[seat] > 0 && went[seat] == 0 {
					went[seat], m.hands = w.now, nil
				}
			}
			if now := &w.host.match.Picture().Games[0]; went[0] == 0 && wellOf(now) != wellOf(&before) {
				t.Fatalf("%s: the board moved", name)
			}
			return min(went[0], went[1]) > 0
		})
		if apart := (went[0] - went[1]).Abs(); apart > 200*time.Millisecond || went[0]-counted[0] < 2*time.Second {
			t.Errorf("%s: they counted from %v to %v", name, counted, went)
		}
		if w.run(5 * time.Second); w.host.count(Waiting) != 1 || w.host.match.player.stop.holds() {
			t.Errorf("%s: it stopped %d times", name, w.host.count(Waiting))
		}
	}
}

func TestWhoStaysAwayLosesIfTheOtherHasAWitness(t *testing.T) {
	for stays := range engine.Seat(2) {
		w := inPlay(t, calmRules(), farApart)
		w.players()[stays].conns[0].witnessed = true
		w.unplug(w.guest, time.Hour)
		if w.run(5 * time.Second); !w.players()[stays].match.Forfeiting() || w.players()[1-stays].match.Forfeiting() {
			t.Errorf("seat %d is not the only one to expect a win", stays)
		}
		w.finish()
		w.wantEnding(Abandoned, stays, w.players()[stays])
		w.wantEnding(Lost, engine.NoSeat, w.players()[1-stays])
	}
}

func TestNobodyWinsWhoWasAwayThemselves(t *testing.T) {
	for _, lapse := range []func(m *machine, on bool){
		func(m *machine, on bool) { m.frozen = on }, func(m *machine, on bool) { m.conns[0].witnessed = !on },
	} {
		w := inPlay(t, calmRules(), farApart)
		w.host.conns[0].witnessed = true
		w.unplug(w.guest, time.Hour)
		w.run(5 * time.Second)
		lapse(w.host, true)
		w.run(3 * time.Second)
		lapse(w.host, false)
		w.finish()
		w.wantEnding(Lost, engine.NoSeat, w.machines...)
	}
}

func TestWhoPullsTheCableCannotCallTheMatchOff(t *testing.T) {
	for name, comeBack := range map[string]func(*world){
		"on the same connection": func(*world) {},
		"on a new one":           func(w *world) { w.host.host.members[0].drop(ErrLost) }, // as the link does
	} {
		w := inPlay(t, calmRules(), farApart)
		w.host.conns[0].witnessed = true
		w.unplug(w.guest, 12*time.Second)
		for w.run(time.Second); w.guest.Playing(); w.step() {
			w.guest.match.StopWaiting()
		}
		comeBack(w)
		if w.finish(); w.host.result().Ending != Abandoned || w.host.result().Winner != 0 {
			t.Errorf("%s: the host has %s", name, w.host.result().Ending)
		}
	}
}

func TestWhoQuitsInAnOutageLosesWhenTheCableIsBack(t *testing.T) {
	for seat := range engine.Seat(2) {
		w := inPlay(t, calmRules(), farApart)
		w.unplug(w.guest, 4*time.Second)
		w.run(3 * time.Second)
		w.players()[seat].Leave()
		w.finish()
		w.wantEnding(GaveUp, 1-seat, w.players()[1-seat])
	}
}

func TestWhenBothGiveUpNoMachineKeepsAWinner(t *testing.T) {
	w := inPlay(t, calmRules(), farApart)
	w.joinWatcher(weather{})
	w.run(time.Second)
	w.host.match.GiveUp()
	w.guest.match.GiveUp()
	if w.host.match.Settled() {
		t.Error("it is settled before the other has answered")
	}
	w.run(time.Second)
	w.wantEnding(GaveUp, engine.NoSeat, w.machines...)
	for _, m := range w.machines {
		if w.wantOneReplay(m); !m.match.Settled() || !m.result().BothGaveUp || m.Lobby().Tally != [2]int{} {
			t.Errorf("seat %d has %+v", m.Seat(), m.Lobby().Tally)
		}
	}
}

func TestWhoComesBackKeepsTheTallyAndSettlesTheMatch(t *testing.T) {
	for left, want := range [][2]int{0: {0, 1}, 1: {0, 1}, 2: {1, 1}} {
		w := withTicket(t)
		w.host.match.GiveUp()
		w.finish()
		w.startPlay()
		w.unplug(w.guest, time.Hour)
		w.guest.frozen = true
		back := w.visit(w.host.AddPlayer, Visit{Me: sitter("Bo"), Ticket: "bo", Left: left})
		l := back.Lobby()
		if l.Tally != want || back.Seat() != 1 || l.Person(l.Me).Visits != 2 || w.host.match.Tally() != want {
			t.Errorf("having left match %d they find %v on seat %d", left, l.Tally, back.Seat())
		}
		if left == 2 && (l.Last != Outcome{Match: 2} || w.host.Lobby().Last != Outcome{Match: 2, Won: true}) {
			t.Errorf("they are told %+v", l.Last)
		}
	}
}

func TestAWatcherAndTheReplayLearnOfACrashThatIsOwnedUpToAtOnce(t *testing.T) {
	w := withTicket(t)
	watcher := w.joinWatcher(weather{})
	w.guest.frozen = true
	w.run(LongSilence)
	w.host.host.members[0].drop(ErrLost) // as the link does for one who comes back
	w.visit(w.host.AddPlayer, Visit{Me: sitter("Bo"), Ticket: "bo", Left: 1})
	w.until("the watcher's result", func() bool { return watcher.result() != nil })
	w.wantEnding(Abandoned, 0, w.host, watcher)
	w.wantOneReplay(w.host, watcher)
}

func TestASecondWindowWithTheSameTicketPutsNobodyOut(t *testing.T) {
	w := withTicket(t)
	second := w.visit(w.host.AddWatcher, Visit{Me: sitter("Bo"), Ticket: "bo", Left: 1})
	if !w.guest.Playing() || second.Lobby().Me == w.guest.Lobby().Me {
		t.Error("the first was put out")
	}
}

func TestNoMatchStartsAgainstADeadGuestWhoCanBeRemoved(t *testing.T) {
	w := inLobby(t)
	w.guest.SetReady(true)
	w.run(time.Second)
	w.unplug(w.guest, 6*time.Second)
	w.run(4 * time.Second)
	w.host.SetReady(true)
	if w.run(time.Second); w.host.match != nil || !w.host.Lobby().Person(2).Silent {
		t.Fatal("the guest is not missed")
	}
	w.host.Remove(2)
	if w.run(3 * time.Second); w.host.Lobby().Paired() || !errors.Is(w.guest.whyLeft(), ErrRemoved) {
		t.Errorf("the guest parted with %v", w.guest.whyLeft())
	}
}

// inRotation returns a world in which the host has lost, and two visitors play. A fourth only watches.
func inRotation(t *testing.T) (w *world, cy, di *machine) {
	t.Helper()
	w = withTicket(t)
	cy, di = w.visit(w.host.AddWatcher, Visit{Me: sitter("Cy")}), w.visit(w.host.AddWatcher, Visit{Me: sitter("Di")})
	cy.WantTurn(true)
	di.WantTurn(true)
	w.host.match.GiveUp()
	if w.run(2 * time.Second); w.host.Seat() != 0 {
		t.Fatal("a watcher took a seat unadmitted")
	}
	w.host.Admit(cy.Lobby().Me)
	w.run(time.Second)
	w.startPlay()
	if names := w.host.match.start.Names; names != [2]string{"Cy", "Bo"} {
		t.Fatalf("%v play", names)
	}
	return w, cy, di
}

func TestTheWinnerStaysOnAndAllAgreeWhoeverPlays(t *testing.T) {
	w, cy, di := inRotation(t)
	w.host.Admit(di.Lobby().Me)
	for _, turn := range []struct {
		loser *machine
		next  [2]string
	}{{w.guest, [2]string{"Ana", "Cy"}}, {w.host, [2]string{"Di", "Cy"}}, {cy, [2]string{"Di", "Bo"}}} {
		loser := turn.loser.match.Seat()
		turn.loser.hands = masher(1)
		w.finish()
		turn.loser.hands = nil
		w.wantEnding(Finished, 1-loser, w.machines...)
		w.wantOneReplay(w.machines...)
		w.run(time.Second)
		if w.startPlay(); w.host.match.start.Names != turn.next {
			t.Fatalf("%v play, want %v", w.host.match.start.Names, turn.next)
		}
	}
	if wins := di.Lobby().Person(cy.Lobby().Me).Wins; wins != 2 || slices.ContainsFunc(w.machines, func(m *machine) bool { return m.whyLeft() != nil }) {
		t.Errorf("Cy has %d wins, or someone has left", wins)
	}
}

func TestAHostWhoWatchesTellsWhichVisitorLeft(t *testing.T) {
	w, cy, di := inRotation(t)
	cy.conns[0].far.witnessed = true
	w.unplug(cy, time.Hour)
	w.run(5 * time.Second)
	for _, m := range []*machine{w.host, w.guest, di} {
		if m.WaitingFor() != cy.Lobby().Me {
			t.Errorf("person %d waits for %d", m.Lobby().Me, m.WaitingFor())
		}
	}
	w.finish()
	w.wantEnding(Abandoned, 1, w.host, w.guest, di)
	w.wantOneReplay(w.host, w.guest, di)
	if w.guest.whyLeft() != nil || !errors.Is(cy.whyLeft(), ErrLost) || w.guest.Lobby().Players != [2]int{HostID, 2} {
		t.Errorf("they parted with %v and %v, and %v are next", w.guest.whyLeft(), cy.whyLeft(), w.guest.Lobby().Players)
	}
}

func TestAVisitorLearnsThatTheirOpponentOwnedUpToACrash(t *testing.T) {
	w, cy, di := inRotation(t)
	w.guest.frozen = true
	w.run(LongSilence)
	w.host.host.members[0].drop(ErrLost) // as the link does for one who comes back
	if w.run(time.Second); cy.result() == nil || cy.match.Settled() {
		t.Fatal("the match is not left open for a moment")
	}
	w.visit(w.host.AddPlayer, Visit{Me: sitter("Bo"), Ticket: "bo", Left: 2})
	w.run(time.Second)
	w.wantEnding(Abandoned, 0, w.host, cy, di)
	w.wantOneReplay(w.host, cy, di)
}

func TestVisitorsWhoGiveUpOrLoseTheirHostAreToldTheSame(t *testing.T) {
	w, cy, _ := inRotation(t)
	cy.Leave()
	w.finish()
	w.wantEnding(GaveUp, 1, w.machines...)
	w.wantOneReplay(w.machines...)

	w, cy, _ = inRotation(t)
	cy.match.GiveUp()
	w.guest.match.GiveUp()
	if w.run(2 * time.Second); !cy.result().BothGaveUp || !w.guest.result().BothGaveUp || w.host.match.Tally() != [2]int{} {
		t.Error("one of two who gave up has won")
	}

	w, cy, _ = inRotation(t)
	w.host.Leave()
	w.run(2 * time.Second)
	if w.wantEnding(Lost, engine.NoSeat, w.machines...); !errors.Is(cy.whyLeft(), ErrLeft) {
		t.Errorf("a player parted with %v", cy.whyLeft())
	}
}
