package locale

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"isodrop/arcade/text"
)

// System returns the first of the user's languages that the game has, or "". No locale need be installed.
func System() string {
	wanted := strings.Split(os.Getenv("LANGUAGE"), ":")
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if base, _, _ := strings.Cut(name, "."); base == "C" || base == "POSIX" {
		return "" // as in gettext, this asks for no translation, whatever LANGUAGE says
	}
	if name != "" {
		wanted = append(wanted, name)
	} else {
		wanted = append(wanted, displayLanguages()...)
	}
	for _, name := range wanted {
		if end := strings.IndexAny(name, "_-.@"); end >= 0 {
			name = name[:end]
		}
		if code := strings.ToLower(name); slices.Contains(text.Codes(), code) {
			return code
		}
	}
	return ""
}
