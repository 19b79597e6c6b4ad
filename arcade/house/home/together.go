package home

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// coopGame is one button of the title's Co-op entry, and the pictures that show while it is selected.
type coopGame struct {
	label  text.Message
	primer pages.Primer
	choose func()
}

// coopGames lists the games that are played on one side.
func (h *Home) coopGames() []coopGame {
	return []coopGame{h.pairGame(), h.bossGame()}
}

func (h *Home) openCoopGames() {
	kit := h.parts.Kit
	kit.Stack.Push(&chooserScreen{name: "coop", kit: kit, games: h.coopGames, menu: ui.NewButtons(kit)})
}

// chooserScreen shows the pictures of the game under the cursor.
type chooserScreen struct {
	ui.Plain
	name  string
	kit   *ui.Kit
	games func() []coopGame
	page  pages.Primer
	menu  ui.Menu
}

func (c *chooserScreen) Name() string           { return c.name }
func (c *chooserScreen) Tick()                  {}
func (c *chooserScreen) Draw()                  { c.kit.View.Primer(&c.page) }
func (c *chooserScreen) Handle(s *input.Signal) { c.menu.HandleOrLeave(s, c.kit.Stack.Pop) }

func (c *chooserScreen) Compose() {
	games := c.games()
	var items []ui.Item
	for _, game := range games {
		items = append(items, ui.Button(text.T(game.label), "", game.choose))
	}
	var buttons pages.List
	c.menu.Set(&buttons, items)
	c.page = games[buttons.Cursor].primer
	c.page.List = buttons
	c.page.Prompts = append([]pages.Prompt{c.kit.Keys.Sideways("Move")}, c.kit.Keys.Prompts("Select", "Back")...)
}
