package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/data/store"
	"isodrop/assets"
)

func TestConfigInitWritesTheDefaultsOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	const data = "data"
	command(data, "", "config", "path").expect(t, 0, "config.yaml (not found)")
	command(data, "", "config", "check").expect(t, 0, "no config file")
	command(data, "", "config", "show").expect(t, 0, "first_to: 3")
	if entries, err := os.ReadDir("."); err != nil || len(entries) > 0 {
		t.Errorf("commands that only read made %v (%v)", entries, err)
	}

	command(data, "", "config", "init").expect(t, 0, "wrote")
	command(data, "", "config", "path").expect(t, 0, "config.yaml (in force)")
	if written, err := os.ReadFile("config.yaml"); err != nil || string(written) != assets.DefaultConfig {
		t.Errorf("init wrote something else (%v)", err)
	}

	const foreign = "port: 80\n"
	if err := os.WriteFile("config.yaml", []byte(foreign), 0o644); err != nil {
		t.Fatal(err)
	}
	command(data, "", "config", "init").expect(t, exitFailed, "already exists")
	command(data, "", "config", "path").expect(t, 0, "no isodrop key")
	if kept, err := os.ReadFile("config.yaml"); err != nil || string(kept) != foreign {
		t.Errorf("init changed the file (%v)", err)
	}
}

func TestConfigShowStacksFileMenuAndFlags(t *testing.T) {
	dir := t.TempDir()
	data := store.Open(dir)
	data.ChangeChoices(saved.Choices{}, saved.Choices{Menu: saved.Menu{"audio.music": {Value: "7", FileValue: "60"}, "audio.effects": {Value: "7", FileValue: "80"}}})
	if err := data.Close(); err != nil {
		t.Fatal(err)
	}
	clean := filepath.Join("..", "..", "arcade", "data", "config", "testdata", "clean.yaml")
	command(dir, "", "config", "show", "--json", "--config", clean, "--set", "audio.effects=9").
		expect(t, 0, `"name": "Begoña"`, `"music": 7`, `"effects": 9`)
}

func TestConfigMistakesAreWrongUsage(t *testing.T) {
	misspelt := filepath.Join("..", "..", "arcade", "data", "config", "testdata", "refuse", "misspelt-key.yaml")
	command(t.TempDir(), "", "config", "check", "--config", misspelt).expect(t, exitUsage, "misspelt-key.yaml:8:", "das_ms")
	command(t.TempDir(), "", "config", "check", "--config", "none.yaml").expect(t, exitUsage, "no such file")
	command(t.TempDir(), "", "config", "show", "--set", "audio.music=loud").expect(t, exitUsage, "0 to 100")
}

func TestConfigCheckNoticesABlankedKioskConfig(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "kiosk.yaml")
	if err := os.WriteFile(path, []byte("kiosk: {enabled: true, coins_per_play: 1}\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	startup, err := app.Start(config.Options{File: path, DataDir: dir})
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(startup.Store.Close(), os.Truncate(path, 0)); err != nil {
		t.Fatal(err)
	}
	command(dir, "", "config", "check", "--config", path).expect(t, exitUsage, "kiosk.yaml: ", "has no settings", "unlock: true")
}

func TestConfigCheckNamesAMisnamedFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("config.yml", []byte("isodrop: 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	command("data", "", "config", "check").expect(t, exitUsage, "config.yml: ", "rename it config.yaml")
}

func TestDoctorPrintsTheMadePIN(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	dir := t.TempDir()
	startup, err := app.Start(config.Options{DataDir: dir, Flags: []string{"kiosk.enabled=true", "kiosk.coins_per_play=1"}})
	if err != nil {
		t.Fatal(err)
	}
	if err := startup.Store.Close(); err != nil {
		t.Fatal(err)
	}
	command(dir, "", "doctor").expect(t, 0, "PIN       "+startup.Settings.Config().Kiosk.PIN+" opens")
}
