package sdlhost

import (
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

// soundDevice is somewhere to send sound. Any of its methods may take long.
type soundDevice interface {
	open(rate int, fill func(samples []int16)) error
	playing() bool
	close()
}

const (
	soundCheckInterval = time.Second
	slowestSoundRetry  = 5 * time.Second
	soundStopPatience  = 500 * time.Millisecond
)

// speaker keeps a sound device open, from a goroutine of its own.
type speaker struct {
	device soundDevice
	log    *slog.Logger
	rate   int
	fill   func(samples []int16)

	claimed    atomic.Bool // by start or by stop, whichever came first
	paused     atomic.Bool
	catchingUp atomic.Bool // fill is not the device's to call
	stopping   sync.Once
	buffers    atomic.Uint32 // that the device has asked for
	wake       chan struct{}
	quit, done chan struct{}
}

func newSpeaker(device soundDevice, log *slog.Logger) *speaker {
	return &speaker{device: device, log: log, wake: make(chan struct{}, 1), quit: make(chan struct{}), done: make(chan struct{})}
}

// start returns the outcome of the first try, and goes on whatever that is.
func (s *speaker) start(rate int, fill func(samples []int16)) error {
	if s.claimed.Swap(true) {
		return errors.New("sound can be started only once, while the window is open")
	}
	s.rate, s.fill = rate, fill
	err := s.open()
	go s.keepOpen(err == nil)
	return err
}

func (s *speaker) open() error {
	return s.device.open(s.rate, func(samples []int16) {
		s.buffers.Add(1)
		if s.catchingUp.Load() {
			clear(samples)
		} else {
			s.fill(samples)
		}
	})
}

func (s *speaker) keepOpen(isOpen bool) {
	defer close(s.done)
	for isOpen || s.reopen() {
		s.watch()
		s.device.close()
		isOpen = false
	}
}

// watch returns when the device has failed or is no longer wanted.
func (s *speaker) watch() {
	const mostStalls = 3 // checks in a row without a buffer; a wireless device may be slow to start
	heard, stalls := s.buffers.Load(), 0
	for !s.paused.Load() && s.sleep(soundCheckInterval) {
		stalls++
		if s.buffers.Load() != heard {
			heard, stalls = s.buffers.Load(), 0
		}
		if stalls == mostStalls || !s.device.playing() {
			s.log.Info("the sound device has failed")
			return
		}
	}
}

// reopen tries until the device opens. It returns false if the speaker is stopped first.
func (s *speaker) reopen() bool {
	s.catchingUp.Store(true)
	defer s.catchingUp.Store(false)
	for wait := soundCheckInterval; s.sleep(wait); wait = min(2*wait, slowestSoundRetry) {
		if !s.paused.Load() && s.open() == nil {
			s.log.Info("the sound device is open")
			s.skipBacklog()
			return true
		}
	}
	return false
}

// skipBacklog plays to nobody the effects that were asked for during the silence, which would else all sound at once.
func (s *speaker) skipBacklog() {
	const seconds = 2
	unheard := make([]int16, audioChannels*audioBuffer)
	for range seconds * s.rate / audioBuffer {
		clear(unheard)
		s.fill(unheard)
	}
}

// sleep ends early on a change of pause, and returns false once the speaker is stopped.
func (s *speaker) sleep(length time.Duration) bool {
	select {
	case <-s.quit:
		return false
	case <-s.wake:
	case <-time.After(length):
	}
	return true
}

// pause has the device closed, or opened again. Even silence costs CPU while it is open. It does not wait.
func (s *speaker) pause(paused bool) {
	if s.paused.Swap(paused) == paused {
		return
	}
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// stop has the device closed, and returns false if that takes too long to wait for.
func (s *speaker) stop() bool {
	if !s.claimed.Swap(true) {
		close(s.done)
	}
	s.stopping.Do(func() { close(s.quit) })
	select {
	case <-s.done:
		return true
	case <-time.After(soundStopPatience):
		return false
	}
}
