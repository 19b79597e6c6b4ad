package players

import (
	"math"
	"strconv"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// Ratings are Elo's: 400 points more means ten wins to one.
const (
	FirstRating = 1000

	pointsPerLevel  = 250 // of the computer, whose level 3 has FirstRating
	pointsPerAssist = 150 // that a step of assist makes up for
	mostAtStake     = 40
	newcomerGames   = 10 // in which twice as much is at stake
)

const (
	guestKey    = "guest"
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

// ComputerRating is fixed for each level. An outside bot, of level 0, has a new player's.
func ComputerRating(level int) int {
	if level == 0 {
		return FirstRating
	}
	return FirstRating + (level-3)*pointsPerLevel
}

// EvenDial is the assist that makes up for the left side's lower rating, or below 0 for the right's.
// It allows for the sides' attack, and takes the place of their own assist.
func EvenDial(ratings [2]int, sides [engine.MaxSeats]engine.Player) int {
	sides[0].Assist, sides[1].Assist = 0, 0
	behind := ratings[1] + worth(&sides[1]) - ratings[0] - worth(&sides[0])
	return int(math.Round(float64(behind) / pointsPerAssist))
}

// Receipt is what a match did to the saved players.
type Receipt struct {
	Sides  [2]Who
	Winner engine.Seat
	Points [2]int // of rating, gained or lost
}

// Record counts a finished versus match for the saved players in it.
func (r Roster) Record(sides [2]Who, winner engine.Seat, played [engine.MaxSeats]engine.Player) Receipt {
	receipt := r.Rate(sides, winner, played)
	if winner != engine.NoSeat {
		r.Store.ChangePlayers(func(all *saved.Players) { enter(all, &receipt, 1) })
	}
	return receipt
}

// TakeBack undoes [Roster.Record], and returns the receipt of a match with no result.
func (r Roster) TakeBack(receipt Receipt) Receipt {
	if receipt.Winner != engine.NoSeat {
		r.Store.ChangePlayers(func(all *saved.Players) { enter(all, &receipt, -1) })
	}
	return Receipt{Sides: receipt.Sides, Winner: engine.NoSeat}
}

// Rated reports whether a match moves a side's rating. It does not against a guest, nor if either side has the hint.
func (r Roster) Rated(sides [2]Who, side engine.Seat, played [engine.MaxSeats]engine.Player) bool {
	_, found := r.Get(sides[side].ID)
	_, rated := r.Rating(sides[1-side])
	return found && rated && !played[0].Hint && !played[1].Hint
}

// Rate says what a match is worth, allowing for the handicaps that it was played with, and changes nothing.
func (r Roster) Rate(sides [2]Who, winner engine.Seat, played [engine.MaxSeats]engine.Player) Receipt {
	receipt := Receipt{Sides: sides, Winner: winner}
	if winner == engine.NoSeat {
		return receipt
	}
	for side, who := range engine.BySeat(sides[:]) {
		if !r.Rated(sides, side, played) {
			continue
		}
		p, _ := r.Get(who.ID)
		other, _ := r.Rating(sides[1-side])
		lead := p.Rating + worth(&played[side]) - other - worth(&played[1-side])
		surprise := -1 / (1 + math.Pow(10, -float64(lead)/400))
		if side == winner {
			surprise++
		}
		if won, lost := p.Matches(); won+lost < newcomerGames {
			surprise *= 2
		}
		receipt.Points[side] = int(math.Round(mostAtStake * surprise))
	}
	return receipt
}

// worth is the rating that a handicap makes up for.
func worth(p *engine.Player) int { return p.AttackPercent - 100 + p.Assist*pointsPerAssist }

// enter counts a match, or with a sign of -1 takes it back, even after later ones.
func enter(all *saved.Players, receipt *Receipt, sign int) {
	for side, who := range engine.BySeat(receipt.Sides[:]) {
		opponent := receipt.Sides[1-side]
		if _, found := all.ByID[opponent.ID]; !found {
			opponent.ID = ""
		}
		edit(all, who.ID, func(p *saved.Player) {
			counts := p.Lost
			if side == receipt.Winner {
				counts = p.Won
			}
			add(counts, opponent.key(), sign)
			p.Rating += sign * receipt.Points[side]
		})
	}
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

// Against counts the matches against one opponent. All guests count as one.
func (p *Player) Against(w Who) (won, lost int) { return p.Won[w.key()], p.Lost[w.key()] }
