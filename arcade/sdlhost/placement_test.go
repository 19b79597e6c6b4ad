package sdlhost

import (
	"image"
	"testing"
	"time"

	"isodrop/arcade/app"
)

func TestWhereTheWindowOpens(t *testing.T) {
	laptop := monitor{"Laptop", image.Pt(1440, 900), image.Pt(1440, 860)}
	desk := monitor{"Desk", image.Pt(2560, 1440), image.Pt(2560, 1440)}
	large := image.Pt(2000, 1200)
	onDesk := Placement{Width: large.X, Height: large.Y, Monitor: "Desk", MonitorIndex: 1}
	for name, test := range map[string]struct {
		options  Options
		monitors []monitor
		index    int
		size     image.Point
	}{
		"the first run":            {Options{}, []monitor{laptop, desk}, 0, usualSize},
		"as it was left":           {Options{Last: onDesk}, []monitor{laptop, desk}, 1, large},
		"monitors in a new order":  {Options{Last: onDesk}, []monitor{desk, laptop}, 0, large},
		"two of one name":          {Options{Last: onDesk}, []monitor{desk, desk}, 1, large},
		"the monitor is gone":      {Options{Last: onDesk}, []monitor{laptop}, 0, usualSize},
		"a size from a flag":       {Options{Last: onDesk, Size: image.Pt(640, 480)}, []monitor{laptop, desk}, 1, image.Pt(640, 480)},
		"the settings have moved":  {Options{Last: onDesk, Display: app.Display{Index: 2}}, []monitor{laptop, desk, desk}, 2, large},
		"a kiosk has no memory":    {Options{Last: onDesk, Display: app.Display{Fullscreen: true, Locked: true}}, []monitor{laptop, desk}, 0, laptop.size},
		"nonsense in the settings": {Options{Last: Placement{Width: -5, Height: 1, Monitor: "?", MonitorIndex: -3}}, []monitor{laptop}, 0, usualSize},
	} {
		if index, size, _ := test.options.place(test.monitors); index != test.index || size != test.size {
			t.Errorf("%s: %v on monitor %d", name, size, index)
		}
	}
}

// pass moves the host's clock on, and lets it look at the window now and then.
func pass(h *Host, length time.Duration) {
	for range 10 {
		h.started = h.started.Add(-length / 10)
		h.Events(nil, 0)
	}
}

func TestOnlyWhatThePlayerChangedIsRemembered(t *testing.T) {
	want := Placement{Width: 900, Height: 700, Monitor: "One that is gone", MonitorIndex: 1}
	h := openDummy(t, Options{Last: want})
	if pass(h, time.Second); h.Placement() != want {
		t.Errorf("untouched: %+v", h.Placement())
	}
	h.window.SetSize(500, 400)
	want.Width, want.Height = 500, 400
	if pass(h, time.Second); h.Placement() != want {
		t.Errorf("resized: %+v", h.Placement())
	}
	h.SetDisplay(app.Display{Fullscreen: true})
	if pass(h, time.Second); h.Placement() != want {
		t.Errorf("fullscreen: %+v", h.Placement())
	}
	h.SetDisplay(app.Display{Fullscreen: true, Index: 1})
	if pass(h, time.Second); h.Placement() != (Placement{Width: 500, Height: 400}) {
		t.Errorf("after a screen was chosen in the options: %+v", h.Placement())
	}
}
