// Package document reads a config file, as any editor saved it, into the values of its keys.
package document

import (
	"bytes"
	"regexp"
	"slices"

	"isodrop/arcade/data/config/internal/mistake"
)

// VersionKey holds the version of the format, and marks a file as ours.
const VersionKey = "isodrop"

// Document is a file whose every value is sound by itself.
type Document struct {
	Values map[string]string  // by key, in their one spelling
	Lines  map[string]int     // by key
	Doubts []*mistake.Mistake // what had to be guessed

	// These are signs of a file that was not saved whole.
	OpenLine int // the last line, if it has no end
	HasNULs  bool
}

// Read returns what a file says, or its first mistake.
func Read(data []byte, schema *Schema) (*Document, *mistake.Mistake) {
	if len(data) > MaxBytes {
		return nil, mistake.New("the file is over 1 MB, too large to be settings", startAfresh)
	}
	lines, guessed := decodeLines(data)
	if problem := checkShape(lines); problem != nil {
		return nil, problem
	}
	tops, err := parseDocuments(lines)
	if err != nil {
		return nil, explainSyntax(lines, err)
	}
	d := &Document{Values: map[string]string{}, Lines: map[string]int{}}
	if lines[len(lines)-1] != "" {
		d.OpenLine = len(lines)
	}
	d.HasNULs = bytes.ContainsRune(narrow(data), 0)
	if guessed > 0 {
		doubt := mistake.New("this line is not UTF-8, and was read as Windows-1252", "if it looks wrong, save the file as UTF-8")
		d.Doubts = append(d.Doubts, doubt.OnLine(guessed))
	}
	switch len(tops) {
	case 0:
		return d, nil
	case 1:
		r := reader{Document: d, schema: schema, text: lines}
		return d, r.top(tops[0])
	}
	return nil, mistake.New("a second document starts here", "remove the --- above it").OnLine(tops[1].Line)
}

var versionLine = regexp.MustCompile(`(?i)^["']?isodrop["']?\s*[:=]`)

// IsOurs tells our config.yaml from another program's, even when it has a mistake in it.
func IsOurs(data []byte) bool {
	lines, _ := decodeLines(data)
	if slices.ContainsFunc(lines, versionLine.MatchString) {
		return true
	}
	if checkShape(lines) != nil {
		return false
	}
	tops, err := parseDocuments(lines)
	if err != nil || len(tops) == 0 {
		return false
	}
	name, _ := findVersion(tops[0])
	return name != nil
}
