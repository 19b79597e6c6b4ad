package arcade

import (
	"isodrop/engine/bot/seat"
)

func (a *App) openOptions() {
	a.push(a.newMenu("options", "Options", func() []item {
		return []item{
			button("Controls", "Keys, pads and sticks for each player, and the key test.", a.openControls),
			button("Handling", "How fast pieces slide and drop, with a board to try it on.", a.openHandling),
			button("Picture", "Theme, view and effects.", a.openPicture),
			button("Display", "Fullscreen, vsync, rotation and margins.", a.openDisplay),
			button("Sound", "Volumes and mute.", a.openSound),
		}
	}))
}

var backgroundNames = map[string]string{
	"theme": "Theme's own", "#000000": "Black", "#10233f": "Navy", "#12301f": "Forest", "#2e1030": "Plum",
	"#3a3f47": "Slate", "#f5deb3": "Wheat", "#f4f4f4": "White",
}

func (a *App) openPicture() {
	m := a.newMenu("picture", "Picture", func() []item {
		items := a.settingItems(
			setting{label: "Theme", key: "video.theme", help: "Contrast gives each piece a pattern, for colour-blind players and bright rooms."},
			setting{label: "View", key: "video.view", help: "Isometric cubes, or flat tiles."},
			setting{label: "Effects", key: "video.effects", help: "Reduced has no shake and no flashing."},
			setting{
				label: "Background", key: "video.background", help: "The config file takes any colour, and a skin of your own.",
				values: []string{"theme", "#000000", "#10233f", "#12301f", "#2e1030", "#3a3f47", "#f5deb3", "#f4f4f4"}, names: backgroundNames,
			},
		)
		return append(append(items, heading("Opacity")), a.settingItems(
			setting{label: "Well", key: "video.opacity.well", help: "How solid the empty well is."},
			setting{label: "Drop zone", key: "video.opacity.drop", help: "How solid the rows above the well are."},
			setting{label: "Pieces", key: "video.opacity.piece", help: "How solid the cubes are."},
		)...)
	})
	m.board = &sideBoard{App: a, player: seat.CPU(5)}
	a.push(m)
}

func (a *App) openDisplay() {
	a.push(a.newMenu("display", "Display", func() []item {
		items := a.settingItems(
			setting{label: "Fullscreen", key: "video.fullscreen", help: "F11 does this on any screen."},
			setting{label: "Screen", key: "video.display", values: []string{"1", "2", "3", "4"}, help: "Which screen to use. The first stands in for one that is missing."},
			setting{label: "Vsync", key: "video.vsync", help: "Off answers a key sooner, and may tear. It needs a graphics card."},
			setting{label: "Rotation", key: "video.rotation", unit: "°", values: []string{"0", "90", "180", "270"}, help: "For a screen that is mounted on its side."},
			setting{label: "Margin", key: "video.overscan_percent", unit: "%", help: "For a screen that hides its edges."},
		)
		if a.kiosk != nil {
			return items[1:]
		}
		return items
	}))
}

func (a *App) openSound() { a.push(a.newMenu("sound", "Sound", a.soundItems)) }

func (a *App) soundItems() []item {
	return a.settingItems(
		setting{label: "Music", key: "audio.music", step: 5},
		setting{label: "Effects", key: "audio.effects", step: 5},
		setting{label: "Mute", key: "audio.mute"},
	)
}
