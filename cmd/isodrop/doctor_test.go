package main

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const pastedMappings = "# Bob's pads\r" +
	`"03000000a1a10000b1b1000000000000,Bob's pad,a:b0,b:b1,"` + "\r" +
	`export SDL_GAMECONTROLLERCONFIG='03000000a2a20000b2b2000000000000,Two,a:b0'` + "\r" +
	"“03000000a3a30000b3b3000000000000,Three,a:b0,”\r" +
	`"03000000a4a40000b4b4000000000000,Four,a:b0,platform:Amiga"`

func TestDoctor(t *testing.T) {
	for name, test := range map[string]struct {
		video, audio string
		files        map[string]string
		status       int
		says         string
	}{
		"all is well":             {says: "ok   Sound     dummy"},
		"no display":              {video: "none-such", says: "!!   Display   no display"},
		"no sound":                {audio: "none-such", says: "!!   Sound     no sound device"},
		"a bad mapping":           {files: map[string]string{"gamecontrollerdb.txt": "# pads\nnonsense\n"}, says: "gamecontrollerdb.txt:2:"},
		"no mappings":             {says: "SDL's own; there is no "},
		"pasted mappings":         {files: map[string]string{"config.yaml": "isodrop: 1", "gamecontrollerdb.txt": pastedMappings}, says: "gamecontrollerdb.txt: lines taken: 3; for other systems: 1"},
		"a bad config":            {files: map[string]string{"config.yaml": "isodrop: 1\nvidoe: {}\n"}, status: exitUsage, says: "config.yaml:2:"},
		"a file in the way":       {files: map[string]string{"data": ""}, status: exitFailed, says: "!!   Data      cannot write in"},
		"a damaged file":          {files: map[string]string{"data/isodrop/books.json": "{"}, status: exitFailed, says: "books.json: it is damaged, and not all"},
		"a damaged copy":          {files: map[string]string{"data/isodrop/settings.json.bak": ""}, status: exitFailed, says: "settings.json.bak: it is damaged"},
		"a newer file":            {files: map[string]string{"data/isodrop/scores.json": `{"version": 2}`}, status: exitFailed, says: "scores.json: it is from a newer"},
		"a damaged replay":        {files: map[string]string{"data/isodrop/replays/a.replay": "ISO"}, status: exitFailed, says: "a.replay: the replay is cut"},
		"no room for replays":     {files: map[string]string{"data/isodrop/replays": ""}, status: exitFailed, says: "!!   Data      cannot write in"},
		"no room for screenshots": {files: map[string]string{"data/isodrop/screenshots": ""}, status: exitFailed, says: "!!   Data      cannot write in"},
		"no room for the log":     {files: map[string]string{"data/isodrop/isodrop.log/a": ""}, status: exitFailed, says: "isodrop.log: is a directory"},
		"a refused skin":          {files: map[string]string{"config.yaml": "isodrop: 1\nvideo: {skin: a.png}\n", "a.png": "text"}, status: exitFailed, says: "!!   Skin"},
		"no config file":          {says: "ok   Config    the defaults"},
	} {
		t.Run(name, func(t *testing.T) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			t.Chdir(t.TempDir())
			t.Setenv("SDL_VIDEODRIVER", cmp.Or(test.video, "dummy"))
			t.Setenv("SDL_AUDIODRIVER", cmp.Or(test.audio, "dummy"))
			for file, text := range test.files {
				if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
					t.Fatal(err)
				}
			}
			var out, errs strings.Builder
			status := run([]string{"doctor", "--data-dir", filepath.Join("data", "isodrop")}, nil, &out, &errs)
			if status != test.status || !strings.Contains(out.String(), test.says) {
				t.Errorf("status %d, want %d and %q in:\n%s%s", status, test.status, test.says, &out, &errs)
			}
			if left := filesUnder(t, "."); !maps.Equal(left, test.files) {
				t.Errorf("the folder now holds %q", left)
			}
		})
	}
}
