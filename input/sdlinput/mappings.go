package sdlinput

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// LoadMappings teaches SDL every good line of a gamecontrollerdb.txt, which need not exist, and names the
// first bad one. Call it between [Source.OpenPads] and the next [Source.Events].
//
// SDL's own loader silently skips a line that names no platform, and a file saved as UTF-16.
func LoadMappings(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()

	var firstBad error
	platform := sdl.GetPlatform()
	lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
		if isMappingFor(platform, line) && sdl.GameControllerAddMapping(line) < 0 && firstBad == nil {
			firstBad = fmt.Errorf("%s:%d: not a mapping of the form GUID,name,a:b0,b:b1", path, number)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return firstBad
}

func isMappingFor(platform, line string) bool {
	if line == "" || line[0] == '#' {
		return false
	}
	_, rest, named := strings.Cut(line, "platform:")
	name, _, _ := strings.Cut(rest, ",")
	return !named || strings.EqualFold(strings.TrimSpace(name), platform)
}
