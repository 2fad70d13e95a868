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
	s.subscriber.pending.add(channel)
	return func() {
		last := remove()
		if last {
			s.subscriber.pending.add(channel)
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

	pending *channelQueue // channels whose subscription run has yet to update

	// Only run uses these.
	conns  map[redis.UniversalClient]*subscriberConn // by server
	connOf map[string]*subscriberConn                // by channel
	broken chan *subscriberConn
}

// subscriberConn is one subscribing connection. After any error it is closed, and its channels go to a
// new one. Its own goroutines do all the talking, so that a hung server holds up no other's channels.
type subscriberConn struct {
	pubsub  *redis.PubSub
	server  redis.UniversalClient
	pending *channelQueue      // channels that send has yet to subscribe to or unsubscribe from
	close   context.CancelFunc // does not wait

	channels int // how many run has given it
}

func startSubscriber(ctx context.Context, client redis.UniversalClient) *subscriber {
	s := &subscriber{
		client:  client,
		pending: newChannelQueue(),
		conns:   map[redis.UniversalClient]*subscriberConn{},
		connOf:  map[string]*subscriberConn{},
		broken:  make(chan *subscriberConn),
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

// run gives each watched channel to a connection. It never waits for Redis.
func (s *subscriber) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case conn := <-s.broken:
			s.replaceConn(ctx, conn)
		case <-s.pending.ready:
			for channel := range s.pending.take() {
				s.update(ctx, channel)
			}
		}
	}
}

// update has a channel subscribed to if it has watchers, and otherwise unsubscribed from.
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
	if !wanted {
		delete(s.connOf, channel)
		conn.channels--
	}
	if conn.channels == 0 {
		delete(s.conns, conn.server)
		conn.close()
		return
	}
	conn.pending.add(channel)
}

// send carries out a connection's pending changes, until the connection is closed.
func (s *subscriber) send(ctx context.Context, conn *subscriberConn) {
	defer conn.pubsub.Close() // listen then reports the connection as broken
	for {
		select {
		case <-conn.pending.ready:
		case <-ctx.Done():
			return
		}
		for channel := range conn.pending.take() {
			if err := s.sendChange(ctx, conn.pubsub, channel); err != nil {
				return
			}
		}
	}
}

func (s *subscriber) sendChange(ctx context.Context, pubsub *redis.PubSub, channel string) error {
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	subscribe, unsubscribe := pubsub.Subscribe, pubsub.Unsubscribe
	if s.cluster != nil {
		subscribe, unsubscribe = pubsub.SSubscribe, pubsub.SUnsubscribe
	}
	if !s.watchers.Has(channel) {
		return unsubscribe(ctx, channel)
	}
	// Subscribing again to the same channel is deliberate: Redis confirms it, and the confirmation
	// tells a new watcher to catch up.
	return subscribe(ctx, channel)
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
		connCtx, closeConn := context.WithCancel(ctx)
		conn := &subscriberConn{pubsub: server.Subscribe(ctx), server: server, pending: newChannelQueue(), close: closeConn}
		s.conns[server] = conn
		s.workers.Go(func() { s.send(connCtx, conn) })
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
			s.pending.add(channel)
		}
	}
}

// listen delivers a connection's messages until it fails or ignores a ping, and then reports it as broken.
func (s *subscriber) listen(ctx context.Context, conn *subscriberConn) {
	awaitingPong := false
	for {
		received, err := conn.pubsub.ReceiveTimeout(ctx, pingInterval)
		if errors.Is(err, os.ErrDeadlineExceeded) && !awaitingPong {
			err = conn.pubsub.Ping(ctx)
			awaitingPong = true
		} else {
			awaitingPong = false
		}
		if err != nil {
			break
		}
		s.deliver(received)
	}
	conn.close()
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
			s.pending.add(m.Channel)
		}
	case *redis.Message:
		if at, err := position(m.Payload); err == nil {
			s.watchers.Wake(m.Channel, at)
		}
	}
}
