package sdlhost

/*
extern void catch_lost_display(void);
extern int activate_window(void *sdl_window);
extern void bypass_compositor(void *sdl_window, long bypass);
*/
import "C"

import (
	"os"
	"path/filepath"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// cacheComposeTable gives Xlib a folder for its table of accented letters. With none, it parses half a megabyte of text
// at every start, which takes as long as all that the game does. Xlib checks its copy, and renews it daily.
func cacheComposeTable() {
	const variable = "XCOMPOSECACHE"
	caches, err := os.UserCacheDir()
	if err != nil || os.Getenv("DISPLAY") == "" || os.Getenv(variable) != "" {
		return
	}
	if folder := filepath.Join(caches, "isodrop"); os.MkdirAll(folder, 0o700) == nil {
		_ = os.Setenv(variable, folder)
	}
}

// catchLostDisplay turns a broken connection to the X server into the panic displayLost, on the calling thread.
func catchLostDisplay() { C.catch_lost_display() }

//export isodropDisplayLost
func isodropDisplayLost() { panic(displayLost{}) }

// activateOnX11 brings the window to the front from wherever it is, or returns false if it is not X's. SDL's own way can be
// refused as a theft of the focus, and then waits for ever if the window is on another desktop.
func activateOnX11(window *sdl.Window) bool { return C.activate_window(unsafe.Pointer(window)) != 0 }

// bypassCompositor asks an X11 desktop to show the window directly, which saves a frame of lag, or takes that back.
func bypassCompositor(window *sdl.Window, on bool) {
	var bypass C.long
	if on {
		bypass = 1
	}
	C.bypass_compositor(unsafe.Pointer(window), bypass)
}
