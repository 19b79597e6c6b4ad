package jukebox_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"isodrop/arcade/screen/jukebox"
	"isodrop/arcade/sound"
	"isodrop/assets/music"
)

// decoder takes the files that say "song", and those that say "header", which end at once.
type decoder struct {
	closed, hasSong, running atomic.Bool
	stuck                    chan struct{} // if set, Load waits for it
}

func (d *decoder) Ready() bool   { return !d.closed.Load() }
func (d *decoder) HasSong() bool { return d.hasSong.Load() }
func (d *decoder) Run(on bool)   { d.running.Store(on) }

func (d *decoder) Load(file []byte, _ bool) error {
	if d.stuck != nil {
		<-d.stuck
	}
	if d.hasSong.Store(string(file) == "song"); string(file) != "song" && string(file) != "header" {
		return errors.New("not music")
	}
	return nil
}

type rig struct {
	*jukebox.Jukebox
	t                        *testing.T
	mixer                    *sound.Mixer
	decoder                  decoder
	settings                 jukebox.Settings
	started, shown, problems []string
	struck                   []string
}

// withFolder runs a test over files, each given as its name and its contents. With nil there is no folder.
func withFolder(t *testing.T, files map[string]string, test func(r *rig)) {
	t.Helper()
	r := &rig{mixer: sound.New()}
	r.settings = jukebox.Settings{Folder: filepath.Join(t.TempDir(), "music"), Optional: true, StruckOut: func(tune string) bool { return slices.Contains(r.struck, tune) }}
	synctest.Test(t, func(t *testing.T) {
		r.t = t
		if files != nil {
			r.write(".hidden/song.ogg", "song")
		}
		for name, contents := range files {
			r.write(name, contents)
		}
		r.Jukebox = jukebox.New(jukebox.Parts{
			Mixer: r.mixer, Decoder: &r.decoder, Seed: 1,
			Started: func(name string) { r.started = append(r.started, name) },
			Show:    func(message string) { r.shown = append(r.shown, message) },
			Report:  func(problem error) { r.problems = append(r.problems, problem.Error()) },
		})
		r.Configure(r.settings)
		test(r)
	})
}

func (r *rig) write(name, contents string) {
	path := filepath.Join(r.settings.Folder, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(contents), 0o600)); err != nil {
		r.t.Fatal(err)
	}
}

// wait lets the background work finish between ticks.
func (r *rig) wait(ticks int) {
	for range ticks {
		r.Tick()
		r.mixer.Fill(make([]int16, 2*400))
		synctest.Wait()
	}
}

// round returns the name of what a round plays.
func (r *rig) round(wish sound.Track) string {
	r.mixer.SetMusic(sound.Silence)
	r.Play(wish)
	r.Tick()
	return r.mixer.Music().Name()
}

func distinct(names []string) int { return len(slices.Compact(slices.Sorted(slices.Values(names)))) }

func TestDuelsHearEveryTuneBeforeAnyComesAgain(t *testing.T) {
	withFolder(t, nil, func(r *rig) {
		const all = len(music.Names)
		for range 4 * all {
			r.round(sound.AnyTune)
		}
		for lap := range slices.Chunk(r.started, all) {
			if distinct(lap) != all {
				r.t.Errorf("a lap played %v", lap)
			}
		}
		if len(slices.Compact(slices.Clone(r.started))) != 4*all || len(r.problems) > 0 {
			r.t.Errorf("it played %v, and said %v", r.started, r.problems)
		}
	})
}

func TestAWishIsPlayedUnlessItIsStruckOut(t *testing.T) {
	withFolder(t, nil, func(r *rig) {
		if got := r.round(sound.FinalTune); got != "showdown" {
			r.t.Errorf("a final plays %q", got)
		}
		r.struck = slices.DeleteFunc(slices.Clone(music.Names[:]), func(name string) bool { return name == "jackpot" })
		for _, wish := range []sound.Track{sound.FinalTune, sound.AnyTune, sound.AnyTune} {
			if got := r.round(wish); got != "jackpot" {
				r.t.Errorf("with one tune left it plays %q", got)
			}
		}
		r.struck = music.Names[:]
		if r.wait(1); r.mixer.Music() != sound.Silence || r.round(sound.AnyTune) != "" {
			r.t.Error("with every tune struck out, one plays")
		}
	})
}

func TestAPauseKeepsTheTuneAndItsEndBringsAnother(t *testing.T) {
	withFolder(t, nil, func(r *rig) {
		first := r.round(sound.AnyTune)
		giveBack := r.Borrow()
		r.mixer.StartMusic(sound.Silence)
		r.wait(1)
		giveBack()
		if r.Play(sound.AnyTune); r.mixer.Music().Name() != first {
			r.t.Errorf("%s became %s", first, r.mixer.Music().Name())
		}
		for second := make([]int16, 2*sound.SampleRate); !r.mixer.CameRound(); {
			r.mixer.Fill(second)
		}
		if r.wait(1); r.mixer.Music().Name() == first || r.mixer.Music() == sound.Silence {
			r.t.Errorf("%s was followed by %q", first, r.mixer.Music().Name())
		}
	})
}

func TestSongsPlayShuffledEachOnceWithTheirNames(t *testing.T) {
	files := map[string]string{"cover.jpg": "picture"}
	for i := range 12 {
		files[fmt.Sprintf("album %d/%02d 100%%s%s", i%2, i, [...]string{".ogg", ".MP3", ".flac", ".opus", ".wav", ".xm"}[i%6])] = "song"
	}
	withFolder(t, files, func(r *rig) {
		r.wait(40)
		r.Play(sound.FinalTune)
		for range 24 {
			r.wait(30)
			r.decoder.hasSong.Store(false)
		}
		if len(r.started) != 24 || distinct(r.started[:12]) != 12 || distinct(r.started[12:]) != 12 || slices.Equal(r.started[:12], r.started[12:]) {
			r.t.Fatalf("it played %q", r.started)
		}
		if want := "Now playing: " + r.started[0][:2] + " 100%s"; r.shown[0] != want || len(r.problems) > 0 {
			r.t.Errorf("it showed %q, and said %q", r.shown[0], r.problems)
		}
	})
}

func TestASongWaitsBetweenRoundsAndWhileMutedAndTheMenusEndIt(t *testing.T) {
	withFolder(t, map[string]string{"a.ogg": "song", "b.ogg": "song"}, func(r *rig) {
		r.wait(40)
		for _, step := range []struct {
			name    string
			do      func()
			running bool
			started int
		}{
			{"a round", func() { r.Play(sound.AnyTune) }, true, 1},
			{"its verdict", func() { r.mixer.SetMusic(sound.Silence) }, false, 1},
			{"the next round", func() { r.Play(sound.AnyTune) }, true, 1},
			{"mute", func() { r.mixer.SetVolumes(0, 0) }, false, 1},
			{"sound", func() { r.mixer.SetVolumes(60, 0) }, true, 1},
			{"the results", func() { r.mixer.SetMusic(sound.Menu) }, false, 2},
			{"a rematch", func() { r.Play(sound.AnyTune) }, true, 3},
		} {
			step.do()
			if r.wait(40); r.decoder.running.Load() != step.running || len(r.started) != step.started || distinct(r.started) != step.started {
				r.t.Errorf("after %s, running is %v and it has played %q", step.name, r.decoder.running.Load(), r.started)
			}
		}
	})
}

func TestABadFolderGetsOneMessageAndTheGamesMusic(t *testing.T) {
	for _, c := range []struct {
		files map[string]string
		says  string
	}{
		{nil, "audio.folder cannot be opened"},
		{map[string]string{}, "music has no Ogg, MP3"},
		{map[string]string{"cat.png": "picture"}, "music has no Ogg, MP3"},
		{map[string]string{"cat.mp3": "picture"}, "cat.mp3 is damaged"},
		{map[string]string{"empty.wav": ""}, "empty.wav is damaged"},
		{map[string]string{"cut.ogg": "header"}, "cut.ogg is damaged"},
		{map[string]string{"a.ogg": "x", "b.ogg": "", "c.ogg": "header"}, ".ogg is damaged"},
	} {
		withFolder(t, c.files, func(r *rig) {
			r.settings.Optional = false
			r.Configure(r.settings)
			for range 3 {
				r.wait(45)
				if got := r.round(sound.FinalTune); got != "showdown" {
					r.t.Errorf("%v: it plays %q", c.files, got)
				}
			}
			if len(r.shown) > 0 || len(r.problems) != 1 || !strings.Contains(r.problems[0], c.says) {
				r.t.Errorf("%v: it said %q and %q", c.files, r.problems, r.shown)
			}
			r.wait(2)
			r.write("new.ogg", "song")
			r.round(sound.FinalTune)
			if r.wait(30); r.started[len(r.started)-1] != "new.ogg" {
				r.t.Errorf("%v: a song that was added later is not among %q", c.files, r.started)
			}
		})
	}
}

func TestASlowLoadHoldsUpNothingAndALostDeviceBlamesNoSong(t *testing.T) {
	withFolder(t, map[string]string{"a.ogg": "song"}, func(r *rig) {
		r.decoder.stuck = make(chan struct{})
		r.wait(40)
		r.Play(sound.FinalTune)
		r.wait(5)
		close(r.decoder.stuck)
		r.wait(30)
		r.decoder.closed.Store(true)
		r.decoder.hasSong.Store(false)
		r.wait(5)
		r.decoder.closed.Store(false)
		if r.wait(30); !slices.Equal(r.started, []string{"showdown", "a.ogg", "a.ogg"}) || len(r.problems) > 0 {
			r.t.Errorf("it played %q, and said %q", r.started, r.problems)
		}
	})
}
