package sdlinput

// extern int SDL_GameControllerGetType(void *controller);
import "C"

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/input"
)

// brandOf says what is printed on a pad's buttons, as its mapping names them.
func brandOf(controller *sdl.GameController) input.Brand {
	var version sdl.Version
	sdl.GetVersion(&version)
	const firstCompatPatch = 50 // sdl2-compat goes by the letters under any mapping
	brand := makerOf(controller)
	if brand == input.Nintendo && version.Patch < firstCompatPatch && !mapsByLetter(controller.Mapping()) {
		return input.NintendoByPlace
	}
	return brand
}

// mapsByLetter reports whether a mapping's A is the button with that letter, as in SDL's own mappings of Nintendo's pads.
// The community's list and Linux's driver go by places.
func mapsByLetter(mapping string) bool {
	// The GUID's last byte but one names SDL's driver. HIDAPI, Apple's and a virtual pad's number the letter A first.
	guid, _, _ := strings.Cut(mapping, ",")
	if len(guid) == 32 && slices.Contains([]string{"68", "6d", "76"}, guid[28:30]) {
		return strings.Contains(mapping, ",a:b0,")
	}
	return strings.Contains(mapping, "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS")
}

// makerOf asks SDL, which knows other makers' pads for each console, and then goes by the USB vendor.
func makerOf(controller *sdl.GameController) input.Brand {
	const (
		ps3, ps4, ps5                                  = 3, 4, 7 // of SDL_GameControllerType
		switchPro, joyConLeft, joyConRight, joyConPair = 5, 11, 12, 13
	)
	switch C.SDL_GameControllerGetType(unsafe.Pointer(controller)) {
	case ps3, ps4, ps5:
		return input.PlayStation
	case switchPro, joyConLeft, joyConRight, joyConPair:
		return input.Nintendo
	}
	return map[int]input.Brand{0x054c: input.PlayStation, 0x057e: input.Nintendo}[controller.Vendor()]
}
