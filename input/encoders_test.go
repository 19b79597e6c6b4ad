package input

import (
	"testing"

	"isodrop/engine"
)

// cabinetDesk has an encoder in the first seat, whose mapping makes a d-pad of its stick and leaves Button 12 out.
func cabinetDesk(t *testing.T, controls KioskControls) desk {
	d := newDesk(t)
	controls.Cabinet = true
	d.Kiosk = &controls
	encoder := plug(1, Gamepad, "")
	encoder.Pad.Names = map[Control]Control{}
	for raw, name := range map[string]string{
		"Button 1": "Pad Y", "Button 3": "Pad A", "Button 9": "Pad Back", "Button 10": "Pad Start", "Axis 2-": "Pad Up", "Axis 1-": "Pad Left",
	} {
		encoder.Pad.Names[named(raw)] = named(name)
	}
	d.expect("1:joined", encoder, down(1, "Button 7"), up(1, "Button 7"))
	return d
}

func TestACabinetReadsAMappedEncoderRaw(t *testing.T) {
	d := cabinetDesk(t, KioskControls{Coin: []Control{named("Button 8")}, Service: []Control{named("Button 12")}})
	d.expect("1+rotate_cw 1-rotate_cw", down(1, "Pad Y"), down(1, "Button 1"), up(1, "Pad Y"), up(1, "Button 1"))
	d.expect("", down(1, "Pad Up"), tilt(RawAxis(1), -100), up(1, "Pad Up"), tilt(RawAxis(1), 0))
	if coin, service := d.action(1, "Button 8"), d.action(1, "Button 12"); coin != Coin || service != Service {
		t.Errorf("the buttons that the mapping leaves out are the actions %d and %d", coin, service)
	}
	if _, pad := d.PadAt(0); pad.Family != Joystick || testing.AllocsPerRun(5, func() { _, pad = d.PadAt(0) }) != 0 {
		t.Errorf("it is described as %+v, or describing it allocates", pad)
	}
}

func TestACabinetsConfigMayNamePadButtons(t *testing.T) {
	d := cabinetDesk(t, KioskControls{Coin: []Control{named("Pad Back")}, OwnPadBindings: [engine.MaxSeats]bool{true}})
	if got := d.signals(down(1, "Pad Back"), down(1, "Button 9")); len(got) != 1 || got[0].Action != Coin {
		t.Errorf("one coin gave %+v", got)
	}
	d.expect("1+rotate_cw 1-rotate_cw", down(1, "Pad A"), down(1, "Button 3"), up(1, "Pad A"), up(1, "Button 3"))
	d.expect("1+left 1-left", tilt(RawAxis(0), -100), tilt(RawAxis(0), 0))
}

func TestAwayFromACabinetOnlyTheMappedReportCounts(t *testing.T) {
	d := cabinetDesk(t, KioskControls{})
	d.expect("1+rotate_cw", down(1, "Pad Y"), down(1, "Button 1"))
	d.Kiosk.Cabinet = false
	d.expect("1-rotate_cw 1+rotate_cw", down(1, "Pad A"), down(1, "Button 3"))
}
