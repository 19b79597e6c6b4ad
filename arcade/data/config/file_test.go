package config

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"isodrop/arcade/data/config/internal/document"
	catalogue "isodrop/arcade/text"
)

func fromText(text string, flags ...string) (*Settings, error) {
	seen := diskFile{path: "c.yaml", data: []byte(text)}
	return load(Options{Flags: flags}, seen)
}

func mustLoad(t testing.TB, text string, flags ...string) *Settings {
	t.Helper()
	s, err := fromText(text, flags...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func samplesIn(t testing.TB, folder string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Join("testdata", folder))
	if err != nil || len(entries) == 0 {
		t.Fatal("no samples:", err)
	}
	texts := map[string]string{}
	for _, entry := range entries {
		texts[entry.Name()] = sample(t, filepath.Join(folder, entry.Name()))
	}
	return texts
}

func wantValues(t *testing.T, s *Settings, want map[string]string) {
	t.Helper()
	for key, value := range want {
		if got := s.Get(key); got != value {
			t.Errorf("%s is %q, want %q", key, got, value)
		}
	}
}

func wantMistake(t *testing.T, err error, line int, words ...string) {
	t.Helper()
	if _, ok := errors.AsType[*catalogue.Problem](err); !ok {
		t.Fatalf("got %v, want a mistake", err)
	}
	got := 0
	if place := regexp.MustCompile(`yaml:(\d+): `).FindStringSubmatch(err.Error()); place != nil {
		got, _ = strconv.Atoi(place[1])
	}
	if got != line || !strings.Contains(err.Error(), "; ") || strings.Contains(err.Error(), "\n") || strings.Contains(err.Error(), "%!") {
		t.Errorf("%q should be one line with a fix, for line %d", err, line)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("%q lacks %q", err, word)
		}
	}
}

// The sample is what "config init" wrote in the first release, so it has every key of that release.
func TestTheFirstReleasesConfigStillReads(t *testing.T) {
	s := mustLoad(t, sample(t, "v1-defaults.yaml"))
	wantValues(t, s, map[string]string{
		"rules.first_to": "3", "players.p1.das_ms": "167", "players.p2.keys.hold": "Slash",
		"video.opacity.drop": "0.2", "audio.music": "60", "kiosk.coin": "5, 6",
	})
}

func TestFilesAsPeopleSaveThemReadLikeTheCleanOne(t *testing.T) {
	clean := sample(t, "clean.yaml")
	want := mustLoad(t, clean)
	wantValues(t, want, map[string]string{
		"rules.preset": "classic", "rules.first_to": "5", "players.p1.name": "Begoña", "players.p1.das_ms": "150",
		"players.p1.keys.hard_drop": "Left Shift", "video.fullscreen": "true", "video.opacity.drop": "0.25",
	})
	variants := samplesIn(t, "same")
	variants["utf-16be"], _ = utf16.UTF16(utf16.BigEndian, utf16.UseBOM).NewEncoder().String(clean)
	variants["a comment in Windows-1252"] = clean + "# caf\xe9\n"
	for _, swap := range [][2]string{
		{"\n", "\r"}, {"\n", "\r\r\n"}, {"\n", " \t\n\t\n"}, {"\n", "\n\t# note\n"}, {" ", "\u00a0"}, {": ", " :\t"}, {": ", "："},
		{"das_ms", "DAS-ms"}, {"first_to", "firstTo"}, {"first_to", "First to"}, {"rules", "\u200bRULES"}, {"video", "\ufeffvideo"},
		{"150", "１５０"}, {"150", "150 ms"}, {"150", "150.0"}, {"150", "0150"}, {"150", "“150”"}, {"150", "' +150 '"},
		{"0.25", ".25"}, {"0.25", "25%"}, {"0.25", "2.5e-1"}, {"\n    drop: 0.25", " {well: 1,0, drop: 0,25}"},
		{"true", "On"}, {"Left Shift", "left_shift"}, {"Left Shift", "ShiftLeft"}, {"[J]", "\n        - KeyJ"}, {"[J]", "[J, j]"},
		{"Begoña", `" Bego\añ\u202ea "`}, {"  opacity:\n    drop", "  opacity.drop"},
	} {
		variants[fmt.Sprintf("%q as %q", swap[0], swap[1])] = strings.ReplaceAll(clean, swap[0], swap[1])
	}
	variants["decomposed"] = norm.NFD.String(clean)
	variants["document marks"] = "---\n" + clean + "...\n---\n"
	variants["fenced"] = "```yaml\n" + clean + "```"
	variants["padded"] = clean + "\x1a"
	variants["JSON with tabs"] = strings.ReplaceAll(string(want.JSON()), "  ", "\t")
	for name, text := range variants {
		if got, err := fromText(text); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !bytes.Equal(got.YAML(), want.YAML()) {
			t.Errorf("%s reads differently:\n%s", name, got.YAML())
		}
	}
}

func TestMistakesNameTheLineAndTheCause(t *testing.T) {
	refused := samplesIn(t, "refuse")
	const keys = "players:\n  p1:\n    keys:\n      left: "
	const name = "players:\n  p1:\n    name: "
	for _, c := range []struct {
		text  string
		line  int
		words string
	}{
		{refused["key-given-twice.yaml"], 5, "c.yaml:5: |first_to|twice|line 4"},
		{refused["key-taken-by-other-player.yaml"], 10, "Left|players.p2.keys.left"},
		{refused["misspelt-key.yaml"], 8, "dass_ms|mean das_ms"},
		{refused["no-such-key-name.yaml"], 11, "Shoft|mean Left Shift"},
		{refused["out-of-range.yaml"], 4, "first_to|-1|1 to 99"},
		{refused["tab-indent.yaml"], 4, "tab"},
		{"rules:\n  first_to: 2\n  FirstTo: 3\n", 3, "twice"},
		{"rules.first_to: 2\nrules:\n  first_to: 3\n", 3, "twice"},
		{"audio: {music: 1}\naudio: {effects: 1}\n", 2, "audio is given twice"},
		{"rules:\nfirst_to: 5\n", 2, "belongs in rules"},
		{"rules:\n  first_to:5\n  preset: classic\n", 2, "a colon, a space"},
		{"rules:\n  first_to = 5\n", 2, "a colon, a space"},
		{"# a\nrules:\n  preset: classic\n  start_level: 2\n   first_to: 5\n", 5, "indentation"},
		{"rules:\n   preset: classic\n   start_level: 2\n  first_to: 5\n", 4, "indentation"},
		{"rules: classic\n", 1, "section|preset"},
		{"- a\n", 1, "a list"},
		{"rules:\n  first_to: [1, 2]\n", 2, "one value"},
		{"rules:\n  first_to: 2.5\n", 2, "whole number"},
		{"rules:\n  previews: 7\n", 2, "0 to 6|preset"},
		{"kiosk:\n  idle_seconds: 1.000\n", 2, "whole number"},
		{"kiosk:\n  idle_seconds: 45 ms\n", 2, "whole number"},
		{"kiosk:\n  pin: 12\n", 2, "4 to 8 digits"},
		{"kiosk:\n  pin: 123456789\n", 2, "4 to 8 digits"},
		{"kiosk:\n  enabled: true\n  start2: [A]\n", 3, "kiosk.start2|players.p1.keys.left"},
		{"video:\n  opacity: {drop: 1.01}\n", 2, "0 to 1"},
		{"kiosk:\n  coin: [Buton 9]\n", 2, "mean Button 9"},
		{"kiosk:\n  coin: [A]\n  enabled: true\n", 2, "kiosk.coin|players.p1.keys.left"},
		{"kiosk:\n  enabled: true\n  coin: [Pad A]\n", 3, "kiosk.coin|pad.rotate_cw"},
		{"kiosk:\n  enabled: true\n  service: [1]\n", 3, "kiosk.service|kiosk.start1"},
		{"kiosk:\n  enabled: true\n  controls: cabinet\n  coin: [G]\n", 4, "kiosk.coin has G|kiosk.controls"},
		{"video:\n  theme: midnite\n", 2, "mean midnight"},
		{"video:\n  rotation: -90\n", 2, "0, 90, 180 or 270"},
		{"video:\n  opacity: {drop: .nan}\n", 2, "0 to 1"},
		{"video:\n  vsync: maybe\n", 2, "true or false"},
		{"video:\n  background: #f5de\n", 2, "colour"},
		{"video:\n  skin: \"C:\\temp\\a.png\"\n", 2, "backslash"},
		{"video:\n  skin: \"C:\\Users\\me.png\"\n", 2, "backslash"},
		{"later: 1\nisodrop: 2\n", 2, "newer version"},
		{"audio: {}\n---\nvideo: {}\n", 3, "second document"},
		{"players:\n  p2:\n    seat: tbp:./bot\n", 3, "never start programs"},
		{"players:\n  p2:\n    pad: {hold: [Start]}\n", 3, "Pad Start|keeps for itself"},
		{name + "#1 fan\n", 3, "quotes"},
		{name + "&co\n", 3, "quotes"},
		{name + "Player #1\n", 3, `"#1"|quotes`},
		{name + "Jos\xe9\n", 3, "UTF-8"},
		{"isodrop: 1\n\x00\x00", 2, "damaged|UTF-8"},
		{"i\x00s\x00o\x00", 1, "UTF-8"},
		{"kiosk:\n  message: Follow us #redlion\n", 2, "kiosk.message|#redlion|quotes"},
		{"kiosk:\n  message: Follow us\t#红狮 # a note\n", 2, "#红狮|quotes"},
		{"kiosk:\n  message: Follow\n    us #redlion\n", 2, "#redlion|quotes"},
		{"audio:\n  folder: Mix #2\n", 2, "audio.folder|#2|quotes"},
		{"kiosk:\n  message: We are # 1\n", 2, "# 1|quotes"},
		{"kiosk:\n  venue: &Co Bar\n", 2, "kiosk.venue|&|quotes"},
		{"kiosk: {venue: &Co Bar}\n", 1, "kiosk.venue|&|quotes"},
		{"kiosk:\n  venue: *Star* Bar\n", 2, "quotes"},
		{"kiosk:\n  message: !!! Sale\n", 2, "!|quotes"},
		{"kiosk:\n  message: ! Sale\n", 2, "!|quotes"},
		{"kiosk:\n  message: !!Big sale\n", 2, "!|quotes"},
		{"language: fr_FR\n", 1, "auto, en, es or zh"},
		{name + "!bob\n", 3, "quotes"},
		{name + "\"Bob\n    das_ms: 1\n", 3, "close the quotes"},
		{name + strings.Repeat("W", 201), 3, "201 characters"},
		{keys + "[S]\n", 4, "players.p1.keys.soft_drop"},
		{keys + "[Esc]\n", 4, "Escape|keeps for itself"},
		{keys + "[Pad A]\n", 4, "under pad"},
		{keys + "[ñ]\n", 4, "US keyboard"},
		{keys + "[,]\n", 4, "Comma"},
		{keys + "\n        - J\n        - Spcae\n", 6, "mean Space"},
	} {
		t.Run(c.words, func(t *testing.T) {
			_, err := fromText(c.text)
			wantMistake(t, err, c.line, strings.Split(c.words, "|")...)
		})
	}
}

func TestAClashInAFullFileBlamesTheEditedLine(t *testing.T) {
	text := strings.Replace(string(mustLoad(t, "").YAML()), "left: [A]", "left: [Left]", 1)
	_, err := fromText(text)
	before, _, _ := strings.Cut(text, "[Left]")
	wantMistake(t, err, 1+strings.Count(before, "\n"), "players.p1.keys.left has Left")
}

func TestValuesMeanWhatWasTyped(t *testing.T) {
	for _, c := range [][3]string{
		{"players.p1.name", "007", "007"}, {"players.p1.name", "No", "No"}, {"players.p1.name", "Null", "Null"},
		{"players.p1.name", "1.50", "1.50"}, {"players.p1.name", `""`, "Player 1"}, {"players.p1.name", "山田　太郎", "山田　太郎"},
		{"players.p1.name", "👩\u200d🎨 ㎡", "👩\u200d🎨 ㎡"}, {"players.p1.name", `"a\tb\n\e[2J"`, "a b [2J"},
		{"players.p1.seat", "CPU 10", "cpu:10"}, {"players.p1.soft_drop", "Instant", "instant"}, {"players.p1.soft_drop", "40x", "40"},
		{"players.p1.das_ms", "", "167"}, {"players.p1.keys.hold", "[]", ""}, {"players.p1.keys.hold", "~", "E"},
		{"players.p1.keys.hold", `[",", "[", P, M, 5]`, "Comma, Left Bracket, P, M, 5"}, {"players.p1.keys.hold", "J, K", "J, K"},
		{"players.p2.pad.hold", "[lefttrigger, x]", "Pad LT, Pad X"}, {"kiosk.start1", "[Pad Start, Button 9]", "Pad Start, Button 9"},
		{"language", "zh-CN", "zh"}, {"language", "es_ES", "es"}, {"language", "ZH-Hans-cn", "zh"}, {"language", "es_ES.UTF-8@euro", "es"},
		{"language", "es-419", "es"}, {"language", "en_GB", "en"}, {"kiosk.pin", "None", "none"},
		{"kiosk.message", `"Follow us #redlion" #note`, "Follow us #redlion"}, {"kiosk.venue", "Bar & Co   # our name", "Bar & Co"},
		{"kiosk.venue", "C# Club!", "C# Club!"}, {"kiosk.venue", "&n Bar\nkiosk.message: *n", "Bar"}, {"kiosk.venue", "!!str 7", "7"},
		{"kiosk.pin", "0012", "0012"}, {"rules.hold", "no", "false"}, {"video.effects", "off", "off"}, {"video.effects", "false", "off"},
		{"video.background", "#F5DEB3 # wheat", "#f5deb3"}, {"video.background", "Wheat", "#f5deb3"},
		{"video.background", "000000", "#000000"}, {"video.background", `"#fa0"`, "#ffaa00"}, {"video.background", "# none yet", "theme"},
		{"video.skin", `C:\cubes\a.png`, `C:\cubes\a.png`}, {"video.rotation", "90°", "90"},
	} {
		wantValues(t, mustLoad(t, c[0]+": "+c[1]), map[string]string{c[0]: c[2]})
	}
}

func TestAnchorsAndMergesWork(t *testing.T) {
	s := mustLoad(t, "players:\n  p1: &both {das_ms: 100, arr_ms: 16}\n  p2:\n    <<: *both\n    arr_ms: 0\n")
	wantValues(t, s, map[string]string{"players.p2.das_ms": "100", "players.p2.arr_ms": "0", "players.p1.arr_ms": "16"})
}

func TestAMistakeIsToldInTheLanguageInUse(t *testing.T) {
	_, err := fromText("rules:\n  lock_delay_ms: 6000\n")
	catalogue.Load("es").Use()
	defer catalogue.Load(catalogue.English).Use()
	const want = "c.yaml:2: rules.lock_delay_ms es 6000, que está fuera de rango; usa un número entero de 0 a 5000, o la palabra preset"
	if got := catalogue.Explain(err); got != want {
		t.Errorf("got %q", got)
	}
}

func TestAMistakeNeverShowsThePIN(t *testing.T) {
	for _, text := range []string{"kiosk:\n  pin:4711\n", "kiosk:\n  pin 4711\n  venue: a", "kiosk: {pin=4711}", "kiosk: pin 4711", "kiosk.pin: 4711x", "kiosk.pim: 4711"} {
		if _, err := fromText(text); err == nil || strings.Contains(err.Error(), "4711") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestAnEmptyFileMeansTheDefaults(t *testing.T) {
	for _, text := range []string{"", "\n \n", "\ufeff", "\xff\xfe", "# nothing\n", "---\n", "{}", "rules:\nplayers:\n  p1:\n"} {
		s := mustLoad(t, text)
		for _, key := range schema().Keys {
			wantValues(t, s, map[string]string{key: Default(key)})
		}
	}
}

func TestHostileFilesAreRefused(t *testing.T) {
	laughs := "[&a0 [J, J]"
	merges := "players:\n  <<: [&a0 {}"
	for i := range 40 {
		laughs += fmt.Sprintf(", &a%d [*a%d, *a%[2]d]", i+1, i)
		merges += fmt.Sprintf(", &a%d {<<: [*a%d, *a%[2]d]}", i+1, i)
	}
	for text, word := range map[string]string{
		strings.Repeat("#", document.MaxBytes+1):                               "over 1 MB",
		strings.Repeat("\n", 900_000) + "[":                                    "10,000 lines",
		strings.Repeat("[", 500_000):                                           "nested too deeply",
		strings.Repeat("- ", 400_000):                                          "nested too deeply",
		"kiosk.coin: " + strings.Repeat("[", 3000) + strings.Repeat("]", 3000): "nested",
		"kiosk.coin: " + laughs + "]":                                          "nested",
		merges + "]":                                                           "aliases",
		"players: &self\n  <<: *self\n":                                        "aliases",
	} {
		if _, err := fromText(text); err == nil || !strings.Contains(err.Error(), word) || len(err.Error()) > 300 {
			t.Errorf("%.30q: got %.300v, want %q", text, err, word)
		}
	}
}

// FuzzLoad holds that a file is refused in one line, or else is playable and is shown in a way that reads back the same.
func FuzzLoad(f *testing.F) {
	f.Add(sample(f, "clean.yaml"))
	for _, folder := range []string{"same", "refuse"} {
		for _, text := range samplesIn(f, folder) {
			f.Add(text)
		}
	}
	f.Add("players: {p1: &a {name: 'x', soft_drop: instant}, p2: {<<: *a, seat: cpu:3}}")
	f.Add("video:\n  background: #fa0\n  skin: a.png\n  opacity: {drop: 0,5}\nkiosk: {pin: 0012, enabled: y, coin: [Axis 3-]}")
	f.Add("rules: {hold: no, previews: 0, lock_delay_ms: 1 ms, board: {width: 4}}")
	f.Fuzz(func(t *testing.T, text string) {
		document.IsOurs([]byte(text))
		s, err := fromText(text)
		if err != nil {
			if _, ok := errors.AsType[*catalogue.Problem](err); !ok || strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Fatalf("%q is not a mistake told in one line", err)
			}
			return
		}
		wantPlayableAndStable(t, s)
	})
}
