package config

import (
	"errors"
	"maps"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"isodrop/arcade/data/saved"
	"isodrop/assets"
	_ "isodrop/engine/testseed"
)

// machine starts the game again and again in a folder of its own, with what the runs before have stored.
type machine struct {
	*testing.T
	users    string // the path of the user's own config
	choices  saved.Choices
	configs  saved.Configs
	warnings []error // about the menu changes, in the last run
}

func newMachine(t *testing.T) *machine { return &machine{T: t, users: emptyHome(t)} }

func (m *machine) run(file string, flags ...string) *Settings {
	m.Helper()
	s, err := LoadOrLastGood(Options{File: file, Flags: flags}, m.configs, m.choices)
	if err != nil {
		m.Fatal(err)
	}
	m.warnings = s.SetChoices(m.choices)
	s.MakePIN()
	m.keep(s)
	return s
}

func (m *machine) keep(s *Settings) { m.choices, m.configs = s.Choices(), s.LastGood(m.configs) }

func (m *machine) choose(s *Settings, key, value string) {
	m.Helper()
	mustChange(m.T, s, map[string]string{key: value})
	m.keep(s)
}

// gone stands for the text of a file that is not there.
const gone = "\x01"

func (m *machine) write(path, text string) {
	m.Helper()
	if text != gone {
		write(m.T, path, text)
	} else if err := os.RemoveAll(path); err != nil {
		m.Fatal(err)
	}
}

// edit writes a file under a running game.
func (m *machine) edit(s *Settings, w *Watcher, path, text string) error {
	m.Helper()
	m.write(path, text)
	_, _ = w.Poll()
	file, err := w.Poll()
	if file != nil {
		_, err = s.Reload(file)
	}
	m.keep(s)
	return err
}

func (m *machine) want(s *Settings, key, value string) {
	m.Helper()
	wantValues(m.T, s, map[string]string{key: value})
}

const p1Left, p2Left = "players.p1.keys.left", "players.p2.keys.left"

func TestAMenuChangeHoldsUnlessTheFileGivesAnotherValue(t *testing.T) {
	for _, c := range []struct {
		name  string
		files []string // the menu sets music to 20 under the first, and the game then starts under each other one
		want  string
	}{
		{"untouched", []string{"audio.music: 10", "audio.music: '10' # same\naudio.mute: true"}, "20"},
		{"edited", []string{"audio.music: 10", "audio.music: 30"}, "30"},
		{"edited and put back", []string{"audio.music: 10", "audio.music: 30", "audio.music: 10"}, "20"},
		{"removed", []string{"audio.music: 10", "audio.mute: true"}, "20"},
		{"added at its default", []string{"", "audio.music: 60"}, "20"},
		{"added", []string{"", "audio.music: 30"}, "30"},
		{"a fresh copy of the defaults", []string{"", assets.DefaultConfig, "", "audio.music: 60"}, "20"},
	} {
		s := mustLoad(t, c.files[0])
		mustChange(t, s, map[string]string{"audio.music": "20"})
		for _, file := range c.files[1:] {
			menu := s.Choices()
			s = mustLoad(t, file)
			s.SetChoices(menu)
		}
		if got := s.Get("audio.music"); got != c.want {
			t.Errorf("%s: music is %s, want %s", c.name, got, c.want)
		}
	}
}

func TestNoOtherRunErasesAMenuChange(t *testing.T) {
	const own = "isodrop: 1\naudio.music: 15\nplayers.p1.keys.left: [Z]\n"
	for name, c := range map[string]struct {
		run  func(m *machine) *Settings
		left string // during that run
	}{
		"a flag on the key":   {func(m *machine) *Settings { return m.run("", p1Left+"=K") }, "K"},
		"a flag that clashes": {func(m *machine) *Settings { return m.run("", p2Left+"=J") }, "Z"},
		"a kiosk's coin":      {func(m *machine) *Settings { return m.run("", "kiosk.enabled=true", "kiosk.coin=J") }, "Z"},
		"another folder":      {func(m *machine) *Settings { m.Chdir(m.TempDir()); return m.run("") }, "J"},
		"another folder's file": {func(m *machine) *Settings {
			m.Chdir(m.TempDir())
			m.write(fileName, assets.DefaultConfig)
			return m.run("")
		}, "A"},
		"another file that clashes": {func(m *machine) *Settings { m.write("b.yaml", p2Left+": J"); return m.run("b.yaml") }, "A"},
		"another file, edited": {func(m *machine) *Settings {
			m.write("b.yaml", own)
			s := m.run("b.yaml")
			_ = m.edit(s, s.Watch(), "b.yaml", p1Left+": X\naudio.music: 1\n")
			return m.run("b.yaml")
		}, "X"},
		"missing":           {func(m *machine) *Settings { m.write(fileName, gone); return m.run("") }, "J"},
		"blank":             {func(m *machine) *Settings { m.write(fileName, ""); return m.run(fileName) }, "J"},
		"cut between lines": {func(m *machine) *Settings { m.write(fileName, "isodrop: 1\n"); return m.run("") }, "J"},
		"cut in a value":    {func(m *machine) *Settings { m.write(fileName, "isodrop: 1\naudio.music: 1"); return m.run("") }, "J"},
		"missing while running": {func(m *machine) *Settings {
			m.write(m.users, p1Left+": X")
			s := m.run("")
			_ = m.edit(s, s.Watch(), fileName, gone)
			return s
		}, "X"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			home, _ := os.Getwd()
			m.write(fileName, own)
			s := m.run("")
			m.choose(s, p1Left, "J")
			m.choose(s, "audio.music", "20")

			s = c.run(m)
			m.want(s, p1Left, c.left)
			m.choose(s, "audio.effects", "5")

			t.Chdir(home)
			m.write(fileName, own)
			wantValues(t, m.run(""), map[string]string{p1Left: "J", "audio.music": "20", "audio.effects": "5"})
			if m.warnings != nil {
				t.Error(m.warnings)
			}
		})
	}
}

func TestAStoredChangeThatWasMadeUnderTwoFilesHoldsUnderBoth(t *testing.T) {
	stored := saved.Choices{
		Menu:  saved.Menu{"audio.music": {Value: "20", FileValue: "30", InFile: true}},
		Files: map[string]map[string]saved.Said{"audio.music": {"/a": {Value: "10", InFile: true}, "/b": {Value: "30", InFile: true}}},
	}
	for inFile, want := range map[string]string{"10": "20", "30": "20", "40": "40"} {
		s := mustLoad(t, "audio.music: "+inFile)
		s.SetChoices(stored)
		wantValues(t, s, map[string]string{"audio.music": want})
	}
}

func TestSwappingSeatsMovesPlayersAndCopiesNothing(t *testing.T) {
	const file = "players: {p1: {name: Ana, das_ms: 50, pad: {hold: Pad X}}, p2: {seat: cpu:4}}"
	first := mustLoad(t, file)
	first.SwapSeats(0, 1)
	s := mustLoad(t, strings.Replace(file, "50", "60", 1), "players.p1.assist=3")
	if s.SetChoices(first.Choices()); len(s.Choices().Menu) > 0 || !s.Flagged("players.p2.assist") {
		t.Errorf("the choices are %+v", s.Choices())
	}
	wantValues(t, s, map[string]string{
		"players.p1.name": "Player 1", "players.p1.seat": "cpu:4", "players.p1.das_ms": "167", p1Left: "A", p2Left: "Left",
		"players.p2.name": "Ana", "players.p2.das_ms": "60", "players.p2.pad.hold": "Pad X", "players.p2.assist": "3",
	})
	mustChange(t, s, map[string]string{"players.p2.arr_ms": "5", p2Left: "J"})
	s.SwapSeats(0, 1)
	wantValues(t, s, map[string]string{"players.p1.arr_ms": "5", "players.p2.arr_ms": "33", p2Left: "J", "players.p2.name": "Player 2"})
	s.SetChoices(saved.Choices{Order: saved.Order{9, 1, 1, 0}})
	wantValues(t, s, map[string]string{"players.p1.name": "Ana"})
}

func TestChangesThatCannotBeUsedAreKeptAndNamed(t *testing.T) {
	s := mustLoad(t, "")
	mustChange(t, s, map[string]string{p1Left: "Left", p2Left: "A", "players.p1.keys.hold": "5", "audio.music": "5"})
	menu := s.Choices().Menu
	menu["video.later"], menu["audio.effects"] = saved.Change{Value: "1"}, saved.Change{Value: "900", FileValue: "80"}

	s = mustLoad(t, "", "players.p1.keys.left=J", "players.p2.keys.right=A", "kiosk.enabled=true")
	warnings := errors.Join(s.SetChoices(saved.Choices{Menu: menu})...).Error()
	if !maps.Equal(s.Choices().Menu, menu) {
		t.Errorf("%v is left of %v", s.Choices().Menu, menu)
	}
	for _, key := range []string{p2Left, "players.p1.keys.hold", "audio.effects"} {
		if wantValues(t, s, map[string]string{key: Default(key)}); !strings.Contains(warnings, "for "+key+" is kept") {
			t.Errorf("%s is not among the warnings\n%s", key, warnings)
		}
	}
	wantPlayableAndStable(t, s)
}

func swapOf(a, b string) func(*Settings) map[string]string {
	return func(from *Settings) map[string]string { return map[string]string{a: from.Get(b), b: from.Get(a)} }
}

// Whatever the file, the menus and the flags say, a swap moves both what is in force and what is saved, and never mixes them.
func TestASwapKeepsFlagsOutOfWhatIsSaved(t *testing.T) {
	keys := [2]string{"players.p1.attack_percent", "players.p2.attack_percent"}
	both := func(s *Settings) [2]string { return [2]string{s.Get(keys[0]), s.Get(keys[1])} }
	rapid.Check(t, func(r *rapid.T) {
		file, flags, menu := "isodrop: 1\n", []string(nil), map[string]string{}
		for _, key := range keys {
			value := rapid.SampledFrom([]string{"", "50", "100", "200"})
			if v := value.Draw(r, "file"); v != "" {
				file += key + ": " + v + "\n"
			}
			if v := value.Draw(r, "menu"); v != "" {
				menu[key] = v
			}
			if v := value.Draw(r, "flag"); v != "" {
				flags = append(flags, key+"="+v)
			}
		}
		plain, s := mustLoad(t, file), mustLoad(t, file, flags...)
		mustChange(t, plain, menu)
		s.SetChoices(plain.Choices())
		for range 2 {
			inForce, kept := both(s), both(plain)
			if err := s.ChangeFrom(swapOf(keys[0], keys[1])); err != nil {
				r.Fatal(err)
			}
			if _, err := s.Reload(mustLoad(t, file+"# saved again").file); err != nil {
				r.Fatal(err)
			}
			plain.SetChoices(s.Choices())
			if both(s) != [2]string{inForce[1], inForce[0]} || both(plain) != [2]string{kept[1], kept[0]} {
				r.Fatalf("in force %v became %v, and saved %v became %v", inForce, both(s), kept, both(plain))
			}
		}
	})
}

func TestAReloadWorksAfterAMenuHasReplacedHalfOfAPairOfFlags(t *testing.T) {
	s := mustLoad(t, "", p1Left+"=Left", p2Left+"=A")
	mustChange(t, s, map[string]string{p1Left: "J"})
	if _, err := s.Reload(mustLoad(t, "audio.music: 1").file); err != nil {
		t.Fatal(err)
	}
	wantValues(t, s, map[string]string{p1Left: "J", p2Left: "A", "audio.music": "1"})
}
