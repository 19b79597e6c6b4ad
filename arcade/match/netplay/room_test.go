package netplay

import (
	"errors"
	"slices"
	"testing"
	"time"

	"isodrop/engine"
)

func inLobby(t *testing.T) *world {
	t.Helper()
	w := newWorld(t, calmRules(), farApart, 1)
	w.until("the lobby", func() bool { return w.guest.lobby.Paired() })
	return w
}

func TestEachPlayerKeepsTheirOwnHandlingUnderTheHostsRules(t *testing.T) {
	w := inLobby(t)
	bo, rules := sitter("Bo"), engine.Classic()
	bo.Player.DASMillis, bo.Player.AttackPercent = 90, 150
	w.guest.SetSeat(bo)
	w.guest.SetRules(calmRules())
	w.host.SetRules(rules)
	w.start()
	info := w.host.match.Info()
	if info != w.guest.match.Info() || info.Names != [engine.MaxSeats]string{"Ana", "Bo"} || info.Setup.Rules.PresetName() != engine.PresetClassic ||
		info.Setup.Players != [engine.MaxSeats]engine.Player{engine.DefaultPlayer(), bo.Player} {
		t.Errorf("the match is %+v", info)
	}
}

func TestChangedTermsMustBeAgreedAgain(t *testing.T) {
	w := inLobby(t)
	w.guest.SetReady(true) // which is still on its way
	w.host.SetRules(engine.Classic())
	w.host.SetReady(true)
	if w.run(3 * time.Second); w.host.match != nil || w.guest.Lobby().Ready != [2]bool{true, false} {
		t.Errorf("the guest sees %v ready", w.guest.Lobby().Ready)
	}
}

func TestAChangeOfMindThatCrossesTheStartIsTooLate(t *testing.T) {
	w := inLobby(t)
	w.host.SetReady(true)
	w.guest.SetReady(true)
	w.until("the host's start", func() bool { return w.host.match != nil })
	w.guest.SetSeat(sitter("Cy"))
	if w.run(3 * time.Second); !w.guest.Playing() || !w.host.Playing() {
		t.Errorf("they parted with %v and %v", w.host.whyLeft(), w.guest.whyLeft())
	}
}

func TestRematchesKeepATallyUntilTheGuestLeaves(t *testing.T) {
	w := inLobby(t)
	watcher := w.joinWatcher(farApart)
	var seeds []uint64
	for _, loser := range []int{1, 0, 1} {
		w.start()
		seeds = append(seeds, w.guest.match.Info().Setup.Seed)
		w.host.hands, w.guest.hands = nil, nil
		w.players()[loser].hands = masher(1)
		w.until("the players' results", func() bool { return !w.host.Playing() && !w.guest.Playing() })
	}
	w.run(3 * time.Second)
	for _, m := range w.machines {
		if m.Lobby().Tally != [2]int{2, 1} || m.match.Tally() != [2]int{2, 1} || m.count(Ended) != 3 {
			t.Errorf("seat %d counts %v after %d results", m.Seat(), m.Lobby().Tally, m.count(Ended))
		}
	}
	if len(slices.Compact(seeds)) != 3 {
		t.Errorf("the seeds were %v", seeds)
	}

	w.guest.Leave()
	w.run(2 * time.Second)
	w.guest = w.joinGuest(farApart)
	w.start()
	if w.run(time.Second); w.guest.Lobby().Tally != [2]int{} || w.host.count(Joined) != 2 || !watcher.Playing() {
		t.Errorf("a new guest finds a tally of %v", w.guest.Lobby().Tally)
	}
}

func TestGreetingsReachEveryoneButCannotFlood(t *testing.T) {
	w := inLobby(t)
	w.joinWatcher(weather{})
	w.run(time.Second)
	for range 5 {
		w.guest.Greet(2)
		w.guest.other.send(&message{Greeting: &greeting{From: 2, Number: 3}})
	}
	w.run(400 * time.Millisecond)
	for _, m := range w.machines {
		if last := m.notices[len(m.notices)-1]; m.count(Greeted) != 1 || last.Who != 2 || last.Greeting != 2 {
			t.Errorf("seat %d was told %+v", m.Seat(), m.notices)
		}
	}
}

func TestEightWatchersMayJoinLateAndANinthMayNot(t *testing.T) {
	w := inPlay(t, calmRules(), farApart)
	w.run(40 * time.Second)
	for range maxWatchers + 1 {
		w.joinWatcher(farApart)
	}
	w.run(4 * time.Second)
	if ninth := w.machines[len(w.machines)-1]; ninth.whyLeft() == nil || len(w.guest.Lobby().Watchers()) != maxWatchers {
		t.Fatalf("%d are watching", len(w.guest.Lobby().Watchers()))
	}
	w.machines = w.machines[:len(w.machines)-1]
	for _, m := range w.machines[2:] {
		if behind := w.host.match.confirmed.frame - m.match.shown.frame; behind > 2*watcherBuffer {
			t.Errorf("a watcher is %d frames behind", behind)
		}
		if slices.ContainsFunc(m.news, func(e engine.Event) bool { return e.Tick < 30*engine.TicksPerSecond }) {
			t.Error("a watcher was shown the past")
		}
	}
	w.host.hands = masher(1)
	w.finish()
	w.wantOneReplay(w.machines...)
}

func TestAStuckWatcherCostsThePlayersNothingAndCatchesUp(t *testing.T) {
	w := inPlay(t, calmRules(), farApart)
	stuck := w.joinWatcher(weather{})
	stuck.frozen = true
	w.run(100 * time.Second)
	if waited := w.host.match.Waited() + w.guest.match.Waited(); waited > 0 {
		t.Errorf("the players waited %d ticks", waited)
	}
	if backlog := stuck.conns[0].far.Backlog(); backlog > 10<<10 {
		t.Errorf("%d bytes wait for the watcher", backlog)
	}
	stuck.frozen, w.host.hands = false, masher(1)
	w.finish()
	w.wantOneReplay(w.machines...)
}

func TestAWatcherCannotPressOrSpeak(t *testing.T) {
	w := inPlay(t, calmRules(), weather{})
	watcher := w.joinWatcher(weather{})
	w.run(time.Second)
	watcher.match.Apply(engine.Press(engine.HardDrop))
	d := datagram{match: 1, first: w.host.match.presses[1].frames()}
	_ = watcher.conns[0].SendDatagram(append(d.appendHeader(nil), edgeBit|downBit|byte(engine.HardDrop), 1))
	watcher.other.send(&message{End: &end{Ending: GaveUp, Quitter: 1}})
	w.run(time.Second)
	if !w.host.Playing() || w.host.match.confirmed.match.Games[1].Stats.Pieces > 0 || watcher.whyLeft() == nil {
		t.Error("the watcher had a say, or is still there")
	}
}

func TestARuleFromALaterReleaseSaysWhoMustUpdate(t *testing.T) {
	w := inLobby(t)
	_ = w.guest.conns[0].far.Send([]byte(`{"lobby":{"rules":{"mirror_world":true}}}`))
	w.run(2 * time.Second)
	if !errors.Is(w.guest.whyLeft(), ErrWeAreOlder) || !errors.Is(w.host.whyLeft(), ErrTheyAreOlder) {
		t.Errorf("the guest is told %q and the host %q", w.guest.whyLeft(), w.host.whyLeft())
	}
}

func TestItemsAreNeverPlayedOnline(t *testing.T) {
	setup := engine.NewSetup(engine.Modern(), 1)
	setup.Rules.Items = engine.VersusItems()
	room := NewHost(HostOptions{Rules: setup.Rules})
	room.SetRules(setup.Rules)
	if room.Lobby().Rules != engine.Modern() || checkSetup(&setup) == nil {
		t.Errorf("the room has %+v, and a guest who is sent items says %v", room.Lobby().Rules.Items, checkSetup(&setup))
	}
}
