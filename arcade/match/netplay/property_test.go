package netplay

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/testseed"
)

// well is all of a board that a player sees, but the meter.
type well struct {
	space engine.Space
	phase engine.Phase
	piece engine.Piece
	next  [engine.MaxPreviews]engine.Kind
	held  engine.Kind
	lock  engine.LockTimer
	stats engine.Stats
}

func wellOf(g *engine.Game) well {
	return well{g.Space, g.Phase, g.Piece, g.Next, g.Held, g.Lock, g.Stats}
}

// glance is what a player saw of their own board, after some of a frame's edges.
type glance struct {
	frame, edges, meter int
	well                well
}

// watchOwnBoard notes what is on the screen before and after the hands have pressed.
func watchOwnBoard(m *machine, hands func(*machine)) *[]glance {
	seen := new([]glance)
	look := func() {
		if own := &m.match.player.board; own.phase == Playing {
			g := &m.match.Picture().Games[0]
			*seen = append(*seen, glance{own.frame, len(own.presses.at(own.frame)), g.Incoming.Rows(), wellOf(g)})
		}
	}
	m.hands = func(*machine) {
		look()
		hands(m)
		look()
	}
	return seen
}

// wantNoCorrection holds each glance against the match as it really went, and counts those whose meter was short.
func wantNoCorrection(t tester, m *machine, seen []glance) (shortMeters int) {
	t.Helper()
	both := &m.match.presses
	for truth := (timeline{match: engine.NewMatch(m.match.start.Setup)}); truth.frame < m.match.end.Frames; truth.play(both, nil, nil) {
		for ; len(seen) > 0 && seen[0].frame == truth.frame; seen = seen[1:] {
			then := truth
			for _, edge := range both[m.Seat()].at(truth.frame)[:seen[0].edges] {
				then.apply(m.Seat(), edge, nil, nil)
			}
			switch g := &then.match.Games[m.Seat()]; {
			case then.phase != Playing: // the round was over, and the news on its way
			case wellOf(g) != seen[0].well:
				t.Fatalf("seat %d's well was corrected in frame %d", m.Seat(), truth.frame)
			case g.Incoming.Rows() < seen[0].meter:
				t.Fatalf("seat %d's meter was corrected downwards in frame %d", m.Seat(), truth.frame)
			case g.Incoming.Rows() > seen[0].meter:
				shortMeters++
			}
		}
	}
	return shortMeters
}

// wantAllShownOnce holds what a player was shown against the log. Their own board may add moves made after a verdict.
func wantAllShownOnce(t tester, m *machine) {
	t.Helper()
	shown := map[engine.Event]int{}
	for _, e := range m.news {
		e.Seat = m.match.Side(e.Seat)
		shown[e]++
	}
	logged := map[engine.Event]int{}
	for _, e := range m.log {
		logged[e]++
	}
	for e, n := range logged {
		if shown[e] < n || shown[e] > n && (e.Seat != m.Seat() || !nearVerdict(m.log, e.Tick)) {
			t.Fatalf("seat %d was shown %+v %d times, want %d", m.Seat(), e, shown[e], n)
		}
	}
}

func nearVerdict(log []engine.Event, tick int) bool {
	return slices.ContainsFunc(log, func(e engine.Event) bool {
		return e.Kind == engine.EventRound && e.Tick <= tick && tick <= e.Tick+maxLead
	})
}

// sprinter is a very fast computer that now and then presses at random, so attacks fly and cross.
func sprinter(seed uint64) func(*machine) {
	driver, random, mash := bot.New(2, bot.Options{Seed: seed, PPS: 12}), seeded(seed), masher(seed)
	return func(m *machine) {
		if own := &m.match.player.board; own.phase == Playing {
			edges, _ := driver.Edges(&own.match, m.Seat(), nil)
			for _, edge := range edges {
				m.match.Apply(edge)
			}
		}
		if random.IntN(30) == 0 {
			mash(m)
		}
	}
}

func drawRules(t *rapid.T) engine.Rules {
	number := func(name string, low, high int) int { return rapid.IntRange(low, high).Draw(t, name) }
	r := rapid.SampledFrom([]engine.Rules{engine.Modern(), engine.Classic()}).Draw(t, "rules")
	r.Width, r.Height = number("width", engine.MinWidth, engine.MaxWidth), number("height", engine.MinHeight, engine.MaxHeight)
	r.StartLevel, r.ClearDelay = number("level", 1, engine.MaxStartLevel), number("clear delay", 0, 20)
	r.GarbageDelay, r.GarbagePerLock = rapid.SampledFrom([]int{0, 20, 5, 16, 200}).Draw(t, "garbage delay"), number("garbage per lock", 1, engine.MaxRise)
	r.SuddenDeathAt, r.FirstTo = number("sudden death", 200, 600), number("first to", 1, 2)
	r.Scoring.Rows[engine.NoSpin][1], r.TicksPerLevel, r.SuddenDeathEvery = 2, 100, 10
	return r
}

func drawPlayer(t *rapid.T) engine.Player {
	p := engine.DefaultPlayer()
	p.DASMillis, p.ARRMillis = rapid.IntRange(0, engine.MaxDASMillis).Draw(t, "das"), rapid.IntRange(0, engine.MaxARRMillis).Draw(t, "arr")
	p.GuardMillis = rapid.IntRange(0, engine.MaxGuardMillis).Draw(t, "guard")
	p.AttackPercent = rapid.IntRange(engine.MinAttackPercent, engine.MaxAttackPercent).Draw(t, "attack")
	return p
}

// drawWeather draws evenly, where rapid would favour a mild day.
func drawWeather(t *rapid.T) weather {
	random := seeded(rapid.Uint64().Draw(t, "weather") + uint64(rapid.IntRange(0, 1000).Draw(t, "more weather")))
	upTo := func(millis int) time.Duration { return time.Duration(random.IntN(millis+1)) * time.Millisecond }
	w := weather{delay: upTo(300), jitter: upTo(80), loss: 0.3 * random.Float64(), duplicate: 0.3 * random.Float64(), unmeasured: random.IntN(3) > 0}
	for range random.IntN(3) {
		from := 2*time.Second + upTo(12_000)
		w.outages = append(w.outages, outage{from, from + upTo(3000)})
	}
	return w
}

func TestTwoPlayersAndAWatcherAgreeInAnyWeather(t *testing.T) {
	var garbage, shortMeters, waits int
	testseed.CheckWithFixed(t, 10, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		w := newWorld(t, drawRules(t), drawWeather(t), seed)
		w.guest.period += tick * time.Duration(rapid.SampledFrom([]int{5, -5, 2, 0}).Draw(t, "clock, in thousandths")) / 1000
		var seen [2]*[]glance
		for seat, m := range w.players() {
			m.SetSeat(Seat{Name: "Someone", Kind: "human", Player: drawPlayer(t)})
			seen[seat] = watchOwnBoard(m, sprinter(seed+uint64(seat)))
		}
		w.start()
		late := rapid.IntRange(0, 1000).Draw(t, "watcher's frame")
		w.until("the watcher's moment", func() bool {
			host, guest := &w.host.match.confirmed, &w.guest.match.confirmed
			return host.frame >= late || host.over() || guest.over()
		})
		w.joinWatcher(drawWeather(t))
		w.finish()

		w.wantEnding(Finished, w.host.result().Final.Winner, w.machines...)
		w.wantOneReplay(w.machines...)
		for _, m := range w.machines {
			if m.result().Final != w.host.result().Final || !slices.Equal(m.log, w.host.log) {
				t.Fatalf("seat %d confirmed another match than the host", m.Seat())
			}
		}
		for seat, m := range w.players() {
			shortMeters += wantNoCorrection(t, m, *seen[seat])
			wantAllShownOnce(t, m)
			waits += m.match.Waited()
		}
		garbage += len(slices.DeleteFunc(w.host.log, func(e engine.Event) bool { return e.Kind != engine.EventGarbage }))
	})
	t.Logf("%d rises of garbage, %d glances at a meter that was short, %d ticks of waiting", garbage, shortMeters, waits)
	if min(garbage, shortMeters, waits) == 0 {
		t.Error("the random play was too tame to show anything")
	}
}
