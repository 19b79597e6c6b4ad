package app

import (
	"testing"

	"isodrop/engine"
	"isodrop/input"
)

func (c *cabinet) joinBrand(pad input.Device, brand input.Brand) *cabinet {
	c.send(input.Event{Kind: input.PadAdded, Device: pad, Pad: &input.Pad{Name: "Pad", Family: input.Gamepad, Brand: brand}})
	return c.tapOn(pad, "Pad Guide")
}

func (c *cabinet) seatedPads() (pads [2]input.Device) {
	for side := range engine.BySeat(pads[:]) {
		pads[side], _ = c.router.PadAt(side)
	}
	return pads
}

func TestThePauseMenuSwapsAndFreesSeats(t *testing.T) {
	c := boot(t).join(1, input.Gamepad).join(2, input.Gamepad).choose("Versus").tap("Pad A").until("play")
	c.tap("Pad Start").wait(second).choose("Pads", "Swap pads")
	want(t, "the pads after a swap", c.seatedPads(), [2]input.Device{2, 1})
	c.moveTo("Player 2").tap("Pad Right")
	want(t, "the freed seat", c.value("Player 2"), "No pad")
	want(t, "the remembered seats", c.store.PadSeats(), [2]string{"/pad/2", ""})

	c.tap("Pad B").on("pause").tap("Pad B").until("play").tap("Pad Y")
	want(t, "the pads after the freed one is pressed", c.seatedPads(), [2]input.Device{2, 0})
	c.tap("Pad Start").wait(second).choose("Quit to title")
	c.venue.ShowTitle()
	want(t, "the pads after the match", c.tap("Pad X").seatedPads(), [2]input.Device{2, 1})
}

func TestThePausePanelsKeysFollowAPadThatJoinsAndANewBinding(t *testing.T) {
	c := playing2P(t).tap("Escape").join(1, input.Gamepad)
	c.prefs.Change(map[string]string{"players.p2.keys.left": "J"})
	lists := c.tap("Down").see().dialog.Keys
	want(t, "left", [2]string{lists[0].Keys[0].Caps[0].Control.String(), lists[1].Keys[0].Caps[0].Control.String()}, [2]string{"Pad Left", "J"})
}

func TestMenusShowAPadAsSoonAsItIsPluggedInOrOut(t *testing.T) {
	c := playing2P(t).tap("Escape").on("pause")
	rows := len(c.see().list.Rows)
	c.send(input.Event{Kind: input.PadAdded, Device: 1, Pad: &input.Pad{Name: "Pad", Family: input.Gamepad}}).row("Pads")
	c.send(input.Event{Kind: input.PadRemoved, Device: 1})
	want(t, "the rows once it has gone", len(c.see().list.Rows), rows)
}

func TestThePauseMenuGivesALonePlayerAnotherPad(t *testing.T) {
	c := boot(t).join(1, input.Gamepad).choose("Vs computer").tap("Pad A").until("play")
	c.join(2, input.Joystick).tap("Pad Start").wait(second).choose("Pads").moveTo("First pad").tap("Pad Right")
	want(t, "the pads", c.seatedPads(), [2]input.Device{2, 0})
}

func TestPromptsAndCardsHaveThePadsOwnMarkings(t *testing.T) {
	c := boot(t).joinBrand(1, input.PlayStation).joinBrand(2, input.Nintendo)
	want(t, "the brand after a join", c.see().title.Prompts[0].Caps[0].Brand, input.Nintendo)
	want(t, "the brand after a press", c.tap("Pad X").see().title.Prompts[0].Caps[0].Brand, input.PlayStation)
	want(t, "the name of A", c.kit.Keys.Name(c.control("Pad A")), "Cross")
	cards := c.choose("Versus").see().ready.Cards
	want(t, "the cards' brands", [2]input.Brand{cards[0].Caps[0][0].Brand, cards[1].Caps[0][0].Brand}, [2]input.Brand{input.PlayStation, input.Nintendo})
}

func TestOnlyTheOperatorHearsOfCoinsThatMayBeFree(t *testing.T) {
	for name, test := range map[string]struct {
		coins, held, coin, says string
	}{
		"Start is held":       {"6", "1", "6", "while Start was held"},
		"a factory I-PAC":     {"5,6", "F9", "5", "COIN 2"},
		"the safe wiring":     {"6", "F9", "6", ""},
		"5 is the only chute": {"5", "F9", "5", ""},
	} {
		c := bootKiosk(t, "kiosk.controls=cabinet", "kiosk.coins_per_play=2", "kiosk.coin="+test.coins).hold(test.held)
		c.kit.Toasts.DropNotification()
		c.tap(test.coin).settle()
		want(t, name+": coins", c.store.Books().TotalCoins, 1)
		want(t, name+": shown to players", c.kit.Toasts.Shown(), "")
		if test.says == "" {
			want(t, name+": problems", len(c.kit.Toasts.Problems()), 0)
		} else {
			wantText(t, c.tap("F2").moveTo("Problems").see().menu.Help, test.says)
		}
	}
}

func TestSwappingConfirmAndBackIsOnePlayersChoice(t *testing.T) {
	c := boot(t).join(1, input.Gamepad).join(2, input.Gamepad).choose("Options", "Controls", "Swap confirm")
	want(t, "the back prompt", c.see().menu.Prompts[len(c.see().menu.Prompts)-1].Caps[0].Control, c.control("Pad A"))
	c.tap("Pad A").on("options").tapOn(2, "Pad B").on("title")
	want(t, "the other player's prompt", c.see().title.Prompts[1].Caps[0].Control, c.control("Pad A"))
	want(t, "the prompt", c.tap("Pad X").see().title.Prompts[1].Caps[0].Control, c.control("Pad B"))
	c.reboot().join(1, input.Gamepad).tap("Pad B").on("ready")
}

func TestAKiosksGuestCannotChangeThePads(t *testing.T) {
	c := bootKiosk(t).join(1, input.Gamepad).tap("1").until("play").tap("Escape").on("pause")
	want(t, "choices while paused", len(c.see().list.Rows), 1)
}
