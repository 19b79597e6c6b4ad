package config

import (
	"flag"
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"isodrop/arcade/data/saved"
	"isodrop/assets"
)

// A fixed seed, so that a run repeats. -rapid.seed=N tries another.
var _ = flag.Set("rapid.seed", "1")

// machine starts the game again and again in a folder of its own, with what the runs before have stored.
type machine struct {
	*testing.T
	users    string // the path of the user's own config
	choices  saved.Choices
	configs  saved.Configs
	warnings string // about the menu changes, in the last run
}

func newMachine(t *testing.T) *machine { return &machine{T: t, users: emptyHome(t)} }

func (m *machine) run(file string, flags ...string) *Settings {
	m.Helper()
	s, err := LoadOrLastGood(Options{File: file, Flags: flags}, m.configs)
	if err != nil {
		m.Fatal(err)
	}
	m.warnings = strings.Join(s.SetChoices(m.choices), "\n")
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

func TestALaterEditOfTheFileWinsForGood(t *testing.T) {
	for _, c := range []struct {
		name  string
		files []string // the menu sets music to 20 under the first, and the game then starts under each other one
		want  string
	}{
		{"untouched", []string{"audio.music: 10", "audio.music: '10' # same\naudio.mute: true"}, "20"},
		{"edited", []string{"audio.music: 10", "audio.music: 30"}, "30"},
		{"edited and put back", []string{"audio.music: 10", "audio.music: 30", "audio.music: 10"}, "10"},
		{"removed", []string{"audio.music: 10", "audio.mute: true"}, "60"},
		{"added at its default", []string{"", "audio.music: 60"}, "60"},
		{"a fresh copy of the defaults", []string{"", assets.DefaultConfig, "", "audio.music: 60"}, "20"},
	} {
		s := mustLoad(t, c.files[0])
		mustChange(t, s, map[string]string{"audio.music": "20"})
		for _, file := range c.files[1:] {
			menu := s.Menu()
			s = mustLoad(t, file)
			s.SetMenu(menu)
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
		"cut between lines": {func(m *machine) *Settings { m.write(fileName, "isodrop: 1\n"); return m.run("") }, "A"},
		"cut in a value":    {func(m *machine) *Settings { m.write(fileName, "isodrop: 1\naudio.music: 1"); return m.run("") }, "A"},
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
			if m.warnings != "" {
				t.Error(m.warnings)
			}
		})
	}
}

func TestAnEditOfTheSameFileDropsAChangeHoweverTheFileIsNamed(t *testing.T) {
	m := newMachine(t)
	m.write(m.users, "audio.music: 10\n")
	if err := os.Symlink(m.users, "link.yaml"); err != nil {
		t.Skip(err)
	}
	m.choose(m.run(""), "audio.music", "20")
	m.write(m.users, "audio.music: 1\n")
	if m.want(m.run("link.yaml"), "audio.music", "1"); !strings.Contains(m.warnings, "audio.music is dropped") {
		t.Errorf("the warnings are %q", m.warnings)
	}
	m.write(m.users, "audio.music: 10\n")
	m.want(m.run(""), "audio.music", "10")
}

func TestAListThatIsCutBetweenItsItemsOnlyMasks(t *testing.T) {
	const start = p1Left + ":\n  - Z\n"
	m := newMachine(t)
	m.write(m.users, start+"  - X\n")
	m.choose(m.run(""), p1Left, "J")
	m.write(m.users, start)
	m.want(m.run(""), p1Left, "Z")
	m.write(m.users, start+"  - X\n")
	m.want(m.run(""), p1Left, "J")
}

func TestTheLatestChoiceHoldsUnderEveryFileThatItWasMadeUnder(t *testing.T) {
	m := newMachine(t)
	m.write("a.yaml", "audio.music: 10\n")
	m.write("b.yaml", "audio.music: 30\n")
	m.choose(m.run("a.yaml"), "audio.music", "20")
	for _, value := range []string{"40", "30"} {
		m.choose(m.run("b.yaml"), "audio.music", value)
		m.want(m.run("a.yaml"), "audio.music", value)
		m.want(m.run("b.yaml"), "audio.music", value)
	}
}

func TestAChangeStoredWithoutItsFileIsNeverDroppedOnAGuess(t *testing.T) {
	m := newMachine(t)
	m.choices.Menu = Menu{"audio.music": {Value: "20", FileValue: "10", InFile: true}, "audio.mute": {Value: "true", FileValue: "false"}}
	m.write("a.yaml", "audio.music: 10\n")
	m.write("b.yaml", "audio: {music: 30, mute: false}\n")
	wantValues(t, m.run("b.yaml"), map[string]string{"audio.music": "30", "audio.mute": "false"})
	wantValues(t, m.run("a.yaml"), map[string]string{"audio.music": "20", "audio.mute": "true"})
	for _, text := range []string{"audio.music: 11\n", "audio.music: 10\n"} {
		m.write("a.yaml", text)
		m.want(m.run("a.yaml"), "audio.music", text[13:15])
	}
}

func TestChangesThatCannotBeUsedAreKeptAndNamed(t *testing.T) {
	s := mustLoad(t, "")
	mustChange(t, s, map[string]string{p1Left: "Left", p2Left: "A", "players.p1.keys.hold": "5", "audio.music": "5"})
	menu := s.Menu()
	menu["video.later"], menu["audio.effects"] = MenuChange{Value: "1"}, MenuChange{Value: "900", FileValue: "80"}

	s = mustLoad(t, "", "players.p1.keys.left=J", "players.p2.keys.right=A", "kiosk.enabled=true")
	warnings := strings.Join(s.SetMenu(menu), "\n")
	if !maps.Equal(s.Menu(), menu) {
		t.Errorf("%v is left of %v", s.Menu(), menu)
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

func TestTwoSwapsUnderAnotherFileLoseNothing(t *testing.T) {
	const first, second = "players.p1.das_ms", "players.p2.das_ms"
	m := newMachine(t)
	m.write("a.yaml", first+": 167\n")
	m.write("b.yaml", first+": 100\n")
	m.choose(m.run("a.yaml"), first, "50")
	want := m.run("a.yaml").Config()
	s := m.run("b.yaml")
	for range 2 {
		if err := s.ChangeFrom(swapOf(first, second)); err != nil {
			t.Fatal(err)
		}
	}
	m.keep(s)
	m.want(s, first, "100")
	if got := m.run("a.yaml").Config(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got.Players)
	}
}

func TestASwapDoesNotBringBackAChangeWhoseLineWasRemoved(t *testing.T) {
	const first, second = "players.p1.das_ms", "players.p2.das_ms"
	m := newMachine(t)
	m.write(m.users, first+": 100\n")
	m.choose(m.run(""), first, "50")
	m.write(m.users, "audio.mute: true\n")
	s := m.run("")
	if err := s.ChangeFrom(swapOf(first, second)); err != nil {
		t.Fatal(err)
	}
	m.keep(s)
	m.want(m.run(""), second, "167")
}

func TestAReloadWorksAfterAMenuHasReplacedHalfOfAPairOfFlags(t *testing.T) {
	s := mustLoad(t, "", p1Left+"=Left", p2Left+"=A")
	mustChange(t, s, map[string]string{p1Left: "J"})
	if _, err := s.Reload(mustLoad(t, "audio.music: 1").file); err != nil {
		t.Fatal(err)
	}
	wantValues(t, s, map[string]string{p1Left: "J", p2Left: "A", "audio.music": "1"})
}
