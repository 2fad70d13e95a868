package events

import "sync"

// turns has one caller at a time serve everyone who is waiting. A thousand who come at once then cost a few
// reads or appends, and each is served by work that began after they asked.
type turns[Request any] struct {
	turn sync.Mutex // held while a batch is served

	mu      sync.Mutex
	filling *batch[Request] // nil if nobody is waiting
}

type batch[Request any] struct {
	requests []Request
	served   chan struct{}
}

// submit returns once the request has been served. The first caller of a batch serves it.
func (t *turns[Request]) submit(req Request, serve func([]Request)) {
	b, isFirst := t.join(req)
	if !isFirst {
		<-b.served
		return
	}
	defer close(b.served)
	t.turn.Lock()
	defer t.turn.Unlock()
	t.mu.Lock()
	t.filling = nil
	t.mu.Unlock()
	serve(b.requests)
}

func (t *turns[Request]) join(req Request) (_ *batch[Request], isFirst bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	isFirst = t.filling == nil
	if isFirst {
		t.filling = &batch[Request]{served: make(chan struct{})}
	}
	t.filling.requests = append(t.filling.requests, req)
	return t.filling, isFirst
}
