package config

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// emptyHome moves to an empty folder, and returns where the user's own config belongs.
func emptyHome(t *testing.T) string {
	t.Cleanup(xdg.Reload)
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
	return filepath.Join(xdg.ConfigHome, "isodrop", fileName)
}

func TestTheFileIsLookedUpInOrder(t *testing.T) {
	users := emptyHome(t)
	want := func(options Options, path string) {
		t.Helper()
		if got := options.Locate(); got != path {
			t.Errorf("%+v finds %q, want %q", options, got, path)
		}
	}
	want(Options{}, "")
	write(t, users, "")
	want(Options{DataDir: "data"}, "")
	for _, foreign := range []string{"", "port: 80", "services:\n  isodrop:\n    image: x", "# isodrop: 1", "\t[{"} {
		write(t, fileName, foreign)
		want(Options{}, users)
	}
	for _, ours := range []string{"isodrop: 1", "\ufeffIsodrop: 1\n\tbroken", `{"isodrop": 1}`, "  isodrop: 1", "\xff\xfei\x00s\x00o\x00d\x00r\x00o\x00p\x00:\x00"} {
		write(t, fileName, ours)
		want(Options{}, fileName)
		want(Options{DataDir: "data"}, fileName)
	}
	want(Options{File: "mine.yaml"}, "mine.yaml")

	_, err := Load(Options{File: "mine.yaml"})
	wantMistake(t, err, 0, "mine.yaml: there is no such file")
	_, err = Load(Options{File: "."})
	wantMistake(t, err, 0, "cannot be read")
}

func TestTheSkinIsFoundFromWhereItWasNamed(t *testing.T) {
	users := emptyHome(t)
	write(t, users, `video.skin: art\cubes.png`)
	for flag, want := range map[string]string{
		"audio.mute=no": filepath.Join(filepath.Dir(users), "art", "cubes.png"), "video.skin=here.png": "here.png",
		"video.skin=~/a.png": filepath.Join(xdg.Home, "a.png"), "video.skin=": "",
	} {
		if s, err := Load(Options{Flags: []string{flag}}); err != nil || s.SkinPath() != want {
			t.Errorf("with %s the skin is not %q (%v)", flag, want, err)
		}
	}
}

func TestEditsAreSeenOnceAndKeepMenusAndFlags(t *testing.T) {
	users := emptyHome(t)
	s, err := Load(Options{Flags: []string{"rules.first_to=9"}})
	if err != nil {
		t.Fatal(err)
	}
	mustChange(t, s, map[string]string{"audio.music": "1", "audio.effects": "1"})
	watcher := s.Watch()
	wantNothing := func() {
		t.Helper()
		if file, err := watcher.Poll(); file != nil || err != nil {
			t.Fatalf("saw %v, %v", file, err)
		}
	}
	edit := func(text string) error {
		t.Helper()
		write(t, users, "") // as an editor leaves it for a moment
		wantNothing()
		write(t, users, text)
		wantNothing()
		file, err := watcher.Poll()
		wantNothing()
		if err == nil {
			_, err = s.Reload(file)
		}
		return err
	}
	wantNothing()
	if err := edit("audio.music: 2\nrules.first_to: 2"); err != nil {
		t.Fatal(err)
	}
	wantMistake(t, edit("audio.music: loud"), 1, "audio.music")
	wantMistake(t, edit("players.p1.keys.left: D"), 1, "already taken")
	wantValues(t, s, map[string]string{"audio.music": "2", "audio.effects": "1", "rules.first_to": "9"})
}

func TestAFileThatIsMeantAsTheConfigIsNamed(t *testing.T) {
	for _, name := range []string{"config.yml", "config.yaml.txt", "Config.YML", "config.txt", "config", "config.yaml.yaml", "config (1).yaml", "isodrop.yaml"} {
		users := emptyHome(t)
		write(t, name, "port: 80\n")
		write(t, "config.yaml.bak", "isodrop: 1\n")
		if found := (Options{}).Overlooked(); found != nil {
			t.Errorf("another program's %s gives %v", name, found)
		}
		write(t, name, "kiosk.coins_per_play: 1\n")
		write(t, filepath.Join(filepath.Dir(users), name), "")
		found := Options{}.Overlooked()
		if len(found) != 2 {
			t.Fatalf("%s gives %v", name, found)
		}
		wantMistake(t, found[0], 0, name, "rename it config.yaml")
		_, err := Load(Options{File: fileName})
		wantMistake(t, err, 0, name, "rename it config.yaml")
	}
	emptyHome(t)
	write(t, fileName, "audio.music: 1\n")
	wantMistake(t, Options{}.Overlooked()[0], 0, "isodrop: 1")
}
