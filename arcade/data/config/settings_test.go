package config

import (
	"bytes"
	"encoding/json"
	"image/color"
	"reflect"
	"strconv"
	"testing"

	"isodrop/arcade/data/config/internal/parse"
	"isodrop/assets"
	"isodrop/engine"
	"isodrop/input"
)

func wantPlayableAndStable(t *testing.T, s *Settings) {
	t.Helper()
	if setup := s.Config().Setup(engine.Versus, 1); setup.Validate() != nil {
		t.Fatal(setup.Validate())
	}
	if !json.Valid(s.JSON()) {
		t.Fatalf("not JSON:\n%s", s.JSON())
	}
	for _, shown := range [][]byte{s.YAML(), s.JSON()} {
		if again := mustLoad(t, string(shown)); !reflect.DeepEqual(again.Config(), s.Config()) {
			t.Fatalf("%s\nreads back as\n%s", shown, again.YAML())
		}
	}
}

func mustChange(t *testing.T, s *Settings, values map[string]string) {
	t.Helper()
	if err := s.Change(values); err != nil {
		t.Fatal(err)
	}
}

func TestTheDefaultsStateEveryKeyAndAgreeWithTheCode(t *testing.T) {
	for _, key := range schema().Keys {
		if _, ok := defaults()[key]; !ok {
			t.Errorf("config.yaml lacks %s", key)
		}
	}
	s := mustLoad(t, assets.DefaultConfig)
	if got, want := s.Config().Setup(engine.Versus, 7), engine.NewSetup(engine.Modern(), 7); got != want {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if got := mustLoad(t, assets.DefaultConfig, "rules.preset=classic").Config().Rules.Engine(); got != engine.Classic() {
		t.Errorf("classic is %+v", got)
	}
	for side, keys := range input.Layouts[0].Keys {
		for button, key := range keys {
			if got := s.Config().Players[side].Bindings[input.Keyboard][button]; len(got) == 0 || got[0] != key {
				t.Errorf("player %d has %v for %v, and the standard layout %v", side+1, got, engine.Button(button), key)
			}
		}
	}
}

func TestOverridesReachTheRules(t *testing.T) {
	s := mustLoad(t, `rules: {preset: classic, first_to: 2, start_level: 4, board: {width: 6, height: 12, drop_zone: 3},
  previews: 0, hold: true, lock_delay_ms: 250, lock_resets: 3, clear_delay_ms: 0, garbage_delay_ms: 333,
  garbage_per_lock: 2, sudden_death_seconds: 0, seconds_per_level: 10}`)
	want := engine.Classic()
	want.FirstTo, want.StartLevel, want.Width, want.Height, want.DropZone = 2, 4, 6, 12, 3
	want.Previews, want.Hold, want.LockDelay, want.LockResets, want.ClearDelay = 0, true, 15, 3, 0
	want.GarbageDelay, want.GarbagePerLock, want.SuddenDeathAt, want.TicksPerLevel = 20, 2, 0, 600
	if got := s.Config().Rules.Engine(); got != want {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestValuesAreTyped(t *testing.T) {
	c := mustLoad(t, "video: {rotation: 270, background: wheat, opacity: {well: 0.75, drop: 0.5}}\nplayers.p2.soft_drop: instant").Config()
	if v := c.Video; v.Rotation != 270 || v.Background != (color.RGBA{0xf5, 0xde, 0xb3, 0xff}) || v.Opacity != (Opacity{0.75, 0.5, 1}) {
		t.Errorf("%+v", v)
	}
	if p := c.Players[1]; p.Handling.SoftDrop != engine.InstantSoftDrop || p.Bindings[input.Keyboard][engine.HardDrop][0] != input.KeyReturn {
		t.Errorf("%+v", p)
	}
	if got := mustLoad(t, "").Config().Video.Background; got != (color.RGBA{}) {
		t.Errorf("the theme's background is %v", got)
	}
}

func TestEachSeatPlaysWithItsOwnHandling(t *testing.T) {
	c := mustLoad(t, `players:
  p1: {das_ms: 1, arr_ms: 2, soft_drop: 3, guard_ms: 4, attack_percent: 50}
  p2: {das_ms: 5, arr_ms: 6, soft_drop: 7, guard_ms: 8, attack_percent: 150}`).Config()
	want := [engine.MaxSeats]engine.Player{
		{DASMillis: 1, ARRMillis: 2, SoftDrop: 3, GuardMillis: 4, AttackPercent: 50, ExactRepeat: true},
		{DASMillis: 5, ARRMillis: 6, SoftDrop: 7, GuardMillis: 8, AttackPercent: 150, ExactRepeat: true},
		engine.DefaultPlayer(), engine.DefaultPlayer(),
	}
	if got := c.Setup(engine.Versus, 1).Players; got != want {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAThirdAndAFourthPlayerHavePadsButNoSeatOrKeys(t *testing.T) {
	s := mustLoad(t, "players: {p1: {das_ms: 1}, p3: {seat: human, keys: {left: J}}}")
	wantValues(t, s, map[string]string{
		"players.p3.das_ms": "167", "players.p3.keys.left": "J", "players.p3.keys.right": "",
		"players.p4.seat": "none", "players.p4.name": "Player 4", "players.p4.pad.rotate_cw": "Pad A",
	})
	s.SwapSeats(0, 3)
	wantValues(t, s, map[string]string{"players.p4.das_ms": "1", "players.p1.das_ms": "167", "players.p1.seat": "human"})
	for text, cause := range map[string]string{"players.p2.seat: none": "use human", "players.p4.keys.left: A": "players.p1.keys.left"} {
		_, err := fromText(text)
		wantMistake(t, err, 1, cause)
	}
}

func TestEveryDescribedValueIsTakenAndMakesADifference(t *testing.T) {
	for _, key := range schema().Keys[1:] {
		d := Describe(key)
		values := map[Kind][]string{
			Switch: {"true", "false"}, Fraction: {"0", "1"}, Choice: d.Choices, Controls: {""},
			Number: append([]string{strconv.Itoa(d.Min), strconv.Itoa(d.Max)}, d.Choices...),
		}[d.Kind]
		for _, value := range values {
			s := mustLoad(t, "")
			if d.Kind == Controls && Default(key) == "auto" {
				s = mustLoad(t, "kiosk: {controls: cabinet}") // elsewhere auto may be no key
			}
			before := s.Config()
			mustChange(t, s, map[string]string{key: value})
			wantValues(t, s, map[string]string{key: value})
			if same := reflect.DeepEqual(before, s.Config()); same != (value == Default(key)) {
				t.Errorf("%s=%s: unchanged is %v", key, value, same)
			}
			if setup := s.Config().Setup(engine.Versus, 1); setup.Validate() != nil {
				t.Errorf("%s=%s: %v", key, value, setup.Validate())
			}
		}
		if d.Kind == Number && mustLoad(t, "").Change(map[string]string{key: strconv.Itoa(d.Max + 1)}) == nil {
			t.Errorf("%s takes more than %d", key, d.Max)
		}
	}
}

func TestEveryControlSurvivesBeingShown(t *testing.T) {
	for family := range input.Family(input.Families) {
		for _, name := range input.ControlNames(family) {
			c, _ := input.ParseControl(family, name)
			list, problem := parse.Controls(FormatControls(c, input.KeyA), parse.AnyControl)
			if problem != nil || list[0] != c {
				t.Errorf("%s reads back as %v, %v", name, list, problem)
			}
		}
	}
}

func TestShownSettingsReadBackTheSame(t *testing.T) {
	for _, name := range []string{"null", "yes", "12", "a: b # c", `O'Neil "\"`, "“Ana”", "[x]", "~", "<<", "محمد", "😀", "a：b", "- a", "*"} {
		s := mustLoad(t, "", "players.p2.name="+name, "kiosk.pin=0012", "video.background=#000", `video.skin=a\b c.png`)
		wantValues(t, s, map[string]string{"players.p2.name": name})
		wantPlayableAndStable(t, s)
	}
	for _, part := range []string{`"first_to": 3`, `"drop": 0.2`, `"fullscreen": false`, `"left": ["A"]`, `"pin": ""`, `"rotation": 0`} {
		if !bytes.Contains(mustLoad(t, "").JSON(), []byte(part)) {
			t.Errorf("the JSON lacks %s", part)
		}
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for flag, words := range map[string]string{
		"rules.first_to": "KEY=VALUE", "rules.frist_to=2": "mean first_to", "rules=2": "section", "rules.first_to=0": "1 to 99",
		"rules.first_to.x=1": "takes a value", "players.p1.keys.left=[J, Left]": "players.p1.keys.left has Left",
	} {
		_, err := fromText("", flag)
		wantMistake(t, err, 0, "command line: ", words)
	}
}

func TestLayersStackInOrder(t *testing.T) {
	const file = "audio: {music: 10, effects: 10}\nrules.first_to: 10"
	s := mustLoad(t, file)
	mustChange(t, s, map[string]string{"audio.music": "20", "audio.effects": "20"})

	next := mustLoad(t, file, "audio.music=1", "Audio.Music=30")
	if warnings := next.SetChoices(s.Choices()); len(warnings) > 0 {
		t.Error(warnings)
	}
	wantValues(t, next, map[string]string{"audio.music": "30", "audio.effects": "20", "rules.first_to": "10", "audio.mute": "false"})
	if next.Choices().Menu["audio.music"].Value != "20" {
		t.Error("a flag rubbed out a menu change")
	}
	mustChange(t, next, map[string]string{"audio.music": "10"})
	if _, kept := next.Choices().Menu["audio.music"]; kept || next.Config().Audio.Music != 10 {
		t.Errorf("music is %d, with the menu %v", next.Config().Audio.Music, next.Choices().Menu)
	}
}

func TestAChangeIsAllOrNothing(t *testing.T) {
	s := mustLoad(t, "")
	left, other := BindingKey(0, input.Keyboard, engine.Left), BindingKey(1, input.Keyboard, engine.Left)
	wantMistake(t, s.Change(map[string]string{"audio.music": "1", left: "Left"}), 0, left+" has Left", other)
	wantMistake(t, s.Change(map[string]string{"audio.music": "1", "video.view": "3d"}), 0, "video.view")
	if s.Config().Audio.Music != 60 || len(s.Choices().Menu) > 0 {
		t.Error("part of a refused change took effect")
	}
	snapshot := s.Clone()
	mustChange(t, s, map[string]string{left: FormatControls(input.KeyLeft), other: "A"})
	wantValues(t, s, map[string]string{left: "Left", other: "A"})
	wantValues(t, snapshot, map[string]string{left: "A", other: "Left"})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		mustLoad(b, assets.DefaultConfig)
	}
}

func BenchmarkChange(b *testing.B) {
	s := mustLoad(b, "")
	for b.Loop() {
		if err := s.Change(map[string]string{"audio.music": "5"}); err != nil {
			b.Fatal(err)
		}
	}
}
