package redisstore

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/internal/watch"
)

const (
	// pingInterval is how long a subscriber's connection may be silent before it is pinged. After as long
	// again it is replaced. go-redis's own check sends pings but does not wait for their answers.
	pingInterval   = 2 * time.Second
	reconnectDelay = 100 * time.Millisecond
)

// Watch subscribes to the channel named like the log's key. It never waits for Redis.
func (s *redisStore) Watch(log string, wake func(store.Position)) func() {
	channel := keyOf("log", log)
	remove := s.subscriber.watchers.Add(channel, wake)
	s.subscriber.markPending(channel)
	return func() {
		if remove() {
			s.subscriber.markPending(channel)
		}
	}
}

// subscriber keeps the subscriptions in step with the watchers. A Cluster would copy an ordinary
// message to all its servers, so there it uses shard channels, on one connection for each shard.
type subscriber struct {
	client   redis.UniversalClient
	cluster  *redis.ClusterClient // the same client, or nil
	watchers watch.Set
	workers  sync.WaitGroup

	mu      sync.Mutex
	pending map[string]bool // channels whose subscription run has yet to update
	changed chan struct{}

	// Only run uses these.
	conns  map[redis.UniversalClient]*subscriberConn // by server
	connOf map[string]*subscriberConn                // by channel
	broken chan *subscriberConn
}

// subscriberConn is one subscribing connection. After any error it is closed, and its channels go to a new one.
type subscriberConn struct {
	*redis.PubSub
	server   redis.UniversalClient
	channels int // how many are subscribed on it
}

func startSubscriber(ctx context.Context, client redis.UniversalClient) *subscriber {
	s := &subscriber{
		client: client, pending: map[string]bool{}, changed: make(chan struct{}, 1),
		conns: map[redis.UniversalClient]*subscriberConn{}, connOf: map[string]*subscriberConn{}, broken: make(chan *subscriberConn),
	}
	s.cluster, _ = client.(*redis.ClusterClient)
	s.workers.Go(func() { s.run(ctx) })
	return s
}

func (s *subscriber) publishCommand() string {
	if s.cluster != nil {
		return "SPUBLISH"
	}
	return "PUBLISH"
}

// markPending asks run to update a channel's subscription, and does not wait.
func (s *subscriber) markPending(channel string) {
	s.mu.Lock()
	s.pending[channel] = true
	s.mu.Unlock()
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

func (s *subscriber) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case conn := <-s.broken:
			s.replaceConn(ctx, conn)
		case <-s.changed:
			s.mu.Lock()
			channels := s.pending
			s.pending = map[string]bool{}
			s.mu.Unlock()
			for channel := range channels {
				s.update(ctx, channel)
			}
		}
	}
}

// update subscribes to a channel if it has watchers, and otherwise unsubscribes.
func (s *subscriber) update(ctx context.Context, channel string) {
	conn, wanted := s.connOf[channel], s.watchers.Has(channel)
	if conn == nil && !wanted {
		return
	}
	if conn == nil {
		conn = s.connFor(ctx, channel)
		s.connOf[channel] = conn
		conn.channels++
	}
	subscribe, unsubscribe := conn.Subscribe, conn.Unsubscribe
	if s.cluster != nil {
		subscribe, unsubscribe = conn.SSubscribe, conn.SUnsubscribe
	}
	// Subscribing again to the same channel is deliberate: Redis confirms it, and the confirmation
	// tells a new watcher to catch up.
	change := subscribe
	if !wanted {
		change = unsubscribe
		delete(s.connOf, channel)
		conn.channels--
		if conn.channels == 0 {
			delete(s.conns, conn.server)
			_ = conn.Close()
			return
		}
	}
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	if change(ctx, channel) != nil {
		_ = conn.Close() // listen then reports the connection as broken
	}
}

// connFor returns the connection to the server that holds a channel, opening one if there is none.
func (s *subscriber) connFor(ctx context.Context, channel string) *subscriberConn {
	server := s.client
	if s.cluster != nil {
		// If no master is known, any server will do: its refusal breaks the connection, and the channel is tried again.
		if master, err := s.cluster.MasterForKey(ctx, channel); err == nil {
			server = master
		}
	}
	if s.conns[server] == nil {
		conn := &subscriberConn{PubSub: server.Subscribe(ctx), server: server}
		s.conns[server] = conn
		s.workers.Go(func() { s.listen(ctx, conn) })
	}
	return s.conns[server]
}

// replaceConn drops a broken connection, and has its channels subscribed again on a new one.
func (s *subscriber) replaceConn(ctx context.Context, conn *subscriberConn) {
	if conn.channels == 0 { // update closed it, because its last channel was unsubscribed
		return
	}
	delete(s.conns, conn.server)
	if s.cluster != nil {
		s.cluster.ReloadState(ctx)
	}
	for channel, other := range s.connOf {
		if other == conn {
			delete(s.connOf, channel)
			s.markPending(channel)
		}
	}
}

// listen delivers a connection's messages until it fails or ignores a ping, and then reports it as broken.
func (s *subscriber) listen(ctx context.Context, conn *subscriberConn) {
	stop := context.AfterFunc(ctx, func() { _ = conn.Close() })
	awaitingPong := false
	for {
		received, err := conn.ReceiveTimeout(ctx, pingInterval)
		if errors.Is(err, os.ErrDeadlineExceeded) && !awaitingPong {
			err = conn.Ping(ctx)
			awaitingPong = true
		} else {
			awaitingPong = false
		}
		if err != nil {
			break
		}
		s.deliver(received)
	}
	stop()
	_ = conn.Close()
	select {
	case <-time.After(reconnectDelay):
	case <-ctx.Done():
	}
	select {
	case s.broken <- conn:
	case <-ctx.Done():
	}
}

func (s *subscriber) deliver(received any) {
	switch m := received.(type) {
	case *redis.Subscription:
		if m.Kind == "subscribe" || m.Kind == "ssubscribe" {
			s.watchers.Wake(m.Channel, store.Position{})
		} else if s.watchers.Has(m.Channel) { // unsubscribed while watched: its slot moved, or a new watcher came
			s.markPending(m.Channel)
		}
	case *redis.Message:
		if at, err := position(m.Payload); err == nil {
			s.watchers.Wake(m.Channel, at)
		}
	}
}
