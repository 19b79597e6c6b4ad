// The little of Xlib that SDL does not offer. It is looked up in the copy that SDL has loaded, so that the game starts without it.

#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

#include "_cgo_export.h"

static void *xlib(const char *function) {
	static void *library;
	if (!library) library = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
	return library ? dlsym(library, function) : 0;
}

static pthread_t frame_loop;

static int on_io_error(void *display) {
	if (pthread_equal(pthread_self(), frame_loop)) isodropDisplayLost();
	// Another thread noticed first. The frame loop is about to, and needs time to save before Xlib calls exit.
	sleep(15);
	return 0;
}

void catch_lost_display(void) {
	void *(*set_handler)(int (*)(void *)) = xlib("XSetIOErrorHandler");
	frame_loop = pthread_self();
	if (set_handler) set_handler(on_io_error);
}

// SDL_SysWMinfo and XClientMessageEvent, each padded to the size of its union.
typedef struct { unsigned char version[3]; int subsystem; void *display; unsigned long window; char padding[64]; } window_info;
typedef struct {
	int type; unsigned long serial; int sent; void *display; unsigned long window, message; int format; long data[5], padding[24];
} client_message;

extern int SDL_GetWindowWMInfo(void *window, void *info);

static int is_on_x11(void *sdl_window, window_info *x) {
	enum { SYSWM_X11 = 2 };
	*x = (window_info){.version = {2, 0, 12}};
	return SDL_GetWindowWMInfo(sdl_window, x) && x->subsystem == SYSWM_X11 && xlib("XFlush");
}

void bypass_compositor(void *sdl_window, long bypass) {
	enum { CARDINAL = 6, REPLACE = 0 };
	window_info x;
	if (!is_on_x11(sdl_window, &x)) return;
	unsigned long (*atom)(void *, const char *, int) = xlib("XInternAtom");
	int (*change)(void *, unsigned long, unsigned long, unsigned long, int, int, void *, int) = xlib("XChangeProperty");
	change(x.display, x.window, atom(x.display, "_NET_WM_BYPASS_COMPOSITOR", 0), CARDINAL, 32, REPLACE, &bypass, 1);
}

int activate_window(void *sdl_window) {
	enum { CLIENT_MESSAGE = 33, FROM_A_PAGER = 2, TO_THE_MANAGER = 1 << 19 | 1 << 20 };
	window_info x;
	if (!is_on_x11(sdl_window, &x)) return 0;
	unsigned long (*atom)(void *, const char *, int) = xlib("XInternAtom"), (*root)(void *) = xlib("XDefaultRootWindow");
	int (*send)(void *, unsigned long, int, long, void *) = xlib("XSendEvent");
	int (*to_front)(void *, unsigned long) = xlib("XRaiseWindow"), (*flush)(void *) = xlib("XFlush");

	// A window manager takes a pager's request for the user's own. Raising is for where there is no manager.
	const struct { const char *name; long first, second; } requests[] = {
		{"_NET_WM_DESKTOP", (long)0xffffffff, FROM_A_PAGER}, // on every desktop
		{"_NET_ACTIVE_WINDOW", FROM_A_PAGER},
	};
	for (int i = 0; i < 2; i++) {
		client_message request = {.type = CLIENT_MESSAGE, .window = x.window, .format = 32, .data = {requests[i].first, requests[i].second}};
		request.message = atom(x.display, requests[i].name, 0);
		send(x.display, root(x.display), 0, TO_THE_MANAGER, &request);
	}
	to_front(x.display, x.window);
	flush(x.display);
	return 1;
}
