package pacing

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"
)

// eachMachine covers every rate, queue and GPU that can keep up with its display.
func eachMachine(test func(m *machine)) {
	for _, rate := range []float64{59.94, 60, 75, 144} {
		for queue := range deepestQueue + 1 {
			for _, gpu := range []time.Duration{ms, 4 * ms, 7 * ms, 11 * ms} {
				if gpu+2*ms < hertz(rate) {
					test(newMachine(rate, queue, gpu))
				}
			}
		}
	}
}

func TestEveryDisplayGetsItsRateAtAShortLag(t *testing.T) {
	eachMachine(func(m *machine) {
		m.run(time.Second)
		m.want(t, 2*time.Second, 0.95, m.gpu+m.period+ms)
		m.wantSteady(t)
	})
}

func TestJitterCostsNoMoreLagThanItsSize(t *testing.T) {
	for seed := range uint64(10) {
		eachMachine(func(m *machine) {
			m.random, m.jitter = rand.New(rand.NewPCG(seed, 0)), m.period/16
			m.run(5 * time.Second)
			m.want(t, time.Minute, 0.975, m.shortLag())
		})
	}
}

func TestAWronglyReportedRateIsMeasured(t *testing.T) {
	for _, rates := range [][2]float64{{59.94, 59}, {60, 75}, {75, 60}, {144, 60}, {60, 144}, {60, 120}, {50, 60}} {
		for queue := range deepestQueue + 1 {
			m := newMachine(rates[0], queue, ms)
			m.reported, m.jitter = hertz(rates[1]), ms/4
			m.run(15 * time.Second)
			m.wantSteady(t)
		}
	}
}

func TestAStalledGameLeavesNoFramesQueued(t *testing.T) {
	eachMachine(func(m *machine) {
		m.run(10 * time.Second)
		for _, stall := range []time.Duration{10 * ms, 30 * ms, 100 * ms, time.Hour} {
			m.cpuStall = stall
			m.frame()
			m.want(t, time.Second, 0.95, m.gpu+m.period*5/4)
		}
		m.wantSteady(t)
	})
}

func TestAQueueThatFilledBehindAStalledGPUIsEmptied(t *testing.T) {
	// A short stall never blocks Present, so only the slower rate can work it off.
	for stall, within := range map[time.Duration]time.Duration{35 * ms: 8 * time.Second, 200 * ms: 400 * ms} {
		eachMachine(func(m *machine) {
			m.run(10 * time.Second)
			m.gpuStall = stall
			m.run(within)
			m.want(t, time.Second, 0.95, m.gpu+m.period*5/4)
			m.wantSteady(t)
		})
	}
}

func TestASlowGPUIsGivenItsTimeAndSeldomTriedWithLess(t *testing.T) {
	m := newMachine(60, 0, 7*ms)
	m.run(time.Second)
	m.want(t, 10*time.Minute, 0.999, 8*ms)
}

func TestTheMarginShrinksWhenTheGPUHasLessToDo(t *testing.T) {
	m := newMachine(60, 0, 11*ms)
	m.run(time.Minute)
	m.gpu = ms
	m.run(2 * time.Minute)
	m.wantSteady(t)
}

func TestLoneHiccupsDoNotWidenTheMargin(t *testing.T) {
	m := newMachine(60, 0, ms)
	for range 30 {
		m.run(10 * time.Second)
		m.gpuStall = 20 * ms
	}
	m.want(t, 5*time.Second, 0.99, LeastMargin+ms)
}

func TestADisplayThatChangesUnannouncedIsMeasuredAgain(t *testing.T) {
	for name, test := range map[string]struct {
		queue  int
		change func(*machine)
	}{
		"a queue appears":           {0, func(m *machine) { m.queue = 3 }},
		"the queue goes":            {3, func(m *machine) { m.queue = 0 }},
		"faster, with no queue":     {0, func(m *machine) { m.period = hertz(144) }},
		"slower, with no queue":     {0, func(m *machine) { m.period = hertz(50) }},
		"slower, behind the queue":  {3, func(m *machine) { m.period = hertz(50) }},
		"a little slower behind it": {3, func(m *machine) { m.period = hertz(59) }},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(60, test.queue, ms)
			m.run(10 * time.Second)
			test.change(m)
			m.run(10 * time.Second)
			m.wantSteady(t)
		})
	}
}

func TestAWindowThatWasCoveredIsAtOnceAsQuickAsBefore(t *testing.T) {
	for _, rate := range []float64{1, 10, 20} {
		for _, covered := range []time.Duration{2 * time.Second, 10 * time.Second, 5 * time.Minute} {
			eachMachine(func(m *machine) {
				m.run(10 * time.Second)
				usual := m.period
				m.period = hertz(rate)
				m.run(covered)
				m.period, m.lastShown = usual, m.now
				m.run(time.Second)
				m.want(t, 2*time.Second, 0.95, m.gpu+m.period+ms)
				m.wantSteady(t)
			})
		}
	}
}

func TestALoadAtTheStartDoesNotHalveTheRateForGood(t *testing.T) {
	m := newMachine(60, 0, 20*ms)
	m.run(time.Second)
	m.gpu = ms
	m.run(5 * time.Second)
	m.wantSteady(t)
}

func TestAMeasurementThatALoadSpoiltIsMadeAgain(t *testing.T) {
	m := newMachine(144, 3, ms)
	m.reported, m.jitter = hertz(60), 12*ms
	m.run(time.Second)
	m.jitter = 0
	m.run(5 * time.Second)
	m.wantSteady(t)
}

func TestVSyncThatNeverWaitsIsHeldToTheReportedRate(t *testing.T) {
	m := newMachine(60, 0, ms)
	m.ignoresVSync = true
	m.run(time.Second)
	m.wantSteady(t)
}

func TestAnotherSizeStartsAfresh(t *testing.T) {
	m := newMachine(60, 0, 7*ms)
	m.run(time.Second)
	if m.pacer.Follow(m.reported, image.Pt(800, 600)); m.pacer.DrawAt() > m.now {
		t.Error("the first frame of a new size was put off")
	}
}

func TestPacingAllocatesNothing(t *testing.T) {
	m := newMachine(60, 3, ms)
	allocations := testing.AllocsPerRun(3, func() {
		m.pacer = Pacer{}
		m.run(time.Second)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
