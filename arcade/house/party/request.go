package party

import (
	"cmp"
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
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
)

// Terms is how the command line asks for a party to be played. What it leaves out is zero.
type Terms struct {
	Format, Game string
	Boards       *int
}

// Request is a party as the command line asks for it.
type Request struct {
	Terms
	entrants []saved.Entrant
}

// draft has no entrants yet. Heats and party games are one round each, since they are longer than a duel's.
func (r *Request) draft() saved.Party {
	d := saved.Party{Format: cmp.Or(r.Format, tournament.Knockout), Game: r.Game, Lives: usualLives, Heats: usualHeats}
	if r.Boards != nil {
		d.Boards = *r.Boards
	}
	if d.Boards > 2 || gameOf(&d) != string(engine.Versus) {
		d.Rounds = 1
	}
	return d
}

// describes reports whether a party is the one that is asked for, perhaps shuffled since.
func (r *Request) describes(t *tournament.Tournament, entrants []saved.Entrant) bool {
	founders, game := t.Entrants[:t.Founders], gameOf(&t.Party)
	return cmp.Or(r.Format, t.Format) == t.Format && cmp.Or(r.Game, game) == game && (r.Boards == nil || *r.Boards == t.HeatSize()) &&
		len(founders) == len(entrants) && !slices.ContainsFunc(entrants, func(e saved.Entrant) bool { return !hasName(founders, e.Name) })
}

// ParseRequest reads a list such as "Ana,Bo,cpu:4".
//
//text:exempt for the terminal
func ParseRequest(list string, terms Terms) (Request, error) {
	r := Request{Terms: terms}
	r.Format, r.Game = strings.ToLower(strings.TrimSpace(r.Format)), strings.ToLower(strings.TrimSpace(r.Game))
	switch {
	case r.Format != "" && !slices.Contains(tournament.Formats, r.Format):
		return r, fmt.Errorf("there is no format %q; use knockout, league, king or cup", terms.Format)
	case r.Game != "" && !slices.Contains(tournament.Games(), r.Game):
		return r, fmt.Errorf("a party cannot play %q; leave out --mode, or use one of %s", terms.Game, strings.Join(tournament.Games(), ", "))
	case r.Boards != nil && (*r.Boards < tournament.MinBoards || *r.Boards > tournament.MaxBoards):
		return r, fmt.Errorf("--boards is how many play at once, from %d to %d; it cannot be %d", tournament.MinBoards, tournament.MaxBoards, *r.Boards)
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
