// Package ui is what screens are made of: the stack, menus, dialogs, text entry, prompts and passing messages.
package ui

import (
	"time"

	"isodrop/arcade/screen/jukebox"
	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Second is in ticks, the unit of every timer on the screens.
const Second = engine.TicksPerSecond

// Kit is what any screen needs to be seen, heard and left. It knows nothing of settings, scores or matches.
type Kit struct {
	Stack     *Stack
	View      Painter
	Sound     *sound.Mixer
	Jukebox   *jukebox.Jukebox
	Keys      *Keys
	Toasts    *Toasts
	Clipboard Clipboard
}

// Painter is the part of [view.View] that screens use. Tests put themselves in between, to read the pages.
type Painter interface {
	Title(*pages.Title)
	Menu(*pages.Menu)
	Dialog(*pages.Dialog)
	Entry(*pages.Entry)
	Ready(*pages.Ready)
	Lobby(*pages.Lobby)
	Party(*pages.Party)
	Ceremony(*pages.Ceremony)
	Ladder(*pages.Ladder)
	Medals(*pages.Medals)
	Progress(*pages.Progress)
	Play(*pages.Play)
	Results(*pages.Results)
	Review(*pages.Review)
	Scores(*pages.Scores)
	HowTo(*pages.HowTo)
	Primer(*pages.Primer)
	KeyTest(*pages.KeyTest)
	Attract(*pages.Attract)
	GuestReady(*pages.GuestReady)
	Continue(*pages.Continue)
	PanelTest(*pages.PanelTest)
	Chart(*pages.Chart)

	HitTest(x, y int) (pages.Hit, bool)
	TrackPosition(x int) float64
	Style() view.Style
	Observe(m *engine.Match, events []engine.Event, now time.Duration)
	ResetEffects()
	SetDrift(on bool)
}

// Back leaves the top screen at the player's wish.
func (k *Kit) Back() {
	k.Sound.Play(sound.MenuBack)
	k.Stack.Pop()
}

// Refuse says why something that the player asked for is not done.
func (k *Kit) Refuse(why string) {
	k.Sound.Play(sound.Refuse)
	k.Toasts.Notify(why)
}

// LeaveAll closes every screen, for one with the menus' music to follow.
func (k *Kit) LeaveAll() {
	k.Stack.PopAll()
	k.Sound.SetMusic(sound.Menu)
	k.Sound.Duck(false)
}

// Clock is the frame loop's time, for screens to read.
type Clock struct {
	Now   time.Duration
	Ticks int
	Idle  int // ticks since the last input
}

// Duration is how long so many ticks take.
func Duration(ticks int) time.Duration {
	return time.Duration(ticks/Second)*time.Second + time.Duration(ticks%Second)*time.Second/Second
}

// WholeSeconds rounds up, as a countdown does.
func WholeSeconds(ticks int) int { return (ticks + Second - 1) / Second }

// Wrap steps round a ring of n.
func Wrap(i, n int) int { return (i%n + n) % n }
