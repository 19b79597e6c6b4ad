package store

// Window is how the player left the window. It converts to and from sdlhost.Placement, which explains the fields.
type Window struct {
	Width        int    `json:"width,omitzero"`
	Height       int    `json:"height,omitzero"`
	Maximised    bool   `json:"maximised,omitzero"`
	Monitor      string `json:"monitor,omitzero"`
	MonitorIndex int    `json:"monitor_index,omitzero"`
	DisplayIndex int    `json:"display_index,omitzero"`
}

// Window returns how the window was last left, or zero.
func (s *Store) Window() Window { return s.settings.get(s).Window }

// ChangeWindow stores how the window was left, if that is not how it opened. One that nobody touched must not undo
// what was done to another game's window meanwhile.
func (s *Store) ChangeWindow(opened, left Window) {
	s.settings.update(s, func(v *settings) bool {
		v.Window = left
		return left != opened
	})
}
