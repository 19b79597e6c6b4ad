package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// floors lists the folders from the top down. A package imports its own folder and lower floors, and so never
// another folder of its own floor.
var floors = [][]string{
	{"cmd"},
	{"arcade/sdlhost"},
	{"arcade/app"},
	{"arcade/house"},
	{"arcade/screen"},
	{"arcade/view"},
	{"arcade/match"},
	{"arcade/data"},
	{"arcade/link", "arcade/sound", "arcade/text"},
	{"input", "assets"},
	{"engine"},
}

var (
	maySeeSDL = []string{"arcade/sdlhost", "input/sdlinput"}
	// Any other would let a clock, a file or a library's random numbers into the rules.
	engineImports = []string{"errors", "fmt", "iter", "math/bits", "slices", "strings"}
)

// placeOf returns a package's floor, counted from the top, and its folder there. Each house is a folder by itself.
func placeOf(pkg string) (floor int, folder string) {
	for floor, folders := range floors {
		for _, folder := range folders {
			if rest, in := strings.CutPrefix(pkg+"/", folder+"/"); in && folder == "arcade/house" {
				return floor, strings.Split(rest, "/")[0]
			} else if in {
				return floor, folder
			}
		}
	}
	return -1, ""
}

func mayImport(from, path string) bool {
	to, ours := strings.CutPrefix(path, "isodrop/")
	switch {
	case from == "engine":
		return slices.Contains(engineImports, path)
	case strings.Contains(path, "go-sdl2"), path == "C":
		return slices.Contains(maySeeSDL, from)
	case !ours:
		return true
	case slices.Contains(maySeeSDL, to):
		return from == "cmd/isodrop" || from == "arcade/sdlhost"
	}
	fromFloor, fromFolder := placeOf(from)
	toFloor, toFolder := placeOf(to)
	return toFloor > fromFloor || toFolder == fromFolder
}

func TestImportsOnlyGoDown(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "isodrop/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		from := strings.TrimPrefix(paths[0], "isodrop/")
		if floor, _ := placeOf(from); floor < 0 {
			t.Errorf("%s is on no floor", from)
		}
		for _, path := range paths[1:] {
			if !mayImport(from, path) {
				t.Errorf("%s must not import %s", from, path)
			}
		}
	}
}

func TestTheFloorsRefuseWhatTheyAreThereFor(t *testing.T) {
	for from, path := range map[string]string{
		"arcade/data/store": "isodrop/arcade/view", "arcade/house/home": "isodrop/arcade/house/party/tournament",
		"arcade/sound": "isodrop/arcade/text", "engine": "time",
		"arcade/app": "github.com/veandco/go-sdl2/sdl", "arcade/screen/ui": "isodrop/input/sdlinput",
	} {
		if mayImport(from, path) {
			t.Errorf("%s may import %s", from, path)
		}
	}
}
