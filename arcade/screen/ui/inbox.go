package ui

import "sync"

// Inbox is how other goroutines hand work to the frame loop. It drops nothing, and neither side waits for the other.
type Inbox struct {
	mutex   sync.Mutex
	waiting []func()
}

// Post may be called from any goroutine.
func (in *Inbox) Post(work func()) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.waiting = append(in.waiting, work)
}

// Run does the work that is waiting, in order.
func (in *Inbox) Run() {
	in.mutex.Lock()
	waiting := in.waiting
	in.waiting = nil
	in.mutex.Unlock()
	for _, work := range waiting {
		work()
	}
}
