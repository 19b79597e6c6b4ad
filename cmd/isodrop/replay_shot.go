package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"time"

	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/replay"
)

type replayShotCmd struct {
	replayFile
	Tick int       `required:"" help:"The tick to draw; there are 60 in a second." placeholder:"N"`
	Out  string    `required:"" help:"The file to write: a PNG, or a JPEG if it ends in .jpg." placeholder:"F.png"`
	Size frameSize `default:"1280x720" help:"The size of the picture." placeholder:"WxH"`
}

// jpegQuality keeps small text sharp.
const jpegQuality = 92

// shotRunUp is how much is played before the tick, so that the effects of that moment are in the picture.
const shotRunUp = 3 * engine.TicksPerSecond

func (c *replayShotCmd) Run(g *globals) error {
	r, settings, err := c.readToDraw(g)
	if err != nil {
		return err
	}
	if err := checkTick(c.Tick, r.Ticks); err != nil {
		return usageError{err}
	}
	format, extension := pngFormat, strings.ToLower(filepath.Ext(c.Out))
	isJPEG := extension == ".jpg" || extension == ".jpeg"
	if isJPEG {
		format.magic, format.extension = "\xff\xd8\xff", extension
	}
	if what := preciousFile(c.Out, format, g.configOptions().DataFolder(), settings); what != "" {
		return usageError{fmt.Errorf("--out %s would write over %s; name a picture file of its own", c.Out, what)}
	}
	if extension != "" && extension != format.extension {
		return usageError{fmt.Errorf("--out %s: a shot cannot be written as %s; end the name in .png or .jpg", c.Out, extension)}
	}

	picture, player := view.New(image.Point(c.Size), g.prepareToDraw(settings)), replay.NewPlayer(r)
	m := player.Match()
	now := func() time.Duration { return time.Duration(m.Tick) * time.Second / engine.TicksPerSecond }
	for player.Seek(c.Tick - shotRunUp); m.Tick < c.Tick && !player.Done(); {
		events := player.Step(nil)
		picture.Observe(m, events, now())
	}
	if err := player.Err(); err != nil {
		return err
	}
	page := viewer.Page(r, player)
	picture.Begin(now())
	picture.Play(&page)
	picture.End()

	var file bytes.Buffer
	if isJPEG {
		err = jpeg.Encode(&file, picture.Image(), &jpeg.Options{Quality: jpegQuality})
	} else {
		err = png.Encode(&file, picture.Image())
	}
	if err != nil {
		return err
	}
	return os.WriteFile(c.Out, file.Bytes(), 0o644)
}
