package netplay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"isodrop/engine"
)

// Version is the protocol's. The link compares it, and tells both sides which is older. Raise it when a release
// cannot follow the last one's recorded conversation. A rule that is left out of the JSON when it is zero needs no
// new version: an older game plays until it meets the rule in use, and is then told to update.
const Version = 3

// Limits of what a peer may say.
const (
	maxMessage  = 32 << 10 // bytes
	maxName     = 40       // characters
	maxCount    = 1_000_000
	maxRating   = 9999
	maxWatchers = 8
	// maxPeople is the host, the watchers, a player, and one who has come to replace them.
	maxPeople = maxWatchers + 3
	maxTicket = 64 // bytes
	Greetings = 6
	// A match starts between 2020 and 2200.
	earliestDate, latestDate = 1_577_836_800, 7_258_118_400
)

// message is all that goes by the reliable stream, as JSON with exactly one field.
type message struct {
	Offer     *offer     `json:"offer,omitempty"`     // visitor to host
	Turn      *bool      `json:"turn,omitempty"`      // visitor to host: whether they want one
	Removed   *bool      `json:"removed,omitempty"`   // host to a visitor
	Lobby     *Lobby     `json:"lobby,omitempty"`     // host to all
	Start     *start     `json:"start,omitempty"`     // host to all
	Sum       *uint64    `json:"sum,omitempty"`       // between the players: the next checksum
	Feed      *feed      `json:"feed,omitempty"`      // host to watchers
	End       *end       `json:"end,omitempty"`       // between the players, and host to watchers
	Recording *recording `json:"recording,omitempty"` // between the players
	Greeting  *greeting  `json:"greeting,omitempty"`  // to the host, and from it to all
	TooOld    *bool      `json:"too_old,omitempty"`   // the sender has met something that it does not know
}

type offer struct {
	Seat     Seat   `json:"seat"`
	ReadyFor int    `json:"ready_for"` // a revision of the lobby, or 0
	Ticket   string `json:"ticket,omitzero"`
	Left     int    `json:"left,omitzero"` // see Visit
}

type start struct {
	Number  int          `json:"number"` // of the match in this room
	Setup   engine.Setup `json:"setup"`
	Players [2]int       `json:"players"` // their IDs
	Names   [2]string    `json:"names"`
	Kinds   [2]string    `json:"kinds"`
	Date    int64        `json:"date"` // seconds since 1970
	Tally   [2]int       `json:"tally"`
}

// refereed reports whether the host only stands between the players.
func (s *start) refereed() bool { return s.Players[0] != HostID }

// feed is the next confirmed frames, and the checksums that fall in them. An empty one says that the host is waiting.
type feed struct {
	Presses [2][]byte   `json:"presses"`
	Sums    []uint64    `json:"sums,omitempty"`
	Late    engine.Seat `json:"late,omitzero"` // the seat that is waited for, if any is
}

type end struct {
	Ending  Ending      `json:"ending"`
	Quitter engine.Seat `json:"quitter,omitempty"` // the seat that gave up, or left
	Both    bool        `json:"both,omitempty"`    // to a watcher: the other gave up too
	Frames  int         `json:"frames"`            // that count
	Sum     uint64      `json:"sum"`               // of the match after them
	First   int         `json:"first,omitempty"`   // frame at which Presses starts
	Presses []byte      `json:"presses,omitempty"` // the sender's that were not acknowledged
}

type recording struct {
	Part []byte `json:"part"`
	Last bool   `json:"last,omitempty"`
}

type greeting struct {
	From   int `json:"from"` // an ID
	Number int `json:"number"`
}

// parseMessage checks all that can be checked without knowing what was said before, and cleans the names.
func parseMessage(data []byte) (*message, error) {
	if len(data) > maxMessage {
		return nil, errors.New("a message that is too long")
	}
	m := new(message)
	if err := json.Unmarshal(data, m); err != nil {
		return nil, errors.New("a message that cannot be read")
	}
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if strict.Decode(new(message)) != nil {
		return nil, ErrWeAreOlder
	}
	present := []bool{
		m.Offer != nil, m.Lobby != nil, m.Start != nil, m.Sum != nil, m.Feed != nil,
		m.End != nil, m.Recording != nil, m.Greeting != nil, m.TooOld != nil, m.Turn != nil, m.Removed != nil,
	}
	if len(slices.DeleteFunc(present, func(is bool) bool { return !is })) != 1 {
		return nil, errors.New("a message that is not one thing")
	}
	return m, m.check()
}

func (m *message) check() error {
	switch {
	case m.Offer != nil:
		if m.Offer.Seat.clean(); len(m.Offer.Ticket) > maxTicket {
			return errors.New("a ticket that is too long")
		}
		return checkSetup(&engine.Setup{Rules: engine.Modern(), Players: [engine.MaxSeats]engine.Player{m.Offer.Seat.Player, m.Offer.Seat.Player}})
	case m.Lobby != nil:
		return m.Lobby.check()
	case m.Start != nil:
		s := m.Start
		for seat := range s.Names {
			s.Names[seat], s.Kinds[seat] = CleanName(s.Names[seat]), CleanName(s.Kinds[seat])
		}
		if s.Date < earliestDate || s.Date > latestDate {
			s.Date = earliestDate // a wrong clock is no reason not to play
		}
		return errors.Join(checkSetup(&s.Setup), within(0, maxCount, s.Number, s.Tally[0], s.Tally[1], s.Players[0], s.Players[1]))
	case m.Feed != nil:
		return within(0, 1, int(m.Feed.Late))
	case m.End != nil:
		if !slices.Contains([]Ending{Finished, GaveUp, Abandoned, Lost, Desync, Foul}, m.End.Ending) {
			return errors.New("an unknown ending")
		}
		return errors.Join(within(0, 1, int(m.End.Quitter)), within(0, maxFrames, m.End.Frames, m.End.First))
	case m.Greeting != nil:
		return errors.Join(within(HostID, maxCount, m.Greeting.From), within(0, Greetings-1, m.Greeting.Number))
	}
	return nil
}

func within(low, high int, values ...int) error {
	for _, v := range values {
		if v < low || v > high {
			return fmt.Errorf("%d where a number from %d to %d belongs", v, low, high)
		}
	}
	return nil
}

// onlineRules is versus with no items: one acts on the other board at once, and that board runs ahead of the news.
func onlineRules(rules engine.Rules) engine.Rules {
	rules.Items = engine.ItemRules{}
	return rules.ForMode(engine.Versus)
}

func checkSetup(s *engine.Setup) error {
	if s.Rules != onlineRules(s.Rules) || s.Crowded() {
		return errors.New("rules that are not for two players")
	}
	return s.Validate()
}

func (s *Seat) clean() {
	s.Name, s.Kind, s.Colour, s.Emblem = CleanName(s.Name), CleanName(s.Kind), CleanName(s.Colour), CleanName(s.Emblem)
	s.Rating = max(0, min(s.Rating, maxRating))
}

// CleanName makes a peer's name one short line of visible characters.
func CleanName(name string) string {
	runes := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) { // Persian and Indic names need the joiners
			return r
		}
		return -1
	}, name)))
	return strings.TrimSpace(string(runes[:min(len(runes), maxName)]))
}
