package pacing

import "time"

// queueDrainer paces a renderer whose Present returns at once, and so tells nothing until its queue is full.
// It draws a little slower than the display takes frames. The queue then runs dry and stays so, and a frame waits
// half a period on average. The price is that one refresh in slowerBy repeats a picture.
type queueDrainer struct {
	period    time.Duration
	took      time.Duration // the last frame, from due to returned
	blocked   int           // frames in a row
	sinceRest int           // frames
}

const (
	slowerBy      = 200
	framesPerRest = 120 // at least
)

func newQueueDrainer(period time.Duration, first frame) queueDrainer {
	return queueDrainer{period: period, took: first.returned - first.due, sinceRest: framesPerRest}
}

// next returns when to draw again, and whether the display still behaves as this expects.
func (q *queueDrainer) next(f frame) (drawAt time.Duration, fits bool) {
	const mostBlocked = 20
	took := f.returned - f.due
	// A late frame may take the next one's refresh, and all that follow would queue behind it. So they move too.
	late := max(0, took-q.took-q.period/5)
	drawAt = max(f.due+q.period+q.period/slowerBy+late, f.returned)
	q.took = min(took, q.period)

	q.blocked = inARow(q.blocked, f.wait() > q.period/2)
	q.sinceRest++
	if f.wait() > q.period && q.sinceRest > framesPerRest {
		// The GPU has stalled, and the queue has filled behind it.
		drawAt, q.sinceRest = f.returned+deepestQueue*q.period, 0
	}
	return drawAt, q.blocked <= mostBlocked
}
