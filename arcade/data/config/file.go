package config

import (
	"strings"
	"sync"

	"isodrop/arcade/data/config/internal/document"
	"isodrop/assets"
)

// File is a config file that has been read, and whose every value is sound by itself.
type File struct {
	path   string // as it was named; empty where there is no file
	place  string // by [placeOf]; empty for a pipe or a stored copy
	data   []byte
	values map[string]string
	lines  map[string]int
}

// value returns what is in force beneath the menus.
func (f *File) value(key string) string {
	if value, ok := f.values[key]; ok {
		return value
	}
	return Default(key)
}

func (f *File) sets(key string) bool { return f.value(key) != Default(key) }

var defaults = sync.OnceValue(func() map[string]string {
	file, err := parseFile("config.yaml", []byte(assets.DefaultConfig))
	if err != nil {
		panic("the built-in defaults are wrong: " + err.Error())
	}
	// The file leaves out what the third and fourth players have in common with the first.
	for _, key := range schema().Keys {
		if _, stated := file.values[key]; !stated && strings.HasPrefix(key, playerPrefix) {
			file.values[key] = ""
			if !isKeyboardKey(key) {
				file.values[key] = file.values[PlayerKey(0, nameInPlayer(key))]
			}
		}
	}
	return file.values
})

func parseFile(path string, data []byte) (*File, error) {
	read, problem := document.Read(data, &schema().Schema)
	if problem != nil {
		return nil, errorIn(path, problem)
	}
	return &File{path: path, data: data, values: read.Values, lines: read.Lines}, nil
}

// parseCopy returns nil for a stored copy that is empty or cannot be read.
func parseCopy(path string, data []byte) *File {
	read := document.ReadCopy(data, &schema().Schema)
	if read == nil {
		return nil
	}
	return &File{path: path, data: data, values: read.Values, lines: read.Lines}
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
	case isName(s.key), s.key == venueKey, s.key == messageKey, s.key == musicFolderKey:
		return document.Name
	case s.Kind == Text:
		return document.Text
	}
	return document.Word
}

func isName(key string) bool { return strings.HasSuffix(key, ".name") }
