package main

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func TestNoCommandPrintsAnEscapeSequence(t *testing.T) {
	t.Chdir(t.TempDir())
	const name = "a\x1b[2J\u009b\u202eb"
	for _, args := range [][]string{
		{"replay", "verify", name}, {"replay", "verify", "--json", name}, {"config", "check", "--config", name},
		{"config", "path"}, {"scores", "--" + name},
	} {
		r := command(name, "", args...)
		if said := r.stdout + r.stderr; strings.ContainsAny(said, "\x1b\u009b\u202e") || !strings.Contains(said, "[2J") {
			t.Errorf("%q printed %q", args, said)
		}
	}
}

func TestAPictureIsInTheFormatThatItsNameSays(t *testing.T) {
	t.Chdir(t.TempDir())
	name, _ := savedGame(t, "data")
	shot := func(out string) commandResult {
		return command("data", "", "replay", "shot", name, "--tick", "1", "--size", "200x200", "--out", out)
	}
	for out, magic := range map[string]string{"a.jpg": "\xff\xd8\xff", "b.JPEG": "\xff\xd8\xff", "c.PNG": "\x89PNG", "d": "\x89PNG"} {
		for range 2 {
			shot(out).expect(t, 0, "")
		}
		if file, _ := os.ReadFile(out); !bytes.HasPrefix(file, []byte(magic)) {
			t.Errorf("%s starts with %.4q", out, file)
		}
	}
	for _, out := range []string{"e.webp", "e.gif", "e.png.txt"} {
		shot(out).expect(t, exitUsage, "end the name in .png or .jpg")
	}
	for _, out := range []string{"e.mp4", "e.png"} {
		command("data", "", "replay", "clip", name, "--out", out).expect(t, exitUsage, "end the name in .gif")
	}
}
