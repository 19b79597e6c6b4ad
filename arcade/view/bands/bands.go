// Package bands does work on parts of a picture in bands that fit a core's cache, and on several cores if there is much of it.
package bands

import (
	"image"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

const (
	bandPixels   = 48 << 10
	roomForBands = 1024
	// With fewer pixels, waking another core costs about what it saves.
	pixelsToShare = 400 << 10
	pixelsToAsk   = 24 << 10 // about a fifth of a millisecond
	mostHelpers   = 3        // the work is soon bound by memory
)

// Worker works on one band. It is called from several goroutines at once, for different bands.
type Worker interface{ Band(image.Rectangle) }

// Job is reused from frame to frame, so that it allocates nothing. The zero value is ready.
type Job struct {
	worker Worker
	bands  []image.Rectangle
	left   atomic.Int32 // bands that nobody has taken
	undone sync.WaitGroup
}

// Do has the worker cover areas that do not overlap, and returns when it has.
func (j *Job) Do(worker Worker, areas []image.Rectangle) { j.DoUnless(nil, worker, areas) }

// DoUnless is [Job.Do] for work that may be given up. It asks every so often, and reports whether the answer was always no.
func (j *Job) DoUnless(giveUp func() bool, worker Worker, areas []image.Rectangle) (kept bool) {
	j.worker, j.bands = worker, slices.Grow(j.bands[:0], roomForBands)
	pixels := 0
	for _, area := range areas {
		pixels += area.Dx() * area.Dy()
		rows := max(bandPixels/max(area.Dx(), 1), 1)
		for y := area.Min.Y; y < area.Max.Y; y += rows {
			j.bands = append(j.bands, image.Rect(area.Min.X, y, area.Max.X, min(y+rows, area.Max.Y)))
		}
	}
	j.undone.Add(len(j.bands))
	j.left.Store(int32(len(j.bands)))
	if pixels >= pixelsToShare && runtime.GOMAXPROCS(0) > 1 {
		callHelpers(j)
	}
	// The caller works too, and so never waits for a helper that has not begun.
	kept = j.work(giveUp)
	j.undone.Wait()
	return kept
}

func (j *Job) work(giveUp func() bool) (kept bool) {
	unasked := 0
	for left := j.left.Load(); left > 0; left = j.left.Load() {
		if !j.left.CompareAndSwap(left, left-1) {
			continue
		}
		band := j.bands[left-1]
		j.worker.Band(band)
		j.undone.Done()
		if unasked += band.Dx() * band.Dy(); giveUp != nil && unasked >= pixelsToAsk {
			if unasked = 0; giveUp() {
				j.undone.Add(-int(j.left.Swap(0)))
				return false
			}
		}
	}
	return giveUp == nil || unasked == 0 || !giveUp()
}

var helpers = sync.OnceValue(func() chan<- *Job {
	jobs := make(chan *Job, min(runtime.NumCPU()-1, mostHelpers))
	for range cap(jobs) {
		go func() {
			for job := range jobs {
				job.work(nil)
			}
		}()
	}
	return jobs
})

func callHelpers(j *Job) {
	jobs := helpers()
	for range cap(jobs) {
		select {
		case jobs <- j:
		default:
		}
	}
}
