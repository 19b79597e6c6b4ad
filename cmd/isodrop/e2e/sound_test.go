//go:build e2e && linux

package e2e

import (
	"math"
	"strings"
	"testing"
)

// recording is what the game sends to the sound device: 16-bit samples, left and right in turn.
type recording struct {
	t    *testing.T
	path string
}

func (d *desktop) recordSound() recording {
	r := recording{d.t, d.path("sound.raw")}
	d.env = append(d.env, "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE="+r.path)
	return r
}

func (r recording) frames() [][2]int16 {
	data := contents(r.path)
	frames := make([][2]int16, len(data)/4)
	for i := range 2 * len(frames) {
		frames[i/2][i%2] = int16(data[2*i]) | int16(data[2*i+1])<<8
	}
	return frames
}

// loudness is each side's root mean square.
func loudness(frames [][2]int16) (rms [2]float64) {
	for side := range rms {
		for _, frame := range frames {
			rms[side] += float64(frame[side]) * float64(frame[side])
		}
		rms[side] = math.Sqrt(rms[side] / float64(max(len(frames), 1)))
	}
	return rms
}

func (r recording) wantAudibleAndUnclipped() {
	r.t.Helper()
	frames := r.frames()
	if rms := loudness(frames); min(rms[0], rms[1]) < 200 {
		r.t.Errorf("the sound is all but silent: %.0f of 32767", rms)
	}
	for i, frame := range frames {
		if max(frame[0], frame[1]) == math.MaxInt16 || min(frame[0], frame[1]) <= -math.MaxInt16 {
			r.t.Fatalf("sample %d is clipped", i)
		}
	}
}

// afterSilence waits for the sound to die away, and returns how long the recording is by then.
func (r recording) afterSilence() (length int) {
	r.t.Helper()
	const quietFrames = 10000
	eventually(r.t, "silence", func() bool {
		frames := r.frames()
		length = len(frames)
		rms := loudness(frames[max(length-quietFrames, 0):])
		return length > quietFrames && rms[0]+rms[1] < 2
	})
	return length
}

func TestEffectsComeFromThePlayersSide(t *testing.T) {
	d := newDesktop(t)
	sound := d.recordSound()
	g := d.startVersus("--set", "audio.music=0")
	for side := range 2 {
		start := sound.afterSilence()
		g.tap(dropKeys[side+1])
		g.waitUntil("a drop that is louder on its own side", func() bool {
			rms := loudness(sound.frames()[start:])
			return rms[side] > 100 && rms[side] > 1.3*rms[1-side]
		})
	}
}

func TestMusicPlaysOnTheTitleUntilMuted(t *testing.T) {
	d := newDesktop(t)
	sound := d.recordSound()
	g := d.start()
	g.waitUntil("music", func() bool { return loudness(sound.frames())[0] > 200 })
	g.tap("m")
	sound.afterSilence()
}

func TestWithNoSoundDeviceTheGameSaysSoOnceAndPlaysOn(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "SDL_AUDIODRIVER=alsa", "AUDIODEV=none-such")
	g := d.startVersus("--first-to", "1")
	g.loseRoundByKeys(1)
	g.wantMatchWonBy(2)
	if said := g.stderr(); strings.Count(said, "\n") != 1 || !strings.Contains(said, "no sound device") {
		t.Errorf("the game said: %q", said)
	}
}
