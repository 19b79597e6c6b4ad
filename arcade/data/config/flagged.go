package config

// Flagged reports whether a key's value in force comes from the command line.
func (s *Settings) Flagged(key string) bool {
	_, flagged := s.flags[key]
	_, moved := s.forThisRun[key]
	return flagged || moved
}
