package config

import (
	"cmp"
	"strings"

	"isodrop/arcade/data/config/internal/document"
	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/words"
	"isodrop/arcade/data/saved"
)

const commandLine = "command line"

// Settings holds the layers and their result. It belongs to one goroutine.
type Settings struct {
	options    Options
	loaded     diskFile
	given      map[string]string // the flags, as the run began
	kiosk      bool              // the run began as one
	fault      error             // of the config file, while a kiosk does without it
	outOfOrder bool

	// These are replaced and never changed, so a copy of the struct is a snapshot.
	file    *File
	choices saved.Choices     // what is saved of the menus
	menu    map[string]string // what is in force of them
	flags   map[string]string // what holds for this run only: the flags that no menu has changed
	config  *Config
}

// Load finds and reads the file, and applies the flags. It writes nothing.
func Load(options Options) (*Settings, error) { return load(options, options.readDisk()) }

func load(options Options, seen diskFile) (*Settings, error) {
	file, err := seen.parse()
	if err != nil && seen.data == nil {
		err = cmp.Or(append(options.Overlooked(), err)...) // a file with nearly its name says more than "no such file"
	}
	if err != nil {
		return nil, err
	}
	return stack(options, seen, file)
}

// stack lays the flags over a file, which need not be the one that was seen on the disk.
func stack(options Options, seen diskFile, file *File) (*Settings, error) {
	flags, err := parseFlags(options.Flags)
	if err != nil {
		return nil, err
	}
	s := &Settings{options: options, loaded: seen, given: flags, file: file, flags: flags}
	if found, clashes := s.build(); clashes {
		return nil, s.explain(found)
	}
	s.kiosk = s.config.Kiosk.Enabled
	return s, nil
}

func parseFlags(flags []string) (map[string]string, error) {
	values := map[string]string{}
	for _, flag := range flags {
		written, text, ok := strings.Cut(flag, "=")
		if !ok {
			return nil, errorIn(commandLine, mistake.Errorf("%s has no value", words.Quote(flag)).Advise("write KEY=VALUE, as in rules.first_to=5"))
		}
		key, value, problem := cleanPair(written, text)
		if problem != nil {
			return nil, errorIn(commandLine, problem)
		}
		values[key] = value
	}
	return values, nil
}

func cleanPair(written, text string) (key, value string, problem *mistake.Mistake) {
	if key, problem = schema().Find("", written); problem != nil {
		return "", "", problem
	}
	s := schema().Settings[key]
	if s == nil {
		names := schema().Children[key]
		return "", "", mistake.Errorf("%s is a section", key).Advise("name a setting in it, such as %s", document.Join(key, names[0]))
	}
	if value, problem = s.Parse(text); problem != nil {
		return "", "", problem.About(key)
	}
	if value == "" && isName(key) {
		value = Default(key)
	}
	return key, value, nil
}

// build makes the typed result of the layers, and looks for a clash in it.
func (s *Settings) build() (clash, bool) {
	s.config = new(Config)
	for _, row := range settingsOf(s.config) {
		row.store(s.Get(row.key))
	}
	switch {
	case s.NeedsMadePIN():
		s.config.Kiosk.PIN = s.choices.PIN
	case !s.hasOwnPIN():
		s.config.Kiosk.PIN = ""
	}
	return findClash(s.config)
}

// explain blames the side of a clash that was set last.
func (s *Settings) explain(c clash) error {
	rank := func(key string) int {
		if _, flagged := s.flags[key]; flagged {
			return document.MaxBytes + 1
		}
		if _, set := s.file.values[key]; set && s.file.values[key] != Default(key) {
			return s.file.lines[key]
		}
		return 0
	}
	other, blamed := c.keys[0], c.keys[1]
	if rank(other) > rank(blamed) {
		other, blamed = blamed, other
	}
	problem := c.blame(blamed, other)
	if _, flagged := s.flags[blamed]; flagged {
		return errorIn(commandLine, problem)
	}
	return errorIn(s.file.path, problem.OnLine(s.file.lines[blamed]))
}

// Config returns the settings in force. What it points to never changes, and the caller must not change it:
// after a change or a reload there is a new pointer.
func (s *Settings) Config() *Config { return s.config }

// Get returns the value in force as text, or "" if there is no such key.
func (s *Settings) Get(key string) string {
	own := s.ownKey(key)
	return carried(s.value(own), own, key)
}

// value is [Settings.Get] for a key as it is kept, wherever its player sits.
func (s *Settings) value(key string) string {
	if value, ok := s.flags[key]; ok {
		return value
	}
	if value, ok := s.menu[key]; ok {
		return value
	}
	return s.file.value(key)
}

// Default returns the built-in value of a key as text.
func Default(key string) string { return defaults()[key] }

// Clone returns a snapshot, at the cost of a few words. Changes to either leave the other alone.
func (s *Settings) Clone() *Settings {
	clone := *s
	return &clone
}

// Reload puts an edited file in force, keeping the flags and the menu changes. A kiosk refuses what
// [LoadOrLastGood] would. After an error nothing has changed.
func (s *Settings) Reload(file *File) (warnings []error, err error) {
	if s.kiosk && len(s.file.values) > 0 {
		if err := refusal(s.options, file, s.file, s.choices, s.given[kioskEnabledKey] == "true"); err != nil {
			return nil, err
		}
	}
	bare := Settings{file: file, flags: s.given}
	if found, clashes := bare.build(); clashes {
		return nil, bare.explain(found)
	}
	next := *s
	next.file, next.fault, next.outOfOrder = file, nil, false
	warnings = next.SetChoices(s.choices)
	if found, clashes := next.build(); clashes {
		return nil, next.explain(found)
	}
	*s = next
	return warnings, nil
}
