package play

import (
	"context"
	"sync/atomic"
	"time"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/clip"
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
func (r *Runner) FinishClip() {
	if r.clip != nil {
		select {
		case <-r.clip.ended:
		case <-time.After(10 * time.Second):
			r.clip.cancel()
		}
	}
}

// saveClip draws a span of a replay in the present look, and saves it in the data folder.
func (r *Runner) saveClip(recorded *replay.Replay, from, to int) (started bool) {
	switch {
	case r.clip != nil:
		r.Kit.Refuse(text.T("The last GIF is still being saved"))
	case from >= to:
		r.Kit.Refuse(text.T("There is nothing to save yet: play or seek further"))
	case to-from > clip.MaxTicks:
		r.Kit.Refuse(text.Format("A GIF can be %s long at most", text.Clock(clip.MaxTicks)))
	default:
		r.Kit.Toasts.DropNotification()
		r.startClip(&clip.Clip{Replay: recorded, From: from, To: to, Size: clip.DefaultSize, Style: r.Kit.View.Style(), Page: ReplayPage})
		return true
	}
	return false
}

func (r *Runner) startClip(c *clip.Clip) {
	ctx, cancel := context.WithCancel(context.Background())
	job := &clipJob{cancel: cancel, ended: ctx.Done()}
	r.clip, c.Progress = job, func(percent int) { job.percent.Store(int32(percent)) }
	go func() {
		defer cancel()
		path := ""
		gif, err := c.GIF(ctx)
		if err == nil {
			path, err = r.Store.SaveClip(gif)
		}
		cancelled := err != nil && ctx.Err() != nil
		r.Inbox.Post(func() {
			switch r.clip = nil; {
			case cancelled:
			case err != nil:
				r.Warn(text.Format("The GIF is not saved: %s", err.Error()))
			default:
				r.Kit.Toasts.Notify(text.Format("Saved %s", path))
			}
			r.Kit.Stack.Changed()
		})
	}()
}
