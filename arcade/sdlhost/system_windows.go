package sdlhost

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// askForRealPixels stops Windows from stretching the picture on a dense display. SDL 2.0.12 has no hint for it.
func askForRealPixels() {
	if aware := windows.NewLazySystemDLL("user32.dll").NewProc("SetProcessDPIAware"); aware.Find() == nil {
		_, _, _ = aware.Call()
	}
}

// closeOwnConsole closes the console that a double click opened. One that is shared with a shell stays.
func closeOwnConsole() {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var users [2]uint32
	count, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&users)), uintptr(len(users)))
	if count == 1 {
		_, _, _ = kernel.NewProc("FreeConsole").Call()
	}
}
