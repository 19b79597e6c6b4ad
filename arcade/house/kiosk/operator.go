package kiosk

import (
	"slices"
	"strings"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/input"
)

// pinLockoutTicks after a wrong PIN makes guessing slow.
const pinLockoutTicks = 3 * ui.Second

// operator is the owner's menu, and the PIN in front of it.
type operator struct {
	kit     *ui.Kit
	clock   *ui.Clock
	config  func() *config.Config
	store   *store.Store
	router  *input.Router
	runner  *play.Runner
	options *options.Menus
	till    *till
	quit    func()

	schedule    *schedule
	followClock func(seconds int)

	pin, entry, menu, inputTest, setup ui.Screen // the last that were opened
	lockout                            int       // the tick until which no PIN is taken
	digitsOrCoins                      []digitOrCoin
}

func (o *operator) present() bool { return o.kit.Stack.Holds(o.pin) || o.kit.Stack.Holds(o.menu) }

// toggle opens the menu over whatever is going on, or closes it.
func (o *operator) toggle() {
	if o.present() {
		o.kit.Stack.PopThrough(o.pin)
		o.kit.Stack.PopThrough(o.menu)
		return
	}
	o.runner.Pause()
	pin := o.config().Kiosk.PIN
	if pin == "" {
		o.open()
		return
	}
	o.pin = o.kit.OpenEntry(ui.Entry{
		Name: "pin", Title: text.T("Operator"), Subtitle: text.T("Enter the PIN"), Length: len(pin), Digits: true,
		Masked: true, Seat: engine.NoSeat, Deaf: max(0, o.lockout-o.clock.Ticks),
		Done: func(given string) {
			if given == pin {
				o.typed(pin)
				o.open()
				return
			}
			o.lockout = o.clock.Ticks + pinLockoutTicks
			o.kit.Refuse(text.T("Wrong PIN"))
		},
	})
	o.entry = o.pin
}

func (o *operator) open() {
	o.menu = o.kit.OpenMenu(ui.MenuPage{Name: "operator", Title: "Operator", Items: o.items})
}

func (o *operator) items() []ui.Item {
	var items []ui.Item
	if problems := o.kit.Toasts.Problems(); len(problems) > 0 {
		it := ui.Button(text.T("Problems"), problems[len(problems)-1], o.openProblems)
		it.Value = text.Number(len(problems))
		items = append(items, it)
	}
	items = append(items, o.options.Rows(
		options.Setting{Label: "Coins a play", Key: "kiosk.coins_per_play", Names: map[string]text.Message{"0": "Free play"}},
		options.Setting{Label: "Credits each time", Key: "kiosk.credits_per_coin", Help: "The plays that those coins buy."},
		options.Setting{
			Label: "A coin is worth", Key: coinValueKey, Names: map[string]text.Message{"": "Not shown"},
			Values: o.coinValues(), Help: "For the price on screen, and the takings. The config file takes any sum.",
		},
		options.FirstTo,
		options.Setting{Label: "Idle time", Key: "kiosk.idle_seconds", Unit: "%d s", Values: strings.Fields("30 45 60 90 120 300"), Help: "Without input, before the attract loop."},
	)...)
	return slices.Concat(items, o.options.SoundRows(), []ui.Item{
		o.options.Row(options.Setting{Label: "Attract volume", Key: "kiosk.attract_volume", Step: 5, Help: "A share of the volumes above."}),
		ui.Button(text.T("Set up coin and Start"), text.T("Insert a coin and press each Start, and the game learns their wiring."), o.openSetup),
		ui.Button(text.T("Input test"), text.T("Shows every key, button and stick as it is pressed."), func() {
			o.inputTest = &inputTest{kit: o.kit, clock: o.clock, router: o.router}
			o.kit.Stack.Push(o.inputTest)
		}),
		ui.Button(text.T("Swap pads"), text.T("Exchanges the sides of two pads or USB encoders."), func() {
			o.runner.SwapPads(0, 1)
			o.kit.Toasts.Notify(text.T("The pads have changed sides"))
		}),
		o.options.LanguageRow(),
		ui.Button(text.T("Venue"), text.T("Your name, logo and message."), o.openVenue),
		ui.Button(text.T("Hours"), text.T("When the cabinet is open, and when it is free."), o.openHours),
		ui.Button(text.T("Books"), text.T("Coins, plays and play time, in all and by day."), o.openBooks),
		ui.Button(text.T("Options"), text.T("Controls, handling, picture and display."), o.options.Open),
		ui.Button(text.T("Remove a score"), text.T("For initials that should not be on show."), o.openScores),
		ui.Button(text.T("Reset scores"), text.T("Empties every table of high scores."), func() {
			o.kit.Confirm(text.T("Reset the high scores?"), text.T("Every table is emptied. This cannot be undone."), text.T("Reset"), o.store.ResetScores)
		}),
		ui.Button(text.T("Quit"), text.T("Ends the program."), o.quit),
	})
}

const coinValueKey = "kiosk.coin_value"

// coinValues include the config file's, so that a step away from it can be taken back.
func (o *operator) coinValues() []string {
	values := strings.Split(" $0.25 $0.50 $1 €0.50 €1 €2 £0.20 £0.50 £1 ¥1 ¥100", " ")
	for _, own := range []string{o.store.Menu()[coinValueKey].FileValue, o.options.Prefs.Get(coinValueKey)} {
		if !slices.Contains(values, own) {
			values = append(values, own)
		}
	}
	return values
}

func (o *operator) openProblems() {
	o.kit.OpenMenu(ui.MenuPage{Name: "problems", Title: "Problems", Items: func() []ui.Item {
		var items []ui.Item
		for _, problem := range slices.Backward(o.kit.Toasts.Problems()) {
			items = append(items, ui.Button(problem, text.T("Select to read all of it."), func() {
				o.kit.Ask("problem", text.T("Problem"), problem, ui.Button(text.T("Close"), "", nil))
			}))
		}
		return items
	}})
}
