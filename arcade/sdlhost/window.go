package sdlhost

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/veandco/go-sdl2/sdl"
)

var (
	usualSize    = image.Pt(1280, 720)
	smallestSize = image.Pt(320, 240)
)

//go:embed icon.png
var iconPNG []byte

// hints give way to environment variables of the same names.
var hints = [][2]string{
	{"SDL_APP_NAME", "Isodrop"},
	{"SDL_NO_SIGNAL_HANDLERS", "1"},
	{"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"},
	{"SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"},
	{"SDL_ACCELEROMETER_AS_JOYSTICK", "0"},
	{"SDL_VIDEO_DOUBLE_BUFFER", "1"}, // on KMSDRM a third buffer is a refresh of lag
	{"SDL_GRAB_KEYBOARD", "1"},       // while the window is locked
	{"SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0"},
	{"SDL_IME_SHOW_UI", "1"},                        // an input method's candidates; the game shows what is being composed
	{"SDL_VIDEO_ALLOW_SCREENSAVER", "1"},            // but see [Host.KeepAwake]
	{"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"}, // which KDE would do for the whole desktop, even for a window
	{"SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"},   // or Windows stretches the picture on a dense display
}

const displayAdvice = "start the game from a desktop session (DISPLAY or WAYLAND_DISPLAY must be set), " +
	"or on a text console as a member of the groups video and input"

// StartEarly connects to the display ahead of [Open], which reports any failure. The caller must release
// the connection once Open has returned, or will not be called.
func StartEarly() (release func()) {
	cacheComposeTable()
	_ = startVideo()
	return sync.OnceFunc(func() { sdl.QuitSubSystem(sdl.INIT_VIDEO) })
}

func startVideo() error {
	for _, hint := range hints {
		sdl.SetHint(hint[0], hint[1])
	}
	if runtime.GOOS == "linux" && os.Getenv("XDG_RUNTIME_DIR") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		// Wayland cannot work here, and would print a complaint of its own if it were tried.
		sdl.SetHint("SDL_VIDEODRIVER", "x11,kmsdrm")
	}
	keepTime()
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("no display (%w): %s", err, displayAdvice)
	}
	if slices.Contains([]string{"offscreen", "dummy", "evdev"}, videoDriver()) && os.Getenv("SDL_VIDEODRIVER") == "" {
		return errors.New("no display: " + displayAdvice)
	}
	return nil
}

func videoDriver() string {
	name, _ := sdl.GetCurrentVideoDriver()
	return name
}

func createWindow(options Options, newScreen func(*sdl.Window) (screen, error)) (*sdl.Window, screen, error) {
	index, size, _ := options.place(monitors())
	centre, flags := centreOf(index), fullscreenFlag(options.Display.Fullscreen)
	// The window stays hidden until it has a screen, so that one that is given up is never seen.
	window, err := sdl.CreateWindow("Isodrop", centre, centre, int32(size.X), int32(size.Y),
		sdl.WINDOW_HIDDEN|sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI|flags)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot open a window of %dx%d: %w", size.X, size.Y, err)
	}
	s, err := newScreen(window)
	if err != nil {
		s.close()
		_ = window.Destroy()
		return nil, nil, fmt.Errorf("cannot draw in the window: %w", err)
	}
	bypassCompositor(window, options.Display.Fullscreen)
	window.SetMinimumSize(int32(smallestSize.X), int32(smallestSize.Y))
	setIcon(window)
	return window, s, nil
}

// fittingSize shrinks the usual size, keeping its shape, until it fits the room with its border.
func fittingSize(room image.Point) image.Point {
	const borderPercent = 6
	if room.X <= 0 || room.Y <= 0 {
		return usualSize
	}
	room = room.Mul(100 - borderPercent).Div(100)
	width := min(usualSize.X, room.X, room.Y*usualSize.X/usualSize.Y)
	return usualSize.Mul(width).Div(usualSize.X)
}

// setIcon does its best: a window without an icon is no reason to stop.
func setIcon(window *sdl.Window) {
	decoded, _ := png.Decode(bytes.NewReader(iconPNG))
	icon, ok := decoded.(*image.NRGBA)
	if !ok {
		return
	}
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(icon.Rect.Dx()), int32(icon.Rect.Dy()), 8*bytesPerPixel, uint32(sdl.PIXELFORMAT_RGBA32))
	if err != nil {
		return
	}
	defer surface.Free()
	copy(surface.Pixels(), icon.Pix)
	window.SetIcon(surface)
}
