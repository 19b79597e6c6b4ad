package netplay

import (
	"time"

	"isodrop/engine"
)

// HostOptions are what a host decides.
type HostOptions struct {
	Me       Seat
	Rules    engine.Rules
	NextSeed func() uint64
	Date     func() time.Time
}

// host is the part of a room that only its host has.
type host struct {
	HostOptions
	matches  int
	told     Lobby // what the guest last heard
	watchers watchers
}

// NewHost opens a room with nobody else in it.
func NewHost(options HostOptions) *Room {
	options.Me.clean()
	r := &Room{me: options.Me, host: &host{HostOptions: options}}
	r.lobby.Seats[0] = r.me
	r.lobby.Rules = onlineRules(options.Rules)
	r.loseGuest()
	return r
}

// AddGuest gives the host its opponent. It closes the connection if there is one already.
func (r *Room) AddGuest(conn Conn) {
	if r.other != nil {
		conn.Close()
		return
	}
	r.other = &peer{conn: conn}
}

// AddWatcher gives the host a watcher. It closes the connection if there are maxWatchers already.
func (r *Room) AddWatcher(conn Conn) {
	if r.playing() {
		r.host.watchers.add(conn, nil)
	} else {
		r.host.watchers.add(conn, r.match)
	}
}

// SetRules changes the host's rules. Both players then have to agree again.
func (r *Room) SetRules(rules engine.Rules) {
	if rules = onlineRules(rules); r.host != nil && rules != r.lobby.Rules {
		r.lobby.Rules = rules
		r.revise()
	}
}

func (r *Room) revise() {
	r.lobby.Revision = r.lobby.Revision%maxCount + 1
	r.lobby.Ready = [2]bool{}
}

func (r *Room) loseGuest() {
	r.lobby.Seats[1], r.lobby.HasGuest, r.lobby.Tally = Seat{Player: engine.DefaultPlayer()}, false, [2]int{}
	r.revise()
}

func (r *Room) hearGuest(m *message) error {
	o := m.Offer
	if o == nil {
		return errOutOfTurn
	}
	if !r.lobby.HasGuest {
		r.notify(Joined)
	}
	if !r.lobby.HasGuest || o.Seat != r.lobby.Seats[1] {
		r.lobby.Seats[1], r.lobby.HasGuest = o.Seat, true
		r.revise()
	}
	r.lobby.Ready[1] = o.ReadyFor == r.lobby.Revision
	return nil
}

func (r *Room) stepHost() {
	h := r.host
	r.lobby.Watchers = len(h.watchers.all)
	if r.lobby.Ready == [2]bool{true, true} && !r.playing() {
		r.startMatch()
	}
	if r.lobby.HasGuest && r.lobby != h.told {
		h.told = r.lobby
		r.other.send(&message{Lobby: &h.told})
	}
	h.watchers.step(&r.lobby, r.match)
}

func (r *Room) startMatch() {
	h := r.host
	h.matches++
	s := r.lobby.start(h.NextSeed(), r.other.travelFrames())
	s.Number, s.Tally, s.Date = h.matches, r.lobby.Tally, min(max(h.Date().Unix(), earliestDate), latestDate)
	r.other.send(&message{Start: &s})
	r.begin(newPlayersMatch(&s, 0, r.other, r.now))
	r.revise()
}

// start makes a match of the terms. The time that an attack spends on its way is added to the garbage delay.
func (l *Lobby) start(seed uint64, travel int) start {
	const longest = 60 * engine.TicksPerSecond
	s := start{Setup: l.setup(seed)}
	s.Setup.Rules.GarbageDelay = min(max(l.Rules.GarbageDelay, leastGarbageDelay)+travel, longest)
	for i, seat := range l.Seats {
		s.Names[i], s.Kinds[i] = seat.Name, seat.Kind
	}
	return s
}
