package sdlinput

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"isodrop/engine/plainfile"
)

// Mappings counts the lines of a gamecontrollerdb.txt.
type Mappings struct {
	Found          bool // the file
	Taken, Foreign int  // a foreign line is for another system
}

// The limits are about four times the community's whole list. SDL compares each new mapping with all that it has.
const (
	maxMappingsMB   = 2
	maxMappingLines = 10_000
)

const quotes = "\"'`“”‘’"

var (
	// variable is how a shell, or a mapping tool, sets SDL's variable.
	variable     = regexp.MustCompile(`(?i)^(export\s+|set\s+["']?|\$env:)?SDL_GAMECONTROLLERCONFIG\s*=\s*`)
	mappingStart = regexp.MustCompile(`(?i)^([0-9a-f]+|xinput|hidapi|default),[^,]*,.*:`)
	// afterQuote is a closing quote and whatever follows it, such as Steam's %command%.
	afterQuote = regexp.MustCompile(`[` + quotes + `][^:` + quotes + `]*$`)
	// Files that were joined have byte order marks inside.
	plainLines = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "")
)

// LoadMappings is [ReadMappings] without the counts.
func LoadMappings(path string) error {
	_, err := ReadMappings(path)
	return err
}

// ReadMappings teaches SDL every good line of a gamecontrollerdb.txt, which need not exist, and names the
// first bad one. Call it between [Source.OpenPads] and the next [Source.Events].
//
// SDL's own loader silently skips a line that names no platform, and a file saved as UTF-16.
func ReadMappings(path string) (Mappings, error) {
	data, err := plainfile.Read(path, maxMappingsMB)
	if errors.Is(err, fs.ErrNotExist) {
		return Mappings{}, nil
	} else if err != nil {
		return Mappings{}, err
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return Mappings{}, fmt.Errorf("%s: %w", path, err)
	}
	// NULs are what is left of UTF-16 without its mark.
	text = strings.TrimRight(plainLines.Replace(strings.ReplaceAll(text, "\x00", "")), "\n")
	if strings.Count(text, "\n") >= maxMappingLines {
		return Mappings{}, fmt.Errorf("%s: it has more than %d lines", path, maxMappingLines)
	}
	read, platform := Mappings{Found: true}, sdl.GetPlatform()
	for i, line := range strings.Split(text, "\n") {
		switch line = unwrap(line); {
		case line == "" || line[0] == '#':
		case !isFor(platform, line):
			read.Foreign++
		case mappingStart.MatchString(line) && sdl.GameControllerAddMapping(line) >= 0:
			read.Taken++
		case err == nil:
			err = fmt.Errorf("%s:%d: not a mapping of the form GUID,name,a:b0,b:b1", path, i+1)
		}
	}
	return read, err
}

// unwrap takes off what comes along when a mapping is pasted from a script or a web page.
func unwrap(line string) string {
	line = strings.TrimLeft(variable.ReplaceAllString(strings.TrimSpace(line), ""), quotes)
	return strings.TrimSpace(afterQuote.ReplaceAllString(line, ""))
}

func isFor(platform, line string) bool {
	_, rest, named := strings.Cut(line, "platform:")
	name, _, _ := strings.Cut(rest, ",")
	return !named || strings.EqualFold(strings.TrimSpace(name), platform)
}
