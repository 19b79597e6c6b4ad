// Package players is the people whom the game remembers: their names, looks and settings, their ratings and results,
// and who has which side. It draws nothing.
package players

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/data/store"
	"isodrop/arcade/text"
)

// The looks that a player can choose, by the names under which they are stored and drawn.
var (
	Colours = []string{"sky", "orange", "lime", "pink", "violet", "lemon", "red", "mint", "blue", "silver"}
	Emblems = []string{"star", "bolt", "heart", "crown", "gem", "moon", "rocket", "flower", "fish", "cat", "tower", "anchor"}
)

// Player is a saved player.
type Player struct {
	ID string
	saved.Player
}

// Who returns the player as someone to seat.
func (p *Player) Who() Who { return Who{ID: p.ID, Name: p.Name} }

// Roster is the saved players of a data folder.
type Roster struct{ Store *store.Store }

// All lists the players by name.
func (r Roster) All() (all []Player) {
	keys := map[string]string{}
	for id, p := range r.Store.Players().ByID {
		all, keys[id] = append(all, Player{id, p}), NameKey(p.Name)
	}
	slices.SortFunc(all, func(a, b Player) int {
		return cmp.Or(cmp.Compare(keys[a.ID], keys[b.ID]), cmp.Compare(a.ID, b.ID))
	})
	return all
}

// Get returns the player with an ID.
func (r Roster) Get(id string) (Player, bool) {
	p, found := r.Store.Players().ByID[id]
	return Player{id, p}, found
}

// Find returns the player with a name, by [SameName]. Of namesakes that an earlier release stored, it takes the one who is spelt so.
func (r Roster) Find(name string) (Player, bool) {
	namesakes := slices.DeleteFunc(r.All(), func(p Player) bool { return !SameName(p.Name, name) })
	if len(namesakes) == 0 {
		return Player{}, false
	}
	return namesakes[max(0, slices.IndexFunc(namesakes, func(p Player) bool { return p.Name == name }))], true
}

// Named returns the saved player with a name, or else a guest of that name.
func (r Roster) Named(name string) Who {
	if p, found := r.Find(name); found {
		return p.Who()
	}
	return Who{Name: CleanName(name)}
}

// checkName says in a sentence for the screen why a player cannot have a name.
func (r Roster) checkName(id, name string) error {
	switch other, taken := r.Find(name); {
	case name == "":
		return text.Errorf("A player needs a name")
	case utf8.RuneCountInString(name) > MaxName:
		return text.Errorf("A name has at most %d characters", MaxName)
	case taken && other.ID != id:
		return text.Errorf("There is already a player called %s", other.Name)
	}
	return nil
}

// Add saves a new player, with the colour and the emblem that the fewest others have. The settings may be nil.
func (r Roster) Add(name string, settings map[string]string) (Player, error) {
	name = CleanName(name)
	if err := r.checkName("", name); err != nil {
		return Player{}, err
	}
	uses := map[string]int{}
	for _, other := range r.Store.Players().ByID {
		uses[other.Colour]++
		uses[other.Emblem]++
	}
	rarest := func(looks []string) string {
		return slices.MinFunc(looks, func(a, b string) int { return uses[a] - uses[b] })
	}
	p := Player{strings.ToLower(rand.Text()[:12]), saved.Player{
		Name: name, Colour: rarest(Colours), Emblem: rarest(Emblems), Settings: settings, Rating: FirstRating,
	}}
	r.startCareer(p.ID)
	r.Store.ChangePlayers(func(all *saved.Players) { all.ByID[p.ID] = p.Player })
	return p, nil
}

// Rename keeps all else that is the player's.
func (r Roster) Rename(id, name string) error {
	if p, found := r.Get(id); found && p.Name == name {
		return nil
	}
	name = CleanName(name)
	if err := r.checkName(id, name); err != nil {
		return err
	}
	r.Change(id, func(p *saved.Player) { p.Name = name })
	return nil
}

// Change edits a player, if there is one with that ID.
func (r Roster) Change(id string, change func(*saved.Player)) {
	r.Store.ChangePlayers(func(all *saved.Players) { edit(all, id, change) })
}

// edit hands change a player whose maps are its own.
func edit(all *saved.Players, id string, change func(*saved.Player)) {
	p, found := all.ByID[id]
	if !found {
		return
	}
	p.Settings, p.Won, p.Lost, p.Best = copyOf(p.Settings), copyOf(p.Won), copyOf(p.Lost), copyOf(p.Best)
	change(&p)
	all.ByID[id] = p
}

func copyOf[V string | int](m map[string]V) map[string]V {
	own := map[string]V{}
	maps.Copy(own, m)
	return own
}

// Delete forgets a player. The others keep their ratings, and their matches against them count as against a guest.
func (r Roster) Delete(id string) {
	r.Store.ChangePlayers(func(all *saved.Players) {
		delete(all.ByID, id)
		for other := range all.ByID {
			edit(all, other, func(p *saved.Player) {
				for _, counts := range []map[string]int{p.Won, p.Lost} {
					add(counts, guestKey, counts[id])
					delete(counts, id)
				}
			})
		}
		if side := slices.Index(all.Seats[:], id); side >= 0 {
			all.Seats[side] = ""
		}
	})
	r.Store.Forget(id)
}
