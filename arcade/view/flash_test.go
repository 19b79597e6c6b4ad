package view

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// The measure is the WCAG's, of general and of red flashes. A flash is a pair of opposing changes that a quarter of an
// area goes through at the same time, and an area is a third of the screen each way. Over three in a second are a hazard.
const (
	meterWide, meterHigh, meterPitch = 120, 66, 4 // samples, and the pixels between them
	meterBlocks                      = 6          // each way; an area is two by two of them
	sameTime                         = 4          // frames
)

var meteredSize = image.Pt(480, 270)

// swing follows a level at one sample.
type swing struct {
	extreme float64
	rising  bool
}

// turns reports whether the level has just gone far enough the other way.
func (s *swing) turns(level, least float64) bool {
	if level > s.extreme == s.rising {
		s.extreme = level
	} else if math.Abs(level-s.extreme) >= least {
		s.extreme, s.rising = level, !s.rising
		return true
	}
	return false
}

// flashes follows one quantity over the screen.
type flashes struct {
	samples [meterWide * meterHigh]swing
	turned  []map[bool]*[meterBlocks][meterBlocks]int // samples, by frame and by whether they rose
}

func (f *flashes) add(i int, level, least float64) {
	if s := &f.samples[i]; s.turns(level, least) {
		f.turned[len(f.turned)-1][s.rising][i%meterWide*meterBlocks/meterWide][i/meterWide*meterBlocks/meterHigh]++
	}
}

// most returns the flashes in the worst second of the worst area.
func (f *flashes) most() (most float64) {
	const quarter = meterWide * meterHigh / 9 / 4
	for area := range (meterBlocks - 1) * (meterBlocks - 1) {
		x, y, rising := area%(meterBlocks-1), area/(meterBlocks-1), false
		last, changes := 0, []int(nil) // frames
		for frame := range f.turned {
			samples := 0
			for _, turned := range f.turned[min(max(frame-sameTime, last), frame)+1 : frame+1] {
				blocks := turned[!rising]
				samples += blocks[x][y] + blocks[x+1][y] + blocks[x][y+1] + blocks[x+1][y+1]
			}
			if samples > quarter {
				rising, last, changes = !rising, frame, append(slices.DeleteFunc(changes, func(at int) bool { return at <= frame-engine.TicksPerSecond }), frame)
				most = max(most, float64(len(changes))/2)
			}
		}
	}
	return most
}

type flashMeter struct {
	last       [meterWide * meterHigh]uint32
	light, red flashes
}

func (m *flashMeter) measure(pixels []uint32, _ []image.Rectangle) {
	for _, f := range []*flashes{&m.light, &m.red} {
		f.turned = append(f.turned, map[bool]*[meterBlocks][meterBlocks]int{false: {}, true: {}})
	}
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
			m.light.add(i, 0.2126*r+0.7152*g+0.0722*b, 0.1)
			m.red.add(i, red, 20)
		}
	}
}

func (m *flashMeter) most() float64 { return max(m.light.most(), m.red.most()) }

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
		if meter.most() > 3 != c.hazard {
			t.Errorf("%x every %d frames counts as %v", c.color, c.period, meter.most())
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
	brightest := fightSetup(2, 1)
	brightest.Boss.Health = 90
	pip := recordMatch(brightest, []int{4, 4, 2}, 4, 40*engine.TicksPerSecond)
	kind := func(k engine.EventKind) func(*engine.Event) bool {
		return func(e *engine.Event) bool { return e.Kind == k }
	}
	quad := func(e *engine.Event) bool { return e.Kind == engine.EventLock && e.Clear.Lines == 4 }
	for name, steps := range map[string][]step{
		"items on four boards": busiest(t, frenzy, kind(engine.EventItem)), "quads on four boards": busiest(t, frenzy, quad),
		"the finish of four": busiest(t, frenzy, kind(engine.EventRound)), "teams' attacks": busiest(t, teamRound(), kind(engine.EventAttack)),
		"a strike": busiest(t, wonFight(), kind(engine.EventStrike)), "a boss's fall": busiest(t, pip, kind(engine.EventRound)),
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
		if t.Logf("%s: %v flashes in the worst second", name, meter.most()); meter.most() > 3 {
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
		if meter.most() > 3 {
			t.Errorf("%s flashes", s.name)
		}
	}
}
