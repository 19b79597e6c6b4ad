package document

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/parse"
	"isodrop/arcade/data/config/internal/words"
)

// scalarText takes off the curly quotes that a word processor puts in place of straight ones.
func scalarText(n *yaml.Node) string {
	if n.Style != 0 {
		return n.Value
	}
	return words.Unquote(n.Value, "“”", "‘’", "„“", "””", "«»")
}

func (r *reader) setting(key string, name, value *yaml.Node) *mistake.Mistake {
	r.Lines[key] = name.Line
	s := r.schema.Settings[key]
	text, given, problem := r.valueText(s, name, value)
	if strings.ContainsRune(text, utf8.RuneError) {
		return mistake.New("is not written in UTF-8", saveAsUTF8).About(key).OnLine(name.Line)
	}
	if problem == nil && !r.isCopy {
		problem = r.cutShort(s, value)
	}
	if problem == nil && given {
		text, problem = s.Parse(text)
	}
	if problem != nil && r.isCopy {
		return nil
	}
	if problem != nil {
		return problem.About(key).OnLine(faultyLine(s, name, value))
	}
	if given && (text != "" || !s.NeverEmpty) {
		r.Values[key] = text
	}
	return nil
}

// hashtag is a comment that reads as part of the text before it, as in "Follow us #redlion" or "We are # 1".
var hashtag = regexp.MustCompile(`^#+[^\s#]|^# \d`)

// cutShort finds a text of which YAML would drop the start or the end.
func (r *reader) cutShort(s *Setting, value *yaml.Node) *mistake.Mistake {
	line := []rune(r.text[min(value.Line, len(r.text))-1])
	typed := string(line[min(value.Column-1, len(line)):])
	usesAnchor := func(line string) bool { return strings.Contains(line, "*"+value.Anchor) }
	switch {
	case strings.HasPrefix(typed, "!") && !yamlTag.MatchString(typed):
		return mistake.New("starts with !, which YAML takes for a tag", inQuotes)
	case s.Shape.isText() && value.Anchor != "" && !slices.ContainsFunc(r.text, usesAnchor):
		return mistake.New("starts with &, which YAML takes for an anchor", inQuotes)
	case s.Shape == Name && value.Style == 0 && value.Value != "" && hashtag.MatchString(value.LineComment):
		return mistake.Errorf("would end before %s", words.Quote(value.LineComment)).Advise("put all of it in quotes, or a space after the # of a comment")
	}
	return nil
}

var yamlTag = regexp.MustCompile(`^!!(str|int|float|bool|null|seq|map)\b`)

const inQuotes = "put the value in quotes"

// faultyLine points at the item at fault in a list that takes several lines.
func faultyLine(s *Setting, name, value *yaml.Node) int {
	if s.Shape == List && value.Kind == yaml.SequenceNode {
		for _, item := range value.Content[:min(len(value.Content), parse.MaxControls)] {
			if _, problem := s.Parse(scalarText(resolve(item))); problem != nil {
				return item.Line
			}
		}
	}
	return name.Line
}

// valueText returns a value as it was typed, whatever type YAML takes it for: a name may be 007, or No.
func (r *reader) valueText(s *Setting, name, value *yaml.Node) (text string, given bool, problem *mistake.Mistake) {
	switch {
	case isBlank(value) && value.Value == "":
		return r.textAfterHash(s, name)
	case isBlank(value):
		return value.Value, s.Shape == Name && value.Value != "~", nil
	case value.Kind == yaml.ScalarNode:
		return scalarText(value), true, nil
	case s.Shape == Lines:
		return linesText(value), true, nil
	case value.Kind == yaml.SequenceNode && s.Shape == List:
		text, problem = listText(value)
		return text, true, problem
	case s.Shape.isText():
		return "", false, mistake.New("takes one piece of text", inQuotes)
	case s.Shape == List:
		return "", false, mistake.New("takes a list of controls", "write it as [A, B]")
	}
	return "", false, mistake.Errorf("takes one value, not a list or a section").Advise("write it as %s: VALUE", name.Value)
}

// textAfterHash rescues a value that starts with #, which YAML takes for a comment.
func (r *reader) textAfterHash(s *Setting, name *yaml.Node) (text string, given bool, problem *mistake.Mistake) {
	_, rest, _ := strings.Cut(r.text[min(name.Line, len(r.text))-1], ":")
	rest = strings.TrimSpace(rest)
	word, _, _ := strings.Cut(rest, " ")
	switch {
	case !strings.HasPrefix(word, "#") || word == "#":
		return "", false, nil
	case s.Shape == Colour:
		return word, true, nil
	case s.Shape == Name:
		return "", false, mistake.New("starts with #, which begins a comment", inQuotes)
	}
	return "", false, nil
}

// linesText runs together the items of a list, or the names and values of a section, as in {Mon: 10-22}.
func linesText(n *yaml.Node) string {
	var parts []string
	for _, part := range n.Content {
		if part.Kind == yaml.MappingNode || part.Kind == yaml.SequenceNode {
			parts = append(parts, linesText(part))
		} else {
			parts = append(parts, scalarText(resolve(part)))
		}
	}
	return strings.Join(parts, ", ")
}

func listText(list *yaml.Node) (string, *mistake.Mistake) {
	var names []string
	for _, item := range list.Content {
		if item = resolve(item); item.Kind != yaml.ScalarNode {
			return "", mistake.New("has a list or a section nested in its list", "write it as [A, B], and call punctuation keys by name, such as Minus")
		}
		name := scalarText(item)
		// These would be taken for the list's own punctuation.
		if spelt, ok := map[string]string{",": "Comma", "[": "Left Bracket", "]": "Right Bracket", " ": "Space"}[name]; ok {
			name = spelt
		}
		names = append(names, name)
	}
	return strings.Join(names, parse.ControlSeparator), nil
}
