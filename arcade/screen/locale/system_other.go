//go:build !windows && !darwin

package locale

// displayLanguages is empty, since here the environment says it all.
func displayLanguages() []string { return nil }
