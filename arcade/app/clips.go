package app

import (
	"context"
	"image"

	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/view"
	"isodrop/arcade/view/clip"
	"isodrop/engine/replay"
)

// MaxClipTicks is the longest span that [Clip] should be asked for.
const MaxClipTicks = clip.MaxTicks

// Clip returns the ticks of a replay from one up to another as a GIF, as the viewer makes it. A zero size is the viewer's.
func Clip(ctx context.Context, r *replay.Replay, from, to int, size image.Point, style view.Style) ([]byte, error) {
	if size == (image.Point{}) {
		size = clip.DefaultSize
	}
	return (&clip.Clip{Replay: r, From: from, To: to, Size: size, Style: style, Page: viewer.Page}).GIF(ctx)
}
