package view

import (
	"image"
	"math"
	"testing"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// The measure is the WCAG's, of general and of red flashes. A flash is a pair of opposing changes. Over three in a second
// are a hazard if they cover a quarter of any area that is a third of the screen each way.
const (
	meterWide, meterHigh, meterPitch = 120, 66, 4 // samples, and the pixels between them
	mostChanges, hazardousShare      = 6, 0.25
)

var meteredSize = image.Pt(480, 270)

// swings follows one quantity at one sample.
type swings struct {
	extreme float64
	way     int // 1 is up, -1 is down
	frames  [mostChanges + 1]int
	count   int
}

func (s *swings) add(level, least float64, frame int) {
	change := level - s.extreme
	switch {
	case change*float64(s.way) > 0:
		s.extreme = level
	case math.Abs(change) >= least:
		s.extreme, s.way = level, int(math.Copysign(1, change))
		s.frames[s.count%len(s.frames)] = frame
		s.count++
	}
}

func (s *swings) tooMany(frame int) bool {
	return s.count > mostChanges && frame-s.frames[s.count%len(s.frames)] < engine.TicksPerSecond
}

type flashMeter struct {
	frame      int
	last       [meterWide * meterHigh]uint32
	light, red [meterWide * meterHigh]swings
	worst      float64 // share of an area
}

func (m *flashMeter) measure(pixels []uint32, _ []image.Rectangle) {
	const blocks, across, down = 6, meterWide / 6, meterHigh / 6 // an area is two blocks each way
	var flashing [blocks][blocks]float64
	for i := range m.last {
		x, y := i%meterWide, i/meterWide
		// The samples must not line up with the grid of cubes.
		if pixel := pixels[(y*meterPitch+x%meterPitch)*meteredSize.X+x*meterPitch+y%meterPitch]; pixel != m.last[i] {
			r, g, b := canvas.Color(pixel).Light()
			red := 0.0
			if r >= 0.8*(r+g+b) {
				red = 320 * (r - g - b)
			}
			m.last[i] = pixel
			m.light[i].add(0.2126*r+0.7152*g+0.0722*b, 0.1, m.frame)
			m.red[i].add(red, 20, m.frame)
		}
		if m.light[i].tooMany(m.frame) || m.red[i].tooMany(m.frame) {
			flashing[x/across][y/down]++
		}
	}
	for x := range blocks - 1 {
		for y := range blocks - 1 {
			m.worst = max(m.worst, (flashing[x][y]+flashing[x+1][y]+flashing[x][y+1]+flashing[x+1][y+1])/(4*across*down))
		}
	}
	m.frame++
}

func TestTheFlashMeterTellsFourFlashesASecondFromThree(t *testing.T) {
	for _, c := range []struct {
		color  canvas.Color
		period int
		hazard bool
	}{{canvas.White, 20, false}, {canvas.White, 14, true}, {0xff900000, 14, true}, {0xff303030, 4, false}} {
		var meter flashMeter
		pixels := make([]uint32, meteredSize.X*meteredSize.Y)
		for frame := range 90 {
			for i := range pixels[:len(pixels)/6] {
				pixels[i] = uint32([...]canvas.Color{canvas.Black, c.color}[2*frame/c.period%2])
			}
			meter.measure(pixels, nil)
		}
		if meter.worst > hazardousShare != c.hazard {
			t.Errorf("%x every %d frames covers %.2f", c.color, c.period, meter.worst)
		}
	}
}

// busiest returns the four seconds that have most of some events.
func busiest(t *testing.T, steps []step, counts func(*engine.Event) bool) []step {
	const span = 4 * engine.TicksPerSecond
	sums, best := make([]int, len(steps)+1), span
	for i := range steps {
		sums[i+1] = sums[i]
		for j := range steps[i].events {
			if counts(&steps[i].events[j]) {
				sums[i+1]++
			}
		}
	}
	for end := span; end <= len(steps); end++ {
		if sums[end]-sums[end-span] > sums[best]-sums[best-span] {
			best = end
		}
	}
	if sums[best] == sums[best-span] {
		t.Fatal("the match never has what is looked for")
	}
	return steps[best-span : min(best+2*engine.TicksPerSecond, len(steps))]
}

func TestNothingFlashesMoreThanThreeTimesASecond(t *testing.T) {
	rules := engine.Modern().ForMode(engine.Frenzy)
	rules.Contest.Ticks = 25 * engine.TicksPerSecond
	frenzy := recordMatch(crowdSetup(rules, 4, engine.Teams{}), []int{4, 4, 5, 4}, 5, 40*engine.TicksPerSecond)
	kind := func(k engine.EventKind) func(*engine.Event) bool {
		return func(e *engine.Event) bool { return e.Kind == k }
	}
	quad := func(e *engine.Event) bool { return e.Kind == engine.EventLock && e.Clear.Lines == 4 }
	for name, steps := range map[string][]step{
		"items on four boards": busiest(t, frenzy, kind(engine.EventItem)), "quads on four boards": busiest(t, frenzy, quad),
		"the finish of four": busiest(t, frenzy, kind(engine.EventRound)), "teams' attacks": busiest(t, teamRound(), kind(engine.EventAttack)),
		"a strike": busiest(t, wonFight(), kind(engine.EventStrike)), "a boss's fall": busiest(t, wonFight(), kind(engine.EventRound)),
		"a duel's knock-out": busiest(t, fastRound(), kind(engine.EventRound)),
	} {
		v, last, meter := New(meteredSize, defaultStyle()), &steps[len(steps)-1].match, new(flashMeter)
		page := playPage(last, fourPlayers)
		if last.HasBoss() {
			page = fightPage(last, "Al")
		}
		for i := range steps {
			meter.measure(showStep(v, page, &steps[i]))
		}
		for after := time.Duration(0); last.Stage != engine.Playing && after < 3*time.Second; after += tick {
			meter.measure(frame(v, v.clock.Now+tick, func(v *View) { v.Play(page) }))
		}
		if t.Logf("%s: %.1f%% of the worst area", name, 100*meter.worst); meter.worst > hazardousShare {
			t.Errorf("%s flashes", name)
		}
	}
}

func TestNoPageFlashes(t *testing.T) {
	for _, s := range scenes("Al") {
		if s.name != "call" && s.name != "party-ceremony" && s.name != "results" {
			continue
		}
		v, meter := New(meteredSize, defaultStyle()), new(flashMeter)
		for range 2 * engine.TicksPerSecond {
			meter.measure(frame(v, v.clock.Now+tick, s.draw))
		}
		if meter.worst > hazardousShare {
			t.Errorf("%s flashes", s.name)
		}
	}
}
