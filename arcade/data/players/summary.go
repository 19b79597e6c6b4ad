package players

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/data/store"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// Summary is all that a player has done, as `isodrop players --json` prints it.
type Summary struct {
	Name       string     `json:"name"`
	Colour     string     `json:"colour"`
	Emblem     string     `json:"emblem"`
	Assist     int        `json:"assist"`
	NeedsHelp  bool       `json:"needs_help"`
	Rating     int        `json:"rating"`
	Won        int        `json:"won"`
	Lost       int        `json:"lost"`
	HeadToHead []Opponent `json:"head_to_head"` // the most matches first
	Records    []Best     `json:"records"`

	Career saved.Career `json:"career"`
}

// Opponent is a player's matches against someone.
type Opponent struct {
	Name string `json:"opponent"`
	Kind string `json:"kind"` // player, computer, online, guest or group
	Won  int    `json:"won"`
	Lost int    `json:"lost"`

	Level int `json:"-"` // of a computer, which the screens call by its character
}

// Best is a player's own record in a table of high scores.
type Best struct {
	store.Table
	Value int `json:"value"`
}

// Ranking lists the players from the highest rating down.
func (r Roster) Ranking() []Player {
	all := r.All()
	slices.SortStableFunc(all, func(a, b Player) int { return cmp.Compare(b.Rating, a.Rating) })
	return all
}

// Summarise names a player's opponents and tables.
func (r Roster) Summarise(p *Player) Summary {
	s := Summary{Name: p.Name, Colour: p.Colour, Emblem: p.Emblem, Rating: p.Rating, HeadToHead: []Opponent{}, Records: []Best{}}
	s.Assist, s.NeedsHelp = p.Help().Assist, p.Help().Needed
	s.Won, s.Lost = p.Matches()
	s.Career = r.Career(p.ID)
	s.Career.Lead, s.Career.Evened = 0, nil // the game's own bookkeeping
	met := copyOf(p.Won)
	maps.Copy(met, p.Lost)
	for key := range met {
		opponent := r.opponent(key)
		opponent.Won, opponent.Lost = p.Won[key], p.Lost[key]
		s.HeadToHead = append(s.HeadToHead, opponent)
	}
	slices.SortFunc(s.HeadToHead, func(a, b Opponent) int {
		return cmp.Or(cmp.Compare(b.Won+b.Lost, a.Won+a.Lost), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
	})
	for _, key := range slices.Sorted(maps.Keys(p.Best)) {
		mode, rules, _ := strings.Cut(replay.PlainText(key), "/")
		s.Records = append(s.Records, Best{store.Table{Mode: engine.Mode(mode), Rules: rules}, p.Best[key]})
	}
	return s
}

func (r Roster) opponent(key string) Opponent {
	if p, found := r.Get(key); found {
		return Opponent{Name: p.Name, Kind: "player"}
	}
	if name, remote := strings.CutPrefix(key, onlineKey); remote {
		return Opponent{Name: text.Format("%s (online)", text.Name(CleanName(name))), Kind: "online"}
	}
	if digits, computer := strings.CutPrefix(key, computerKey); computer {
		level, _ := strconv.Atoi(digits)
		return Opponent{Name: text.Format("CPU %d", level), Kind: "computer", Level: level}
	}
	if key == groupKey {
		return Opponent{Name: text.T("Three or four boards"), Kind: groupKey}
	}
	return Opponent{Name: text.T("Guests"), Kind: guestKey}
}

func bestKey(table store.Table) string { return string(table.Mode) + "/" + table.Rules }

// Best is a saved player's own record in a table, or 0.
func (r Roster) Best(id string, table store.Table) int {
	p, _ := r.Get(id)
	return p.Best[bestKey(table)]
}

// NoteBest keeps a value as a saved player's own record if it beats their last, and reports whether it did.
func (r Roster) NoteBest(id string, table store.Table, value int) bool {
	key := bestKey(table)
	p, found := r.Get(id)
	last, had := p.Best[key]
	better := value > last
	if had && table.Mode.Ranking() == engine.ByTime {
		better = value < last
	}
	if !found || value <= 0 || !better {
		return false
	}
	r.Change(id, func(p *saved.Player) { p.Best[key] = value })
	return true
}

// Summaries lists the saved players from the highest rating down.
func (r Roster) Summaries() []Summary {
	all := []Summary{}
	for _, p := range r.Ranking() {
		all = append(all, r.Summarise(&p))
	}
	return all
}
