//go:build e2e && linux

package e2e

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// trackerFile is a ProTracker module that holds a square wave for a second.
func trackerFile() []byte {
	const sample, orders, pattern = 20, 950, 1084
	file := make([]byte, pattern+1024)
	copy(file[sample+22:], []byte{0, 8, 0, 64, 0, 0, 0, 8}) // 8 words, all of them looped, at full volume
	file[orders] = 1
	copy(file[pattern-4:], "M.K.")
	copy(file[pattern:], []byte{0x01, 0xac, 0x10, 0})
	copy(file[pattern+8*16:], []byte{0, 0, 0x0d, 0}) // the ninth row ends the pattern
	return slices.Concat(file, bytes.Repeat([]byte{100}, 8), bytes.Repeat([]byte{156}, 8))
}

func TestThePlayersOwnMusicPlaysInSixKindsAndAPictureIsLeftOut(t *testing.T) {
	d := newDesktop(t)
	sound, folder := d.recordSound(), d.path("mi música")
	in := func(name string) string { return filepath.Join(folder, name) }
	must(t, os.Mkdir(folder, 0o700))
	for _, name := range []string{"tone.wav", "tone.ogg", "tone.flac"} {
		d.run("sox", "-n", "-r", "44100", "-b", "16", in(name), "synth", "1", "sine", "440", "gain", "-1")
	}
	d.run("lame", "--quiet", in("tone.wav"), in("tone.mp3"))
	d.run("opusenc", "--quiet", in("tone.wav"), in("tone.opus"))
	must(t, os.WriteFile(in("tone.mod"), trackerFile(), 0o600))
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 500, 500))))
	must(t, os.WriteFile(in("picture.mp3"), picture.Bytes(), 0o600))

	g := d.startVersus("--set", "audio.folder="+folder, "--set", "audio.music=100", "--set", "audio.effects=0")
	start := len(sound.frames())
	for _, kind := range []string{"wav", "ogg", "flac", "mp3", "opus", "mod"} {
		g.waitUntil("tone."+kind, func() bool { return len(g.all(event{Event: "music", Name: "tone." + kind})) > 0 })
	}
	g.waitUntil("a message", func() bool { return strings.Contains(g.stderr(), "picture.mp3") })
	if said := g.stderr(); strings.Count(said, "is damaged or is not music") != 1 {
		t.Errorf("the game said: %q", said)
	}
	if rms := loudness(sound.frames()[start:]); rms[0] < 2000 {
		t.Errorf("the songs are at %.0f of 32767", rms)
	}
	sound.wantAudibleAndUnclipped()
	g.tap("m")
	sound.afterSilence()
}
