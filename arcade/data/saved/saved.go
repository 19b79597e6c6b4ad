// Package saved holds what the config works out and the store keeps, so that neither imports the other.
// Values are replaced and never changed.
package saved

// Menu is the changes made in the menus, by key.
type Menu = map[string]Change

// Change is a value chosen in a menu, with what it replaced, so that a later edit of the file shows.
type Change struct {
	Value     string `json:"value"`
	FileValue string `json:"file_value"`
	InFile    bool   `json:"in_file"` // FileValue was stated in the file, and not just the default
}

// Order is the number of the player in each seat, from 1. The zero value is the usual order.
type Order [4]int

// Said is what a config file said of a key.
type Said struct {
	Value  string `json:"value"`
	InFile bool   `json:"in_file"` // false if it left the key to the default
}

// Choices is the changes made in the menus.
type Choices struct {
	Menu Menu
	// Files is only read. Where a stored change was made under several config files, it has what each of them said.
	Files map[string]map[string]Said
	Order Order
	PIN   string // made for a kiosk that has a price and no PIN of its own
}

// Configs is the config files as they last loaded.
type Configs struct {
	// Bytes stands in when a kiosk's own file is not among Kiosks. Path is the kiosk's file that it is a copy of,
	// or "" if it is a desktop's, or was stored without one.
	Bytes []byte `json:"base64"`
	Path  string `json:"path,omitempty"`
	// Kiosks has each file that a kiosk has run on, by its path.
	Kiosks map[string]KioskConfig `json:"kiosks,omitempty"`
}

// KioskConfig is one kiosk's last good config.
type KioskConfig struct {
	Bytes []byte `json:"base64"`
	// Enabled means that the file makes a kiosk without --kiosk, and that its owner has not taken that back.
	Enabled bool `json:"enabled"`
}
