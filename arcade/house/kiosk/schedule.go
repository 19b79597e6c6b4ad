package kiosk

import (
	"os"
	"sync/atomic"
	"time"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/hours"
	"isodrop/engine/plainfile"
)

// A clock outside these years is taken to be wrong, as after a flat battery.
const firstYear, lastYear = 2026, 2079

// longestClosure is more than any hours can keep a cabinet closed, in seconds. Only a clock that is stuck gets there.
const longestClosure = 8 * 24 * 3600

// period is what the hours say of a moment.
type period uint8

const (
	usualPrice period = iota
	freeHour
	afterHours
)

// schedule follows the opening hours and the free ones. Under a wrong clock the cabinet is open, at its price.
type schedule struct {
	now        func() time.Time
	open, free hours.Week // no opening hours is always open

	period     period
	wrongClock bool // and there are hours that it would spoil
	keptOpen   bool // by the operator, until the hours next open it
	closedFor  int  // seconds, counted without the clock
}

func (s *schedule) configure(cfg *config.Kiosk) {
	s.open, s.free = weekOf(cfg.Hours), weekOf(cfg.FreeHours)
	s.follow(0)
}

func weekOf(setting string) hours.Week {
	week, _ := hours.Parse(setting) // only the words for no hours fail here
	return week
}

// follow reads the clock after so many seconds, and reports whether anything has changed.
func (s *schedule) follow(seconds int) bool {
	now, was, wasWrong := s.now(), s.period, s.wrongClock
	closed := s.open != nil && !s.open.Covers(now)
	if s.closedFor += seconds; !closed {
		s.closedFor, s.keptOpen = 0, false
	}
	s.wrongClock = len(s.open)+len(s.free) > 0 && (now.Year() < firstYear || now.Year() > lastYear || s.closedFor > longestClosure)
	switch {
	case s.wrongClock:
		s.period = usualPrice
	case closed && !s.keptOpen:
		s.period = afterHours
	case s.free.Covers(now):
		s.period = freeHour
	default:
		s.period = usualPrice
	}
	return s.period != was || s.wrongClock != wasWrong
}

func (s *schedule) closed() bool { return s.period == afterHours }

// systemZone follows the machine's time zone, which Go itself reads only once.
type systemZone struct {
	latest atomic.Pointer[time.Location]
}

func (z *systemZone) now() time.Time {
	if zone := z.latest.Load(); zone != nil {
		return time.Now().In(zone)
	}
	return time.Now()
}

// read waits for the disk.
func (z *systemZone) read(path string) {
	if _, chosen := os.LookupEnv("TZ"); chosen {
		return
	}
	data, _ := plainfile.Read(path, 1) // on a system without it, the zone stays as it is
	if zone, err := time.LoadLocationFromTZData(path, data); err == nil {
		z.latest.Store(zone)
	}
}
