// Command render writes every piece and effect to a folder as WAV files, at the default volumes.
package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"isodrop/arcade/sound"
	"isodrop/arcade/sound/internal/scene"
	"isodrop/assets/music"
	"isodrop/engine"
)

func main() {
	if len(os.Args) != 2 || os.Args[1] == "" || os.Args[1][0] == '-' {
		fmt.Fprintln(os.Stderr, "usage: go run ./arcade/sound/render FOLDER")
		os.Exit(2)
	}
	if err := renderAll(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "render:", err)
		os.Exit(1)
	}
}

const (
	effectSeconds = 4.5
	pastTheSeam   = 5 // seconds
	direStack     = 19
)

type take struct {
	scene   scene.Scene
	seconds float64
	volumes []int // music and effects, if not the defaults
}

func takes() []take {
	all := []take{{scene.FullTilt(), 20, []int{100, 100}}, {scene.FullTilt().Among(engine.Teams{}), 20, []int{100, 100}}}
	for _, s := range slices.Concat(scene.OfSeat(0), scene.Centred(), scene.OfCrowd(0), scene.OfContest(), scene.OfPair(), scene.OfBoss()) {
		all = append(all, take{scene: s, seconds: effectSeconds})
	}
	for track := range sound.Tunes {
		name, piece, alone := "music-"+track.Name(), music.Tune(int(track-sound.Menu)), []int{60, 0}
		fmt.Printf("%s repeats after %.2f s, or %.2f s in danger\n", track.Name(), piece.Seconds(0), piece.Seconds(1))
		all = append(all,
			take{scene.Music(name, track, 0), piece.Seconds(0) + pastTheSeam, alone},
			take{scene.Music(name+"-danger", track, direStack), piece.Seconds(1) + pastTheSeam, alone},
		)
	}
	return all
}

func renderAll(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, t := range takes() {
		x := sound.New()
		if t.volumes != nil {
			x.SetVolumes(t.volumes[0], t.volumes[1])
		}
		if err := writeWAV(filepath.Join(folder, t.scene.Name+".wav"), t.scene.Record(x, t.seconds)); err != nil {
			return err
		}
	}
	return nil
}

func writeWAV(path string, samples []int16) error {
	const channels, frameBytes, bits, pcm, formatBytes = 2, 4, 16, 1, 16
	order, size := binary.LittleEndian, uint32(2*len(samples))
	wav := order.AppendUint32([]byte("RIFF"), 36+size)
	wav = order.AppendUint32(append(wav, "WAVEfmt "...), formatBytes)
	wav = order.AppendUint16(order.AppendUint16(wav, pcm), channels)
	wav = order.AppendUint32(order.AppendUint32(wav, sound.SampleRate), sound.SampleRate*frameBytes)
	wav = order.AppendUint16(order.AppendUint16(wav, frameBytes), bits)
	wav = order.AppendUint32(append(wav, "data"...), size)
	wav, err := binary.Append(wav, order, samples)
	if err != nil {
		return err
	}
	return os.WriteFile(path, wav, 0o644)
}
