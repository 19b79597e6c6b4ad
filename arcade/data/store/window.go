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

// SetWindow stores how the window was left.
func (s *Store) SetWindow(window Window) {
	s.settings.update(s, func(v *settings) bool {
		same := v.Window == window
		v.Window = window
		return !same
	})
}
