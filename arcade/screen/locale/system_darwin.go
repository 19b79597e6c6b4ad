package locale

import systemlocale "github.com/jeandeaual/go-locale"

func displayLanguages() []string {
	names, _ := systemlocale.GetLocales() // with no answer it is English
	return names
}
