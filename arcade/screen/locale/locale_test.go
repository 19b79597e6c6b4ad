package locale

import (
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"isodrop/arcade/text"
	"isodrop/arcade/view/fonts"
	"isodrop/arcade/view/typeface"
)

func TestTheSystemsLanguage(t *testing.T) {
	for env, want := range map[string]string{
		"LANG=es_MX.UTF-8":                      "es",
		"LANG=zh_CN.GB18030":                    "zh",
		"LANG=la_VA.UTF-8":                      "",
		"LANG=es_ES@euro LC_ALL=C":              "",
		"LANG=en_US LC_ALL=zh-Hans":             "zh",
		"LANG=en_US LC_MESSAGES=ES":             "es",
		"LANG=gl_ES LANGUAGE=gl:es:en":          "es",
		"LANGUAGE=es LC_ALL=C":                  "",
		"LANGUAGE=es LC_MESSAGES=POSIX LANG=es": "",
		"LANGUAGE=zh LANG=C.UTF-8":              "",
		"LANGUAGE=zh LANG=C LC_ALL=en_US":       "zh",
		"LANGUAGE=es":                           "es",
		"LC_ALL=zh_CN LANGUAGE=en_GB:zh":        "en",
		"LANG=es_ES LANGUAGE=la LC_ALL=":        "es",
		"LANG=estonian LANGUAGE=../../es:::":    "",
	} {
		for _, pair := range strings.Fields("LANG= LANGUAGE= LC_ALL= LC_MESSAGES= " + env) {
			name, value, _ := strings.Cut(pair, "=")
			t.Setenv(name, value)
		}
		if got := System(); got != want {
			t.Errorf("%s: got %q, want %q", env, got, want)
		}
	}
}

func TestALanguageThatNeedsAFontNamesIt(t *testing.T) {
	for _, code := range text.Codes() {
		if l := text.Load(code); (typeface.NotBuiltIn(l.Letters) == "") != (l.FontPackage == "") {
			t.Errorf("%s names the font %q, and the game's own lack %q", code, l.FontPackage, typeface.NotBuiltIn(l.Letters))
		}
	}
}

// loop stands in for the frame loop.
type loop struct {
	Switch
	t        *testing.T
	posted   chan func()
	warnings []string
}

func newLoop(t *testing.T, system string, folders ...string) *loop {
	before := fonts.System
	fonts.System = fonts.In(folders...)
	t.Cleanup(func() { fonts.System = before; text.Load(text.English).Use() })
	l := &loop{t: t, posted: make(chan func(), 1)}
	l.Switch = Switch{
		System: system, Post: func(f func()) { l.posted <- f }, Changed: func() {},
		Warn: func(problem string) { l.warnings = append(l.warnings, problem) },
	}
	return l
}

func (l *loop) runPosted() {
	select {
	case f := <-l.posted:
		f()
	case <-time.After(time.Minute):
		l.t.Fatal("the search for fonts never ended")
	}
}

func (l *loop) want(code string) {
	l.t.Helper()
	if got := text.InUse().Code; got != code {
		l.t.Errorf("the language is %s, want %s", got, code)
	}
}

func TestChineseComesOnceItsFontIsFound(t *testing.T) {
	l := newLoop(t, "zh", xdg.FontDirs...)
	l.Configure(Auto)
	l.want("en")
	l.runPosted()
	l.want("zh")
	l.Visit("es")
	l.Configure(Auto)
	l.want("es")
	l.Visit("")
	l.want("zh")
}

func TestALateFontDoesNotUndoANewerChoice(t *testing.T) {
	l := newLoop(t, "", xdg.FontDirs...)
	l.Configure("zh")
	l.Configure("es")
	l.runPosted()
	l.want("es")
}

func TestWithNoFontItIsEnglishAndSaysWhy(t *testing.T) {
	l := newLoop(t, "es")
	l.Configure(Auto)
	l.want("es")
	l.Configure("zh")
	l.runPosted()
	l.want("en")
	if len(l.warnings) != 1 || !strings.Contains(l.warnings[0], "fonts-noto-cjk") {
		t.Errorf("the warnings are %q", l.warnings)
	}
	l.Offered()
	l.runPosted()
	if offered := l.Offered(); len(offered) != 2 || offered[1].Name != "Español" {
		t.Errorf("it offers %v", offered)
	}
}
