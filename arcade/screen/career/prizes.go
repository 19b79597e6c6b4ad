package career

import (
	"slices"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
)

const (
	prizeTicks  = 3 * ui.Second
	mostAtATime = 3
)

// news is what someone has just won.
type news struct {
	name      string
	medals    []string
	portraits []int
}

// prizes wait their turn to be announced.
type prizes struct {
	waiting []pages.Prize
	age     int // of the first, in ticks for which it was shown
}

func (p *prizes) add(won news) {
	var pictures []pages.Medal
	for i := range medals {
		if slices.Contains(won.medals, medals[i].id) {
			pictures = append(pictures, medals[i].picture(true))
		}
	}
	title := text.Format("%s wins a medal", won.name)
	if len(pictures) > 1 {
		title = text.Format("%s wins medals", won.name)
	}
	p.announce(title, pictures)
	pictures = nil
	for _, level := range won.portraits {
		pictures = append(pictures, pages.Medal{Name: cast.Name(level), Portrait: level})
	}
	p.announce(text.Format("%s has a new portrait to wear", won.name), pictures)
}

func (p *prizes) announce(title string, pictures []pages.Medal) {
	for some := range slices.Chunk(pictures, mostAtATime) {
		var names []string
		for _, picture := range some {
			names = append(names, picture.Name)
		}
		p.waiting = append(p.waiting, pages.Prize{Title: title, Names: text.Facts(names...), Medals: some})
	}
}

// Prize is the announcement to draw over the screen, or nil. None stands over a match: it waits.
func (k *Keeper) Prize() *pages.Prize {
	if len(k.prizes.waiting) == 0 || k.kit.Stack.TopIs(ui.NoPrompts|ui.Scoreboard) {
		return nil
	}
	return &k.prizes.waiting[0]
}

// Tick gives each announcement its sound and its time, and keeps the coach from taking the processor from a game.
func (k *Keeper) Tick() {
	k.inPlay.Store(k.kit.Stack.TopIs(ui.NoPrompts))
	if k.Prize() == nil {
		return
	}
	switch k.prizes.age++; k.prizes.age {
	case 1:
		k.kit.Sound.Play(sound.Record)
	case prizeTicks:
		k.prizes.waiting, k.prizes.age = k.prizes.waiting[1:], 0
	}
}
