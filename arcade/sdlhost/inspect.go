package sdlhost

import (
	"cmp"
	"fmt"
	"image"
	"log/slog"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/input"
	"isodrop/input/sdlinput"
)

// Report is what SDL finds on this machine. Where a part has an error, its other fields may be empty.
type Report struct {
	SDLVersion string

	VideoDriver string
	Displays    []DisplayInfo
	Renderer    string
	VideoErr    error

	AudioDriver string
	AudioErr    error

	Pads        []*input.Pad
	PadsErr     error
	Mappings    sdlinput.Mappings
	MappingsErr error
}

// DisplayInfo describes one display.
type DisplayInfo struct {
	Name        string
	Size        image.Point
	RefreshRate int // 0 if unknown
}

// Inspect tries everything that [Open] and [Host.StartAudio] would, without showing a window or making a sound.
// It must not be called while a [Host] is open.
func Inspect(options Options) Report {
	defer sdl.Quit()
	var version sdl.Version
	sdl.GetVersion(&version)
	r := Report{SDLVersion: fmt.Sprintf("%d.%d.%d", version.Major, version.Minor, version.Patch)}
	r.VideoErr = r.inspectVideo(options)

	const commonRate = 48000
	r.AudioErr = (sdlSound{}).open(commonRate, func([]int16) {})
	if r.AudioErr == nil {
		r.AudioDriver = sdl.GetCurrentAudioDriver()
		sdlSound{}.close()
	}

	source := sdlinput.New(options.logger())
	r.PadsErr = source.OpenPads()
	if r.PadsErr != nil {
		return r
	}
	r.Mappings, r.MappingsErr = sdlinput.ReadMappings(options.MappingsFile)
	// Some systems announce the pads that are plugged in a moment after they are asked.
	for end := time.Now().Add(100 * time.Millisecond); time.Now().Before(end); {
		for _, event := range source.Events(nil, time.Until(end)) {
			if event.Kind == input.PadAdded {
				r.Pads = append(r.Pads, event.Pad)
			}
		}
	}
	return r
}

func (r *Report) inspectVideo(options Options) error {
	if err := startVideo(); err != nil {
		return err
	}
	r.VideoDriver = videoDriver()
	count, _ := sdl.GetNumVideoDisplays()
	for index := range count {
		name, _ := sdl.GetDisplayName(index)
		mode, _ := sdl.GetDesktopDisplayMode(index)
		r.Displays = append(r.Displays, DisplayInfo{name, image.Pt(int(mode.W), int(mode.H)), int(mode.RefreshRate)})
	}
	window, s, err := openWindow(options)
	if err != nil {
		return err
	}
	r.Renderer = s.name()
	s.close()
	_ = window.Destroy()
	return nil
}

func (o Options) logger() *slog.Logger { return cmp.Or(o.Log, slog.New(slog.DiscardHandler)) }
