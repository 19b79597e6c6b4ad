package online

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// houseRules lists what a host's config has changed in a preset, beyond what the lobby's heading says.
func houseRules(rules *engine.Rules) []ui.Item {
	preset, _ := engine.Preset(rules.PresetName())
	usual := ruleFacts(&preset)
	var changed []ui.Item
	for i, fact := range ruleFacts(rules) {
		if fact.Value != usual[i].Value {
			changed = append(changed, fact)
		}
	}
	return changed
}

func ruleFacts(r *engine.Rules) []ui.Item {
	millis := func(ticks int) string { return text.Format("%d ms", ticks*1000/engine.TicksPerSecond) }
	secondsOrOff := func(ticks int) string {
		if ticks == 0 {
			return text.T("Off")
		}
		return text.Format("%d s", ticks/engine.TicksPerSecond)
	}
	return []ui.Item{
		ui.Fact(text.T("Hold"), onOrOff(r.Hold)),
		ui.Fact(text.T("Pieces shown ahead"), text.Number(r.Previews)),
		ui.Fact(text.T("Rows in the drop zone"), text.Number(r.DropZone)),
		ui.Fact(text.T("Lock delay"), millis(r.LockDelay)),
		ui.Fact(text.T("Moves that restart the lock delay"), text.Number(r.LockResets)),
		ui.Fact(text.T("Delay after a clear"), millis(r.ClearDelay)),
		ui.Fact(text.T("Garbage delay"), millis(r.GarbageDelay)),
		ui.Fact(text.T("Most rows that rise at once"), text.Number(r.GarbagePerLock)),
		ui.Fact(text.T("Sudden death after"), secondsOrOff(r.SuddenDeathAt)),
		ui.Fact(text.T("A new level every"), secondsOrOff(r.TicksPerLevel)),
	}
}

func onOrOff(on bool) string {
	if on {
		return text.T("On")
	}
	return text.T("Off")
}

// houseRulesRow is no row under a plain preset.
func (r *room) houseRulesRow() []ui.Item {
	changed := func() []ui.Item { return houseRules(&r.net.Lobby().Rules) }
	if changed() == nil {
		return nil
	}
	return []ui.Item{ui.Button(text.T("House rules"), text.T("What the host has changed in the usual rules."), func() {
		r.kit.OpenMenu(ui.MenuPage{Name: "house_rules", Title: "House rules", Items: func() []ui.Item {
			return append(changed(), ui.Button(text.T("Back"), "", r.kit.Stack.Pop))
		}})
	})}
}
