// Package pacing says when to draw a frame, so that each refresh of the display shows the freshest input.
//
// No renderer says how fast its GPU is or how many frames it queues, and some misreport the display's rate. So with
// vsync a [Pacer] goes only by when Present returns. How it works:
//
//  1. Measure (survey.go). Draw 23 frames without a pause. That fills any queue, so Present returns at each refresh,
//     which gives the display's period and the moment of a flip.
//  2. Try (pacer.go). Let the queue empty, draw at the start of a period, and see whether Present still waits.
//  3. If it waits, follow the flips (flips.go): draw as late before each as is safe. A missed refresh widens the
//     margin, and a calm stretch narrows it.
//  4. If it returns at once, there is a queue (queue.go). Draw slightly slower than the display, so that it stays empty.
//  5. When the display stops behaving so, go back to 1, each time after a longer wait.
//  6. While Present takes longer than any display would, the window is covered. Learn nothing, and stay at 1.
//
// Without vsync a frame is shown at once, unless the [Leveller] holds a quick one back to match the slow ones.
package pacing

import (
	"image"
	"time"
)

type stage uint8

const (
	measuring stage = iota
	trying
	followingFlips
	drainingQueue
)

const (
	deepestQueue = 3 // frames, in Direct3D and Metal
	trialFrames  = 4
	firstHoldOff = 2 * time.Second

	// A covered window is let show between 1 and 20 frames a second. No display is as slow.
	coveredWait   = time.Second / 23
	coveredFrames = 3 // in a row
)

// Pacer times the frames of one window. All times are read from one monotonic clock.
type Pacer struct {
	reported time.Duration
	size     image.Point

	stage    stage
	drawAt   time.Duration
	survey   survey
	grid     grid
	doubtful bool
	trials   int
	covered  int // frames in a row
	flips    flipFollower
	queue    queueDrainer

	// Measuring costs a few frames, so each time it is held off for longer.
	holdOff, heldUntil time.Duration
}

// Follow names the display's period as it is reported, or 0 without vsync, and the window's size.
// A change of either starts the pacer afresh.
func (p *Pacer) Follow(refresh time.Duration, size image.Point) {
	if refresh != p.reported || size != p.size {
		*p = Pacer{reported: refresh, size: size, holdOff: firstHoldOff}
	}
}

// DrawAt is when to read the input and draw the next frame. It may have passed.
func (p *Pacer) DrawAt() time.Duration { return p.drawAt }

// Presented takes the times at which Present was called and at which it returned.
func (p *Pacer) Presented(called, returned time.Duration) {
	if p.reported <= 0 {
		return
	}
	f, fits := frame{p.drawAt, called, returned}, true
	if p.covered = inARow(p.covered, f.wait() > coveredWait); p.covered >= coveredFrames {
		*p = Pacer{reported: p.reported, size: p.size, holdOff: firstHoldOff, covered: p.covered, drawAt: returned}
		return
	}
	switch p.stage {
	case measuring:
		p.measure(f)
		return
	case trying:
		p.try(f)
		return
	case followingFlips:
		p.drawAt, fits = p.flips.next(f)
	case drainingQueue:
		p.drawAt, fits = p.queue.next(f)
	}
	if (!fits || p.doubtful) && returned >= p.heldUntil {
		p.stage, p.survey, p.drawAt = measuring, survey{}, returned
		p.holdOff *= 4
	}
}

// frame is the course of one frame.
type frame struct{ due, called, returned time.Duration }

func (f frame) wait() time.Duration { return f.returned - f.called }

// measure draws without a pause, which fills any queue, so that Present returns at each refresh.
func (p *Pacer) measure(f frame) {
	p.drawAt = f.returned
	if p.survey.add(f) {
		p.grid, p.doubtful = p.survey.grid(p.reported)
		p.stage, p.trials = trying, 0
		p.drawAt = p.grid.flip + deepestQueue*p.grid.period
		p.heldUntil = f.returned + p.holdOff
	}
}

// try draws at the start of a period with the queue empty. Only a renderer that has one can return before the flip.
func (p *Pacer) try(f frame) {
	period := p.grid.period
	if f.wait() < (p.grid.after(f.called)-f.called)/2 {
		p.stage, p.queue = drainingQueue, newQueueDrainer(period, f)
		p.drawAt, _ = p.queue.next(f)
		return
	}
	p.drawAt = p.grid.after(f.returned - period/4)
	p.trials++
	if p.trials == trialFrames {
		p.stage, p.flips = followingFlips, newFlipFollower(grid{p.drawAt, period}, f)
	}
}
