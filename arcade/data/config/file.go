package config

import (
	"strings"
	"sync"

	"isodrop/arcade/data/config/internal/document"
	"isodrop/arcade/data/saved"
	"isodrop/assets"
)

// File is a config file that has been read, and whose every value is sound by itself.
type File struct {
	path  string // as it was named; empty where there is no file
	place string // by [placeOf]
	// id tells the menu changes made under this file from others. It is empty unless the settings come from a file
	// that can be edited: not for a blank file, a pipe or a stand-in.
	id       string
	data     []byte
	values   map[string]string
	lines    map[string]int
	warnings []string
	openLine int // the last line, if it has no end
	hasNULs  bool
}

// says returns what is in force beneath the menus.
func (f *File) says(key string) saved.Said {
	if value, ok := f.values[key]; ok {
		return saved.Said{Value: value, InFile: true}
	}
	return saved.Said{Value: Default(key)}
}

// endsWithin reports whether the file stops on a key's line, so that the value may not be whole.
func (f *File) endsWithin(key string) bool { return f.openLine > 0 && f.lines[key] == f.openLine }

var defaults = sync.OnceValue(func() map[string]string {
	file, err := parseFile("config.yaml", []byte(assets.DefaultConfig))
	if err != nil {
		panic("the built-in defaults are wrong: " + err.Error())
	}
	return file.values
})

func parseFile(path string, data []byte) (*File, error) {
	read, problem := document.Read(data, &schema().Schema)
	if problem != nil {
		return nil, errorIn(path, problem)
	}
	file := &File{path: path, data: data, values: read.Values, lines: read.Lines, openLine: read.OpenLine, hasNULs: read.HasNULs}
	for _, doubt := range read.Doubts {
		file.warnings = append(file.warnings, errorIn(path, doubt).Error())
	}
	return file, nil
}

// index is the table of settings, by key.
type index struct {
	document.Schema
	descriptions map[string]Description
}

var schema = sync.OnceValue(func() *index {
	x := &index{descriptions: map[string]Description{}}
	for _, s := range settingsOf(new(Config)) {
		x.descriptions[s.key] = s.Description
		x.Add(s.key, document.Setting{Parse: s.clean, Shape: s.shape(), NeverEmpty: isName(s.key)})
	}
	return x
})

func (s setting) shape() document.Shape {
	switch {
	case s.Kind == Controls:
		return document.List
	case s.key == backgroundKey:
		return document.Colour
	case strings.HasSuffix(s.key, "hours"):
		return document.Lines
	case isName(s.key), s.key == venueKey, s.key == messageKey:
		return document.Name
	case s.Kind == Text:
		return document.Text
	}
	return document.Word
}

func isName(key string) bool { return strings.HasSuffix(key, ".name") }
