package netplay

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"time"

	"isodrop/engine"
	_ "isodrop/engine/testseed"
)

const tick = time.Second / engine.TicksPerSecond

type tester interface {
	Helper()
	Fatalf(format string, args ...any) //nolint:forbidigo // as testing.T and rapid.T have it
}

// machine is a room with a clock of its own, and what it has shown its user.
type machine struct {
	*Room
	conns        []*simConn
	period, next time.Duration
	frozen       bool
	hands        func(*machine) // presses between the ticks
	notices      []Notice
	news, log    []engine.Event
}

func (m *machine) count(kind NoticeKind) int {
	return len(slices.DeleteFunc(slices.Clone(m.notices), func(n Notice) bool { return n.Kind != kind }))
}

func (m *machine) whyLeft() error {
	if i := slices.IndexFunc(m.notices, func(n Notice) bool { return n.Kind == Left }); i >= 0 {
		return m.notices[i].Err
	}
	return nil
}

func (m *machine) result() *Result {
	if m.match == nil {
		return nil
	}
	return m.match.Result()
}

// world is a host, a guest and any watchers, on simulated links.
type world struct {
	t           tester
	now         time.Duration
	random      *rand.Rand
	host, guest *machine
	machines    []*machine
}

func sitter(name string) Seat { return Seat{Name: name, Kind: "human", Player: engine.DefaultPlayer()} }

func testHost(rules engine.Rules, seed uint64) *Room {
	return NewHost(HostOptions{
		Me: sitter("Ana"), Rules: rules, NextSeed: func() uint64 { seed++; return seed },
		Date: func() time.Time { return time.Unix(1_800_000_000, 0) },
	})
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

func newWorld(t tester, rules engine.Rules, link weather, seed uint64) *world {
	w := &world{t: t, random: seeded(seed)}
	w.host = w.add(testHost(rules, seed))
	w.guest = w.joinGuest(link)
	return w
}

func (w *world) add(r *Room, conns ...*simConn) *machine {
	m := &machine{Room: r, conns: conns, period: tick, next: w.now + time.Duration(w.random.Int64N(int64(tick)))}
	w.machines = append(w.machines, m)
	return m
}

func (w *world) connect(link weather, admit func(Conn)) *simConn {
	near, far := newSimLink(link, &w.now, w.random)
	w.host.conns = append(w.host.conns, near)
	admit(near)
	return far
}

func (w *world) joinGuest(link weather) *machine {
	conn := w.connect(link, w.host.AddPlayer)
	return w.add(NewVisitor(conn, Visit{Me: sitter("Bo")}), conn)
}

func (w *world) joinWatcher(link weather) *machine {
	conn := w.connect(link, w.host.AddWatcher)
	return w.add(NewVisitor(conn, Visit{Me: sitter("Cy")}), conn)
}

func (w *world) players() [2]*machine { return [2]*machine{w.host, w.guest} }

// step gives a tick to the machine whose turn it is.
func (w *world) step() {
	m := slices.MinFunc(w.machines, func(a, b *machine) int { return int(a.next - b.next) })
	w.now, m.next = m.next, m.next+m.period
	if m.frozen {
		return
	}
	for _, c := range m.conns {
		c.deliver()
	}
	if m.hands != nil && m.Playing() {
		m.hands(m)
	}
	m.notices = append(m.notices, m.Step(w.now)...)
	if m.match != nil {
		m.news, m.log = append(m.news, m.match.TakeNews()...), append(m.log, m.match.TakeConfirmed()...)
	}
}

func (w *world) run(d time.Duration) {
	for end := w.now + d; w.now < end; {
		w.step()
	}
}

func (w *world) until(what string, done func() bool) {
	w.t.Helper()
	for end := w.now + 20*time.Minute; !done(); w.step() {
		if w.now > end {
			w.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// start has both players agree to the next match.
func (w *world) start() {
	w.t.Helper()
	last := w.guest.match
	w.until("the start", func() bool {
		for _, m := range w.machines {
			if seat := m.Seat(); seat != engine.NoSeat && !m.lobby.Ready[seat] {
				m.SetReady(true)
			}
		}
		return w.guest.match != last
	})
}

func (w *world) finish() {
	w.t.Helper()
	w.until("the results", func() bool {
		return !slices.ContainsFunc(w.machines, func(m *machine) bool { return m.result() == nil && !m.frozen })
	})
}

// masher presses at random, some 40 times a second.
func masher(seed uint64) func(*machine) {
	random := seeded(seed)
	return func(m *machine) {
		for random.IntN(5) < 2 {
			m.match.Apply(engine.Edge{Button: engine.Button(random.IntN(engine.Buttons)), Down: random.IntN(2) == 0})
		}
	}
}

// calmRules let a match of idle players go on for a long time.
func calmRules() engine.Rules {
	r := engine.Modern()
	r.FirstTo, r.TicksPerLevel, r.SuddenDeathAt = 1, 0, 0
	return r
}

func (w *world) wantEnding(ending Ending, winner engine.Seat, machines ...*machine) {
	w.t.Helper()
	for _, m := range machines {
		if r := m.result(); r == nil {
			w.t.Fatalf("seat %d has no result", m.Seat())
		} else if r.Ending != ending || r.Winner != winner {
			w.t.Fatalf("seat %d has %s with winner %d, want %s with winner %d", m.Seat(), r.Ending, r.Winner, ending, winner)
		}
	}
}

func (w *world) wantOneReplay(machines ...*machine) {
	w.t.Helper()
	var first []byte
	for _, m := range machines {
		file, err := m.result().Replay.Encode()
		if err != nil {
			w.t.Fatalf("seat %d: %v", m.Seat(), err)
		}
		if first == nil {
			first = file
		} else if !bytes.Equal(file, first) {
			w.t.Fatalf("seat %d saves another replay", m.Seat())
		}
	}
	if result, err := machines[0].result().Replay.Verify(); err != nil || result.Winner != machines[0].result().Winner {
		w.t.Fatalf("the replay plays out to %+v, %v", result, err)
	}
}
