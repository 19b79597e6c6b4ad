package party

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party/tournament"
	"isodrop/engine/bot"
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
	kind = strings.TrimSpace(kind)
	level, doubtful := computerMeant(name)
	switch {
	case kind == "cpu":
		spec, err := seat.Parse(name)
		return saved.Entrant{Level: spec.Level()}, err
	case kind == "tbp" && hasDetail:
		return saved.Entrant{}, fmt.Errorf("%q is an outside bot, which cannot enter a party; use a name, or cpu:1 to cpu:10", name)
	case doubtful && level > 0:
		return saved.Entrant{}, fmt.Errorf("is %q a computer or a person? For the computer, write cpu:%d with commas round it; a person needs another name", name, level)
	case doubtful:
		return saved.Entrant{}, fmt.Errorf("is %q a computer or a person? For a computer, write cpu:1 to cpu:10; a person needs another name", name)
	case utf8.RuneCountInString(name) > players.MaxName:
		return saved.Entrant{}, fmt.Errorf("the name %q has more than %d characters", name, players.MaxName)
	}
	return saved.Entrant{Name: name}, nil
}

// computerName is a word for the computer and a number, however they are joined. "Ai" alone is a person's name.
//
//text:exempt a pattern
var computerName = func() *regexp.Regexp {
	const word, gap = `(?:cpu|computer|computadora?|ordenador|bot|电脑)`, `[^\pL\d]*`
	return regexp.MustCompile(`(?:^|[^\pL])(?:` + word + `|ai|com|comp)` + gap + `(?:(?:level|lvl|lv|l|nivel)` + gap + `)?(\d+)|^(\d+)` + gap + word + `$|^` + word + gap + `$`)
}()

// computerMeant reports whether a name looks like a slip for a computer. The level is 0 unless it names one that there is.
func computerMeant(name string) (level int, doubtful bool) {
	found := computerName.FindStringSubmatch(strings.ToLower(norm.NFKC.String(name)))
	if found == nil {
		return 0, false
	}
	level, _ = strconv.Atoi(found[1] + found[2])
	if level > bot.MaxLevel {
		level = 0
	}
	return level, true
}

func hasName(entrants []saved.Entrant, name string) bool {
	return slices.ContainsFunc(entrants, func(e saved.Entrant) bool { return players.SameName(e.Name, name) })
}
