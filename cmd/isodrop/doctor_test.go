package main

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestDoctor(t *testing.T) {
	for name, test := range map[string]struct {
		video, audio string
		files        map[string]string
		status       int
		says         string
	}{
		"all is well":       {says: "ok   Sound     dummy"},
		"no display":        {video: "none-such", says: "!!   Display   no display"},
		"no sound":          {audio: "none-such", says: "!!   Sound     no sound device"},
		"a bad mapping":     {files: map[string]string{"gamecontrollerdb.txt": "# pads\nnonsense\n"}, says: "gamecontrollerdb.txt:2:"},
		"a bad config":      {files: map[string]string{"config.yaml": "isodrop: 1\nvidoe: {}\n"}, status: exitUsage, says: "config.yaml:2:"},
		"a file in the way": {files: map[string]string{"data": ""}, status: exitFailed, says: "!!   Data      cannot write in"},
		"no config file":    {says: "ok   Config    the defaults"},
	} {
		t.Run(name, func(t *testing.T) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			t.Chdir(t.TempDir())
			t.Setenv("SDL_VIDEODRIVER", cmp.Or(test.video, "dummy"))
			t.Setenv("SDL_AUDIODRIVER", cmp.Or(test.audio, "dummy"))
			for file, text := range test.files {
				if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			var out, errs strings.Builder
			status := run([]string{"doctor", "--data-dir", filepath.Join("data", "isodrop")}, nil, &out, &errs)
			if status != test.status || !strings.Contains(out.String(), test.says) {
				t.Errorf("status %d, want %d and %q in:\n%s%s", status, test.status, test.says, &out, &errs)
			}
			if left, _ := os.ReadDir("."); len(left) != len(test.files) {
				t.Errorf("the folder now holds %v", left)
			}
		})
	}
}
