package prefs

import (
	"maps"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// SeatChosen seats the players who were last chosen for the sides that people play.
// A name from a flag chooses for this run, until a menu does.
func (p *Prefs) SeatChosen(people engine.SeatSet) {
	var who [engine.MaxSeats]players.Who
	for side, id := range engine.BySeat(new(p.Store.Players().Seats)[:]) {
		player, found := p.Seats.Get(id)
		if key := config.PlayerKey(side, "name"); p.Settings.Flagged(key) && !p.chose[side] {
			player, found = p.Seats.Find(p.Settings.Get(key))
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

// Choose seats a saved player, or for "" the side's own guest, and remembers that.
// Someone who has another side changes places with whoever has this one.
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
	p.remember(side, id)
	p.Seat(who)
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
	p.chose[a], p.chose[b] = p.chose[b], p.chose[a]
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
