package party_test

import (
	"fmt"
	"slices"
	"testing"
	"unicode"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// spell returns the presses that type a name on the grid, each by the shortest way.
func spell(name string) (presses []string) {
	var at pages.GridKey
	walk := func(by, round int, forward, back string) {
		if by = (by + round) % round; by > round/2 {
			by, forward = round-by, back
		}
		presses = append(presses, slices.Repeat([]string{forward}, by)...)
	}
	for _, letter := range name {
		for row, letters := range pages.LetterRows {
			if column := slices.Index(letters, unicode.ToLower(letter)); column >= 0 {
				walk(column-at.Column, pages.GridColumns, "Pad Right", "Pad Left")
				walk(row-at.Row, pages.GridRows, "Pad Down", "Pad Up")
				at, presses = pages.GridKey{Row: row, Column: column}, append(presses, "Pad A")
			}
		}
	}
	return append(presses, "Pad Start")
}

func TestSeveralPeopleTypeTheirNamesAtOnce(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").Plug(1, 2, 3).Tap("Escape").Choose("Entrants", "Add names")
	typing := [][]string{spell("Sophie"), spell("Émile"), append([]string{"Pad A", "Pad B"}, spell("Zoë")...)}
	apptest.Want(t, "presses for Sophie", len(typing[0]), 29)
	for i := range 60 {
		for pad, presses := range typing {
			if i < len(presses) {
				c.TapOn(input.Device(pad+1), presses[i]).Wait(6)
			}
		}
	}
	c.Write("ana").Tap("Return").On("name")
	apptest.Want(t, "a name that is taken stays", c.See().Entry.Typists[3].Text, "ana")
	var names []string
	for _, e := range c.Store.Party().Entrants[3:] {
		names = append(names, e.Name)
	}
	apptest.Want(t, "entered", fmt.Sprint(slices.Sorted(slices.Values(names))), "[Sophie Zoë Émile]")
	c.Tap("Escape").On("entrants")
}

func TestDoneLosesNoNameThatIsStillBeingTyped(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").Plug(1, 2).Tap("Escape").Choose("Entrants", "Add names")
	presses := spell("Di")
	c.TapOn(1, presses[:len(presses)-1]...).Write("Ed").Tap("Escape").On("entrants")
	var names []string
	for _, e := range c.Store.Party().Entrants {
		names = append(names, e.Name)
	}
	apptest.Want(t, "entered", fmt.Sprint(names), "[Ana Bo Cy Di Ed]")
}
