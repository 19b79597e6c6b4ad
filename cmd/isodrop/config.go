package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/store"
	"isodrop/arcade/view"
	"isodrop/assets"
)

// configOptions returns what the command line says about the settings, with a command's own flags as KEY=VALUE.
func (g *globals) configOptions(flags ...string) config.Options {
	return config.Options{File: g.Config, DataDir: g.DataDir, Flags: slices.Concat(g.Set, flags)}
}

// loadConfig returns the defaults, the file and the flags. The stored menu changes are for the caller to add.
func (g *globals) loadConfig(flags ...string) (*config.Settings, error) {
	settings, err := config.Load(g.configOptions(flags...))
	if err != nil {
		return nil, usageError{err}
	}
	g.warnOf(g.configOptions().Overlooked()...)
	return settings, nil
}

// loadConfigAsKept is [config.Load], but a config that a kiosk would refuse is a mistake too.
func loadConfigAsKept(options config.Options, data *store.Store) (*config.Settings, error) {
	settings, err := config.LoadOrLastGood(options, data.Configs(), data.Choices())
	if err == nil && settings.Fault() != nil {
		return nil, settings.Fault()
	}
	return settings, err
}

// loadConfigWithMenu returns all four layers of the settings. It writes nothing.
func (g *globals) loadConfigWithMenu() (*config.Settings, error) {
	// With no --data-dir, a user who has no home folder can still run what needs nothing stored.
	if err := store.CheckFolder(g.configOptions().DataFolder()); err != nil && g.DataDir != "" {
		return nil, err
	}
	data := g.readStore()
	settings, err := loadConfigAsKept(g.configOptions(), data)
	if err != nil {
		return nil, usageError{err}
	}
	g.warnOf(g.configOptions().Overlooked()...)
	g.warnOf(settings.SetChoices(data.Choices())...)
	return settings, nil
}

// readStore opens the data folder for a command that only reads, and prints what is wrong with it.
func (g *globals) readStore() *store.Store {
	data := store.OpenReadOnly(g.configOptions().DataFolder())
	for len(data.Problems()) > 0 {
		g.warn((<-data.Problems()).Error())
	}
	return data
}

// loadSkin returns nil if the settings name none, or with a warning if theirs cannot be used.
func (g *globals) loadSkin(settings *config.Settings) *view.Skin {
	if settings.SkinPath() == "" {
		return nil
	}
	skin, err := view.LoadSkin(settings.SkinPath(), settings.Config().Video.SkinLayout)
	if err != nil {
		g.warn(err.Error())
	} else if doubt := skin.Doubt(); doubt != nil {
		g.warn(doubt.Error())
	}
	return skin
}

const mappingsName = "gamecontrollerdb.txt"

func mappingsPath(settings *config.Settings) string {
	return filepath.Join(settings.Folder(), mappingsName)
}

func (g *globals) warn(warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(g.stderr, "isodrop: warning:", warning)
	}
}

func (g *globals) warnOf(problems ...error) {
	for _, problem := range problems {
		g.warn(problem.Error())
	}
}

type configCmd struct {
	Show  configShowCmd  `cmd:"" help:"Print the settings in force."`
	Check configCheckCmd `cmd:"" help:"Check the config file, and name any mistake."`
	Init  configInitCmd  `cmd:"" help:"Write a commented config file, never over one."`
	Path  configPathCmd  `cmd:"" help:"Say which files are read."`
}

type configShowCmd struct {
	JSON bool `help:"Print JSON in place of YAML."`
}

func (c *configShowCmd) Run(g *globals) error {
	settings, err := g.loadConfigWithMenu()
	if err != nil {
		return err
	}
	shown := settings.YAML()
	if c.JSON {
		shown = settings.JSON()
	}
	_, err = g.stdout.Write(shown)
	return err
}

type configCheckCmd struct{}

func (*configCheckCmd) Run(g *globals) error {
	if overlooked := g.configOptions().Overlooked(); len(overlooked) > 0 && g.configOptions().Locate() == "" {
		return usageError{overlooked[0]}
	}
	settings, err := g.loadConfigWithMenu()
	if err != nil {
		return err
	}
	g.loadSkin(settings)
	if settings.Path() == "" {
		fmt.Fprintln(g.stdout, "ok: there is no config file, so the defaults apply")
	} else {
		fmt.Fprintln(g.stdout, "ok:", settings.Path())
	}
	return nil
}

type configInitCmd struct{}

func (*configInitCmd) Run(g *globals) error {
	candidates := g.configOptions().Candidates()
	path := candidates[len(candidates)-1]
	if err := writeNewFile(path, assets.DefaultConfig); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and is left as it is; edit it, or name a new file with --config", absolute(path))
	} else if err != nil {
		return fmt.Errorf("cannot write the config: %w; name another place with --config", err)
	}
	fmt.Fprintln(g.stdout, "wrote", absolute(path))
	if inForce := g.configOptions().Locate(); inForce != path {
		g.warn("in this folder, " + absolute(inForce) + " is read in its place")
	}
	return nil
}

func writeNewFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600) // it may come to hold a PIN
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	if err = cmp.Or(err, f.Sync(), f.Close()); err != nil {
		_ = os.Remove(path) // half a file would stand in the way of the next try
	}
	return err
}

type configPathCmd struct{}

func (*configPathCmd) Run(g *globals) error {
	options := g.configOptions()
	inForce := options.Locate()
	for _, path := range options.Candidates() {
		state := "not read: another comes first"
		switch _, err := os.Stat(path); {
		case err != nil:
			state = "not found"
		case path == inForce:
			state = "in force"
		case path == options.Candidates()[0]:
			state = "not read: it has no isodrop key"
		}
		fmt.Fprintf(g.stdout, "config: %s (%s)\n", absolute(path), state)
	}
	g.warnOf(options.Overlooked()...)
	_, err := fmt.Fprintf(g.stdout, "data:   %s (menu changes, scores and replays)\n", absolute(options.DataFolder()))
	return err
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
