// Package saved holds what the config works out and the store keeps, so that neither imports the other.
// Values are replaced and never changed.
package saved

// Menu is the same type as config.Menu and store.Menu.
type Menu = map[string]struct {
	Value     string `json:"value"`
	FileValue string `json:"file_value"`
	InFile    bool   `json:"in_file"`
}

// Said is what a config file said of a key.
type Said struct {
	Value  string `json:"value"`
	InFile bool   `json:"in_file"` // false if it left the key to the default
}

// Choices is the changes made in the menus.
type Choices struct {
	Menu Menu
	// Files has, for each key of Menu, the path of each config file that it was chosen under, with what that file
	// said. The path is "" where there was no file, or it is not known.
	Files map[string]map[string]Said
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
