package config

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

// scalarText takes off the curly quotes that a word processor puts in place of straight ones.
func scalarText(n *yaml.Node) string {
	if n.Style != 0 {
		return n.Value
	}
	return unquote(n.Value, "“”", "‘’", "„“", "””", "«»")
}

func (r *reader) setting(key string, name, value *yaml.Node) error {
	r.lines[key] = name.Line
	s := schema().byKey[key]
	text, given, problem := r.valueText(s, name, value)
	if problem == nil && given {
		text, problem = s.clean(text)
	}
	if problem != nil {
		return problem.about(key).at(r.path, faultyLine(s, name, value))
	}
	if comment := value.LineComment; isName(key) && value.Style == 0 && len(comment) > 1 && isDigits(comment[1:2]) {
		doubt := complaint{"ends before " + quote(comment) + ", which is a comment", "if that is part of the name, put it all in quotes"}
		r.warnings = append(r.warnings, doubt.about(key).at(r.path, name.Line).Error())
	}
	if given && (text != "" || !isName(key)) {
		r.values[key] = text
	}
	return nil
}

// faultyLine points at the item at fault in a list that takes several lines.
func faultyLine(s *setting, name, value *yaml.Node) int {
	if s.Kind == Controls && value.Kind == yaml.SequenceNode {
		for _, item := range value.Content[:min(len(value.Content), maxControlNames)] {
			if _, problem := s.clean(scalarText(resolve(item))); problem != nil {
				return item.Line
			}
		}
	}
	return name.Line
}

// valueText returns a value as it was typed, whatever type YAML takes it for: a name may be 007, or No.
func (r *reader) valueText(s *setting, name, value *yaml.Node) (text string, given bool, problem *complaint) {
	switch {
	case value.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(value.Tag, "!!"):
		return "", false, &complaint{"starts with !, which YAML takes for a tag", "put the value in quotes"}
	case isBlank(value) && value.Anchor != "" && s.Kind == Text:
		return "", false, &complaint{"starts with &, which YAML takes for an anchor", "put the value in quotes"}
	case isBlank(value) && value.Value == "":
		return r.textAfterHash(s, name)
	case isBlank(value):
		return value.Value, isName(s.key) && value.Value != "~", nil
	case value.Kind == yaml.ScalarNode:
		return scalarText(value), true, nil
	case value.Kind == yaml.SequenceNode && s.Kind == Controls:
		text, problem = listText(value)
		return text, true, problem
	case s.Kind == Text:
		return "", false, &complaint{"takes one piece of text", "put it in quotes"}
	case s.Kind == Controls:
		return "", false, &complaint{"takes a list of controls", "write it as [A, B]"}
	}
	return "", false, &complaint{"takes one value, not a list or a section", "write it as " + name.Value + ": VALUE"}
}

// textAfterHash rescues a value that starts with #, which YAML takes for a comment.
func (r *reader) textAfterHash(s *setting, name *yaml.Node) (text string, given bool, problem *complaint) {
	_, rest, _ := strings.Cut(r.text[min(name.Line, len(r.text))-1], ":")
	rest = strings.TrimSpace(rest)
	word, _, _ := strings.Cut(rest, " ")
	switch {
	case !strings.HasPrefix(word, "#") || word == "#":
		return "", false, nil
	case s.key == backgroundKey:
		return word, true, nil
	case isName(s.key):
		return "", false, &complaint{"starts with #, which begins a comment", "put the name in quotes"}
	}
	return "", false, nil
}

func listText(list *yaml.Node) (string, *complaint) {
	var names []string
	for _, item := range list.Content {
		if item = resolve(item); item.Kind != yaml.ScalarNode {
			return "", &complaint{"has a list or a section nested in its list", "write it as [A, B], and call punctuation keys by name, such as Minus"}
		}
		name := scalarText(item)
		// These would be taken for the list's own punctuation.
		if spelt, ok := map[string]string{",": "Comma", "[": "Left Bracket", "]": "Right Bracket", " ": "Space"}[name]; ok {
			name = spelt
		}
		names = append(names, name)
	}
	return strings.Join(names, controlSeparator), nil
}
