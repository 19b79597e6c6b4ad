package sdlinput

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/text/encoding/unicode"

	"isodrop/input"
)

type sdlEvent interface {
	sdl.KeyboardEvent | sdl.MouseButtonEvent | sdl.MouseWheelEvent | sdl.WindowEvent | sdl.CommonEvent | sdl.TextEditingEvent |
		sdl.JoyButtonEvent | sdl.JoyAxisEvent | sdl.JoyHatEvent | sdl.ControllerButtonEvent | sdl.ControllerAxisEvent
}

func raw[E sdlEvent](event E) *sdl.CEvent {
	union := new(sdl.CEvent)
	*(*E)(unsafe.Pointer(union)) = event
	return union
}

func TestTranslation(t *testing.T) {
	const mapped, unmapped, unknown = 7, 8, 9
	s := &Source{pads: map[sdl.JoystickID]*pad{
		mapped:   {device: 1, controller: (*sdl.GameController)(unsafe.Pointer(new(byte)))},
		unmapped: {device: 2},
	}}
	azertyQ := sdl.Keysym{Scancode: sdl.SCANCODE_A, Sym: sdl.K_q}
	for name, test := range map[string]struct {
		raw  *sdl.CEvent
		want []input.Event
	}{
		"a key goes by its position": {
			raw(sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: azertyQ}),
			[]input.Event{{Kind: input.Pressed, Control: input.KeyA}}},
		"a key comes up": {
			raw(sdl.KeyboardEvent{Type: sdl.KEYUP, Keysym: azertyQ}),
			[]input.Event{{Kind: input.Released, Control: input.KeyA}}},
		"an input method composes": {
			raw(sdl.TextEditingEvent{Type: sdl.TEXTEDITING, Text: [32]byte{'n', 'i'}}),
			[]input.Event{{Kind: input.Composing}, {Kind: input.Composing, Value: 'n'}, {Kind: input.Composing, Value: 'i'}}},
		"a key repeats":     {raw(sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Repeat: 1, Keysym: azertyQ}), nil},
		"a key has no code": {raw(sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED}), nil},
		"the layout changes": {
			raw(sdl.CommonEvent{Type: sdl.KEYMAPCHANGED}), []input.Event{{Kind: input.LayoutChanged}}},
		"the other mouse button": {
			raw(sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, Button: sdl.BUTTON_RIGHT, X: 3, Y: 4}),
			[]input.Event{{Kind: input.PointerClick, Value: 1, X: 3, Y: 4}}},
		"a flipped wheel": {
			raw(sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: 2, Direction: sdl.MOUSEWHEEL_FLIPPED}),
			[]input.Event{{Kind: input.PointerWheel, Value: -2}}},
		"focus is lost": {
			raw(sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_FOCUS_LOST}), []input.Event{{Kind: input.FocusLost}}},
		"the GPU is reset": {
			raw(sdl.CommonEvent{Type: sdl.RENDER_DEVICE_RESET}), []input.Event{{Kind: input.Exposed}}},
		"a mapped pad's button": {
			raw(sdl.ControllerButtonEvent{Type: sdl.CONTROLLERBUTTONDOWN, Which: mapped, Button: 1, State: sdl.PRESSED}),
			[]input.Event{{Kind: input.Pressed, Device: 1, Control: input.PadButton(1)}}},
		"a mapped pad's stick": {
			raw(sdl.ControllerAxisEvent{Type: sdl.CONTROLLERAXISMOTION, Which: mapped, Axis: 1, Value: -9000}),
			[]input.Event{{Kind: input.AxisMoved, Device: 1, Control: input.PadAxis(1), Value: -9000}}},
		"a mapped pad's second report": {
			raw(sdl.JoyButtonEvent{Type: sdl.JOYBUTTONDOWN, Timestamp: 1500, Which: mapped, State: sdl.PRESSED}),
			[]input.Event{{Kind: input.Pressed, Device: 1, Control: input.RawButton(0), At: 1500 * time.Millisecond}}},
		"a raw button": {
			raw(sdl.JoyButtonEvent{Type: sdl.JOYBUTTONDOWN, Which: unmapped, Button: 11, State: sdl.PRESSED}),
			[]input.Event{{Kind: input.Pressed, Device: 2, Control: input.RawButton(11)}}},
		"a raw hat": {
			raw(sdl.JoyHatEvent{Type: sdl.JOYHATMOTION, Which: unmapped, Value: sdl.HAT_LEFTDOWN}),
			[]input.Event{{Kind: input.HatMoved, Device: 2, Control: input.RawHat(0), Value: 12}}},
		"an axis beyond the last": {raw(sdl.JoyAxisEvent{Type: sdl.JOYAXISMOTION, Which: unmapped, Axis: input.MaxAxes}), nil},
		"a pad that is gone":      {raw(sdl.JoyButtonEvent{Type: sdl.JOYBUTTONDOWN, Which: unknown}), nil},
	} {
		if got := s.translate(nil, test.raw); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func startDummySDL(t *testing.T) *Source {
	t.Helper()
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(sdl.Quit)
	return New(slog.New(slog.DiscardHandler))
}

func TestKeysAreLabelledAndNeverTakenAsText(t *testing.T) {
	startDummySDL(t)
	if sdl.IsTextInputActive() {
		t.Error("text input is on")
	}
	for key, want := range map[input.Control]string{
		input.KeyA: "A", input.Key1: "1", input.KeySpace: "", input.KeyReturn: "", input.KeyLeft: "", input.PadButton(0): "",
	} {
		if got := KeyLabel(key); got != want {
			t.Errorf("%v is labelled %q, want %q", key, got, want)
		}
	}
}

func TestMappingsFileAsPeopleSaveIt(t *testing.T) {
	if err := errors.Join(startDummySDL(t).OpenPads(), LoadMappings(filepath.Join(t.TempDir(), "absent.txt"))); err != nil {
		t.Fatal(err)
	}
	const ours, anywhere, foreign = "03000000a1a10000b1b1000000000000", "03000000a2a20000b2b2000000000000", "03000000a3a30000b3b3000000000000"
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Join([]string{
		ours + ",Ours,a:b0,platform:" + sdl.GetPlatform() + ",",
		"# a comment",
		"nonsense",
		"  " + anywhere + ",Anywhere,a:b1,",
		foreign + ",Foreign,a:b2,platform:Amiga,",
	}, "\r\n"))
	path := filepath.Join(t.TempDir(), "gamecontrollerdb.txt")
	if err != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
		t.Fatal("cannot write the file")
	}
	if err := LoadMappings(path); err == nil || !strings.Contains(err.Error(), "gamecontrollerdb.txt:3:") {
		t.Errorf("error %v does not name line 3", err)
	}
	for guid, want := range map[string]bool{ours: true, anywhere: true, foreign: false} {
		if got := sdl.GameControllerMappingForGUID(sdl.JoystickGetGUIDFromString(guid)); (got != "") != want {
			t.Errorf("%s has the mapping %q", guid, got)
		}
	}
}

func TestAMappingsFilePastItsLimitsIsRefused(t *testing.T) {
	for cause, text := range map[string]string{
		"larger than 2 MB":      strings.Repeat("#", maxMappingsMB<<20+1),
		"more than 10000 lines": strings.Repeat("#\n", maxMappingLines+1),
	} {
		path := filepath.Join(t.TempDir(), "gamecontrollerdb.txt")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadMappings(path); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if _, err := ReadMappings(os.DevNull); err == nil {
		t.Error("a device is read")
	}
}

func TestPathNamesTheSocketWhereThereIsALink(t *testing.T) {
	folder, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	links := t.TempDir()
	device, link := filepath.Join(folder, "event5"), filepath.Join(links, "usb-0:2:1.0-event-joystick")
	if os.WriteFile(device, nil, 0o600) != nil || os.Symlink(device, link) != nil {
		t.Skip("links cannot be made here")
	}
	for path, want := range map[string]string{device: link, "/dev/hidraw1": "/dev/hidraw1", "": ""} {
		if got := stablePath(path, links); got != want {
			t.Errorf("%q became %q, want %q", path, got, want)
		}
	}
}

func TestNintendosLettersAreToldFromItsPlaces(t *testing.T) {
	const evdev, hidapi = "030000007e0500000920000011810000,Pro,", "030000007e0500000920000000006803,Pro,"
	for mapping, want := range map[string]bool{
		evdev + "a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,":  true,
		evdev + "a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,": false,
		evdev + "a:b0,b:b1,platform:Linux,":                                false,
		hidapi + "a:b0,b:b1,":                                              true,
		hidapi + "a:b1,b:b0,":                                              false,
	} {
		if mapsByLetter(mapping) != want {
			t.Errorf("%s: by letter is not %v", mapping, want)
		}
	}
}
