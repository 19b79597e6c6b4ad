package pacing

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
	"time"
)

const ms = time.Millisecond

func hertz(rate float64) time.Duration { return time.Duration(float64(time.Second) / rate) }

// machine is the model of scripts/tools/fakedisplay.c with a simulated clock, and a frame loop that obeys a pacer.
type machine struct {
	period, reported time.Duration
	queue            int
	gpu, draw        time.Duration
	jitter           time.Duration // the most that is added to each wake-up, drawing and GPU time
	ignoresVSync     bool

	// These happen once, in the next frame.
	cpuStall, gpuStall time.Duration

	pacer          Pacer
	random         *rand.Rand
	now, lastShown time.Duration
}

// newMachine has a display whose rate is reported in whole hertz, as SDL does.
func newMachine(rate float64, queue int, gpu time.Duration) *machine {
	return &machine{
		period: hertz(rate), reported: hertz(float64(int(rate + 0.5))), queue: queue, gpu: gpu, draw: ms / 2,
		random: rand.New(rand.NewPCG(1, 2)), now: 1234 * ms,
	}
}

func (m *machine) String() string {
	return fmt.Sprintf("%.2f Hz reported as %.0f, queue %d, GPU %v, jitter %v", 1/m.period.Seconds(), 1/m.reported.Seconds(), m.queue, m.gpu, m.jitter)
}

// noise is mostly small, as a scheduler's is.
func (m *machine) noise() time.Duration {
	return time.Duration(float64(m.jitter) * m.random.Float64() * m.random.Float64())
}

// frame returns the time from Present to the screen.
func (m *machine) frame() time.Duration {
	m.pacer.Follow(m.reported, image.Pt(640, 480))
	if due := m.pacer.DrawAt(); due > m.now {
		m.now = due + m.noise()
	}
	m.now += m.draw + m.noise() + m.cpuStall
	called := m.now
	shown := called + m.gpu + m.noise() + m.gpuStall
	if !m.ignoresVSync {
		shown = max(shown, m.lastShown+m.period/2)
		shown += m.period - shown%m.period
		if free := shown - time.Duration(m.queue)*m.period; free > m.now {
			m.now = free + m.noise()
		}
	}
	m.lastShown, m.cpuStall, m.gpuStall = shown, 0, 0
	m.pacer.Presented(called, m.now)
	return shown - called
}

// figures describe a stretch of frames.
type figures struct {
	share float64       // frames for each refresh
	lag   time.Duration // from Present to the screen, the mean
}

func (m *machine) run(length time.Duration) figures {
	start, frames, lag := m.now, time.Duration(0), time.Duration(0)
	for ; m.now-start < length; frames++ {
		lag += m.frame()
	}
	return figures{float64(frames*m.period) / float64(m.now-start), lag / frames}
}

// shortLag is what a frame may wait: for the GPU, and with a queue for half a period besides.
func (m *machine) shortLag() time.Duration {
	if m.queue > 0 {
		return m.gpu + m.period/2 + ms + 2*m.jitter
	}
	return max(m.gpu+ms, LeastMargin) + ms + 3*m.jitter
}

func (m *machine) want(t *testing.T, length time.Duration, share float64, lag time.Duration) {
	t.Helper()
	if got := m.run(length); got.share < share || got.share > 1.01 || got.lag > lag {
		t.Errorf("%v: %.3f frames a refresh, %v to the screen; want %.3f and %v", m, got.share, got.lag, share, lag)
	}
}

func (m *machine) wantSteady(t *testing.T) {
	t.Helper()
	m.want(t, time.Minute, 0.985, m.shortLag())
}
