package kiosk

import (
	"slices"

	"isodrop/arcade/screen/locale"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
)

// guestLanguage is the language of one visit. It is never saved.
type guestLanguage struct {
	languages   *locale.Switch
	chosen      string // "" is the owner's
	ownersInUse bool   // while the operator's menu is open
}

// offer is every language in its own name, so that finding one takes no other.
func (g *guestLanguage) offer() pages.Languages {
	var offer pages.Languages
	for i, l := range g.languages.Offered() {
		if offer.Names = append(offer.Names, l.Name); l == text.InUse() {
			offer.InUse = i
		}
	}
	return offer
}

// rows is a button that names the next languages and goes on to the first, if there are any.
func (g *guestLanguage) rows() []ui.Item {
	const mostNames = 2 // a third is cut short in portrait
	offer := g.offer()
	if len(offer.Names) < 2 {
		return nil
	}
	others := slices.Concat(offer.Names[offer.InUse+1:], offer.Names[:offer.InUse])
	return []ui.Item{ui.Button(text.Facts(others[:min(len(others), mostNames)]...), text.T("Language"), func() { g.step(1) })}
}

// step goes to the next language or the one before, and reports whether there was another.
func (g *guestLanguage) step(by int) bool {
	offered := g.languages.Offered()
	if len(offered) < 2 {
		return false
	}
	g.choose(offered[(g.offer().InUse+by+len(offered))%len(offered)].Code)
	return true
}

func (g *guestLanguage) endVisit() { g.choose("") }

func (g *guestLanguage) useOwners(toOperator bool) {
	if g.ownersInUse != toOperator {
		g.ownersInUse = toOperator
		g.choose(g.chosen)
	}
}

// forOwner words something that the operator will read later.
func (g *guestLanguage) forOwner(word func() string) string {
	defer g.useOwners(g.ownersInUse)
	g.useOwners(true)
	return word()
}

func (g *guestLanguage) choose(code string) {
	if g.chosen = code; g.ownersInUse {
		code = ""
	}
	g.languages.Visit(code)
}
