package options

import (
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
)

// LanguageRow names a language in itself, unless there is no font for that.
func (o *Menus) LanguageRow() ui.Item {
	it := o.Row(Setting{Label: "Language", Key: "language", Help: "Automatic follows the system."})
	switch code := o.Prefs.Config().Language; code {
	case locale.Auto:
		it.Value = text.T("Automatic")
	case text.InUse().Code:
		it.Value = text.InUse().Name
	default:
		it.Value = text.Load(code).EnglishName
	}
	return it
}
