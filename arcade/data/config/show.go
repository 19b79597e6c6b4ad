package config

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"isodrop/arcade/data/config/internal/document"
	"isodrop/arcade/data/config/internal/parse"
	"isodrop/arcade/data/config/internal/words"
)

// YAML returns the settings in force as a config file, which reads back the same.
func (s *Settings) YAML() []byte {
	var out bytes.Buffer
	s.writeYAML(&out, "", "")
	return out.Bytes()
}

func (s *Settings) writeYAML(out *bytes.Buffer, section, indent string) {
	for _, name := range schema().Children[section] {
		if key := document.Join(section, name); schema().Settings[key] != nil {
			fmt.Fprintf(out, "%s%s: %s\n", indent, name, s.literal(key, yamlString))
		} else {
			fmt.Fprintf(out, "%s%s:\n", indent, name)
			s.writeYAML(out, key, indent+"  ")
		}
	}
}

// JSON returns the settings in force, nested like the file.
func (s *Settings) JSON() []byte {
	var out bytes.Buffer
	s.writeJSON(&out, "", "\n")
	return append(out.Bytes(), '\n')
}

func (s *Settings) writeJSON(out *bytes.Buffer, section, indent string) {
	separator := "{"
	for _, name := range schema().Children[section] {
		fmt.Fprintf(out, "%s%s  %q: ", separator, indent, name)
		if key := document.Join(section, name); schema().Settings[key] != nil {
			out.WriteString(s.literal(key, jsonString))
		} else {
			s.writeJSON(out, key, indent+"  ")
		}
		separator = ","
	}
	out.WriteString(indent + "}")
}

// literal writes a value with the type that it has in the file.
func (s *Settings) literal(key string, quoted func(string) string) string {
	value := s.value(key)
	switch kind := Describe(key).Kind; {
	case kind == Controls:
		names := parse.SplitControls(value)
		for i, name := range names {
			names[i] = quoted(name)
		}
		return "[" + strings.Join(names, parse.ControlSeparator) + "]"
	case kind == Fraction, kind != Text && (words.IsDigits(value) || value == "true" || value == "false"):
		return value
	}
	return quoted(value)
}

func jsonString(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSuffix(out.String(), "\n")
}

// yamlString leaves words bare, and quotes all that any YAML reader could take for something else.
func yamlString(text string) string {
	_, isSwitch := parse.YesOrNo(text)
	bare := text != "" && !isSwitch && words.Plain(text) != "null"
	for i, r := range text {
		bare = bare && (unicode.IsLetter(r) || i > 0 && (unicode.IsDigit(r) || strings.ContainsRune(" +-_./", r)))
	}
	if bare {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}
