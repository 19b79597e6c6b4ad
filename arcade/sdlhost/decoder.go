package sdlhost

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"isodrop/arcade/screen/jukebox"
)

// decoder has SDL_mixer decode one song at a time into the samples that the game's mixer is then given to fill.
// The song is in memory, so the audio thread never waits for a disk.
type decoder struct {
	open, hasSong, running atomic.Bool

	mu     sync.Mutex // over the rest, and over SDL_mixer, which must not be closed in the middle of a call
	music  *mix.Music
	pinned runtime.Pinner // SDL reads the file's bytes for as long as it plays them
}

// songs is the only one, since SDL_mixer is.
var songs decoder

// Decoder plays the player's own music while the sound device is open.
func (*Host) Decoder() jukebox.Decoder { return &songs }

func (d *decoder) deviceOpened() {
	mix.HookMusicFinished(func() { d.hasSong.Store(false) })
	d.open.Store(true)
}

func (d *decoder) deviceClosing() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.open.Store(false)
	d.unload()
}

func (d *decoder) unload() {
	if d.music != nil {
		d.music.Free()
	}
	d.music = nil
	d.pinned.Unpin()
	d.hasSong.Store(false)
}

func (d *decoder) Ready() bool   { return d.open.Load() }
func (d *decoder) HasSong() bool { return d.hasSong.Load() }

func (d *decoder) Load(file []byte, tracker bool) error {
	// SDL keeps its last error for each thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.open.Load() {
		return jukebox.ErrNoDevice
	}
	d.unload()
	source, err := sdl.RWFromMem(file)
	if err != nil {
		return err
	}
	d.pinned.Pin(&file[0])
	if d.music, err = mix.LoadMUSRW(source, 1); d.music == nil {
		return errors.Join(errNotMusic, err)
	}
	// SDL_mixer takes whatever it does not know for a tracker file, and makes noise of some.
	if d.music.Type() == mix.MOD && !tracker {
		return errNotMusic
	}
	d.hasSong.Store(true)
	err = d.music.Play(1)
	d.obey()
	return err
}

var errNotMusic = errors.New("it cannot be decoded")

// Run does not wait, though SDL_mixer does for the audio thread.
func (d *decoder) Run(on bool) {
	if d.running.Swap(on) == on {
		return
	}
	go func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.obey()
	}()
}

func (d *decoder) obey() {
	switch {
	case d.music == nil:
	case d.running.Load():
		mix.ResumeMusic()
	default:
		mix.PauseMusic()
	}
}
