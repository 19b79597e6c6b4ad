package engine

// Item is what a cube with a gift in it turns out to hold, when its row clears.
type Item uint8

// The items: four that help, then four nuisances for the leader. Replays store odds in this order.
const (
	Shield Item = iota // stops garbage and nuisances
	Blast              // removes the bottom rows
	Bars               // the next pieces are I
	Boost              // clears score double
	Fog                // hides the previews
	Rush               // pieces fall faster
	Zigzag             // the next pieces are S and Z
	Thief              // takes some of the leader's points

	// ItemKinds is the number of items, to range over.
	ItemKinds
)

var itemNames = [ItemKinds]string{"shield", "blast", "bars", "boost", "fog", "rush", "zigzag", "thief"}

func (i Item) String() string { return itemNames[i] }

// Nuisance reports whether the item acts on an opponent.
func (i Item) Nuisance() bool { return i >= Fog }

// ItemRules holds the numbers of the items. The zero value is a match with none.
type ItemRules struct {
	Leading  ItemOdds `json:"leading"`
	Trailing ItemOdds `json:"trailing"`

	Ticks        int `json:"ticks"`       // that a shield, boost, fog or rush lasts
	PauseTicks   int `json:"pause_ticks"` // between two items of one board, so that each can be read
	BlastRows    int `json:"blast_rows"`
	BlastPoints  int `json:"blast_points"` // a row
	Pieces       int `json:"pieces"`       // that bars and zigzag bring
	RushRowTicks int `json:"rush_row_ticks"`
	// A thief takes ThiefPoints, and ThiefPercent of the victim's points. Both kinds of points go by the level.
	ThiefPoints  int `json:"thief_points"`
	ThiefPercent int `json:"thief_percent"`
	// Every other item of a player who trails pays CatchUpPercent of the leader's points, and GapPercent of the way to them.
	// So no one item is the way back.
	CatchUpPercent int `json:"catch_up_percent,omitzero"`
	GapPercent     int `json:"gap_percent,omitzero"`
}

// ItemOdds is how often a player gets a gift, and what it tends to hold.
type ItemOdds struct {
	Every   int            `json:"every"` // ticks
	Weights [ItemKinds]int `json:"weights"`
}

// On reports whether the match has items.
func (r *ItemRules) On() bool { return r.Ticks > 0 }

// frenzyItems is tuned with `isodrop sim`.
var frenzyItems = ItemRules{
	Leading:  ItemOdds{Every: 16 * TicksPerSecond, Weights: [ItemKinds]int{Shield: 2, Blast: 2, Bars: 1, Fog: 3, Zigzag: 1}},
	Trailing: ItemOdds{Every: 9 * TicksPerSecond, Weights: [ItemKinds]int{Shield: 2, Blast: 3, Bars: 2, Boost: 3, Fog: 1, Rush: 2, Zigzag: 2, Thief: 3}},
	Ticks:    8 * TicksPerSecond, PauseTicks: 3 * TicksPerSecond / 2,
	BlastRows: 4, BlastPoints: 100, Pieces: 3, RushRowTicks: 4, ThiefPoints: 200, ThiefPercent: 8, CatchUpPercent: 13, GapPercent: 45,
}

// VersusItems returns the items of a versus match: those of a frenzy that are not about points, and fewer of them.
func VersusItems() ItemRules {
	r := frenzyItems
	r.Leading.Every, r.Trailing.Every = 20*TicksPerSecond, 10*TicksPerSecond
	r.Trailing.Weights[Boost], r.Trailing.Weights[Thief] = 0, 0
	r.BlastPoints, r.CatchUpPercent, r.GapPercent = 0, 0, 0
	return r
}

// runItems is what items do in a tick. It comes after the garbage exchange.
func (m *Match) runItems(events []Event) []Event {
	if !m.Rules.Items.On() {
		return events
	}
	// All is decided before anything acts, and help comes before harm, so that no seat has an edge.
	var fired [MaxSeats]Event
	for seat := range m.Seats() {
		fired[seat] = m.tickItems(seat)
	}
	for _, nuisance := range [...]bool{false, true} {
		for seat := range m.Seats() {
			if e := &fired[seat]; e.Kind == EventItem && e.Item.Nuisance() == nuisance {
				m.fire(e)
				events = append(events, *e)
			}
		}
	}
	for seat := range m.Seats() {
		p := m.play(seat, events)
		p.feelItems()
		events = p.events
	}
	return events
}

// standing is how well a seat is doing: its tally, or in versus the room that it has.
func (m *Match) standing(seat Seat) int {
	g := &m.Games[seat]
	switch {
	case m.Rules.Contest.On():
		return m.Tally(seat)
	case !g.exposed():
		return -2 * MaxRows
	}
	return -min(MaxRows, g.Space.StackHeight()-g.Glowing.Len()+g.Incoming.Rows())
}

// bestOpponent is who gets a seat's nuisance. A tie goes to the nearest on the right.
func (m *Match) bestOpponent(seat Seat) Seat {
	best, team := NoSeat, m.Team(seat)
	for places := range m.Seats() {
		if other := m.rightOf(seat, places); !team.Has(other) && (best == NoSeat || m.standing(other) > m.standing(best)) {
			best = other
		}
	}
	return best
}

// tickItems runs a board's timers, and returns the item that it fires now, if the event is of that kind.
func (m *Match) tickItems(seat Seat) Event {
	r, g := &m.Rules.Items, &m.Games[seat]
	own, rival := &g.Items, m.bestOpponent(seat)
	odds := &r.Leading
	if m.standing(rival) > m.standing(seat) {
		odds = &r.Trailing
	}
	for item := range own.Left {
		own.Left[item] = max(0, own.Left[item]-1)
	}
	own.waited++
	own.owed = own.owed || own.waited >= odds.Every
	own.pause = max(0, own.pause-1)
	// A blast must not move rows that are glowing.
	if own.opened == 0 || own.pause > 0 || g.Phase != Falling {
		return Event{}
	}
	own.opened, own.pause = own.opened-1, r.PauseTicks
	own.Fired++
	e := Event{Kind: EventItem, Seat: seat, Tick: m.Tick, To: seat, Item: odds.draw(m.Seed, m.Round, own.Fired)}
	if e.Item.Nuisance() {
		e.To = rival
	}
	if odds == &r.Trailing {
		e.Count = (m.Tally(rival)*r.CatchUpPercent + (m.Tally(rival)-m.Tally(seat))*r.GapPercent) / 100
	}
	if e.Item == Thief {
		// Each of several thieves takes at most a share, so that no score goes below zero.
		share := m.Games[rival].Stats.Score / (m.Boards() - 1)
		e.Count = min(r.ThiefPoints*g.Level+m.Tally(rival)*r.ThiefPercent/100, share)
	}
	return e
}

// draw picks a board's nth item of a round. All boards throw the same dice.
func (o *ItemOdds) draw(seed uint64, round, nth int) Item {
	dice := random(seed)
	dice = random(dice.next() + uint64(round)<<32 + uint64(nth))
	throw := dice.below(o.total())
	item := Item(0)
	for ; throw >= o.Weights[item]; item++ {
		throw -= o.Weights[item]
	}
	return item
}

func (o *ItemOdds) total() (sum int) {
	for _, weight := range o.Weights {
		sum += weight
	}
	return sum
}

// fire makes an item act, and fills in what came of it.
func (m *Match) fire(e *Event) {
	r, p := &m.Rules.Items, m.play(e.To, nil)
	if e.Item.Nuisance() && p.Items.Left[Shield] > 0 {
		e.Blocked, e.Count = true, 0
		return
	}
	switch e.Item {
	case Shield, Boost, Fog, Rush:
		p.Items.Left[e.Item] = r.Ticks
	case Blast:
		e.Rows = p.blast(r.BlastRows)
		e.Count += e.Rows.Len() * r.BlastPoints * p.Level * p.Multiplier()
	case Bars:
		p.dealFirst(r.Pieces, I, I)
	case Zigzag:
		p.dealFirst(r.Pieces, S, Z)
	case Thief:
		p.Stats.Score -= e.Count
	case ItemKinds:
	}
	m.Games[e.Seat].Stats.Score += e.Count
}

// feelItems is what the items that last do to a board in each tick.
func (p *play) feelItems() {
	left := &p.Items.Left
	if left[Shield] > 0 {
		left[Fog], left[Rush] = 0, 0
		p.cancel(p.Incoming.Rows(), &p.Incoming, p.seat)
	}
	if left[Rush] > 0 && left[Rush]%p.rules.Items.RushRowTicks == 0 && p.Phase == Falling {
		p.fall(1)
	}
}

// blast removes the lowest rows that can clear, and returns them. Gifts in them open.
func (p *play) blast(rows int) RowSet {
	rows = min(rows, p.Space.StackHeight()-p.Space.Floor)
	gone := (RowSet(1)<<rows - 1) << p.Space.Floor
	p.Space.remove(gone)
	p.Items.vanish(gone)
	if !p.Space.Fits(p.Piece) { // it was under an overhang, and comes down with it
		p.Piece.Y -= int8(rows)
		for !p.Space.Fits(p.Piece) {
			p.Piece.Y++
		}
	}
	p.spin = NoSpin
	return gone
}

// dealFirst puts so many pieces, of two kinds in turn, before those that were to come.
func (p *play) dealFirst(count int, odd, even Kind) {
	var queue chosenQueue
	add := func(kinds ...Kind) { queue.length += uint8(copy(queue.kinds[queue.length:], kinds)) }
	for i := range count {
		add([...]Kind{odd, even}[i%2])
	}
	earlier := &p.dealer.chosen
	add(p.Next[:p.rules.Previews]...)
	add(earlier.kinds[earlier.dealt:earlier.length]...)
	for i := range p.rules.Previews {
		p.Next[i] = queue.next()
	}
	p.dealer.chosen = queue
}

func (v *validator) items(r *ItemRules) {
	const minute = 60 * TicksPerSecond
	if *r == (ItemRules{}) {
		return
	}
	v.within("an item's ticks", 1, 10*minute, r.Leading.Every, r.Trailing.Every, r.Ticks, r.PauseTicks, r.RushRowTicks)
	for _, odds := range [...]*ItemOdds{&r.Leading, &r.Trailing} {
		v.within("an item's weight", 0, 1000, odds.Weights[:]...)
		v.within("the sum of the items' weights", 1, 1000*int(ItemKinds), odds.total())
	}
	v.within("blast_rows", 4, MinHeight, r.BlastRows) // fewer might leave no room for the falling piece
	v.within("an item's pieces", 1, PieceKinds, r.Pieces)
	v.within("an item's points", 0, 100_000, r.BlastPoints, r.ThiefPoints)
	v.within("an item's percent", 0, 100, r.ThiefPercent, r.CatchUpPercent, r.GapPercent)
}
