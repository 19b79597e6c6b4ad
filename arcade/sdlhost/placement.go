package sdlhost

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// Placement is how the player left the window.
type Placement struct {
	Width, Height int // when it is neither maximised nor fullscreen; 0 if it was never resized
	Maximised     bool
	Monitor       string // the name of the one that it was moved to, or ""
	MonitorIndex  int    // tells monitors of one name apart
	DisplayIndex  int    // of the settings at that time: once they name another, they count again
}

// Placement returns what to pass as [Options.Last] next time. Only what the player changed differs from this time's.
func (h *Host) Placement() Placement { return h.placer.Placement }

// monitor is a display as it is now.
type monitor struct {
	name       string
	size, room image.Point // all of it, and what panels leave
}

func monitors() []monitor {
	count, _ := sdl.GetNumVideoDisplays()
	all := make([]monitor, max(count, 1))
	for i := range all {
		name, _ := sdl.GetDisplayName(i)
		bounds, _ := sdl.GetDisplayBounds(i)
		room, _ := sdl.GetDisplayUsableBounds(i)
		all[i] = monitor{name, image.Pt(int(bounds.W), int(bounds.H)), image.Pt(int(room.W), int(room.H))}
	}
	return all
}

// place says on which monitor the window opens, how large, and whether it is then maximised.
func (o Options) place(monitors []monitor) (index int, size image.Point, maximised bool) {
	last := o.Last
	if o.Display.Locked {
		last = Placement{}
	}
	index = last.find(monitors)
	if index < 0 || last.DisplayIndex != o.Display.Index {
		index = o.Display.Index
	}
	if index < 0 || index >= len(monitors) {
		index = 0
	}
	switch m := monitors[index]; {
	case o.Display.Fullscreen && o.Display.Locked && m.size != image.Point{}:
		// A cabinet may run X without a window manager, and then nothing would enlarge the window.
		return index, m.size, false
	case o.Size != image.Point{}:
		return index, o.Size, false
	case last.Width < smallestSize.X || last.Height < smallestSize.Y || last.Width > m.room.X || last.Height > m.room.Y:
		return index, fittingSize(m.room), last.Maximised
	}
	return index, image.Pt(last.Width, last.Height), last.Maximised
}

// LikelySize is what [Host.Size] will be if the window fits the screen. It is zero where only the screen can say.
func (o Options) LikelySize() image.Point {
	ample := monitor{room: image.Pt(math.MaxInt16, math.MaxInt16)}
	_, size, maximised := o.place([]monitor{ample})
	if maximised || o.Display.Fullscreen {
		return image.Point{}
	}
	return newLayout(size, size, o.Display).frame
}

// find returns the index that the monitor has today, or -1 if it is gone.
func (p Placement) find(monitors []monitor) int {
	if p.Monitor == "" {
		return -1
	}
	if p.MonitorIndex >= 0 && p.MonitorIndex < len(monitors) && monitors[p.MonitorIndex].name == p.Monitor {
		return p.MonitorIndex
	}
	return slices.IndexFunc(monitors, func(m monitor) bool { return m.name == p.Monitor })
}

// windowState is what the player can change about the window.
type windowState struct {
	size      image.Point
	monitor   int
	maximised bool
}

// placer keeps a placement up with the player's changes. What a flag or a missing monitor brought about is no change.
type placer struct {
	Placement
	displayIndex int
	sizeWasGiven bool // and the window manager may have cut it down, which the first look shows
	settled      windowState
	latest       windowState
	lookAt       time.Duration
}

// newPlacer takes the window as it was opened, and maximises it if it was left so.
func newPlacer(window *sdl.Window, options Options) placer {
	index, size, maximised := options.place(monitors())
	if maximised && !options.Display.Fullscreen {
		window.Maximize()
	}
	return placer{
		Placement: options.Last, displayIndex: options.Display.Index, sizeWasGiven: options.Size != image.Point{},
		settled: windowState{size, index, maximised},
	}
}

// choose forgets the monitor, because the settings have named one.
func (p *placer) choose(displayIndex int) {
	p.displayIndex, p.settled.monitor = displayIndex, existingDisplay(displayIndex)
	p.Monitor, p.MonitorIndex, p.DisplayIndex = "", 0, 0
}

// observe takes the window's flags and size, which the host has at hand.
func (p *placer) observe(window *sdl.Window, flags uint32, size image.Point, now time.Duration) {
	const interval = 200 * time.Millisecond
	if now < p.lookAt {
		return
	}
	p.lookAt = now + interval
	if flags&(sdl.WINDOW_FULLSCREEN|sdl.WINDOW_MINIMIZED|sdl.WINDOW_HIDDEN) != 0 {
		p.latest = windowState{}
		return
	}
	// A state counts when it is seen twice, since a window passes through others on its way to or from fullscreen.
	index, _ := window.GetDisplayIndex()
	state := windowState{size, max(index, 0), flags&sdl.WINDOW_MAXIMIZED != 0}
	if p.sizeWasGiven {
		p.settled.size, p.settled.maximised, p.sizeWasGiven = state.size, state.maximised, false
	}
	if state == p.latest {
		p.settle(state)
	}
	p.latest = state
}

func (p *placer) settle(state windowState) {
	if state.maximised {
		state.size = p.settled.size
	}
	if state.maximised != p.settled.maximised || state.size != p.settled.size {
		p.Maximised = state.maximised
	}
	if state.size != p.settled.size {
		p.Width, p.Height = state.size.X, state.size.Y
	}
	if state.monitor != p.settled.monitor {
		p.Monitor, _ = sdl.GetDisplayName(state.monitor)
		p.MonitorIndex, p.DisplayIndex = state.monitor, p.displayIndex
	}
	p.settled = state
}
