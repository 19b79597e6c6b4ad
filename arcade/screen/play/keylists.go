package play

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// KeyLists is the controls of each person who is playing. One alone sees those of the device that was pressed last.
func KeyLists(kit *ui.Kit, router *input.Router, rules *engine.Rules, names [engine.MaxSeats]string) (lists []pages.KeyList) {
	for _, side := range router.Humans.List() {
		family := input.Keyboard
		if _, pad := router.PadFor(side); router.Humans.Len() == 1 {
			family = kit.Keys.Family
		} else if pad != nil {
			family = pad.Family
		}
		list := pages.KeyList{Name: names[side], Seat: side}
		for button := range engine.Button(engine.Buttons) {
			if controls := router.Controls(side, family, button); len(controls) > 0 && (button != engine.Hold || rules.Hold) {
				list.Keys = append(list.Keys, pages.Prompt{Caps: kit.Keys.CapsAt(side, controls...), Text: pages.ButtonLabel(button)})
			}
		}
		lists = append(lists, list)
	}
	return lists
}
