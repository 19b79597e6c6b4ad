package players

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
	"isodrop/engine/bot"
)

// Ratings are Elo's: 400 points more means ten wins to one.
const (
	FirstRating = 1000

	firstLevel      = 3   // of the computer, which has FirstRating
	pointsPerAssist = 250 // that a step of assist makes up for: seven steps make level 2 a match for level 6
	mostAtStake     = 40
	newcomerGames   = 10 // in which twice as much is at stake
)

const (
	guestKey    = "guest"
	groupKey    = "group"
	computerKey = "cpu:"
	onlineKey   = "online:"
)

// Who takes a side: a saved player, a computer, or else a guest.
// The zero value is the guest whom the side's settings describe.
type Who struct {
	ID    string `json:"id,omitempty"`    // of a saved player
	Name  string `json:"name,omitempty"`  // of a guest, or of a saved player who has since been deleted
	Level int    `json:"level,omitempty"` // of a computer
	// Rating is that of a player who is saved on another machine, as it tells us.
	Rating int `json:"rating,omitempty"`
}

// key is what an opponent's results are counted under.
func (w Who) key() string {
	switch {
	case w.ID != "":
		return w.ID
	case w.Level > 0:
		return computerKey + strconv.Itoa(w.Level)
	case w.Rating > 0:
		return onlineKey + CleanName(w.Name)
	}
	return guestKey
}

// spelt returns a key, but for someone online the spelling under which a player first met them.
func spelt(p *saved.Player, key string) string {
	if !strings.HasPrefix(key, onlineKey) || p.Won[key]+p.Lost[key] > 0 {
		return key
	}
	for _, known := range slices.Concat(slices.Sorted(maps.Keys(p.Won)), slices.Sorted(maps.Keys(p.Lost))) {
		if SameName(known, key) {
			return known
		}
	}
	return key
}

// Rating returns false for a guest, with the rating that a new player has.
func (r Roster) Rating(w Who) (rating int, rated bool) {
	if w.Level > 0 {
		return ComputerRating(w.Level), true
	}
	if w.Rating > 0 {
		return w.Rating, true
	}
	if p, found := r.Get(w.ID); found {
		return p.Rating, true
	}
	return FirstRating, false
}

// roundsWon is how many rounds of 100 each level from 2 up wins against the one below. docs/balance.md has the method.
var roundsWon = [bot.MaxLevel - 1]float64{84, 89, 86, 99, 94, 88, 93, 100, 99}

// aboveLevelOne adds up the gaps that give those results. One more win for each side keeps a clean sweep finite.
func aboveLevelOne(level int) (points int) {
	for _, won := range roundsWon[:min(level, bot.MaxLevel)-1] {
		points += 10 * int(math.Round(40*math.Log10((won+1)/(100-won+1))))
	}
	return points
}

// ComputerRating is fitted to measured games. An outside bot, of level 0, has a new player's.
func ComputerRating(level int) int {
	if level <= 0 {
		return FirstRating
	}
	return FirstRating + aboveLevelOne(level) - aboveLevelOne(firstLevel)
}

// EvenDial is the assist that makes up for the left side's lower rating, or below 0 for the right's.
// It allows for the sides' attack, and takes the place of their own assist.
func EvenDial(ratings [2]int, sides [engine.MaxSeats]engine.Player) int {
	sides[0].Assist, sides[1].Assist = 0, 0
	behind := ratings[1] + worth(&sides[1]) - ratings[0] - worth(&sides[0])
	return int(math.Round(float64(behind) / pointsPerAssist))
}

// Sides is who has each seat of a match.
type Sides = [engine.MaxSeats]Who

// Places is where each seat finished, from 1. It is 0 for an empty seat, and for all if the match had no result.
type Places = [engine.MaxSeats]int

// DuelPlaces returns the places of two seats, given the winner or [engine.NoSeat].
func DuelPlaces(winner engine.Seat) (places Places) {
	if winner != engine.NoSeat {
		places[winner], places[1-winner] = 1, 2
	}
	return places
}

// Receipt is what a match did to the saved players.
type Receipt struct {
	Sides  Sides
	Places Places
	Points [engine.MaxSeats]int // of rating, gained or lost
}

// Record counts a finished match for the saved players in it.
func (r Roster) Record(sides Sides, places Places, played *engine.Setup) Receipt {
	receipt := r.Rate(sides, places, played)
	if places != (Places{}) {
		r.Store.ChangePlayers(func(all *saved.Players) { enter(all, &receipt, 1) })
	}
	return receipt
}

// TakeBack undoes [Roster.Record], and returns the receipt of a match with no result.
func (r Roster) TakeBack(receipt Receipt) Receipt {
	if receipt.Places != (Places{}) {
		r.Store.ChangePlayers(func(all *saved.Players) { enter(all, &receipt, -1) })
	}
	return Receipt{Sides: receipt.Sides}
}

// Rated reports whether a match moves a side's rating. It does not against guests, in a party game, nor if anyone has the hint.
func (r Roster) Rated(sides Sides, side engine.Seat, played *engine.Setup) bool {
	_, found := r.Get(sides[side].ID)
	hinted := slices.ContainsFunc(played.Players[:played.Seats()], func(p engine.Player) bool { return p.Hint })
	return found && !hinted && !played.Rules.Contest.On() && len(r.ratedOpponents(sides, side, played)) > 0
}

func (r Roster) ratedOpponents(sides Sides, side engine.Seat, played *engine.Setup) (opponents []engine.Seat) {
	for other := range played.Seats() {
		if _, rated := r.Rating(sides[other]); rated && !played.Team(side).Has(other) {
			opponents = append(opponents, other)
		}
	}
	return opponents
}

// Rate says what a match is worth, allowing for the handicaps that it was played with, and changes nothing.
// With several opponents it is the average of a duel with each, won by the better place.
// Help counts against a win, but never against anyone else: a loss with it costs what it would without.
func (r Roster) Rate(sides Sides, places Places, played *engine.Setup) Receipt {
	receipt := Receipt{Sides: sides, Places: places}
	for side := range played.Seats() {
		if places[side] == 0 || !r.Rated(sides, side, played) {
			continue
		}
		opponents, surprise, own := r.ratedOpponents(sides, side, played), 0.0, played
		if opponentFirst(places, side, played) {
			own = withoutHelp(*played)
		}
		for _, other := range opponents {
			lead := r.teamStrength(sides, side, own) - r.teamStrength(sides, other, played)
			score := float64(1+cmp.Compare(places[other], places[side])) / 2
			surprise += (score - 1/(1+math.Pow(10, -lead/400))) / float64(len(opponents))
		}
		p, _ := r.Get(sides[side].ID)
		if p.newcomer() {
			surprise *= 2
		}
		receipt.Points[side] = int(math.Round(mostAtStake * surprise))
	}
	return receipt
}

// opponentFirst reports whether an opponent is in first place.
func opponentFirst(places Places, side engine.Seat, played *engine.Setup) bool {
	for other := range played.Seats() {
		if places[other] == 1 && !played.Team(side).Has(other) {
			return true
		}
	}
	return false
}

func withoutHelp(setup engine.Setup) *engine.Setup {
	for side := range setup.Players {
		p := &setup.Players[side]
		p.Assist, p.AttackPercent = 0, min(p.AttackPercent, 100)
	}
	return &setup
}

// teamStrength is the average rating of a side's team, with their handicaps.
func (r Roster) teamStrength(sides Sides, side engine.Seat, played *engine.Setup) float64 {
	team, total := played.Team(side), 0
	for _, mate := range team.List() {
		rating, _ := r.Rating(sides[mate])
		total += rating + worth(&played.Players[mate])
	}
	return float64(total) / float64(team.Len())
}

// worth is the rating that a handicap makes up for.
func worth(p *engine.Player) int { return p.AttackPercent - 100 + p.Assist*pointsPerAssist }

// enter counts a match, or with a sign of -1 takes it back, even after later ones.
func enter(all *saved.Players, receipt *Receipt, sign int) {
	for side, who := range engine.BySeat(receipt.Sides[:]) {
		if receipt.Places[side] == 0 {
			continue
		}
		edit(all, who.ID, func(p *saved.Player) {
			counts := p.Lost
			if receipt.Places[side] == 1 {
				counts = p.Won
			}
			add(counts, spelt(p, receipt.opponentKey(all, side)), sign)
			p.Rating += sign * receipt.Points[side]
		})
	}
}

// opponentKey is what a side's result is counted under. All matches of more than two count as against one opponent.
func (receipt *Receipt) opponentKey(all *saved.Players, side engine.Seat) string {
	if receipt.Places[2] > 0 {
		return groupKey
	}
	opponent := receipt.Sides[1-side]
	if _, found := all.ByID[opponent.ID]; !found {
		opponent.ID = ""
	}
	return opponent.key()
}

func add(counts map[string]int, key string, n int) {
	if counts[key] += n; counts[key] <= 0 {
		delete(counts, key)
	}
}

// Matches counts those against all opponents.
func (p *Player) Matches() (won, lost int) {
	for _, n := range p.Won {
		won += n
	}
	for _, n := range p.Lost {
		lost += n
	}
	return won, lost
}

func (p *Player) newcomer() bool {
	won, lost := p.Matches()
	return won+lost < newcomerGames
}

// Against counts the matches against one opponent. All guests count as one.
func (p *Player) Against(w Who) (won, lost int) {
	key := spelt(&p.Player, w.key())
	return p.Won[key], p.Lost[key]
}
