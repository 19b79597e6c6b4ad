package document

import (
	"errors"
	"io"
	"regexp"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/words"
)

const (
	// MaxBytes is the size of the largest file that is read.
	MaxBytes = 1_000_000
	// maxMarks bounds the parser's work. The full file has under 500 of these marks.
	maxMarks = 10_000
	// maxLines bounds the search for a mistake, which parses the file many times.
	maxLines = 10_000
)

// checkShape refuses what the YAML parser would take long over, or explain badly.
func checkShape(lines []string) *mistake.Mistake {
	if len(lines) > maxLines {
		return mistake.New("the file has over 10,000 lines, too many to be settings", startAfresh)
	}
	marks := 0
	for i, text := range lines {
		if strings.HasPrefix(text, "#") {
			continue
		}
		if indent := text[:len(text)-len(strings.TrimLeft(text, " \t"))]; strings.Contains(indent, "\t") && !looksLikeJSON(lines) {
			return mistake.New("this line is indented with a tab", "indent with spaces").OnLine(i + 1)
		}
		for _, mark := range []string{":", ",", "[", "{", "- ", "?", "*", "&"} {
			marks += strings.Count(text, mark)
		}
		if marks > maxMarks {
			return mistake.New("the file has far too many entries, or is nested too deeply, to be settings", startAfresh).OnLine(i + 1)
		}
	}
	return nil
}

const startAfresh = `"isodrop config init" writes a file to start from`

func looksLikeJSON(lines []string) bool { return strings.HasPrefix(lines[0], "{") }

// parseDocuments returns the top node of each document that holds anything.
func parseDocuments(lines []string) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(lines, "\n") + "\n"))
	var tops []*yaml.Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return tops, nil
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isBlank(document.Content[0]) {
			tops = append(tops, document.Content[0])
		}
	}
}

var (
	parserPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)
	noSpace      = regexp.MustCompile(`^\s*[\w.-]+:[^\s]`)
	noColon      = regexp.MustCompile(`^\s*[\w.-]+(\s*=.*|\s+[^:]*)?$`)
)

// explainSyntax finds the line at which the text stops being YAML. The parser's own number is often
// that of the enclosing section, so this looks for the shortest start of the file with the same fault.
func explainSyntax(lines []string, err error) *mistake.Mistake {
	fault := parserPrefix.ReplaceAllString(err.Error(), "")
	at := sort.Search(len(lines)-1, func(i int) bool {
		_, partial := parseDocuments(lines[:i+1])
		return partial != nil && strings.HasSuffix(partial.Error(), fault)
	})
	// A line with no colon reads as the start of a long value, which only the next key shows to be wrong.
	for _, i := range []int{previousLine(lines, at), at} {
		if text, _, _ := strings.Cut(lines[i], " #"); noSpace.MatchString(text) || noColon.MatchString(text) {
			return notASetting(text).OnLine(i + 1)
		}
	}
	problem := mistake.Errorf("this is not valid YAML (%s)", fault).OnLine(at + 1)
	switch {
	case strings.HasPrefix(fault, "unknown anchor"):
		return mistake.New("a value starts with *, which YAML takes for an alias", inQuotes).OnLine(at + 1)
	case strings.Contains(fault, "expected ','"), strings.Contains(lines[at], ": [") && !strings.Contains(fault, "expected key"):
		return problem.Advise("close each [ and {, and call punctuation keys by name, such as Comma or Left Bracket")
	case strings.Contains(fault, "escape"), strings.Contains(fault, "hexdecimal"):
		return problem.Advise(`a backslash is special between "double" quotes, so use 'single' ones`)
	case strings.Contains(fault, "end of stream"):
		return problem.Advise("close the quotes")
	case strings.Contains(fault, "expected key"), strings.Contains(fault, "mapping values"), strings.Contains(fault, "document start"):
		return problem.Advise("line up the indentation with the settings beside it, and put a value that has punctuation in quotes")
	}
	return problem.Advise("put a value that has punctuation in quotes")
}

func previousLine(lines []string, i int) int {
	for before := i - 1; before >= 0; before-- {
		if lines[before] != "" && lines[before][0] != '#' {
			return before
		}
	}
	return i
}

func notASetting(text string) *mistake.Mistake {
	return mistake.Errorf("%s is not a setting with a value", words.QuoteHidingPIN(strings.TrimSpace(text))).
		Advise("write the name, a colon, a space and the value, as in first_to: 3")
}
