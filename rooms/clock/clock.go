// Package clock lets tests replace the passing of time.
package clock

import (
	"slices"
	"sync"
	"time"
)

// Clock tells the time and sets timers. A timer is set for an instant, not for a duration, so that a
// clock that moves while the timer is being set cannot make it late.
type Clock interface {
	Now() time.Time
	// At calls f once t has come, unless cancel is called first. f must not block.
	At(t time.Time, f func()) (cancel func())
}

// Manual is a clock that moves only when told to.
type Manual struct {
	mu      sync.Mutex
	now     time.Time
	pending []*timer
}

type timer struct {
	at time.Time
	f  func()
}

// NewManual returns a clock that stands at start.
func NewManual(start time.Time) *Manual { return &Manual{now: start} }

// Now implements Clock.
func (m *Manual) Now() time.Time {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.now
}

// At implements Clock.
func (m *Manual) At(t time.Time, f func()) func() {
	a := &timer{t, f}
	m.mu.Lock()
	m.pending = append(m.pending, a)
	m.mu.Unlock()
	m.Advance(0) // t may have passed already

	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.pending = slices.DeleteFunc(m.pending, func(b *timer) bool { return a == b })
	}
}

// Advance moves the clock forward, and calls the functions of the timers that are then due before it returns.
func (m *Manual) Advance(d time.Duration) {
	var due []func()
	m.mu.Lock()
	m.now = m.now.Add(d)
	m.pending = slices.DeleteFunc(m.pending, func(a *timer) bool {
		if a.at.After(m.now) {
			return false
		}
		due = append(due, a.f)
		return true
	})
	m.mu.Unlock()
	for _, f := range due {
		f()
	}
}
