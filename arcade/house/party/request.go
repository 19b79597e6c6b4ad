package party

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party/tournament"
	"isodrop/engine/bot/seat"
)

// Request is a party as the command line asks for it.
type Request struct {
	format   string // "" if it is not given
	entrants []saved.Entrant
}

// ParseRequest reads a list such as "Ana,Bo,cpu:4", and a format that may be "".
//
//text:exempt for the terminal
func ParseRequest(list, format string) (Request, error) {
	r := Request{format: strings.ToLower(strings.TrimSpace(format))}
	if r.format != "" && !slices.Contains(tournament.Formats, r.format) {
		return r, fmt.Errorf("there is no format %q; use knockout, league or king", format)
	}
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '，' }) {
		e, err := parseEntrant(players.CleanName(name))
		switch {
		case err != nil:
			return r, err
		case e.Level == 0 && e.Name == "":
		case e.Level == 0 && hasName(r.entrants, e.Name):
			return r, fmt.Errorf("--party has %q twice; give each person a name of their own", e.Name)
		default:
			r.entrants = append(r.entrants, e)
		}
	}
	if n := len(r.entrants); n < tournament.MinEntrants || n > tournament.MaxEntrants {
		return r, fmt.Errorf("--party takes %d to %d entrants with commas between them, as in Ana,Bo,cpu:4; this list has %d",
			tournament.MinEntrants, tournament.MaxEntrants, n)
	}
	return r, nil
}

//text:exempt for the terminal
func parseEntrant(name string) (saved.Entrant, error) {
	kind, _, hasDetail := strings.Cut(strings.ToLower(name), ":")
	switch kind = strings.TrimSpace(kind); {
	case kind == "cpu":
		spec, err := seat.Parse(name)
		return saved.Entrant{Level: spec.Level()}, err
	case kind == "tbp" && hasDetail:
		return saved.Entrant{}, fmt.Errorf("%q is an outside bot, which cannot enter a party; use a name, or cpu:1 to cpu:10", name)
	case utf8.RuneCountInString(name) > players.MaxName:
		return saved.Entrant{}, fmt.Errorf("the name %q has more than %d characters", name, players.MaxName)
	}
	return saved.Entrant{Name: name}, nil
}

func hasName(entrants []saved.Entrant, name string) bool {
	return slices.ContainsFunc(entrants, func(e saved.Entrant) bool { return players.SameName(e.Name, name) })
}
