package prefs

import (
	"cmp"
	"maps"
	"slices"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// SeatChosen seats the players who were last chosen for the sides that people play.
// A name from a flag chooses for this run, until a menu does.
func (p *Prefs) SeatChosen(people engine.SeatSet) {
	var who [engine.MaxSeats]players.Who
	if people.Len() > 1 {
		p.displaced = nil
	}
	for side, id := range engine.BySeat(new(p.Store.Players().Seats)[:]) {
		player, found := p.Seats.Get(id)
		if key := config.PlayerKey(side, "name"); p.Settings.Flagged(key) && !p.chose[side] {
			player, found = p.Seats.Find(p.Settings.Get(key))
		}
		if visitor, visits := p.Seats.Get(p.visitor); visits && people.Len() == 1 {
			player, found = visitor, true
		}
		if found && people.Has(side) {
			who[side] = player.Who()
		}
	}
	if unplayed := engine.SetOf(0, 1, 2, 3) &^ people; who != p.Seats.Everyone() || unplayed != p.Seats.Unplayed {
		p.Seats.Unplayed = unplayed
		p.Seat(who)
	}
}

// SeatOnly leaves a side to whoever has it, and empties the others.
func (p *Prefs) SeatOnly(side engine.Seat) {
	if p.Seats.Who(side).ID != p.visitor {
		p.visitor = ""
	}
	p.SeatChosen(engine.SetOf(side))
}

// ChosenAlone is the ID of whoever would take a side in a game for one.
func (p *Prefs) ChosenAlone(side engine.Seat) string {
	return cmp.Or(p.visitor, p.Store.Players().Seats[side])
}

// Choose seats a saved player, or for "" the side's own guest, and remembers that.
// Someone who has another side changes places with whoever has this one, but not for a game for one.
func (p *Prefs) Choose(side engine.Seat, id string) {
	who := p.Seats.Everyone()
	for other := range engine.BySeat(who[:]) {
		if id != "" && other != side && who[other].ID == id {
			who[other] = who[side]
			p.remember(other, who[side].ID)
		}
	}
	player, _ := p.Seats.Get(id)
	who[side] = player.Who()
	if p.visitor = ""; p.Seats.Unplayed.Len() == engine.MaxSeats-1 {
		p.rememberAlone(side, id)
	} else {
		p.remember(side, id)
	}
	p.Seat(who)
}

// rememberAlone breaks up no pair. The side goes back to who had it, as others may have been stepped through on the way.
func (p *Prefs) rememberAlone(side engine.Seat, id string) {
	seats := p.Store.Players().Seats
	p.displaced = cmp.Or(p.displaced, new(seats[side]))
	if seats[side] = ""; id != "" && slices.Contains(seats[:], id) {
		p.visitor, id = id, *p.displaced
	}
	p.remember(side, id)
}

func (p *Prefs) remember(side engine.Seat, id string) {
	p.chose[side] = true
	p.Store.ChangePlayers(func(all *saved.Players) { all.Seats[side] = id })
}

// SwapSides lets two sides' players change places, guests and saved players alike. Follow it with [Prefs.SeatChosen].
func (p *Prefs) SwapSides(a, b engine.Seat) {
	for side := range engine.BySeat(p.chose[:]) { // a flag's name must not unseat the one who comes to its side
		p.chose[side] = p.chose[side] || !p.Settings.Flagged(config.PlayerKey(side, "name"))
	}
	p.chose[a], p.chose[b], p.displaced = p.chose[b], p.chose[a], nil
	p.Store.ChangePlayers(func(all *saved.Players) { all.Seats[a], all.Seats[b] = all.Seats[b], all.Seats[a] })
	p.commit(func() error {
		p.Settings.SwapSeats(a, b)
		return nil
	})
}

// Welcome gives a side to whoever has a name: a saved player, or else a guest, who starts with no handicap.
// It reports whether it took one away.
func (p *Prefs) Welcome(side engine.Seat, name string) (levelled bool) {
	if player, found := p.Seats.Find(name); found {
		p.Choose(side, player.ID)
		return false
	}
	p.Choose(side, "")
	return p.RenameGuest(side, name)
}

// RenameGuest makes a side's own guest someone else, and reports whether that took a handicap away.
func (p *Prefs) RenameGuest(side engine.Seat, name string) (levelled bool) {
	key := config.PlayerKey(side, "name")
	p.ChangeSides(func(from *config.Settings) map[string]string {
		change := map[string]string{key: name}
		if !players.SameName(from.Get(key), name) {
			maps.Copy(change, players.NoHandicap(from, side))
		}
		levelled = levelled || len(change) > 1
		return change
	})
	return levelled
}
