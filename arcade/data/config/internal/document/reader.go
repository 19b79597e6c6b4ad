package document

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/words"
	catalogue "isodrop/arcade/text"
)

// reader walks a YAML tree. It enters only sections that exist, so aliases cannot lead it far,
// except through merge keys, which are counted.
type reader struct {
	*Document
	schema *Schema
	text   []string
	merges int
	isCopy bool // see [ReadCopy]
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
func (r *reader) top(n *yaml.Node) *mistake.Mistake {
	if name, value := findVersion(n); name != nil {
		if problem := r.setting(VersionKey, name, resolve(value)); problem != nil {
			return problem
		}
		delete(r.Lines, VersionKey)
	}
	return r.section("", n, false)
}

func findVersion(top *yaml.Node) (name, value *yaml.Node) {
	for i := 0; top.Kind == yaml.MappingNode && i < len(top.Content); i += 2 {
		if words.Fold(top.Content[i].Value) == VersionKey {
			return top.Content[i], top.Content[i+1]
		}
	}
	return nil, nil
}

// section reads a mapping. What is merged into it by << gives way to what it says itself.
func (r *reader) section(section string, n *yaml.Node, merged bool) *mistake.Mistake {
	if isBlank(n) {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		return r.notASection(section, n).OnLine(n.Line)
	}
	var merges []*yaml.Node
	seen := map[string]int{}
	for pairs := joinDecimalCommas(n); len(pairs) > 0; pairs = pairs[2:] {
		name, value := pairs[0], resolve(pairs[1])
		if name.Tag == "!!merge" {
			merges = append(merges, value)
			continue
		}
		key, problem := r.schema.Find(section, scalarText(resolve(name)))
		if problem != nil {
			if isBlank(value) && strings.Contains(name.Value, ":") {
				problem = notASetting(name.Value)
			}
			return problem.OnLine(name.Line)
		}
		if _, set := r.Lines[key]; merged && set {
			continue
		}
		if first := max(seen[key], r.Lines[key]); first > 0 {
			return mistake.Errorf("%s is given twice, first on line %d", key, first).Advise("remove one of them").OnLine(name.Line)
		}
		seen[key] = name.Line
		if r.schema.Settings[key] != nil {
			problem = r.setting(key, name, value)
		} else {
			problem = r.section(key, value, merged)
		}
		if problem != nil {
			return problem
		}
	}
	return r.merge(section, merges)
}

func (r *reader) merge(section string, sources []*yaml.Node) *mistake.Mistake {
	for _, source := range sources {
		if r.merges++; r.merges > maxMerges {
			return mistake.New("aliases multiply without end here", "write the settings out").OnLine(source.Line)
		}
		var problem *mistake.Mistake
		if source = resolve(source); source.Kind == yaml.SequenceNode {
			problem = r.merge(section, source.Content)
		} else {
			problem = r.section(section, source, true)
		}
		if problem != nil {
			return problem
		}
	}
	return nil
}

func (r *reader) notASection(section string, n *yaml.Node) *mistake.Mistake {
	if line := r.text[min(n.Line, len(r.text))-1]; n.Kind == yaml.ScalarNode && (section == "" || !strings.Contains(line, ": ")) {
		return notASetting(line)
	}
	found := catalogue.Errorf("a list")
	if n.Kind == yaml.ScalarNode {
		found = catalogue.Errorf("%s", words.QuoteHidingPIN(n.Value))
	}
	if section == "" {
		return mistake.Errorf("the file holds %s and not settings", found).Advise(startAfresh)
	}
	return mistake.Errorf("%s is a section, and cannot be %s", section, found).
		Advise("on indented lines below it, set %s", mistake.OneOf(r.schema.Children[section]))
}

// joinDecimalCommas returns a mapping's names and values, putting together {drop: 0,25}, which YAML reads as two entries.
func joinDecimalCommas(mapping *yaml.Node) []*yaml.Node {
	var pairs []*yaml.Node
	for i := 0; i < len(mapping.Content); i += 2 {
		name, value := mapping.Content[i], mapping.Content[i+1]
		if last := len(pairs) - 1; last > 0 && isBlank(value) && words.IsDigits(strings.TrimSuffix(name.Value, "%")) {
			if whole := *pairs[last]; words.IsDigits(whole.Value) && whole.Line == name.Line && whole.Column+len(whole.Value)+1 == name.Column {
				whole.Value += "," + name.Value
				pairs[last] = &whole
				continue
			}
		}
		pairs = append(pairs, name, value)
	}
	return pairs
}
