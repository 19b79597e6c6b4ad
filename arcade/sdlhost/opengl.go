package sdlhost

/*
#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif
enum { GL_RENDERER = 0x1F01 };
static const char *gl_device(void *get_string) { return ((const char *(GL_CALL *)(unsigned))get_string)(GL_RENDERER); }
static void gl_finish(void *finish) { ((void (GL_CALL *)(void))finish)(); }
*/
import "C"

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// openGL is the little of OpenGL that SDL's renderer does not offer. The zero value stands for another API.
type openGL struct {
	device   string
	glFinish unsafe.Pointer
}

func currentOpenGL() openGL {
	gl := openGL{glFinish: sdl.GLGetProcAddress("glFinish")}
	if getString := sdl.GLGetProcAddress("glGetString"); getString != nil {
		gl.device = C.GoString(C.gl_device(getString))
	}
	return gl
}

func (gl openGL) finish() {
	if gl.glFinish != nil {
		C.gl_finish(gl.glFinish)
	}
}

// emulated reports whether the CPU does OpenGL's work, which is far slower than drawing without it.
func (gl openGL) emulated() bool {
	device := strings.ToLower(gl.device)
	return slices.ContainsFunc([]string{"llvmpipe", "softpipe", "swrast", "software", "gdi generic"},
		func(name string) bool { return strings.Contains(device, name) })
}
