package play_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/input"
)

func seatedPads(c *apptest.Game) (pads [2]input.Device) {
	for side := range engine.BySeat(pads[:]) {
		pads[side], _ = c.Router.PadAt(side)
	}
	return pads
}

func TestThePauseMenuSwapsAndFreesSeats(t *testing.T) {
	c := apptest.Boot(t).Join(1, input.Gamepad).Join(2, input.Gamepad).Choose("Versus").Tap("Pad A").Until("play")
	c.Tap("Pad Start").Wait(ui.Second).Choose("Pads", "Swap pads")
	apptest.Want(t, "the pads after a swap", seatedPads(c), [2]input.Device{2, 1})
	c.MoveTo("Player 2").Tap("Pad Right")
	apptest.Want(t, "the freed seat", c.Value("Player 2"), "No pad")
	apptest.Want(t, "the remembered seats", c.Store.PadSeats(), [engine.MaxSeats]string{"/pad/2", ""})

	c.Tap("Pad B").On("pause").Tap("Pad B").Until("play").Tap("Pad Y")
	apptest.Want(t, "the pads after the freed one is pressed", seatedPads(c), [2]input.Device{2, 0})
	c.Tap("Pad Start").Wait(ui.Second).Choose("Quit to title")
	c.Venue.ShowTitle()
	apptest.Want(t, "the pads after the match", seatedPads(c.Tap("Pad X")), [2]input.Device{2, 1})
}

func TestThePausePanelsKeysFollowAPadThatJoinsAndANewBinding(t *testing.T) {
	c := apptest.Playing2P(t).Tap("Escape").Join(1, input.Gamepad)
	c.Prefs.Change(map[string]string{"players.p2.keys.left": "J"})
	lists := c.Tap("Down").See().Dialog.Keys
	apptest.Want(t, "left", [2]string{lists[0].Keys[0].Caps[0].Control.String(), lists[1].Keys[0].Caps[0].Control.String()}, [2]string{"Pad Left", "J"})
}

func TestMenusShowAPadAsSoonAsItIsPluggedInOrOut(t *testing.T) {
	c := apptest.Playing2P(t).Tap("Escape").On("pause")
	rows := len(c.See().List.Rows)
	c.Send(input.Event{Kind: input.PadAdded, Device: 1, Pad: &input.Pad{Name: "Pad", Family: input.Gamepad}}).Row("Pads")
	c.Send(input.Event{Kind: input.PadRemoved, Device: 1})
	apptest.Want(t, "the rows once it has gone", len(c.See().List.Rows), rows)
}

func TestThePauseMenuGivesALonePlayerAnotherPad(t *testing.T) {
	c := apptest.Boot(t).Join(1, input.Gamepad).Choose("Vs computer").Tap("Pad A").Until("play")
	c.Join(2, input.Joystick).Tap("Pad Start").Wait(ui.Second).Choose("Pads").MoveTo("First pad").Tap("Pad Right")
	apptest.Want(t, "the pads", seatedPads(c), [2]input.Device{2, 0})
}

func TestPromptsAndCardsHaveThePadsOwnMarkings(t *testing.T) {
	c := apptest.Boot(t).JoinBrand(1, input.PlayStation).JoinBrand(2, input.Nintendo)
	apptest.Want(t, "the brand after a join", c.See().Title.Prompts[0].Caps[0].Brand, input.Nintendo)
	apptest.Want(t, "the brand after a press", c.Tap("Pad X").See().Title.Prompts[0].Caps[0].Brand, input.PlayStation)
	apptest.Want(t, "the name of A", c.Kit.Keys.Name(c.Control("Pad A")), "Cross")
	cards := c.Choose("Versus").See().Ready.Cards
	apptest.Want(t, "the cards' brands", [2]input.Brand{cards[0].Caps[0][0].Brand, cards[1].Caps[0][0].Brand}, [2]input.Brand{input.PlayStation, input.Nintendo})
}

func TestSwappingConfirmAndBackIsOnePlayersChoice(t *testing.T) {
	c := apptest.Boot(t).Join(1, input.Gamepad).Join(2, input.Gamepad).Choose("Options", "Controls", "Swap confirm")
	apptest.Want(t, "the back prompt", c.See().Menu.Prompts[len(c.See().Menu.Prompts)-1].Caps[0].Control, c.Control("Pad A"))
	c.Tap("Pad A").On("options").TapOn(2, "Pad B").On("title")
	apptest.Want(t, "the other player's prompt", c.See().Title.Prompts[1].Caps[0].Control, c.Control("Pad A"))
	apptest.Want(t, "the prompt", c.Tap("Pad X").See().Title.Prompts[1].Caps[0].Control, c.Control("Pad B"))
	c.Reboot().Join(1, input.Gamepad).Tap("Pad B").On("ready")
}
