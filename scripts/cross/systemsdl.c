// Part of the portable folder's SDL. It hands every call to the system's SDL if that is no older, because a console's or a
// handheld's own knows its screen and its pads best. SDL_DYNAMIC_API is SDL's own way to be replaced.

#include <dlfcn.h>
#include <stdlib.h>

#include "SDL_version.h"

__attribute__((constructor)) static void prefer_the_systems_sdl(void) {
	const char *name = "libSDL2-2.0.so.0";
	if (getenv("SDL_DYNAMIC_API")) return;
	void *library = dlopen(name, RTLD_NOW | RTLD_LOCAL);
	if (!library) return;

	// Some systems build SDL without the entry that lets it stand in for another.
	void (*get_version)(SDL_version *) = dlsym(library, "SDL_GetVersion");
	SDL_version version = {0};
	if (get_version && dlsym(library, "SDL_DYNAPI_entry")) get_version(&version);
	if (version.minor < SDL_MINOR_VERSION) {
		dlclose(library);
		return;
	}
	// SDL reads the variable at its first call. Programs that the game starts should not inherit it.
	setenv("SDL_DYNAMIC_API", name, 1);
	SDL_GetVersion(&version);
	unsetenv("SDL_DYNAMIC_API");
}
