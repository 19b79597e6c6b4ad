package main

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"

	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/text"
	"isodrop/arcade/view/clip"
	"isodrop/engine"
)

type replayClipCmd struct {
	replayFile
	From *int      `help:"The first tick; there are 60 in a second. Left out, ten seconds before --to." placeholder:"TICK"`
	To   *int      `help:"The last tick. Left out, ten seconds after --from, or the end." placeholder:"TICK"`
	Out  string    `required:"" help:"The file to write." placeholder:"F.gif"`
	Size frameSize `help:"The size of the picture. Left out, 854x480." placeholder:"WxH"`
}

// span fills in the ticks that were left out, and checks them against a replay's length.
func (c *replayClipCmd) span(length int) (from, to int, err error) {
	const usual = 10 * engine.TicksPerSecond
	switch {
	case c.From != nil && c.To != nil:
		from, to = *c.From, *c.To
	case c.From != nil:
		from, to = *c.From, min(*c.From+usual, length)
	case c.To != nil:
		from, to = max(*c.To-usual, 0), *c.To
	default:
		from, to = max(length-usual, 0), length
	}
	for _, tick := range []int{to, from} {
		if err := checkTick(tick, length); err != nil {
			return 0, 0, err
		}
	}
	switch {
	case from >= to:
		err = fmt.Errorf("there is nothing from tick %d to tick %d; --to must be later than --from", from, to)
	case to-from > clip.MaxTicks:
		err = fmt.Errorf("a clip is at most %s long, which is %d ticks; bring --from and --to closer", text.Clock(clip.MaxTicks), clip.MaxTicks)
	}
	return from, to, err
}

func (c *replayClipCmd) Run(g *globals) error {
	r, settings, err := c.readToDraw(g)
	if err != nil {
		return err
	}
	from, to, err := c.span(r.Ticks)
	if err != nil {
		return usageError{err}
	}
	if what := preciousFile(c.Out, gifFormat, g.configOptions().DataFolder(), settings); what != "" {
		return usageError{fmt.Errorf("--out %s would write over %s; name a GIF file of its own", c.Out, what)}
	}
	if extension := strings.ToLower(filepath.Ext(c.Out)); extension != "" && extension != gifFormat.extension {
		return usageError{fmt.Errorf("--out %s: a clip cannot be written as %s; end the name in .gif", c.Out, extension)}
	}
	// Found out before the drawing, which can take a while.
	if _, err := os.Stat(filepath.Dir(c.Out)); err != nil {
		return fmt.Errorf("cannot write %s: %w", c.Out, err)
	}
	size := cmp.Or(image.Point(c.Size), clip.DefaultSize)
	film := clip.Clip{Replay: r, From: from, To: to, Size: size, Style: g.prepareToDraw(settings), Page: viewer.Page}
	gif, err := film.GIF(context.Background())
	if err != nil {
		return err
	}
	return os.WriteFile(c.Out, gif, 0o644)
}
