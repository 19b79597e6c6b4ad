// Package locale chooses the language of the screens, and keeps to English where no font could draw it.
package locale

import (
	"cmp"
	"slices"

	"isodrop/arcade/text"
	"isodrop/arcade/view/fonts"
	"isodrop/arcade/view/typeface"
)

// Auto is the setting that follows the system.
const Auto = "auto"

// Resolve returns the code that a setting stands for.
func Resolve(setting, system string) string {
	if setting == Auto {
		return cmp.Or(system, text.English)
	}
	return setting
}

// Drawable waits for the disk, and reports whether there are fonts for a language.
func Drawable(code string) bool { return fonts.System.Covers(systemLetters(code)) }

func systemLetters(code string) string {
	if text.Load(code).FontPackage == "" {
		return ""
	}
	return typeface.NotBuiltIn(text.Load(code).Letters)
}

// Switch puts a language in use without making a frame wait. It belongs to the frame loop.
type Switch struct {
	System  string       // the system's language, if the game has it
	Post    func(func()) // runs a function on the frame loop
	Changed func()
	Warn    func(problem string)

	setting, visitor string
	wanted           string
	awaitingFonts    bool // of the wanted language
	offered          []*text.Language
	looking          bool // for what to offer
}

// Configure follows the setting.
func (s *Switch) Configure(setting string) {
	s.setting = setting
	s.follow()
}

// Visit overrides the setting until it is called with "". Nothing is saved.
func (s *Switch) Visit(code string) {
	s.visitor = code
	s.follow()
}

// Visited reports whether a visitor's language overrides the setting.
func (s *Switch) Visited() bool { return s.visitor != "" }

// AwaitingFonts reports whether the language in use may be about to change.
func (s *Switch) AwaitingFonts() bool { return s.awaitingFonts }

func (s *Switch) follow() {
	code := cmp.Or(s.visitor, Resolve(s.setting, s.System))
	if code == s.wanted {
		return
	}
	s.wanted = code
	if s.awaitingFonts = !fonts.System.KnownToCover(systemLetters(code)); !s.awaitingFonts {
		s.use(code)
		return
	}
	go func() {
		drawable := Drawable(code)
		s.Post(func() { s.settle(code, drawable) })
	}()
}

func (s *Switch) settle(code string, drawable bool) {
	if code != s.wanted {
		return
	}
	s.awaitingFonts = false
	switch l := text.Load(code); {
	case drawable:
		s.use(code)
	default:
		s.use(text.English)
		s.Warn(text.Format("%s needs a font. Install %s, and start the game again.", l.EnglishName, l.FontPackage))
	}
}

func (s *Switch) use(code string) {
	if text.InUse().Code == code {
		return
	}
	text.Load(code).Use()
	s.Changed()
	go readAhead(fonts.System, systemLetters(code))
}

// readAhead spares each new screen a first frame with letters missing.
func readAhead(library *fonts.Library, letters string) {
	for _, r := range letters {
		library.ReadAhead(fonts.Request{Text: string(r), Bold: true})
		library.ReadAhead(fonts.Request{Text: string(r)})
	}
}

// Offered lists the languages that can be drawn. It is empty until the fonts have been looked for, which the first call starts.
func (s *Switch) Offered() []*text.Language {
	if !s.looking {
		s.looking = true
		go func() {
			var offered []*text.Language
			for _, code := range slices.DeleteFunc(text.Codes(), func(code string) bool { return !Drawable(code) }) {
				offered = append(offered, text.Load(code))
			}
			s.Post(func() {
				s.offered = offered
				s.Changed()
			})
		}()
	}
	return s.offered
}
