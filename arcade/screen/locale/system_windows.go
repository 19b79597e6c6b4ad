package locale

import "golang.org/x/sys/windows"

// displayLanguages are those of Windows's own menus, whatever the regional format is. With no answer it is English.
func displayLanguages() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return names
}
