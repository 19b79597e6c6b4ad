package netplay

import (
	"errors"
	"slices"
	"testing"
	"time"

	"isodrop/engine"
	"isodrop/engine/bot"
)

var farApart = weather{delay: 100 * time.Millisecond, jitter: 10 * time.Millisecond, loss: 0.1}

// inPlay returns a world in which both players have been playing for a second.
func inPlay(t *testing.T, rules engine.Rules, link weather) *world {
	t.Helper()
	w := newWorld(t, rules, link, 1)
	w.start()
	w.until("play", func() bool { return w.host.match.confirmed.match.Tick > 60 })
	return w
}

func (w *world) cut(from *simConn, d time.Duration) {
	from.outages = append(from.outages, outage{w.now, w.now + d})
}

func TestAPressIsInThePictureAtOnceAndOnTheLeft(t *testing.T) {
	w := inPlay(t, calmRules(), farApart)
	for _, m := range w.players() {
		m.match.Apply(engine.Press(engine.HardDrop))
		if p := m.match.Picture(); p.Games[0].Stats.Pieces != 1 || p.Games[1].Stats.Pieces != 0 {
			t.Errorf("seat %d sees %d pieces on the left and %d on the right", m.Seat(), p.Games[0].Stats.Pieces, p.Games[1].Stats.Pieces)
		}
		if news := m.match.TakeNews(); len(news) != 2 || news[0].Kind != engine.EventHardDrop || news[0].Seat != 0 {
			t.Errorf("seat %d is told %+v", m.Seat(), news)
		}
		if log := m.match.TakeConfirmed(); len(log) > 0 {
			t.Errorf("seat %d logs %+v before it is confirmed", m.Seat(), log)
		}
	}
}

func TestFarApartNobodyWaitsAndTheOtherBoardMovesEvenly(t *testing.T) {
	for _, thousandths := range []time.Duration{-5, 0, 5} {
		w := inPlay(t, calmRules(), farApart)
		w.guest.period += tick * thousandths / 1000
		var steps [4]int // ticks in which the other board moved by 0, 1, 2 or more frames
		last := w.guest.match.shown.frame
		w.guest.hands = func(m *machine) {
			steps[min(m.match.shown.frame-last, 3)]++
			last = m.match.shown.frame
		}
		w.run(100 * time.Second)
		if !w.host.Playing() {
			t.Fatal("the match ended early")
		}
		if waited := w.host.match.Waited() + w.guest.match.Waited(); waited > 0 {
			t.Errorf("with clocks %d thousandths apart they waited %d ticks", thousandths, waited)
		}
		if apart := w.host.match.player.board.frame - w.guest.match.player.board.frame; apart < -3 || apart > 3 {
			t.Errorf("with clocks %d thousandths apart they are %d frames apart", thousandths, apart)
		}
		if uneven := steps[0] + steps[2]; uneven > steps[1]/50 || steps[3] > 3 {
			t.Errorf("the other board moved by 0, 1, 2 and more frames in %v ticks", steps)
		}
	}
}

func TestTheGarbageDelayHasAFloorAndGrowsByTheTravelTime(t *testing.T) {
	for _, c := range []struct {
		rule, want int
		delay      time.Duration
	}{{20, 20, 0}, {20, 26, 100 * time.Millisecond}, {0, 15, 0}, {20, 65, 2 * time.Second}} {
		rules := calmRules()
		rules.GarbageDelay = c.rule
		w := newWorld(t, rules, weather{delay: c.delay}, 1)
		w.start()
		if got := w.guest.match.Info().Setup.Rules.GarbageDelay; got != c.want {
			t.Errorf("%d ticks at %v became %d, want %d", c.rule, c.delay, got, c.want)
		}
	}
}

// The 32nd attack in a queue can be put off by a 33rd that the guest has not heard of.
func TestNothingRisesFromAFullQueueUntilItIsCertain(t *testing.T) {
	rules := calmRules()
	rules.Width, rules.Height, rules.HiddenRows, rules.GarbagePerLock, rules.ClearDelay = 4, 32, 20, 16, 0
	w := inPlay(t, rules, weather{delay: 200 * time.Millisecond})

	own, confirmed := &w.guest.match.player.board, &w.guest.match.confirmed
	for !confirmed.match.Games[1].Incoming.Full() {
		attack(t, &confirmed.match)
	}
	confirmed.match.Tick += 100
	own.rebuild()
	if own.lead() == 0 {
		t.Fatal("the guest is not ahead")
	}

	own.press(engine.Press(engine.HardDrop))
	own.press(engine.Release(engine.HardDrop))
	if g := &own.match.Games[1]; g.Stats.Pieces != 0 || own.closeFrame() {
		t.Fatal("garbage rose from a queue that was in doubt")
	}
	for confirmed.frame < own.frame {
		confirmed.advance(bothSeats, nil, nil)
	}
	own.rebuild()
	if g := &own.match.Games[1]; !own.closeFrame() || g.Stats.Pieces != 1 || g.Space.StackHeight() <= 16 {
		t.Fatal("the press was not made when the doubt was gone")
	}
	if got := own.presses.at(own.frame - 1); len(got) != 2 {
		t.Errorf("the frame holds %v", got)
	}
}

// attack has seat 0 send rows, and leaves all else as it was.
func attack(t *testing.T, m *engine.Match) {
	t.Helper()
	trial := *m
	trial.Rules.Scoring.Rows[engine.NoSpin][1], trial.Rules.Scoring.PerfectRows = 1, 0
	trial.Games[0].Piece = trial.Rules.Entry(engine.I)
	trial.Advance(trial.Apply(0, engine.Press(engine.HardDrop), nil))
	if trial.Games[1].Incoming == m.Games[1].Incoming {
		t.Fatal("no attack was sent")
	}
	m.Games[1].Incoming = trial.Games[1].Incoming
}

func TestAnOutageIsWaitedOut(t *testing.T) {
	w := inPlay(t, calmRules(), farApart)
	watcher := w.joinWatcher(weather{})
	w.cut(w.guest.conns[0], 29*time.Second)
	w.cut(w.guest.conns[0].far, 29*time.Second)
	w.run(10 * time.Second)
	for m, want := range map[*machine]int{w.host: 2, w.guest: HostID, watcher: 2} {
		if m.count(Waiting) != 1 || m.WaitingFor() != want || m.match.StillFor() < 9*time.Second {
			t.Errorf("seat %d has waited %v for person %d, and was told %d times", m.Seat(), m.match.StillFor(), m.WaitingFor(), m.count(Waiting))
		}
	}
	w.run(23 * time.Second)
	waited := w.host.match.Waited() + w.guest.match.Waited()
	w.run(10 * time.Second)
	for _, m := range w.machines {
		if m.count(Back) != 1 || !m.Playing() {
			t.Errorf("seat %d did not resume once: %+v", m.Seat(), m.notices)
		}
	}
	if more := w.host.match.Waited() + w.guest.match.Waited() - waited; more > 0 {
		t.Errorf("they waited %d more ticks after it", more)
	}
}

func TestALongOutageHasNoWinnerWhicheverWayItIsCut(t *testing.T) {
	for _, cuts := range [][2]time.Duration{{time.Hour, time.Hour}, {time.Hour, 0}, {0, time.Hour}, {31 * time.Second, 31 * time.Second}} {
		w := inPlay(t, calmRules(), farApart)
		watcher := w.joinWatcher(weather{})
		w.cut(w.guest.conns[0], cuts[0])
		w.cut(w.guest.conns[0].far, cuts[1])
		w.run(32 * time.Second)
		w.wantEnding(Lost, engine.NoSeat, w.machines...)
		if !errors.Is(w.host.whyLeft(), ErrLost) || !errors.Is(w.guest.whyLeft(), ErrLost) || watcher.whyLeft() != nil {
			t.Errorf("cut for %v: they parted with %v, %v and %v", cuts, w.host.whyLeft(), w.guest.whyLeft(), watcher.whyLeft())
		}
	}
}

// What it finds waiting when it wakes is from a friend who has long gone, and whose goodbye may never come.
func TestAGameThatWasFrozenThroughTheWaitEndsAsItWakes(t *testing.T) {
	for seat := range engine.Seat(2) {
		w := inPlay(t, calmRules(), farApart)
		sleeper, other := w.players()[seat], w.players()[1-seat]
		sleeper.frozen = true
		w.run(time.Second)
		w.cut(other.conns[0], time.Hour)
		w.run(Patience)
		sleeper.frozen = false
		w.run(2 * tick)
		w.wantEnding(Lost, engine.NoSeat, w.machines...)
	}
}

func TestAnOutageThatEndsAtTheLastMomentEndsAlikeOnBothSides(t *testing.T) {
	for d := Patience - 300*time.Millisecond; d < Patience+600*time.Millisecond; d += 45 * time.Millisecond {
		w := inPlay(t, calmRules(), farApart)
		w.cut(w.guest.conns[0], d)
		w.cut(w.guest.conns[0].far, d)
		if w.run(35 * time.Second); w.host.Playing() != w.guest.Playing() {
			t.Fatalf("after %v only one side plays on", d)
		}
		if !w.host.Playing() {
			w.wantEnding(Lost, engine.NoSeat, w.machines...)
		}
	}
}

func TestAnOutageAtTheLastTickNeverGivesEachAWin(t *testing.T) {
	for early := range 16 {
		w := inPlay(t, calmRules(), farApart)
		w.guest.hands = masher(1)
		w.until("the top", func() bool { return w.guest.match.player.board.match.Games[1].Phase == engine.ToppedOut })
		w.run(time.Duration(early) * tick)
		w.cut(w.guest.conns[0], time.Hour)
		w.cut(w.guest.conns[0].far, time.Hour)
		w.finish()
		for _, m := range w.players() {
			if r := m.result(); r.Winner == 1 || (r.Winner == 0) != (r.Ending == Finished) {
				t.Fatalf("seat %d has %s with winner %d", m.Seat(), r.Ending, r.Winner)
			}
		}
	}
}

func TestWhoGivesUpInAnOutageHandsNobodyAWin(t *testing.T) {
	for leavers := 1; leavers <= 2; leavers++ {
		w := inPlay(t, calmRules(), farApart)
		if w.host.match.StopWaiting(); w.host.result() != nil {
			t.Fatal("a match that goes on was ended with no winner")
		}
		w.cut(w.guest.conns[0], time.Hour)
		w.cut(w.guest.conns[0].far, time.Hour)
		w.run(5 * time.Second)
		for _, m := range w.machines[:leavers] {
			m.match.GiveUp()
		}
		w.finish()
		w.wantEnding(Lost, engine.NoSeat, w.machines...)
	}
}

func TestWhoLeavesLosesOnEveryMachine(t *testing.T) {
	for seat := range engine.Seat(2) {
		w := inPlay(t, calmRules(), farApart)
		w.joinWatcher(weather{})
		w.host.hands, w.guest.hands = masher(1), masher(2)
		w.run(time.Second)
		w.players()[seat].Leave()
		w.run(3 * time.Second)
		w.wantEnding(GaveUp, 1-seat, w.machines...)
		w.wantOneReplay(w.machines...)
		if err := w.players()[1-seat].whyLeft(); !errors.Is(err, ErrLeft) {
			t.Errorf("seat %d left with %v", seat, err)
		}
	}
}

func TestADesyncStopsTheMatchAndEachSideKeepsBothRecordings(t *testing.T) {
	w := inPlay(t, calmRules(), farApart)
	w.joinWatcher(weather{})
	w.guest.match.confirmed.match.Games[0].Chain.Difficult = true // which the replay's own checksum cannot see
	w.run(3 * time.Second)
	w.wantEnding(Desync, engine.NoSeat, w.machines...)
	for seat, m := range w.players() {
		if theirs := m.result().TheirReplay; theirs == nil || theirs.Result != w.players()[1-seat].result().Replay.Result {
			t.Errorf("seat %d does not have the other's recording", seat)
		}
	}
}

func TestADesyncInTheLastSecondGivesNobodyTheWin(t *testing.T) {
	w := inPlay(t, calmRules(), farApart)
	w.until("a checksum", func() bool { return w.host.match.confirmed.frame%checksumFrames == 20 })
	for seat, m := range w.players() {
		m.match.confirmed.match.Games[1-seat].Phase = engine.ToppedOut
	}
	w.finish()
	w.wantEnding(Desync, engine.NoSeat, w.machines...)
}

func TestComputersPlayAWholeMatch(t *testing.T) {
	rules := calmRules()
	rules.FirstTo, rules.SuddenDeathAt, rules.SuddenDeathEvery = 2, 600, 30
	w := newWorld(t, rules, farApart, 1)
	w.start()
	var seen [2]*[]glance
	for seat, m := range w.players() {
		driver := bot.New(4, bot.Options{Seed: uint64(seat), PPS: 3})
		defer driver.Close()
		m.match.Drive(driver)
		seen[seat] = watchOwnBoard(m, func(*machine) {})
	}
	w.finish()
	w.wantOneReplay(w.machines...)
	for seat, m := range engine.BySeat(new(w.players())[:]) {
		wantNoCorrection(t, m, *seen[seat])
		if !slices.ContainsFunc(m.log, func(e engine.Event) bool { return e.Kind == engine.EventAttack && e.Seat == seat }) {
			t.Errorf("seat %d never attacked", seat)
		}
	}
}

func TestAFloodOfPressesLeavesNoButtonHeld(t *testing.T) {
	w := inPlay(t, calmRules(), farApart)
	for range 1000 {
		w.guest.match.Apply(engine.Press(engine.SoftDrop))
		w.guest.match.Apply(engine.Release(engine.SoftDrop))
	}
	own := &w.guest.match.player.board
	if edges := own.presses.at(own.frame); len(edges) > maxEdges || edges[len(edges)-1].Down {
		t.Errorf("the frame holds %v", edges)
	}
	if w.run(2 * time.Second); !w.host.Playing() {
		t.Errorf("the host ended the match: %v", w.host.whyLeft())
	}
}
