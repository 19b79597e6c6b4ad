package handling

import (
	"slices"
	"testing"

	"isodrop/engine"
)

func TestEveryStepIsPlayableAndEveryPresetIsAStep(t *testing.T) {
	for _, s := range Settings {
		for _, step := range s.Steps {
			setup := engine.NewSetup(engine.Modern(), 1)
			*s.Field(&setup.Players[0]) = step
			if err := setup.Validate(); err != nil {
				t.Error(err)
			}
		}
		for _, value := range s.Presets {
			if !slices.Contains(s.Steps, value) {
				t.Errorf("the menu cannot reach %s %d", s.Key, value)
			}
		}
	}
}

func TestPresetsAreRecognised(t *testing.T) {
	player := engine.DefaultPlayer()
	if got := PresetOf(player); got != Standard {
		t.Errorf("the default handling is %s", got.Name())
	}
	player.AttackPercent = 50
	if Pro.Apply(&player); PresetOf(player) != Pro || player.AttackPercent != 50 {
		t.Errorf("after Pro: %+v", player)
	}
	if player.GuardMillis++; PresetOf(player) != Custom {
		t.Error("a changed preset is still recognised")
	}
}
