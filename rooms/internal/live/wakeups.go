package live

import (
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// wakeups are the reasons for a turn other than requests.
type wakeups struct {
	alarm         bool   // something has fallen due
	audit         bool   // seats and spectators need checking
	missedEntries bool   // the store may have failed to report some appends
	newestEntry   uint64 // the latest append that the store has reported
}

// alarm is a room's one timer. The zero alarm is not set.
type alarm struct {
	at     int64
	cancel func()
}

func (a *alarm) clear() {
	if a.cancel != nil {
		a.cancel()
	}
	*a = alarm{}
}

// listen arranges to be woken by other nodes' appends, and when something next falls due.
func (r *room) listen() {
	if r.unwatch == nil {
		r.unwatch = r.rooms.Member.Store.Watch(r.log.name, r.onAppend)
	}
	next, anyDue := r.log.state.Due()
	if at, ok := r.audience.progressDue(); ok {
		next = min(next, at)
		anyDue = true
	}
	if next == r.alarm.at {
		return
	}
	r.alarm.clear()
	if anyDue {
		r.alarm.at = next
		r.alarm.cancel = r.rooms.Member.Clock.At(time.UnixMilli(next), r.onAlarm)
	}
}

func (r *room) stopListening() {
	r.alarm.clear()
	if r.unwatch != nil {
		r.unwatch()
		r.unwatch = nil
		r.audited = false
	}
}

func (r *room) onAlarm() { r.wake(func(w *wakeups) { w.alarm = true }) }

// onAppend ignores this node's own appends, which it has already folded.
func (r *room) onAppend(at store.Position) {
	switch {
	case at.Seq == 0:
		r.wake(func(w *wakeups) { w.missedEntries = true })
	case at.Seq > r.appending.Load():
		r.wake(func(w *wakeups) { w.newestEntry = max(w.newestEntry, at.Seq) })
	}
}
