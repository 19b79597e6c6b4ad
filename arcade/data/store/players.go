package store

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// PlayersFile holds the saved players.
const PlayersFile = "players.json"

type players saved.Players

var _ contents[players] = players{}

func (v players) checked() (players, bool) {
	for id, p := range v.ByID {
		if words := id + p.Name + p.Colour + p.Emblem; id == "" || p.Name == "" || words != replay.PlainText(words) {
			return players{}, false
		}
	}
	return v, !slices.ContainsFunc(v.Party.Matches, func(m saved.CountedMatch) bool { return m.Winner != 0 && m.Winner != 1 && m.Places[2] == 0 })
}

func samePlayer(a, b saved.Player) bool {
	return a.Name == b.Name && a.Colour == b.Colour && a.Emblem == b.Emblem && a.Rating == b.Rating &&
		maps.Equal(a.Settings, b.Settings) && maps.Equal(a.Won, b.Won) && maps.Equal(a.Lost, b.Lost) && maps.Equal(a.Best, b.Best)
}

func sameCounted(a, b saved.Counted) bool {
	return a.Party == b.Party && slices.Equal(a.Matches, b.Matches)
}

func (v players) rebased(base, theirs players) players {
	merged := players{ByID: rebaseMapFunc(v.ByID, base.ByID, theirs.ByID, samePlayer), Seats: pick(v.Seats, base.Seats, theirs.Seats)}
	merged.Party = rebaseCounted(v.Party, base.Party, theirs.Party)
	for id, mine := range v.ByID {
		was, known := base.ByID[id]
		if now, kept := theirs.ByID[id]; known && kept {
			merged.ByID[id] = rebasePlayer(mine, was, now)
		}
	}
	for id, mine := range v.ByID {
		if mine.Name != base.ByID[id].Name {
			merged.tellApart(id)
		}
	}
	return merged
}

// tellApart numbers a player whose name another copy of the game has given to someone else meanwhile.
func (v players) tellApart(id string) {
	p := v.ByID[id]
	name := p.Name
	for number := 2; v.hasNamesake(id, p.Name); number++ {
		p.Name = name + " " + strconv.Itoa(number)
	}
	v.ByID[id] = p
}

func (v players) hasNamesake(id, name string) bool {
	for other, p := range v.ByID {
		if other != id && strings.EqualFold(p.Name, name) {
			return true
		}
	}
	return false
}

// rebasePlayer adds up the matches that two copies of the game have counted.
func rebasePlayer(mine, base, theirs saved.Player) saved.Player {
	return saved.Player{
		Name: pick(mine.Name, base.Name, theirs.Name), Colour: pick(mine.Colour, base.Colour, theirs.Colour),
		Emblem: pick(mine.Emblem, base.Emblem, theirs.Emblem), Rating: theirs.Rating + mine.Rating - base.Rating,
		Settings: rebaseMap(mine.Settings, base.Settings, theirs.Settings), Best: rebaseBests(mine.Best, base.Best, theirs.Best),
		Won: rebaseCounts(mine.Won, base.Won, theirs.Won), Lost: rebaseCounts(mine.Lost, base.Lost, theirs.Lost),
	}
}

// rebaseBests keeps the better of two records that were set in the same table.
func rebaseBests(mine, base, theirs map[string]int) map[string]int {
	bests := rebaseMap(mine, base, theirs)
	for key, ours := range bests {
		mode, _, _ := strings.Cut(key, "/")
		if other := theirs[key]; other != base[key] && other > 0 && (Table{Mode: engine.Mode(mode)}).compare(other, ours) < 0 {
			bests[key] = other
		}
	}
	return bests
}

func rebaseCounts(mine, base, theirs map[string]int) map[string]int {
	sums := map[string]int{}
	maps.Copy(sums, theirs)
	for key, n := range mine {
		sums[key] += n
	}
	for key, n := range base {
		sums[key] -= n
	}
	maps.DeleteFunc(sums, func(_ string, n int) bool { return n <= 0 })
	return sums
}

// Players returns the saved players, which the caller must not change.
func (s *Store) Players() saved.Players { return saved.Players(s.players.get(s)) }

// ChangePlayers stores what edit makes of the saved players. It may change ByID, but must replace any other map or slice.
// Nothing is written if nothing has changed, or if the result would not read back.
func (s *Store) ChangePlayers(edit func(*saved.Players)) {
	s.players.update(s, func(v *players) bool {
		before := *v
		v.ByID = map[string]saved.Player{}
		maps.Copy(v.ByID, before.ByID)
		edit((*saved.Players)(v))
		_, ok := v.checked()
		return ok && (v.Seats != before.Seats || !sameCounted(v.Party, before.Party) || !maps.EqualFunc(v.ByID, before.ByID, samePlayer))
	})
}
