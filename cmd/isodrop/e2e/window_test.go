//go:build e2e && linux

package e2e

import (
	"image"
	"os"
	"strings"
	"syscall"
	"testing"
)

func (g *game) awaitWindowSize(size image.Point) {
	g.t.Helper()
	g.waitUntil("a window of "+size.String(), func() bool { return g.windowSize() == size })
}

// litArea is the smallest rectangle round all that is not black.
func litArea(picture *image.RGBA) (area image.Rectangle) {
	countPixels(picture.Rect, func(x, y int) bool {
		if c := picture.RGBAAt(x, y); c.R|c.G|c.B != 0 {
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
		return false
	})
	return area
}

func (g *game) awaitPicture(area image.Rectangle) {
	g.t.Helper()
	g.waitUntil("a picture that fills "+area.String(), func() bool {
		picture := g.screenshot()
		return litArea(picture) == area && vividPixels(picture, area) > 1000
	})
}

func TestWithNoDisplayTheGameSaysSoInOneLine(t *testing.T) {
	d := newConsole(t)
	// On a developer's machine SDL must not fall back to the real console.
	d.env = append(d.env, "SDL_KMSDRM_DEVICE_INDEX=99")
	g := d.launch()
	if status, said := g.exitStatus(), g.stderr(); status != 1 || strings.Count(said, "\n") != 1 || !strings.Contains(said, "no display") {
		t.Errorf("status %d after %q", status, said)
	}
}

func TestABadConfigIsNamedByFileAndLine(t *testing.T) {
	d := newConsole(t)
	must(t, os.WriteFile(d.path("config.yaml"), []byte("isodrop: 1\nrules:\n  frist_to: 2\n"), 0o600))
	g := d.launch()
	if status, said := g.exitStatus(), g.stderr(); status != 2 || !strings.Contains(said, "config.yaml:3") || !strings.Contains(said, "first_to") {
		t.Errorf("status %d after %q", status, said)
	}
}

func TestSignalsEndTheGameCleanly(t *testing.T) {
	for name, test := range map[string]struct {
		signal syscall.Signal
		flag   string
	}{
		"SIGTERM in a match": {syscall.SIGTERM, "--mode=versus"},
		"SIGQUIT in a match": {syscall.SIGQUIT, "--mode=versus"},
		"SIGTERM in a kiosk": {syscall.SIGTERM, "--kiosk"},
		"SIGINT in a kiosk":  {syscall.SIGINT, "--kiosk"},
	} {
		t.Run(name, func(t *testing.T) {
			g := newDesktop(t).start(test.flag)
			if status := g.stop(test.signal); status != 0 || g.stderr() != "" {
				t.Errorf("status %d after %q", status, g.stderr())
			}
		})
	}
}

func TestTheWindowResizesFillsTheScreenAndCloses(t *testing.T) {
	for _, renderer := range []string{"software", "gpu"} {
		t.Run(renderer, func(t *testing.T) {
			g := newDesktop(t).start("--set", "video.renderer="+renderer)
			g.xdotool("windowsize", g.windowID(), "500", "400")
			g.awaitWindowSize(image.Pt(500, 400))
			g.tap("F11")
			g.awaitWindowSize(screenSize)
			g.awaitPicture(image.Rectangle{Max: screenSize})
			g.tap("F11")
			g.awaitWindowSize(image.Pt(500, 400))
			g.run("wmctrl", "-c", "Isodrop")
			if status := g.exitStatus(); status != 0 {
				t.Errorf("status %d", status)
			}
		})
	}
}

func TestAKioskFillsATurnedScreenWithinItsMarginWithoutAWindowManager(t *testing.T) {
	g := newBareDesktop(t).start("--kiosk", "--set", "video.rotation=90", "--set", "video.overscan_percent=10")
	g.awaitPicture(image.Rect(80, 60, 720, 540))
	g.tap("1")
	g.await(screen("ready"))
}

func TestAFailedStartFromTheDesktopShowsAMessageBox(t *testing.T) {
	d := newDesktop(t)
	must(t, os.WriteFile(d.path("config.yaml"), []byte("isodrop: 1\nrules:\n  frist_to: 2\n"), 0o600))
	if status := d.launch().exitStatus(); status != 2 {
		t.Errorf("status %d", status)
	}
	eventually(t, "a message box", func() bool { return strings.Contains(d.run("wmctrl", "-l"), "Isodrop cannot start") })
}

func TestTheCompositorIsBypassedOnlyInFullscreen(t *testing.T) {
	g := newDesktop(t).start()
	for _, want := range []string{"= 0", "= 1", "= 0"} {
		g.waitUntil("a bypass "+want, func() bool {
			return strings.Contains(g.run("xprop", "-id", g.windowID(), "_NET_WM_BYPASS_COMPOSITOR"), want)
		})
		g.tap("F11")
	}
}
