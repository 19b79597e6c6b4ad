package home

import (
	"slices"

	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// rivalGames are those that the same boards and teams can play against each other.
var rivalGames = append([]engine.Mode{engine.Versus}, engine.PartyGames()...)

var versusSketches = []pages.Sketch{
	{Title: "Bury them", Text: "Clear two or more lines at once to send garbage.", Space: pages.SketchSpace("OO.SSJJ.", "XXXXXX.X", "XXXXXX.X"), Waiting: 4},
	{Title: "Stay in", Text: "Whoever reaches the top is out. The last one in wins the round.", Icon: pages.ModeIcon(engine.Versus)},
}

// gameButtons lets those on the ready screen choose another game.
func (h *Home) gameButtons() []ui.Item {
	if !slices.Contains(rivalGames, h.lineup.Plan().Mode) {
		return nil
	}
	return []ui.Item{ui.Button(text.T("Game"), "", h.openGames)}
}

func (h *Home) openGames() {
	kit := h.parts.Kit
	s := &chooserScreen{name: "games", kit: kit, games: h.rivalChoices, menu: ui.NewButtons(kit)}
	s.menu.PointAt(slices.Index(rivalGames, h.lineup.Plan().Mode))
	kit.Stack.Push(s)
}

func (h *Home) rivalChoices() (games []coopGame) {
	for _, mode := range rivalGames {
		card := play.PartyGameCard(mode)
		if mode == engine.Versus {
			card.Subtitle, card.Sketches = text.T("Be the last one standing"), versusSketches
		}
		games = append(games, coopGame{label: text.Message("mode." + mode), primer: card, choose: func() { h.chooseGame(mode) }})
	}
	return games
}

// chooseGame goes back to a fresh ready screen, so that the next press starts the game.
func (h *Home) chooseGame(mode engine.Mode) {
	plan := h.lineup.Plan()
	plan.Mode = mode
	h.parts.Kit.Stack.Pop()
	h.parts.Kit.Stack.Pop()
	h.getReady(plan)
}
