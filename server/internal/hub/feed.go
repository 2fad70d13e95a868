package hub

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/server/internal/failure"
)

// While a crowd joins, the standings change hundreds of times a second. A feed with more followers than
// smallCrowd then waits for pausePerFollower for each of them between two messages. A round's start or end never waits.
const (
	smallCrowd       = 50
	pausePerFollower = 2 * time.Millisecond
)

// feeds are the events that this node's sockets follow, by code.
type feeds struct {
	mu     sync.Mutex
	byCode map[string]*feed
}

// feed tells one event's followers on this node of each change. One goroutine looks at the event for them all.
type feed struct {
	hub  *Hub
	stop context.CancelFunc

	mu        sync.Mutex
	followers map[*follower]struct{}
	latest    event.Snapshot
	told      event.Snapshot // what the followers have been sent
	toldAt    time.Time      // when they were last sent a View
}

// follower is one socket that follows an event.
type follower struct {
	socket *socket
	player string
	serial uint64 // of its first snapshot, which may be newer than what the feed has
}

// follow sends a socket the event, and then its changes until unfollow is called.
func (h *Hub) follow(newcomer *follower, now event.Snapshot) (unfollow func()) {
	code := now.View.Code
	h.feeds.mu.Lock()
	defer h.feeds.mu.Unlock()
	f := h.feeds.byCode[code]
	if f == nil {
		f = h.startFeed(now)
	}
	f.add(newcomer, now)
	return func() {
		h.feeds.mu.Lock()
		defer h.feeds.mu.Unlock()
		if f.remove(newcomer) == 0 {
			h.feeds.end(code, f)
		}
	}
}

// startFeed is called with feeds.mu held, by a socket that is counted as open.
func (h *Hub) startFeed(now event.Snapshot) *feed {
	code := now.View.Code
	ctx, stop := context.WithCancel(h.Stopping)
	f := &feed{hub: h, stop: stop, followers: map[*follower]struct{}{}, latest: now, told: now}
	h.feeds.byCode[code] = f
	h.open.Go(func() {
		err := f.run(ctx, code)
		h.feeds.mu.Lock()
		defer h.feeds.mu.Unlock()
		h.feeds.end(code, f)
		f.dropAll(err) // they connect again, and so start a new feed
	})
	return f
}

func (fs *feeds) end(code string, f *feed) {
	f.stop()
	if fs.byCode[code] == f {
		delete(fs.byCode, code)
	}
}

func (f *feed) run(ctx context.Context, code string) (err error) {
	defer failure.Recover(&err)
	return f.hub.Access.Rooms.Events().Follow(ctx, code, f.tell)
}

func (f *feed) add(newcomer *follower, now event.Snapshot) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.latest.Serial > now.Serial {
		now = f.latest
	}
	newcomer.serial = now.Serial
	f.followers[newcomer] = struct{}{}
	f.send([]*follower{newcomer}, now.View, now.Lanes)
}

func (f *feed) remove(gone *follower) (left int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.followers, gone)
	return len(f.followers)
}

func (f *feed) dropAll(why error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for follower := range f.followers {
		follower.socket.Drop(why)
	}
}

// tell sends whatever is new in a snapshot.
func (f *feed) tell(now event.Snapshot) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.latest = now
	var view *event.View
	var lanes *event.Lanes
	if now.View != f.told.View && !f.viewCanWait(now.View) {
		view = now.View
		f.told.View = view
		f.toldAt = f.hub.Now()
	}
	if !sameLanes(now.Lanes, f.told.Lanes) {
		lanes = now.Lanes
		f.told.Lanes = lanes
	}
	var behind []*follower
	for follower := range f.followers {
		if follower.serial < now.Serial {
			behind = append(behind, follower)
		}
	}
	f.send(behind, view, lanes)
}

func (f *feed) viewCanWait(v *event.View) bool {
	pause := time.Duration(len(f.followers)) * pausePerFollower
	sameStep := v.Phase == f.told.View.Phase && v.Round == f.told.View.Round
	return sameStep && len(f.followers) > smallCrowd && f.hub.Now().Before(f.toldAt.Add(pause))
}

// sameLanes ignores the clock, which clients run by themselves.
func sameLanes(a, b *event.Lanes) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Round == b.Round && slices.Equal(a.Racers, b.Racers)
}

// send leaves out a view or lanes that are nil.
func (f *feed) send(to []*follower, view *event.View, lanes *event.Lanes) {
	if view != nil {
		message := encodeEvent(view, f.hub.Build)
		for _, follower := range to {
			follower.socket.enqueue(message(follower.player))
		}
	}
	if lanes != nil {
		message := encodeLanes(lanes)
		for _, follower := range to {
			follower.socket.enqueue(message(follower.player))
		}
	}
}
