// Package options is the screens that change settings: picture, display, sound, controls and handling.
package options

import (
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// Menus opens the options, and lends their rows to other menus.
type Menus struct {
	Kit    *ui.Kit
	Clock  *ui.Clock
	Prefs  *prefs.Prefs
	Router *input.Router
	Runner *play.Runner
	// AlwaysFullscreen leaves that choice out.
	AlwaysFullscreen bool
}

// Open shows the list of all options.
func (o *Menus) Open() {
	board := o.Runner.Showcase(func(row pages.Icon) (engine.Setup, bool) {
		return o.Prefs.Config().Setup(engine.Endless, 0), row == pages.HandlingIcon || row == pages.PictureIcon
	})
	o.Kit.OpenMenu(ui.MenuPage{Name: "options", Title: "Options", Aside: board, Items: func() []ui.Item {
		return []ui.Item{
			ui.Button(text.T("Controls"), text.T("Keys, pads and sticks for each player, and the key test."), o.OpenControls).With(pages.ControlsIcon),
			ui.Button(text.T("Handling"), text.T("How fast pieces slide and drop, with a board to try it on."), o.openHandling).With(pages.HandlingIcon),
			ui.Button(text.T("Picture"), text.T("Theme, view and effects."), o.openPicture).With(pages.PictureIcon),
			ui.Button(text.T("Display"), text.T("Fullscreen, vsync, rotation and margins."), o.openDisplay).With(pages.DisplayIcon),
			ui.Button(text.T("Sound"), text.T("Volumes, mono and the jukebox."), o.openSound).With(pages.SoundIcon),
			o.LanguageRow().With(pages.LanguageIcon),
		}
	}})
}

var backgroundNames = map[string]text.Message{
	"theme": "Theme's own", "#000000": "Black", "#10233f": "Navy", "#12301f": "Forest", "#2e1030": "Plum",
	"#3a3f47": "Slate", "#f5deb3": "Wheat", "#f4f4f4": "White", //text:exempt colours
}

func (o *Menus) openPicture() {
	o.Kit.OpenMenu(ui.MenuPage{Name: "picture", Title: "Picture", Aside: o.newSideBoard(seat.CPU(5), new(engine.Seat)), Items: func() []ui.Item {
		items := o.Rows(
			Setting{Label: "Theme", Key: "video.theme", Help: "Contrast gives each piece a pattern, for colour-blind players and bright rooms."},
			Setting{Label: "View", Key: "video.view", Help: "Isometric cubes, or flat tiles."},
			Setting{Label: "Effects", Key: "video.effects", Help: "Reduced has no shake and no flashing."},
			Setting{Label: "Text size", Key: "video.text_size", Help: "Large makes menus, hints and messages a quarter larger."},
			Setting{Label: "Live rates", Key: "video.rates", Help: "Pieces a second, attack a minute and finesse faults beside each board."},
			Setting{
				Label: "Background", Key: "video.background", Help: "The config file takes any colour, and a skin of your own.",
				Values: []string{"theme", "#000000", "#10233f", "#12301f", "#2e1030", "#3a3f47", "#f5deb3", "#f4f4f4"}, Names: backgroundNames, //text:exempt colours
			},
		)
		return append(append(items, ui.Heading(text.T("Opacity"))), o.Rows(
			Setting{Label: "Well", Key: "video.opacity.well", Help: "How solid the empty well is."},
			Setting{Label: "Drop zone", Key: "video.opacity.drop", Help: "How solid the rows above the well are."},
			Setting{Label: "Pieces", Key: "video.opacity.piece", Help: "How solid the cubes are."},
		)...)
	}})
}

func (o *Menus) openDisplay() {
	o.Kit.OpenMenu(ui.MenuPage{Name: "display", Title: "Display", Items: func() []ui.Item {
		items := o.Rows(
			Setting{Label: "Fullscreen", Key: "video.fullscreen", Help: "F11 does this on any screen."},
			Setting{Label: "Screen", Key: "video.display", Values: []string{"1", "2", "3", "4"}, Help: "Which screen to use. The first stands in for one that is missing."},
			Setting{Label: "Vsync", Key: "video.vsync", Help: "Off answers a key sooner, and may tear. It needs a graphics card."},
			Setting{Label: "Rotation", Key: "video.rotation", Unit: "%d°", Values: []string{"0", "90", "180", "270"}, Help: "For a screen that is mounted on its side."},
			Setting{Label: "Margin", Key: "video.overscan_percent", Unit: "%d%%", Help: "For a screen that hides its edges."},
		)
		if o.AlwaysFullscreen {
			return items[1:]
		}
		return items
	}})
}
