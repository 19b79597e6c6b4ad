package app

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/text"
)

// LanguageStatus is the language that the settings ask for.
type LanguageStatus struct {
	Name        string // in English
	MissingFont string // the package to install, if no font can draw it
}

// CheckLanguage looks for the fonts of the language that the settings ask for.
func CheckLanguage(cfg *config.Config) LanguageStatus {
	l, drawable := languageOf(cfg)
	if !drawable {
		return LanguageStatus{Name: l.EnglishName, MissingFont: l.FontPackage}
	}
	return LanguageStatus{Name: l.EnglishName}
}

// UseLanguage is for a command that draws with no window. With no font for the language it stays in English.
func UseLanguage(cfg *config.Config) {
	if l, drawable := languageOf(cfg); drawable {
		l.Use()
	}
}

func languageOf(cfg *config.Config) (l *text.Language, drawable bool) {
	code := locale.Resolve(cfg.Language, locale.System())
	return text.Load(code), locale.Drawable(code)
}
