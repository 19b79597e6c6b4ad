package players

import (
	"cmp"
	"strconv"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// Help is someone's answer to "Who needs help?", with the assist that it has come to.
type Help struct {
	Needed bool // the assist adjusts itself; otherwise it stays as it was set
	Assist int
}

// The names of its settings, for a side and for a saved player.
const (
	neededKey = "needs_help"
	assistKey = "assist"
)

// Any reports whether it is any help at all.
func (h Help) Any() bool { return h != Help{} }

// Settings is the change that gives a side this help.
func (h Help) Settings(side engine.Seat) map[string]string {
	return map[string]string{
		config.PlayerKey(side, neededKey): strconv.FormatBool(h.Needed), config.PlayerKey(side, assistKey): strconv.Itoa(h.Assist),
	}
}

// Help is the player's own, wherever they sit.
func (p *Player) Help() Help {
	assist, _ := strconv.Atoi(p.Settings[assistKey]) // none is 0
	return Help{Needed: p.Settings[neededKey] == "true", Assist: max(0, min(assist, engine.MaxAssist))}
}

// SetHelp changes a saved player's.
func (r Roster) SetHelp(id string, h Help) {
	r.Change(id, func(p *saved.Player) {
		p.Settings[neededKey], p.Settings[assistKey] = strconv.FormatBool(h.Needed), strconv.Itoa(h.Assist)
	})
}

// Fortune is how a game went for one player.
type Fortune int

// The fortunes.
const (
	Routed Fortune = iota - 2 // lost a match of several rounds, and won none
	Lost
	Neither
	Won
)

// A lead is wins less losses. It stays between these, so that a bad evening is not owed for ever.
const (
	leastLead = -5
	clearLead = 2
)

// After returns the help and the lead that follow a game. A loss adds a step, and a rout two.
// A win takes one away only with a clear lead.
func (h Help) After(fortune Fortune, lead int) (Help, int) {
	if !h.Needed {
		return h, lead
	}
	lead = max(leastLead, min(lead+cmp.Compare(fortune, Neither), clearLead))
	if fortune < Neither || fortune == Won && lead == clearLead {
		h.Assist = max(0, min(h.Assist-int(fortune), engine.MaxAssist))
	}
	return h, lead
}

// guest tells apart those who are not saved. One with no name is known by their side.
type guest struct {
	name string
	side engine.Seat
}

// Adapt returns the help that follows a game for whoever has a side, and remembers their lead: a guest's for this run.
func (s *Seats) Adapt(side engine.Seat, h Help, fortune Fortune) Help {
	who := s.Who(side)
	if who.ID != "" {
		s.ChangeCareer(who.ID, func(c *saved.Career) { h, c.Lead = h.After(fortune, c.Lead) })
		return h
	}
	key := guest{name: who.Name}
	if who.Name == "" {
		key.side = side
	}
	if s.leads == nil {
		s.leads = map[guest]int{}
	}
	h, s.leads[key] = h.After(fortune, s.leads[key])
	return h
}

// ShowsRating is the player's own choice. Until they make one it is false for a beginner, who has help or is in their first matches.
func (p *Player) ShowsRating() bool {
	if choice, made := p.Settings[ratingKey]; made {
		return choice == "true"
	}
	return !p.Help().Any() && !p.newcomer()
}

const ratingKey = "show_rating"

// ShowRating makes that choice.
func (r Roster) ShowRating(id string, show bool) {
	r.Change(id, func(p *saved.Player) { p.Settings[ratingKey] = strconv.FormatBool(show) })
}
