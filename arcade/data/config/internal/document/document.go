// Package document reads a config file, as any editor saved it, into the values of its keys.
package document

import (
	"strings"

	"isodrop/arcade/data/config/internal/mistake"
)

// VersionKey holds the version of the format, and marks a file as ours.
const VersionKey = "isodrop"

// Document is a file whose every value is sound by itself.
type Document struct {
	Values map[string]string // by key, in their one spelling
	Lines  map[string]int    // by key
}

// Read returns what a file says, or its first mistake.
func Read(data []byte, schema *Schema) (*Document, *mistake.Mistake) {
	return read(data, schema, false)
}

func read(data []byte, schema *Schema, isCopy bool) (*Document, *mistake.Mistake) {
	if len(data) > MaxBytes {
		return nil, mistake.New("the file is over 1 MB, too large to be settings", startAfresh)
	}
	if before, _, found := strings.Cut(decode(data), "\x00"); found {
		return nil, mistake.New("the file is damaged here, or is not UTF-8", saveAsUTF8).OnLine(1 + strings.Count(before, "\n"))
	}
	lines := decodeLines(data)
	if problem := checkShape(lines); problem != nil {
		return nil, problem
	}
	tops, err := parseDocuments(lines)
	if err != nil {
		return nil, explainSyntax(lines, err)
	}
	d := &Document{Values: map[string]string{}, Lines: map[string]int{}}
	switch len(tops) {
	case 0:
		return d, nil
	case 1:
		r := reader{Document: d, schema: schema, text: lines, isCopy: isCopy}
		return d, r.top(tops[0])
	}
	return nil, mistake.New("a second document starts here", "remove the --- above it").OnLine(tops[1].Line)
}
