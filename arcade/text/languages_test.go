package text

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"isodrop/input"
)

var missing = flag.String("missing", "", "print what the language with this `code` lacks, ready to paste into its file")

// place is where a message is first said.
type place struct {
	file string
	line int
}

func (p place) compare(q place) int {
	return cmp.Or(cmp.Compare(p.file, q.file), cmp.Compare(p.line, q.line))
}

// script is all that the game can say.
type script struct {
	english   languageFile
	places    map[Message]place
	constants map[string]bool // every string in the sources, among them the kinds that [Named] is given
}

func readScript(t *testing.T) *script {
	s := &script{english: strictFile(t, English), places: map[Message]place{}, constants: map[string]bool{}}
	for _, src := range readSources(t) {
		for e, typed := range src.Types {
			value, ok := src.constantString(e)
			s.constants[value] = true
			if !ok || value == "" || !isMessage(typed.Type) {
				continue
			}
			position := src.fileSet.Position(e.Pos())
			at := place{strings.TrimPrefix(src.ImportPath, "isodrop/") + "/" + filepath.Base(position.Filename), position.Line}
			if first, seen := s.places[Message(value)]; !seen || at.compare(first) < 0 {
				s.places[Message(value)] = at
			}
		}
	}
	for _, layout := range append([]input.Layout{input.CabinetLayout}, input.Layouts...) {
		for _, m := range []string{layout.Name, layout.About} {
			s.places[Message(m)] = cmp.Or(s.places[Message(m)], place{file: "input/layouts.go"})
		}
	}
	for key := range s.english.Messages {
		if dot := strings.LastIndex(string(key), "."); dot > 0 && s.constants[string(key[:dot])] {
			s.places[key] = cmp.Or(s.places[key], place{file: "languages/en"})
		}
	}
	return s
}

func strictFile(t *testing.T, code string) languageFile {
	file, err := readLanguage(code)
	if err != nil {
		t.Fatalf("languages/%s: %v", code, err)
	}
	return file
}

// inEnglish is a message's wording, which is its key unless languages/en gives another.
func (s *script) inEnglish(m Message) string {
	return cmp.Or(s.english.Messages[m], s.english.Plurals[m].Other, string(m))
}

// lacking lists the messages with words that a file does not have, in the order of the sources.
func (s *script) lacking(file languageFile) (all []Message) {
	for m := range s.places {
		_, counted := file.Plurals[m]
		if file.Messages[m] == "" && !counted && strings.ContainsFunc(verb.ReplaceAllString(string(m), ""), isLetter) {
			all = append(all, m)
		}
	}
	slices.SortFunc(all, func(a, b Message) int { return cmp.Or(s.places[a].compare(s.places[b]), cmp.Compare(a, b)) })
	return all
}

func isLetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

// formsOf lists the plural forms that a language gives to whole numbers, as indexes of [pluralForms.all].
func formsOf(code string) (forms []int) {
	forms = append(forms, slices.Index(formOrder, plural.Other)) // which the catalogue always needs
	for n := range 200 {
		forms = append(forms, slices.Index(formOrder, plural.Cardinal.MatchPlural(language.Make(code), n, 0, 0, 0, 0)))
	}
	slices.Sort(forms)
	return slices.Compact(forms)
}

// faults lists what is wrong with the messages that a file has.
func (s *script) faults(code string, file languageFile) (all []string) {
	report := func(m Message, what string) { all = append(all, fmt.Sprintf("%q %s", m, what)) }
	forms := formsOf(code)
	for m, said := range file.Messages {
		if _, used := s.places[m]; !used {
			report(m, "is never said")
		} else if want := verbsOf(s.inEnglish(m)); verbsOf(said) != want {
			report(m, "needs the verbs ["+want+"]")
		}
		if _, counted := s.english.Plurals[m]; counted && len(forms) > 1 {
			report(m, "belongs under plurals")
		}
	}
	for m, said := range file.Plurals {
		want, count := verbsOf(s.inEnglish(m)), max(said.Count, 1)
		if _, used := s.places[m]; !used {
			report(m, "is never said")
			continue
		}
		if count > len(want) || want[count-1] != 'd' {
			report(m, "has a count that is not one of its numbers")
		}
		if code == English {
			said.Other = s.inEnglish(m)
		}
		for i, form := range said.all() {
			// A form may spell its only number out: "Left a hole".
			spelt := want == "d" && verbsOf(form) == "" && formOrder[i] != plural.Other
			switch {
			case (form != "") != slices.Contains(forms, i):
				report(m, "does not have the plural forms of its language")
			case form != "" && verbsOf(form) != want && !spelt:
				report(m, "needs the verbs ["+want+"]")
			}
		}
	}
	slices.Sort(all)
	return all
}

func TestEveryLanguageFileIsSound(t *testing.T) {
	s := readScript(t)
	for _, code := range Codes() {
		file := strictFile(t, code)
		if file.Name == "" || file.EnglishName == "" {
			t.Errorf("languages/%s needs a name and an english_name", code)
		}
		for _, fault := range s.faults(code, file) {
			t.Errorf("languages/%s: %s", code, fault)
		}
	}
}

func TestNoLanguageLacksAMessage(t *testing.T) {
	s := readScript(t)
	for _, code := range slices.DeleteFunc(Codes(), func(code string) bool { return code == English }) {
		if lacking := s.lacking(strictFile(t, code)); len(lacking) > 0 {
			t.Errorf("languages/%s lacks %q\nTo paste them: go test ./arcade/text -run Missing -v -missing %[1]s", code, lacking)
		}
	}
}

func TestTheCheckFindsEachFaultOfALanguageFile(t *testing.T) {
	s := &script{
		english: languageFile{Plurals: map[Message]pluralForms{"%d wins": {One: "%d win"}}},
		places:  map[Message]place{"Hold": {}, "%s beat %d": {}, "%d wins": {}, "%d : %d": {}},
	}
	for _, c := range []struct{ code, file, want string }{
		{"es", `messages: {"%s beat %d": "%[2]d, %[1]s"}`, ""},
		{"es", `plurals: {"%d wins": {one: una, other: "%d x"}}`, ""},
		{"zh", `messages: {"%d wins": "%d 胜"}`, ""},
		{"es", `messages: {Goat: Cabra}`, "never said"},
		{"es", `messages: {"%s beat %d": "%d, %s"}`, "needs the verbs"},
		{"es", `messages: {Hold: "100%"}`, "needs the verbs"},
		{"es", `messages: {"%d wins": "%d x"}`, "belongs under plurals"},
		{"es", `plurals: {"%d wins": {one: "%d x"}}`, "plural forms"},
		{"pl", `plurals: {"%d wins": {one: "%d x", other: "%d x"}}`, "plural forms"},
		{"es", `plurals: {"%d wins": {one: "%d x", other: x}}`, "needs the verbs"},
		{"es", `plurals: {"%s beat %d": {one: "%s %d", other: "%s %d"}}`, "has a count"},
	} {
		var file languageFile
		if err := yaml.Unmarshal([]byte(c.file), &file); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(s.faults(c.code, file), "; "); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: found %q, want %q", c.file, got, c.want)
		}
	}
	if got := s.lacking(languageFile{Messages: map[Message]string{"Hold": "Reserva"}}); !slices.Equal(got, []Message{"%d wins", "%s beat %d"}) {
		t.Errorf("it lacks %q", got)
	}
}

// TestMissing is a translator's tool: go test ./arcade/text -run Missing -v -missing CODE
func TestMissing(t *testing.T) {
	if *missing == "" {
		t.Skip("no language was asked for")
	}
	s, file := readScript(t), languageFile{}
	if slices.Contains(Codes(), *missing) {
		file = strictFile(t, *missing)
	}
	sections, last := map[string]string{}, map[string]string{}
	for _, m := range s.lacking(file) {
		section, said := "messages", fmt.Sprintf("%q", s.inEnglish(m))
		if forms, counted := s.english.Plurals[m]; counted && len(formsOf(*missing)) > 1 {
			section, said = "plurals", fmt.Sprintf("{count: %d, one: %q, other: %s}", max(forms.Count, 1), forms.One, said)
			said = strings.Replace(said, "count: 1, ", "", 1)
		}
		if at := s.places[m].file; at != last[section] {
			sections[section], last[section] = sections[section]+"  # "+at+"\n", at
		}
		sections[section] += fmt.Sprintf("  %q: %s\n", m, said)
	}
	for _, section := range slices.Sorted(maps.Keys(sections)) {
		fmt.Printf("%s:\n%s", section, sections[section])
	}
}
