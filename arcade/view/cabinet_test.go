package view

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
)

func cabinetScenes(name string) []scene {
	call, venue := pages.Call{Text: "INSERT COIN", Terms: "$1.00 FOR 3 PLAYS"}, pages.Venue{Name: name, Message: name + " has a quiz on Tuesdays"}
	title, poster := &pages.Attract{Call: call, Venue: venue}, &pages.Attract{Call: pages.Call{Text: "CLOSED", Terms: "Opens at 10:00", Shut: true}, Venue: venue, ShowVenue: true}
	title.Languages = pages.Languages{Names: []string{"English", "Español", "简体中文"}, InUse: 1}
	poster.Languages = title.Languages
	howTo := &pages.Attract{Call: call, HowTo: &pages.HowTo{}}
	scores := &pages.Attract{Call: call, Scores: &pages.Scores{Title: "Best of the week", Highlight: -1, Rows: slices.Repeat([]pages.Score{{Initials: "WMW", Value: "9 wins", Detail: "2026-12-25"}}, 10)}}
	offer := &pages.Continue{Stake: "Try " + name + " again", Count: 8, Call: call}
	panel := somePanel(2)
	keys := &pages.GuestReady{Between: "VS", Games: 3, Seconds: 10, Ready: pages.Ready{
		Title: "Choose your game", Subtitle: "Beat ten opponents, one after another.", Cards: []pages.Card{{Name: name}, {Name: "CPU 1", Note: "INSERT COIN TO JOIN"}},
		List: labelled(0, "Vs computer", "2-minute game", "Learn to play", "Modern rules", "Normal controls"),
	}}
	sticks := *keys
	sticks.Panel = panel
	test := &pages.PanelTest{Title: "Input test", Instruction: "Press every switch.", Panel: panel, Verdict: "5: Coin"}
	chart := &pages.Chart{Title: "Books by day", Series: [2]string{"Coins", "Plays"}, Cursor: 12, Heading: "Friday", Figures: slices.Repeat([]pages.Row{{Label: "Free plays", Value: "$1,234.50"}}, 5)}
	for i := range pages.ChartColumns {
		chart.Columns = append(chart.Columns, pages.Column{Label: "Wed", Sublabel: strconv.Itoa(i + 12), Values: [2]int{i % 7 * 31, i % 5 * 17}})
	}
	return []scene{
		{"kiosk-title", func(v *View) { v.Attract(title); v.Status("CREDITS 2") }},
		{"kiosk-venue", func(v *View) { v.Attract(poster) }},
		{"kiosk-howto", func(v *View) { v.Attract(howTo) }},
		{"kiosk-scores", func(v *View) { v.Attract(scores) }},
		{"kiosk-continue", func(v *View) { v.Continue(offer) }},
		{"kiosk-keys", func(v *View) { v.GuestReady(keys) }},
		{"kiosk-panel", func(v *View) { v.GuestReady(&sticks) }},
		{"kiosk-test", func(v *View) { v.PanelTest(test) }},
		{"kiosk-chart", func(v *View) { v.Chart(chart) }},
	}
}

func logoFile(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "logo.png")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func pngOf(t *testing.T, picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestALogoIsShownWhateverItsFileIsCalled(t *testing.T) {
	grey := image.NewPaletted(image.Rect(0, 0, 90, 30), color.Palette{color.Gray{Y: 128}})
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, grey, nil); err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{pngOf(t, grey), photo.Bytes()} {
		logo, err := pages.LoadLogo(logoFile(t, data))
		if err != nil {
			t.Fatal(err)
		}
		v, page := New(smallest, defaultStyle()), &pages.Attract{ShowVenue: true, Venue: pages.Venue{Logo: logo}}
		for limit := time.Now().Add(20 * time.Second); v.Image().RGBAAt(320, 180) != (color.RGBA{128, 128, 128, 255}); runtime.Gosched() {
			if frame(v, 0, func(v *View) { v.Attract(page) }); time.Now().After(limit) {
				t.Fatal("the logo is not drawn")
			}
		}
	}
}

func TestABadLogoIsRefusedWithItsCause(t *testing.T) {
	unseen := pngOf(t, image.NewRGBA(image.Rect(0, 0, 64, 64)))
	for path, cause := range map[string]string{
		t.TempDir(): "is a directory", os.DevNull: "not a file", filepath.Join(t.TempDir(), "gone.png"): "gone.png: ", logoFile(t, nil): "not a PNG", logoFile(t, []byte("<svg/>")): "not a PNG",
		logoFile(t, unseen): "transparent", logoFile(t, unseen[:50]): "damaged", logoFile(t, []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00")): "65535x65535",
	} {
		if _, err := pages.LoadLogo(path); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func somePanel(sides int) pages.Panel {
	panel := make(pages.Panel, sides)
	for side := range panel {
		for i, label := range [pages.Switches]text.Message{"Move", "Move", "", "Fall faster", "Turn", "Turn back", "Drop now", "Swap piece", "START", "COIN"} {
			panel[side].Switches[i] = pages.PanelSwitch{Label: text.T(label), Held: i%6 == side, Tried: side == 1}
		}
	}
	return panel
}
