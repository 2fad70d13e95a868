package events

import "sync"

// batcher has one caller at a time serve everyone who is waiting. A thousand who come at once then cost a few
// reads or appends, and each is served by work that began after they asked.
type batcher[Request any] struct {
	turn sync.Mutex // held while a batch is served

	mu      sync.Mutex
	filling *batch[Request] // nil if nobody is waiting
}

type batch[Request any] struct {
	requests []Request
	served   chan struct{}
}

// submit returns once the request has been served. The first caller of a batch serves it.
func (q *batcher[Request]) submit(req Request, serve func([]Request)) {
	b, isFirst := q.join(req)
	if !isFirst {
		<-b.served
		return
	}
	defer close(b.served)
	q.turn.Lock()
	defer q.turn.Unlock()
	q.mu.Lock()
	q.filling = nil
	q.mu.Unlock()
	serve(b.requests)
}

func (q *batcher[Request]) join(req Request) (_ *batch[Request], isFirst bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	isFirst = q.filling == nil
	if isFirst {
		q.filling = &batch[Request]{served: make(chan struct{})}
	}
	q.filling.requests = append(q.filling.requests, req)
	return q.filling, isFirst
}
