package config

import (
	"fmt"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"isodrop/assets"
)

// File is a config file that has been read, and whose every value is sound by itself.
type File struct {
	path     string // empty where there is no file
	data     []byte
	values   map[string]string
	lines    map[string]int
	warnings []string
}

var defaults = sync.OnceValue(func() map[string]string {
	file, err := parseFile("config.yaml", []byte(assets.DefaultConfig))
	if err != nil {
		panic("the built-in defaults are wrong: " + err.Error())
	}
	return file.values
})

func parseFile(path string, data []byte) (*File, error) {
	if len(data) > maxFileBytes {
		return nil, (&complaint{"the file is over 1 MB, too large to be settings", startAfresh}).at(path, 0)
	}
	lines, guessed := decodeLines(data)
	if line, problem := checkShape(lines); problem != nil {
		return nil, problem.at(path, line)
	}
	tops, err := parseDocuments(lines)
	if err != nil {
		line, problem := explainSyntax(lines, err)
		return nil, problem.at(path, line)
	}
	file := &File{path: path, data: data, values: map[string]string{}, lines: map[string]int{}}
	if guessed > 0 {
		problem := complaint{"this line is not UTF-8, and was read as Windows-1252", "if it looks wrong, save the file as UTF-8"}
		file.warnings = append(file.warnings, problem.at(path, guessed).Error())
	}
	switch len(tops) {
	case 0:
		return file, nil
	case 1:
		r := reader{File: file, text: lines}
		return file, r.top(tops[0])
	}
	return nil, (&complaint{"a second document starts here", "remove the --- above it"}).at(path, tops[1].Line)
}

// reader walks a YAML tree. It enters only sections that exist, so aliases cannot lead it far,
// except through merge keys, which are counted.
type reader struct {
	*File
	text   []string
	merges int
}

const maxMerges = 100

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isBlank(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// top reads the version first: a newer file is to be called that, and not faulted for a key that we do not know.
func (r *reader) top(n *yaml.Node) error {
	if name, value := findVersion(n); name != nil {
		if err := r.setting(versionKey, name, resolve(value)); err != nil {
			return err
		}
		delete(r.lines, versionKey)
	}
	return r.section("", n, false)
}

func findVersion(top *yaml.Node) (name, value *yaml.Node) {
	for i := 0; top.Kind == yaml.MappingNode && i < len(top.Content); i += 2 {
		if fold(top.Content[i].Value) == versionKey {
			return top.Content[i], top.Content[i+1]
		}
	}
	return nil, nil
}

// section reads a mapping. What is merged into it by << gives way to what it says itself.
func (r *reader) section(section string, n *yaml.Node, merged bool) error {
	if isBlank(n) {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		return r.notASection(section, n).at(r.path, n.Line)
	}
	var merges []*yaml.Node
	seen := map[string]int{}
	for pairs := joinDecimalCommas(n); len(pairs) > 0; pairs = pairs[2:] {
		name, value := pairs[0], resolve(pairs[1])
		if name.Tag == "!!merge" {
			merges = append(merges, value)
			continue
		}
		key, problem := schema().find(section, scalarText(resolve(name)))
		if problem != nil {
			if isBlank(value) && strings.Contains(name.Value, ":") {
				problem = notASetting(name.Value)
			}
			return problem.at(r.path, name.Line)
		}
		if _, set := r.lines[key]; merged && set {
			continue
		}
		if first := max(seen[key], r.lines[key]); first > 0 {
			return (&complaint{fmt.Sprintf("%s is given twice, first on line %d", key, first), "remove one of them"}).at(r.path, name.Line)
		}
		seen[key] = name.Line
		var err error
		if schema().byKey[key] != nil {
			err = r.setting(key, name, value)
		} else {
			err = r.section(key, value, merged)
		}
		if err != nil {
			return err
		}
	}
	return r.merge(section, merges)
}

func (r *reader) merge(section string, sources []*yaml.Node) error {
	for _, source := range sources {
		if r.merges++; r.merges > maxMerges {
			return (&complaint{"aliases multiply without end here", "write the settings out"}).at(r.path, source.Line)
		}
		var err error
		if source = resolve(source); source.Kind == yaml.SequenceNode {
			err = r.merge(section, source.Content)
		} else {
			err = r.section(section, source, true)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) notASection(section string, n *yaml.Node) *complaint {
	if line := r.text[min(n.Line, len(r.text))-1]; n.Kind == yaml.ScalarNode && (section == "" || !strings.Contains(line, ": ")) {
		return notASetting(line)
	}
	found := "a list"
	if n.Kind == yaml.ScalarNode {
		found = quote(n.Value)
	}
	if section == "" {
		return &complaint{"the file holds " + found + " and not settings", startAfresh}
	}
	return &complaint{
		cause: section + " is a section, and cannot be " + found,
		mend:  "on indented lines below it, set " + orList(schema().children[section]),
	}
}

// joinDecimalCommas returns a mapping's names and values, mending {drop: 0,25}, which YAML reads as two entries.
func joinDecimalCommas(mapping *yaml.Node) []*yaml.Node {
	var pairs []*yaml.Node
	for i := 0; i < len(mapping.Content); i += 2 {
		name, value := mapping.Content[i], mapping.Content[i+1]
		if last := len(pairs) - 1; last > 0 && isBlank(value) && isDigits(strings.TrimSuffix(name.Value, "%")) {
			if whole := *pairs[last]; isDigits(whole.Value) && whole.Line == name.Line && whole.Column+len(whole.Value)+1 == name.Column {
				whole.Value += "," + name.Value
				pairs[last] = &whole
				continue
			}
		}
		pairs = append(pairs, name, value)
	}
	return pairs
}
