package kiosk

import (
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// outOfOrderScreen stands in for the title while the kiosk has no good config, and so knows neither its price nor its PIN.
type outOfOrderScreen struct {
	ui.Plain
	kit   *ui.Kit
	prefs *prefs.Prefs
	box   pages.Dialog
}

func (*outOfOrderScreen) Name() string         { return "outoforder" }
func (*outOfOrderScreen) Tick()                {}
func (*outOfOrderScreen) Handle(*input.Signal) {}

func (o *outOfOrderScreen) Draw() {
	o.kit.View.Menu(&pages.Menu{Title: o.box.Title})
	o.kit.View.Dialog(&o.box)
}

func (o *outOfOrderScreen) Compose() {
	if fault := o.prefs.Settings.Fault(); fault != nil {
		o.box.Title = text.T("Out of order")
		o.box.Message = text.T("Please do not insert coins. The game starts as soon as its config file is mended.") + "\n\n" + text.Explain(fault)
	}
}

// followOutOfOrder shows the notice, or the title once the config is mended. It reports whether the notice is up.
func (k *Kiosk) followOutOfOrder() bool {
	stack, broken := k.parts.Kit.Stack, k.parts.Prefs.Settings.OutOfOrder()
	switch showing := stack.Showing(k.outOfOrder); {
	case broken && !showing:
		k.outOfOrder = &outOfOrderScreen{kit: k.parts.Kit, prefs: k.parts.Prefs}
		stack.Show(k.outOfOrder)
	case showing && !broken:
		k.parts.Clock.Idle = 0
		k.ShowTitle()
	}
	return broken
}
