package app

// window is what a [Host] may also tell of a real window.
type window interface {
	Hidden() bool        // nothing need be drawn
	Lost() bool          // the display is gone, and the game must end
	DroppedFile() string // once for each file, and otherwise ""
}

// plainWindow stands in for a host that tells none of it.
type plainWindow struct{}

func (plainWindow) Hidden() bool        { return false }
func (plainWindow) Lost() bool          { return false }
func (plainWindow) DroppedFile() string { return "" }

func windowOf(host Host) window {
	if w, ok := host.(window); ok {
		return w
	}
	return plainWindow{}
}
