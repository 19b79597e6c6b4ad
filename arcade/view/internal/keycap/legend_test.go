package keycap

import (
	"testing"

	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/input"
)

func TestArrowsPointTheWayThatTheControlIsNamed(t *testing.T) {
	for device, shape := range map[string]capShape{"": keyCap, "Pad ": crossCap, "Hat ": crossCap, "Stick ": roundCap} {
		for way, arrow := range map[string]paint.Direction{"Left": {X: -1}, "Right": {X: 1}, "Up": {Y: -1}, "Down": {Y: 1}} {
			if got := legendOf(named(device + way)); got.shape != shape || got.arrow != arrow {
				t.Errorf("%s%s is drawn as %+v", device, way, got)
			}
		}
	}
}

func TestALabelChangesOnlyTheWords(t *testing.T) {
	for key, want := range map[Cap]legend{
		{Control: input.KeyReturn}:              {label: "Enter", color: ivory},
		{Control: input.PadButton(0)}:           {label: "A", color: theme.Green, shape: roundCap},
		{Control: input.RawButton(11)}:          {label: "Button 12", color: ivory, shape: roundCap},
		{Control: input.KeyA, Label: "Pad A"}:   {label: "Pad A", color: ivory},
		{Control: input.KeyA, Label: "Left"}:    {label: "Left", color: ivory},
		{Control: 60000, Label: "out of range"}: {label: "out of range", color: ivory},
		named("É"):                              {label: "É", color: ivory},
	} {
		if got := legendOf(key); got != want {
			t.Errorf("%+v is drawn as %+v, want %+v", key, got, want)
		}
	}
}

func named(name string) Cap {
	if c, known := input.ParseAnyControl(name); known {
		return Cap{Control: c}
	}
	return Cap{Label: name}
}
