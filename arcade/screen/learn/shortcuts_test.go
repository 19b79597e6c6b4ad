package learn_test

import (
	"strings"
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/engine"
	"isodrop/engine/fumen"
	"isodrop/input"
)

func TestCtrlShortcutsFollowTheLayout(t *testing.T) {
	for name, layout := range map[string]struct {
		types   map[string]string // by the key's US name
		c, v, z string
	}{
		"US":      {nil, "C", "V", "Z"},
		"German":  {map[string]string{"Z": "Y", "Y": "Z"}, "C", "V", "Y"},
		"Russian": {map[string]string{"C": "С", "V": "М", "Z": "Я", "Y": "Н"}, "C", "V", "Z"},
		"French":  {map[string]string{"W": "Z", "Z": "W"}, "C", "V", "W"},
		"Dvorak":  {map[string]string{"I": "C", "Period": "V", "Slash": "Z", "C": "J", "V": "K", "Z": ";", "T": "Y"}, "I", "Period", "Slash"},
	} {
		c, clipboard := apptest.Practising(t), &apptest.Clipboard{}
		c.Kit.Clipboard, c.Host.Layout = clipboard, map[input.Control]string{}
		for key, letter := range layout.types {
			c.Host.Layout[c.Control(key)] = letter
		}
		c.Kit.Keys.LayoutChanged()
		cubes := func() int { return practiceBoard(c).Space.Cubes() }

		c.Place("Space").Hold("Left Ctrl").Tap(layout.c)
		apptest.Want(t, name+": copied", strings.HasPrefix(clipboard.Text, "v115@"), true)
		c.Tap(layout.z)
		apptest.Want(t, name+": undone", cubes(), 0)
		c.Hold("Right Shift").Tap(layout.z).Release("Right Shift")
		apptest.Want(t, name+": redone", cubes(), 4)
		clipboard.Text = "look: v115@9gF8DeF8CeG8BeH8CeA8JeAgH!"
		c.Tap(layout.v)
		apptest.Want(t, name+": pasted", cubes(), 28)
	}
}

func TestAPastedBoardsFullRowsAreClearedForNothing(t *testing.T) {
	var full fumen.Row
	for x := range full {
		full[x] = engine.Garbage
	}
	c := apptest.Practising(t)
	c.Host.Text = fumen.Encode(&fumen.Field{full, {engine.Garbage}, full}, engine.Empty, nil)
	c.Hold("Left Ctrl").Tap("V").Release("Left Ctrl")
	apptest.Want(t, "the board", strings.Join(practiceBoard(c).Space.Drawing(), "/"), "X.........")
	apptest.WantText(t, c.Kit.Toasts.Shown(), "full rows")
	apptest.Want(t, "lines after a piece", practiceBoard(c.Place("Space")).Stats.Lines, 0)
}
