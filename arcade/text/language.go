package text

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// English is the language that the messages are written in.
const English = "en"

//go:embed languages
var languageFiles embed.FS

// languageFile is what a file in a language's folder may hold.
type languageFile struct {
	Name        string                  `yaml:"name"`
	EnglishName string                  `yaml:"english_name"`
	FontPackage string                  `yaml:"font_package"`
	Messages    map[Message]string      `yaml:"messages"`
	Plurals     map[Message]pluralForms `yaml:"plurals"`
}

type pluralForms struct {
	Count int    `yaml:"count"` // which verb decides, if not the first
	Zero  string `yaml:"zero"`
	One   string `yaml:"one"`
	Two   string `yaml:"two"`
	Few   string `yaml:"few"`
	Many  string `yaml:"many"`
	Other string `yaml:"other"` // if not the message itself
}

// Language is the catalogue of one language.
type Language struct {
	Code              string
	Name, EnglishName string
	FontPackage       string // Debian's, if the game's own fonts lack its letters
	Letters           string // every character that it uses, once

	plain     map[Message]string
	printer   *message.Printer
	thousands string
	point     byte

	keysLock sync.Mutex // a GIF is drawn beside the frame loop
	keys     map[string]string
}

// catalogues reads a language only when it is first asked for.
var catalogues = sync.OnceValue(func() map[string]func() *Language {
	all := map[string]func() *Language{}
	files, _ := languageFiles.ReadDir("languages")
	for _, file := range files {
		code := file.Name()
		all[code] = sync.OnceValue(func() *Language {
			l, err := load(code)
			if err != nil {
				panic(fmt.Errorf("%s: %w", file.Name(), err)) // the file is built in, and a test reads each
			}
			return l
		})
	}
	return all
})

// Codes lists the languages.
func Codes() []string { return slices.Sorted(maps.Keys(catalogues())) }

// Load returns the language of one of [Codes].
func Load(code string) *Language { return catalogues()[code]() }

var chosen atomic.Pointer[Language]

// Use makes every message come in this language from now on.
func (l *Language) Use() { chosen.Store(l) }

// InUse is the language that messages come in.
func InUse() *Language {
	if l := chosen.Load(); l != nil {
		return l
	}
	return Load(English)
}

// readLanguage joins the files in a language's folder.
func readLanguage(code string) (languageFile, error) {
	all := languageFile{Messages: map[Message]string{}, Plurals: map[Message]pluralForms{}}
	folder := "languages/" + code + "/"
	files, err := languageFiles.ReadDir(path.Clean(folder))
	for _, file := range files {
		data, _ := languageFiles.ReadFile(folder + file.Name())
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		var part languageFile
		if err := decoder.Decode(&part); err != nil {
			return all, fmt.Errorf("%s: %w", file.Name(), err)
		}
		if err := all.add(&part); err != nil {
			return all, fmt.Errorf("%s: %w", file.Name(), err)
		}
	}
	return all, err
}

func (f *languageFile) add(part *languageFile) error {
	f.Name, f.EnglishName = cmp.Or(f.Name, part.Name), cmp.Or(f.EnglishName, part.EnglishName)
	f.FontPackage = cmp.Or(f.FontPackage, part.FontPackage)
	return cmp.Or(addOnce(f.Messages, part.Messages), addOnce(f.Plurals, part.Plurals))
}

func addOnce[V comparable](all, part map[Message]V) error {
	for key, said := range part {
		if _, twice := all[key]; twice {
			return fmt.Errorf("%q is in another file too", key)
		}
		all[key] = said
	}
	return nil
}

func load(code string) (*Language, error) {
	file, err := readLanguage(code)
	if err != nil {
		return nil, err
	}
	if code != English {
		english, err := readLanguage(English)
		if err != nil {
			return nil, err
		}
		file.fillFrom(&english)
	}
	tag, builder := language.Make(code), catalog.NewBuilder()
	for key, said := range file.Messages {
		if err := builder.SetString(tag, string(key), said); err != nil {
			return nil, fmt.Errorf("%q: %w", key, err)
		}
	}
	for key, forms := range file.Plurals {
		if err := builder.Set(tag, string(key), forms.message(key)); err != nil {
			return nil, fmt.Errorf("%q: %w", key, err)
		}
	}
	l := &Language{
		Code: code, Name: file.Name, EnglishName: file.EnglishName, FontPackage: file.FontPackage, Letters: file.letters(),
		plain: file.Messages, printer: message.NewPrinter(tag, message.Catalog(builder)), keys: map[string]string{},
	}
	// The printer knows each language's marks, but a frame must write numbers without allocating.
	marks := strings.FieldsFunc(l.printer.Sprintf("%.1f", 123456.5), unicode.IsDigit)
	l.thousands, l.point = marks[0], marks[len(marks)-1][0]
	return l, nil
}

// fillFrom takes what the file lacks from English, so that a bare key is never shown.
func (f *languageFile) fillFrom(english *languageFile) {
	all := maps.Clone(english.Messages)
	maps.Copy(all, f.Messages)
	f.Messages = all
}

var formOrder = []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other}

func (f pluralForms) all() []string { return []string{f.Zero, f.One, f.Two, f.Few, f.Many, f.Other} }

func (f pluralForms) message(key Message) catalog.Message {
	f.Other = cmp.Or(f.Other, string(key))
	var cases []any //nolint:forbidigo // as the library takes them
	for i, form := range formOrder {
		if said := f.all()[i]; said != "" {
			cases = append(cases, form, said)
		}
	}
	return plural.Selectf(max(f.Count, 1), "%d", cases...)
}

func (f *languageFile) letters() string {
	said := append(slices.Collect(maps.Values(f.Messages)), f.Name)
	for _, forms := range f.Plurals {
		said = append(said, forms.all()...)
	}
	letters := []rune(strings.Join(said, ""))
	slices.Sort(letters)
	return string(slices.Compact(letters))
}
