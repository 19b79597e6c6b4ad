package config

import "maps"

// Flagged reports whether a key's value in force comes from the command line.
func (s *Settings) Flagged(key string) bool {
	_, flagged := s.flags[s.ownKey(key)]
	return flagged
}

// Flags returns the values from the command line that no menu has changed, by key.
func (s *Settings) Flags() map[string]string { return maps.Clone(s.flags) }

// SetFlags puts values in force in place of [Settings.Flags]. After an error nothing has changed.
func (s *Settings) SetFlags(values map[string]string) error {
	flags, err := new(Settings).cleanAll(values) // flags name players, wherever they sit
	if err != nil {
		return err
	}
	next := s.editable()
	next.flags = flags
	return s.become(next)
}
