package tournament

import (
	"math/rand/v2"
	"slices"
	"testing"

	"isodrop/arcade/data/saved"
)

// playWithSurprises plays a party to its end while people come and leave and results are undone.
func playWithSurprises(t *testing.T, party *Tournament, luck *rand.Rand) {
	t.Helper()
	for surprises := 6; !party.Over(); {
		if surprises == 0 || luck.IntN(3) > 0 {
			playNext(t, party, luck, saved.Played)
			continue
		}
		switch surprises--; luck.IntN(3) {
		case 0:
			party.Enter(saved.Entrant{Name: "Late"})
		case 1:
			party.Leave(luck.IntN(len(party.Entrants)))
		default:
			party.Undo()
		}
	}
}

// placesOf lists where an entrant finished in each of their matches, from 0, and how many played it.
func placesOf(party *Tournament, entrant int) (places, sizes []int) {
	for i := range party.Steps {
		if s := &party.Steps[i]; slices.Contains(s.Sides, entrant) {
			places, sizes = append(places, slices.Index(Order(s), entrant)), append(sizes, len(s.Sides))
		}
	}
	return places, sizes
}

// promises is what each format holds to for someone who is there at the end, going by the stored steps alone.
var promises = map[string]func(party *Tournament, e int) bool{
	Cup: func(party *Tournament, e int) bool { // the founders play every heat, and a latecomer at least one
		places, _ := placesOf(party, e)
		return len(places) >= party.Heats || e >= party.Founders && len(places) > 0
	},
	League: func(party *Tournament, e int) bool { // everyone meets everyone
		return !slices.ContainsFunc(party.present(), func(other int) bool {
			return !slices.ContainsFunc(party.Steps, func(s saved.Step) bool { return slices.Contains(s.Sides, e) && slices.Contains(s.Sides, other) })
		})
	},
	Knockout: func(party *Tournament, e int) bool { // nobody plays on from the worse half of a match
		places, sizes := placesOf(party, e)
		for i := range len(places) - 1 {
			if 2*places[i] >= sizes[i] {
				return false
			}
		}
		return e == party.Ranking()[0] || len(places) > 0 && places[len(places)-1] > 0
	},
	King: func(party *Tournament, e int) bool { // all but the champion use up their lives
		places, _ := placesOf(party, e)
		lost := len(without(places, 0))
		if e == party.Ranking()[0] {
			return lost < party.Lives
		}
		return lost == party.Lives || e >= party.Founders && lost > 0 && lost < party.Lives
	},
}

func TestEachFormatKeepsItsPromiseThroughLatecomersLeaversAndUndo(t *testing.T) {
	everyParty(t, func(t *testing.T, party *Tournament, luck *rand.Rand) {
		playWithSurprises(t, party, luck)
		champion(t, party)
		if len(party.present()) < 2 {
			return // won because all the others left
		}
		for _, e := range party.present() {
			if !promises[party.Format](party, e) {
				t.Fatalf("not for entrant %d, after %+v", e, party.Steps)
			}
		}
	})
}
