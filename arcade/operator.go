package arcade

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

// pinLockoutTicks after a wrong PIN makes guessing slow.
const pinLockoutTicks = 3 * second

// serviceDepth is the place in the stack of the PIN or the operator's menu, or -1.
func (k *kiosk) serviceDepth() int {
	return slices.IndexFunc(k.stack, func(s screen) bool { return s.name() == "pin" || s.name() == "operator" })
}

func (k *kiosk) servicing() bool { return k.serviceDepth() >= 0 }

// service opens the operator's menu over whatever is going on, or closes it.
func (k *kiosk) service() {
	if k.servicing() {
		for k.servicing() {
			k.pop()
		}
		return
	}
	if g, ok := k.top().(*gameScreen); ok && g.outcome == nil {
		g.pause(&input.Signal{})
	}
	pin := k.cfg().Kiosk.PIN
	if pin == "" {
		k.openOperator()
		return
	}
	k.push(&entryScreen{
		App: k.App, logName: "pin", alphabet: digits, cancel: k.pop, deaf: max(0, k.pinLockout-k.ticks),
		page: view.Entry{Title: "Operator", Subtitle: "Enter the PIN", Slots: slotsOf("", len(pin)), Masked: true, Seat: engine.NoSeat},
		done: func(given string) {
			if k.pop(); given == pin {
				k.openOperator()
				return
			}
			k.pinLockout = k.ticks + pinLockoutTicks
			k.sound.Play(sound.Refuse)
			k.notify("Wrong PIN")
		},
	})
}

func (k *kiosk) openOperator() {
	k.push(k.newMenu("operator", "Operator", func() []item {
		var items []item
		if len(k.notices) > 0 {
			it := button("Problems", k.notices[len(k.notices)-1], k.openProblems)
			it.Value = strconv.Itoa(len(k.notices))
			items = append(items, it)
		}
		items = append(items, k.settingItems(
			setting{label: "Coins a play", key: "kiosk.coins_per_play", names: map[string]string{"0": "Free play"}},
			setting{label: "First to", key: "rules.first_to", help: "The rounds that win a match."},
			setting{label: "Idle time", key: "kiosk.idle_seconds", unit: " s", values: strings.Fields("30 45 60 90 120 300"), help: "Without input, before the attract loop."},
		)...)
		return slices.Concat(items, k.soundItems(), []item{
			k.settingItem(setting{label: "Attract volume", key: "kiosk.attract_volume", step: 5, help: "A share of the volumes above."}),
			button("Input test", "Shows every key, button and stick as it is pressed.", func() { k.push(&inputTest{kiosk: k, tried: map[input.Control]bool{}}) }),
			button("Swap pads", "Exchanges the sides of two pads or USB encoders.", func() {
				k.swapPads()
				k.notify("The pads have changed sides")
			}),
			button("Books", "Coins, plays and play time.", k.openBooks),
			button("Options", "Controls, handling, picture and display.", k.openOptions),
			button("Reset scores", "Empties every table of high scores.", func() {
				k.confirm("Reset the high scores?", "Every table is emptied. This cannot be undone.", "Reset", k.store.ResetScores)
			}),
			button("Quit", "Ends the program.", func() { k.quitting = true }),
		})
	}))
}

func (k *kiosk) openProblems() {
	k.push(k.newMenu("problems", "Problems", func() []item {
		var items []item
		for _, notice := range slices.Backward(k.notices) {
			items = append(items, button(notice, "Select to read all of it.", func() { k.ask("problem", "Problem", notice, button("Close", "", nil)) }))
		}
		return items
	}))
}

func (k *kiosk) openBooks() {
	k.push(k.newMenu("books", "Books", func() []item {
		books, since := k.store.Books(), "-"
		if !books.Since.IsZero() {
			since = books.Since.Local().Format(time.DateOnly)
		}
		return []item{
			fact("Coins", strconv.Itoa(books.TotalCoins)),
			fact("Plays", strconv.Itoa(books.Plays)),
			fact("Play time", books.PlayTime.Round(time.Second).String()),
			fact("Since", since),
			spinner("Credits", strconv.Itoa(books.Credits), "Give or take credits without a coin.", func(step int) {
				k.store.AddCredits(step)
				k.till.await(false)
			}),
			button("Reset the counts", "Credits stay.", func() {
				k.confirm("Reset the counts?", "Coins, plays and play time start from nothing.", "Reset", k.store.ResetBooks)
			}),
		}
	}))
}
