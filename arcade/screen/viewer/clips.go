package viewer

import (
	"context"
	"sync/atomic"
	"time"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/clip"
	"isodrop/engine/background"
	"isodrop/engine/replay"
)

const quickClipTicks = 10 * ui.Second

// clipJob is a GIF that is being drawn off the frame loop. It goes on when the viewer is left.
type clipJob struct {
	percent atomic.Int32
	cancel  context.CancelFunc
	ended   <-chan struct{}
}

// FinishClip gives a GIF that is being saved some time to be done, before the game quits.
func (v *Viewer) FinishClip() {
	if v.clip != nil {
		select {
		case <-v.clip.ended:
		case <-time.After(10 * time.Second):
			v.clip.cancel()
		}
	}
}

// saveClip draws a span of a replay in the present look, and saves it in the data folder.
func (v *Viewer) saveClip(recorded *replay.Replay, from, to int) (started bool) {
	switch {
	case v.clip != nil:
		v.Kit.Refuse(text.T("The last GIF is still being saved"))
	case from >= to:
		v.Kit.Refuse(text.T("There is nothing to save yet: play or seek further"))
	case to-from > clip.MaxTicks:
		v.Kit.Refuse(text.Format("A GIF can be %s long at most", text.Clock(clip.MaxTicks)))
	default:
		v.Kit.Toasts.DropNotification()
		v.startClip(&clip.Clip{Replay: recorded, From: from, To: to, Size: clip.DefaultSize, Style: v.Kit.View.Style(), Page: Page})
		return true
	}
	return false
}

func (v *Viewer) startClip(c *clip.Clip) {
	ctx, cancel := context.WithCancel(context.Background())
	job := &clipJob{cancel: cancel, ended: ctx.Done()}
	v.clip, c.Progress = job, func(percent int) { job.percent.Store(int32(percent)) }
	background.Go(func() {
		defer cancel()
		path := ""
		gif, err := c.GIF(ctx)
		if err == nil {
			path, err = v.Store.SaveClip(gif)
		}
		cancelled := err != nil && ctx.Err() != nil
		v.Inbox.Post(func() {
			v.clip = nil
			switch {
			case cancelled:
			case err != nil:
				v.Warn(text.Format("The GIF is not saved: %s", text.Explain(err)))
			default:
				v.Kit.Toasts.Notify(text.Format("Saved %s", path))
			}
			v.Kit.Stack.Changed()
		})
	})
}
