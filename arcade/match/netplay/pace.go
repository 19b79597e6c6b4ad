package netplay

import (
	"math"

	"isodrop/engine"
)

// drift keeps two players' frames level in time, whatever their clocks do. Each side sees itself ahead of the other
// by the travel time, so half the difference between the two leads is how far it really is ahead. Both correct it.
type drift struct {
	mine, theirs float64 // leads, in frames
	owed         float64 // frames to drop, or if negative to add
}

// Shares of the speed by which the pace is corrected.
const (
	playingSlew = 0.01
	pausedSlew  = 0.2 // nobody can feel it in a countdown
)

func (d *drift) observe(lead int) { d.mine += (float64(lead) - d.mine) / 16 }

func (d *drift) report() int8 {
	return int8(min(max(math.Round(2*d.mine), math.MinInt8), math.MaxInt8))
}

func (d *drift) hear(report int8) { d.theirs = float64(report) / 2 }

// due returns the frames to play in this tick: one, and now and then none or two.
func (d *drift) due(phase Phase) int {
	ahead, slew := (d.mine-d.theirs)/2, playingSlew
	if phase != Playing && math.Abs(ahead) > 2 {
		slew = pausedSlew
	}
	if math.Abs(ahead) > 1 {
		d.owed += math.Copysign(slew, ahead)
	}
	whole := math.Trunc(d.owed)
	d.owed -= whole
	return 1 - int(whole)
}

// jitterBuffer plays confirmed frames out at one a tick, though they come in bursts. It grows whenever it runs dry,
// and gives back a frame when it has not needed it for a while.
type jitterBuffer struct {
	most  int // frames that it may hold
	spare int // the fewest that it held in this spell
	ticks int // of this spell
}

// The most that the jitter buffers hold. A watcher's frames come in batches, and again in full after a loss.
const (
	playerBuffer  = 10
	watcherBuffer = engine.TicksPerSecond
)

// due returns how many of the frames that wait to show in this tick.
func (j *jitterBuffer) due(waiting int) int {
	const spell = engine.TicksPerSecond
	frames := min(waiting, 1)
	if waiting > j.most {
		frames += 1 + (waiting-j.most)/8
	}
	j.spare = min(j.spare, waiting-frames)
	if j.ticks++; j.ticks == spell {
		if j.spare > 1 {
			frames++
		}
		j.ticks, j.spare = 0, j.most
	}
	return frames
}
