package apptest

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/screen/locale"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view"
	"isodrop/engine"
)

var screensDir = flag.String("screens", "", "write a picture of every real screen in every language to this folder")

// Proofreading puts each game that a test starts in one language, and checks the text of all that it shows. It may be nil.
var Proofreading *proofreader

type proofreader struct {
	t        *testing.T
	Language string
	views    []*view.View
	lead     time.Duration // of the views' clock over the game's
	last     ui.Screen
	since    int             // the tick at which it came
	said     map[string]bool // faults and pictures, each of which is wanted once
}

// InEveryLanguage runs a test once for each language that this machine has fonts for.
func InEveryLanguage(t *testing.T, run func(t *testing.T)) {
	for _, code := range text.Codes() {
		t.Run(code, func(t *testing.T) {
			if !locale.Drawable(code) {
				t.Skip("it needs", text.Load(code).FontPackage)
			}
			Proofreading = &proofreader{t: t, Language: code, said: map[string]bool{}}
			for _, size := range []image.Point{{640, 480}, {480, 854}, {1920, 1080}} {
				for _, large := range []bool{false, true} {
					Proofreading.views = append(Proofreading.views, view.New(size, view.Style{LargeText: large}))
				}
			}
			t.Cleanup(func() {
				Proofreading = nil
				text.Load(text.English).Use()
			})
			run(t)
		})
	}
}

// Translated is an English row's label in the language in use.
func Translated(label string) string {
	if Proofreading == nil || Proofreading.Language == text.English {
		return label
	}
	for _, mode := range engine.Modes() {
		if strings.EqualFold(label, string(mode)) {
			return text.Mode(mode)
		}
	}
	return text.Name(text.T(text.Message(label)))
}

func (p *proofreader) flags() []string {
	if p == nil {
		return nil
	}
	return []string{"language=" + p.Language}
}

func (p *proofreader) start(c *Game) {
	if p != nil {
		p.lead += time.Hour // a new game's clock starts again
		c.Await("the language", func() bool { return text.InUse().Code == p.Language })
	}
}

// glance reads each new screen, and a changing one now and then.
func (p *proofreader) glance(c *Game) {
	if p != nil && (!c.Kit.Stack.Showing(p.last) || c.Time.Ticks%ui.Second == 0) {
		p.read(c)
	}
}

// GivenName matches the names that the game gives in English.
var GivenName = regexp.MustCompile(`(Player|CPU|Guest) \d+`)

// inEnglish finds a given name, or a whole message of several words, that has not been translated.
func inEnglish(line string) bool {
	name := GivenName.FindString(line)
	return text.Name(name) != name || strings.Contains(line, " ") && text.T(text.Message(line)) != line
}

func (p *proofreader) read(c *Game) {
	if p == nil {
		return
	}
	if party := c.See().Party; party != nil && party.Age < time.Second {
		return // the latest result is still moving into its place
	}
	defer func() { c.eye.Painter = c.View }()
	if !c.Kit.Stack.Showing(p.last) {
		p.last, p.since = c.Kit.Stack.Top(), c.Time.Ticks
	}
	for i, v := range p.views {
		c.eye.Painter = v
		style := c.View.Style()
		style.LargeText = v.Style().LargeText
		v.SetStyle(style)
		draw := func() {
			c.Kit.Stack.Draw()
			c.DrawOverlays(v)
		}
		proof := v.Proofread(c.Time.Now+p.lead, draw)
		if len(proof.Faults) > 0 { // things may still be sliding into place
			p.lead += 3 * time.Second
			proof = v.Proofread(c.Time.Now+p.lead, draw)
		}
		if i == 0 { // the colours are the same at any size
			proof.Faults = append(proof.Faults, proof.Faint()...)
		}
		for _, line := range proof.Small {
			proof.Faults = append(proof.Faults, fmt.Sprintf("%q is too small", line))
		}
		for _, line := range proof.Clipped {
			proof.Faults = append(proof.Faults, fmt.Sprintf("%q is clipped", line))
		}
		for _, line := range proof.Lines {
			if inEnglish(line) {
				proof.Faults = append(proof.Faults, fmt.Sprintf("%q is not translated", line))
			}
		}
		for _, fault := range proof.Faults {
			if fault = fmt.Sprintf("%s at %v, large %v: %s", c.Screen(), v.Size(), style.LargeText, fault); p.isNew(fault) {
				p.t.Error(fault)
			}
		}
		if *screensDir != "" && len(proof.Lines) > 0 {
			p.takePicture(c, v, proof.Lines[0], draw)
		}
	}
}

func (p *proofreader) isNew(what string) bool {
	seen := p.said[what]
	p.said[what] = true
	return !seen
}

var notLetters = regexp.MustCompile(`\PL+`)

// takePicture keeps one picture for each screen and heading, from when it has finished moving in.
func (p *proofreader) takePicture(c *Game, v *view.View, heading string, draw func()) {
	name := fmt.Sprintf("%s-%d%s-%s-%.24s.png", p.Language, v.Size().X, map[bool]string{true: "large"}[v.Style().LargeText], c.Screen(), notLetters.ReplaceAllString(heading, ""))
	settled := c.Time.Ticks-p.since >= ui.Second
	if !p.isNew(name) && (!settled || !p.isNew(name+" settled")) {
		return
	}
	p.lead += 3 * time.Second
	v.Begin(c.Time.Now + p.lead)
	draw()
	v.End()
	file, err := os.Create(filepath.Join(*screensDir, name))
	if err != nil {
		p.t.Fatal(err)
	}
	if err := errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, v.Image()), file.Close()); err != nil {
		p.t.Fatal(err)
	}
}
