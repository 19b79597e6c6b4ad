package store

import (
	"path/filepath"
	"reflect"
	"testing"

	"isodrop/arcade/data/saved"
)

func choiceUnder(path, key string) saved.Choices {
	return saved.Choices{
		Menu:  Menu{key: {Value: "20", FileValue: "10", InFile: true}},
		Files: map[string]map[string]saved.Said{key: {path: {Value: "10", InFile: true}}},
	}
}

func kioskAt(path string) saved.Configs {
	data := []byte("isodrop: 1\n")
	return saved.Configs{Bytes: data, Path: path, Kiosks: map[string]saved.KioskConfig{path: {Bytes: data, Enabled: true}}}
}

func TestThePathsOfConfigsStillRead(t *testing.T) {
	const path = "/etc/isodrop/config.yaml"
	s := OpenReadOnly(filepath.Join("testdata", "v1-config-paths"))
	if !reflect.DeepEqual(s.Choices(), choiceUnder(path, "audio.music")) || !reflect.DeepEqual(s.Configs(), kioskAt(path)) || problems(s) != nil {
		t.Errorf("%+v, %+v", s.Choices(), s.Configs())
	}
}

func TestTheWindowsPlaceStillReads(t *testing.T) {
	s := OpenReadOnly(filepath.Join("testdata", "v1-window"))
	want := Window{Width: 1600, Height: 900, Maximised: true, Monitor: "DELL U2412M", MonitorIndex: 1, DisplayIndex: 2}
	if got, said := s.Window(), problems(s); got != want || said != nil {
		t.Errorf("%+v, %q", got, said)
	}
}

func TestADesktopBesideAKioskLeavesItsConfigAndChoices(t *testing.T) {
	dir := t.TempDir()
	kiosk, desktop := open(t, dir), open(t, dir)
	kiosk.ChangeConfigs(func(saved.Configs) saved.Configs { return kioskAt("/a") })
	kiosk.ChangeChoices(saved.Choices{}, choiceUnder("/a", "audio.music"))
	must(t, kiosk.Close())
	desktop.ChangeConfigs(func(kept saved.Configs) saved.Configs {
		if kept.Path == "" {
			kept.Bytes = []byte("audio.mute: true\n")
		}
		return kept
	})
	desktop.ChangeChoices(saved.Choices{}, choiceUnder("/b", "audio.effects"))
	must(t, desktop.Close())

	s := OpenReadOnly(dir)
	if got := s.Configs(); !reflect.DeepEqual(got, kioskAt("/a")) {
		t.Errorf("%+v", got)
	}
	if got := s.Choices(); len(got.Menu) != 2 || !got.Files["audio.music"]["/a"].InFile || !got.Files["audio.effects"]["/b"].InFile {
		t.Errorf("%+v", got)
	}
}

// These give the other tests a short way to fill and read the two files.

func (s *Store) SetMenu(menu Menu) { s.ChangeChoices(saved.Choices{}, saved.Choices{Menu: menu}) }

func (s *Store) LastGoodConfig() []byte { return s.Configs().Bytes }

func (s *Store) SetLastGoodConfig(data []byte) {
	s.ChangeConfigs(func(saved.Configs) saved.Configs { return saved.Configs{Bytes: data} })
}

func TestTheOrderOfSeatsAndTheMadePINStillRead(t *testing.T) {
	s := OpenReadOnly(filepath.Join("testdata", "v1-order-and-pin"))
	if got := s.Choices(); got.Order != (saved.Order{2, 1, 3, 4}) || got.PIN != "047110" || problems(s) != nil {
		t.Errorf("%+v", got)
	}
}
