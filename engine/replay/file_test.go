package replay

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"isodrop/engine"
)

func shortReplay(mode engine.Mode) *Replay {
	r := record(engine.Modern(), mode, 5)
	r.mash(5, 200, 2)
	return r.recorder.Finish(&r.match)
}

func TestEveryCutAndEveryChangedByteIsRefused(t *testing.T) {
	file := mustEncode(t, shortReplay(engine.Versus))
	for i := range file {
		if _, err := Decode(file[:i]); err == nil || i > 0 && !errors.Is(err, ErrCut) {
			t.Fatalf("cut to %d bytes: %v", i, err)
		}
		changed := slices.Clone(file)
		changed[i] ^= 1 << (i % 8)
		if _, err := Decode(changed); err == nil || i >= prefixBytes && !errors.Is(err, ErrAltered) {
			t.Fatalf("byte %d changed: %v", i, err)
		}
	}
}

func TestOtherFilesAreRefusedInPlainWords(t *testing.T) {
	file := mustEncode(t, shortReplay(engine.Sprint))
	head, body, _ := unseal(file)
	edited := func(old, text string) []byte {
		return seal(pairVersion, bytes.Replace(head, []byte(old), []byte(text), 1), body)
	}
	newer := slices.Clone(file)
	newer[len(magic)] = formatVersion + 1
	for words, file := range map[string][]byte{
		"empty":                 nil,
		"not an Isodrop replay": []byte("isodrop: 1\n"),
		"newer version":         newer,
		"update the game":       edited(`"width"`, `"big_pieces":true,"width"`),
		"altered":               append(slices.Clone(file), '\n'),
		"too large":             append(slices.Clone(file), make([]byte, maxFileBytes)...),
		"width is 99":           edited(`"width":10`, `"width":99`),
		"header":                edited(`{`, `[`),
		"beyond the limits":     edited(`"ticks":`, `"ticks":99999`),
		"control characters":    edited(`Bego`, `\u001b`),
		"its mode":              edited(`sprint`, `versus`),
		"its ending":            edited(`"winner":-1`, `"winner":2`),
		"checksums are missing": seal(pairVersion, head, nil),
		"holds a press":         seal(pairVersion, head, packing(1).appendEdge(slices.Clone(body), 1000, 0, engine.Press(engine.Left))),
		"cannot have happened":  seal(pairVersion, head, packing(1).appendEdge(slices.Clone(body), 0, 1, engine.Press(engine.Left))),
	} {
		path := filepath.Join(t.TempDir(), "a"+Extension)
		if err := os.WriteFile(path, file, 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := ReadFile(path)
		if err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

func TestAForgeryWithAGoodCRCDoesNotVerify(t *testing.T) {
	for name, forge := range map[string]func(*Replay){
		"seed":     func(r *Replay) { r.Setup.Seed++ },
		"score":    func(r *Replay) { r.Players[0].Score++ },
		"ending":   func(r *Replay) { r.Ending = Finished },
		"winner":   func(r *Replay) { r.Winner = 0 },
		"presses":  func(r *Replay) { r.edges = nil },
		"checksum": func(r *Replay) { r.checksums[1]++ },
	} {
		r := shortReplay(engine.Versus)
		forge(r)
		forged, err := Decode(mustEncode(t, r))
		if err != nil {
			t.Fatal(name, err)
		}
		if _, err := forged.Verify(); err == nil || !strings.Contains(err.Error(), "differs by tick") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// FuzzDecode seals what it is given, so that the CRC does not shield the reader and the engine behind it.
func FuzzDecode(f *testing.F) {
	for _, mode := range []engine.Mode{engine.Versus, engine.Ultra} {
		file := mustEncode(f, shortReplay(mode))
		head, body, _ := unseal(file)
		f.Add(head, body)
		f.Add([]byte(nil), file)
	}
	f.Fuzz(func(t *testing.T, head, body []byte) {
		for _, file := range [][]byte{body, seal(pairVersion, head, body)} {
			r, err := Decode(file)
			if err != nil {
				continue
			}
			p := NewPlayer(r)
			p.Seek(r.Ticks)
			end := *p.Match()
			p.Seek(r.Ticks / 2)
			if p.Seek(r.Ticks); *p.Match() != end {
				t.Fatal("seeking changed the end")
			}
		}
	})
}
