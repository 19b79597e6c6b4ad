package sdlhost

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var kernel = windows.NewLazySystemDLL("kernel32.dll")

// closeOwnConsole closes the console that a double click opened. One that is shared with a shell stays.
func closeOwnConsole() {
	if OwnsConsole() {
		_, _, _ = kernel.NewProc("FreeConsole").Call()
	}
}

// OwnsConsole reports whether a double click has opened a console, which will vanish with the program.
func OwnsConsole() bool {
	var users [2]uint32
	count, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&users)), uintptr(len(users)))
	return count == 1
}
