package app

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

// proofreading, unless nil, puts each game that a test starts in one language, and checks the text of all that it shows.
var proofreading *proofreader

type proofreader struct {
	t        *testing.T
	language string
	views    []*view.View
	lead     time.Duration // of the views' clock over the game's
	last     ui.Screen
	since    int             // the tick at which it came
	said     map[string]bool // faults and pictures, each of which is wanted once
}

// inEveryLanguage runs a test once for each language that this machine has fonts for.
func inEveryLanguage(t *testing.T, run func(t *testing.T)) {
	for _, code := range text.Codes() {
		t.Run(code, func(t *testing.T) {
			if !locale.Drawable(code) {
				t.Skip("it needs", text.Load(code).FontPackage)
			}
			proofreading = &proofreader{t: t, language: code, said: map[string]bool{}}
			for _, size := range []image.Point{{640, 480}, {480, 854}} {
				proofreading.views = append(proofreading.views, view.New(size, view.Style{}))
			}
			t.Cleanup(func() {
				proofreading = nil
				text.Load(text.English).Use()
			})
			run(t)
		})
	}
}

// translated is an English row's label in the language in use.
func translated(label string) string {
	if proofreading == nil || proofreading.language == text.English {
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
	return []string{"language=" + p.language}
}

func (p *proofreader) start(c *cabinet) {
	if p != nil {
		p.lead += time.Hour // a new game's clock starts again
		c.await("the language", func() bool { return text.InUse().Code == p.language })
	}
}

// glance reads each new screen, and a changing one now and then.
func (p *proofreader) glance(c *cabinet) {
	if p != nil && (!c.kit.Stack.Showing(p.last) || c.time.Ticks%second == 0) {
		p.read(c)
	}
}

var givenName = regexp.MustCompile(`(Player|CPU|Guest) \d+`)

// inEnglish finds a given name, or a whole message of several words, that has not been translated.
func inEnglish(line string) bool {
	name := givenName.FindString(line)
	return text.Name(name) != name || strings.Contains(line, " ") && text.T(text.Message(line)) != line
}

func (p *proofreader) read(c *cabinet) {
	if p == nil {
		return
	}
	if party := c.see().party; party != nil && party.Age < time.Second {
		return // the latest result is still moving into its place
	}
	own := c.view
	defer func() { c.view, c.eye.Painter = own, own }()
	if !c.kit.Stack.Showing(p.last) {
		p.last, p.since = c.kit.Stack.Top(), c.time.Ticks
	}
	for _, v := range p.views {
		c.view, c.eye.Painter = v, v
		v.SetStyle(own.Style())
		draw := func() {
			c.kit.Stack.Draw()
			c.drawOverlays()
		}
		proof := v.Proofread(c.time.Now+p.lead, draw)
		if len(proof.Faults) > 0 { // things may still be sliding into place
			p.lead += 3 * time.Second
			proof = v.Proofread(c.time.Now+p.lead, draw)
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
			if fault = fmt.Sprintf("%s at %v: %s", c.screen(), v.Size(), fault); p.isNew(fault) {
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
func (p *proofreader) takePicture(c *cabinet, v *view.View, heading string, draw func()) {
	name := fmt.Sprintf("%s-%d-%s-%.24s.png", p.language, v.Size().X, c.screen(), notLetters.ReplaceAllString(heading, ""))
	settled := c.time.Ticks-p.since >= second
	if !p.isNew(name) && (!settled || !p.isNew(name+" settled")) {
		return
	}
	p.lead += 3 * time.Second
	v.Begin(c.time.Now + p.lead)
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
