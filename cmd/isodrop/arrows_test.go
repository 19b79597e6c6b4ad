package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const sdl = "github.com/veandco/go-sdl2"

// arrows lists what each part may import of the others, and of SDL. A subpackage belongs to the nearest part above it.
var arrows = map[string][]string{
	"engine":         {},
	"engine/replay":  {"engine"},
	"engine/bot":     {"engine"},
	"input":          {"engine"},
	"input/sdlinput": {"input", sdl},
	"assets":         {},
	"arcade/config":  {"engine", "input", "assets"},
	"arcade/session": {"engine", "engine/replay", "engine/bot"},
	"arcade/view":    {"engine", "assets"},
	"arcade/sound":   {"engine", "assets"},
	"arcade/store":   {"engine", "engine/replay"},
	"arcade": {
		"engine", "engine/replay", "engine/bot", "input",
		"arcade/config", "arcade/session", "arcade/view", "arcade/sound", "arcade/store",
	},
	"arcade/sdlhost": {"arcade", "input", "input/sdlinput", sdl},
}

// partOf returns "" for a package that is neither ours nor SDL.
func partOf(path string) string {
	if strings.HasPrefix(path, sdl) {
		return sdl
	}
	path, ours := strings.CutPrefix(path, "isodrop/")
	for ours && arrows[path] == nil && strings.Contains(path, "/") {
		path = path[:strings.LastIndex(path, "/")]
	}
	if !ours {
		return ""
	}
	return path
}

func TestImportArrows(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "isodrop/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		from := partOf(paths[0])
		for _, path := range paths[1:] {
			if to := partOf(path); from != "cmd" && to != "" && to != from && !slices.Contains(arrows[from], to) {
				t.Errorf("%s must not import %s", paths[0], path)
			}
			// These would let a clock, a file or a library's random numbers into the rules.
			if paths[0] == "isodrop/engine" && !slices.Contains([]string{"errors", "fmt", "math/bits", "strings"}, path) {
				t.Errorf("the engine must not import %s", path)
			}
		}
	}
}
