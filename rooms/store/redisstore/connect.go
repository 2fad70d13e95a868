package redisstore

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/maintnotifications"
)

// ErrBadURL means that the address is not a Redis URL.
var ErrBadURL = errors.New("not a Redis URL")

// pollInterval is how often Sentinels, or a Cluster, are asked for the masters.
const pollInterval = 500 * time.Millisecond

// connection is a go-redis client, with the goroutines that keep it pointed at the current masters.
type connection struct {
	client redis.UniversalClient
	shards *shards // nil unless it is a Cluster

	open    context.Context // ends at close
	cancel  context.CancelFunc
	workers sync.WaitGroup
}

func (c *connection) close() (err error) {
	c.cancel()
	if c.client != nil {
		err = c.client.Close() // before waiting, so that no goroutine is held by a server that is silent
	}
	c.workers.Wait()
	return err
}

// connect picks the client that the URL, or the server behind it, calls for.
func connect(ctx context.Context, address string) (*connection, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, ErrBadURL // the cause would quote the password
	}
	query, err := url.ParseQuery(u.RawQuery)
	if err != nil {
		return nil, fmt.Errorf("%w (percent-encode any %% or ; in its parameters)", ErrBadURL)
	}
	tlsParams, err := extractTLSSettings(u.Scheme, query)
	if err != nil {
		return nil, err
	}
	u.RawQuery = query.Encode()
	try := func(start func(*connection, context.Context, string, *tlsSettings) error) (*connection, error) {
		c := new(connection)
		c.open, c.cancel = context.WithCancel(context.WithoutCancel(ctx))
		err := start(c, ctx, u.String(), tlsParams)
		if err == nil {
			err = c.client.Ping(ctx).Err()
		}
		if err == nil {
			return c, nil
		}
		_ = c.close()
		if errors.Is(err, ErrBadURL) {
			return nil, err
		}
		return nil, explain(u, tlsParams, err)
	}
	if query.Has("master_name") {
		return try((*connection).startSentinel)
	}
	if query.Has("addr") {
		return try((*connection).startCluster)
	}
	c, err := try((*connection).startSingle)
	// A node of a Cluster refuses the keys that it does not hold, so it is no use alone.
	if err == nil && strings.Contains(c.client.Info(ctx, "cluster").Val(), "cluster_enabled:1") {
		_ = c.close()
		return try((*connection).startCluster)
	}
	return c, err
}

// Each of the three clients below sets ContextTimeoutEnabled, without which go-redis ignores deadlines.

func (c *connection) startSingle(_ context.Context, address string, tlsParams *tlsSettings) error {
	options, err := redis.ParseURL(address)
	if err != nil {
		return badURL(err)
	}
	options.ContextTimeoutEnabled = true
	tlsParams.apply(options.TLSConfig)
	c.client = redis.NewClient(options)
	return nil
}

func (c *connection) startSentinel(ctx context.Context, address string, tlsParams *tlsSettings) error {
	options, err := redis.ParseFailoverURL(address)
	if err != nil {
		return badURL(err)
	}
	if options.RouteByLatency || options.RouteRandomly || options.ReplicaOnly {
		return badURL(errReplicas)
	}
	options.ContextTimeoutEnabled = true
	tlsParams.apply(options.TLSConfig)
	finder := newSentinels(options, newDialer(c.open, options.DialTimeout, options.TLSConfig), &c.workers)
	if err := finder.findMaster(ctx, c.open); err != nil {
		return err
	}
	c.client = redis.NewFailoverClient(options)
	c.client.AddHook(finder)
	c.client.AddHook(failoverRetries{})
	return nil
}

func (c *connection) startCluster(ctx context.Context, address string, tlsParams *tlsSettings) error {
	options, err := redis.ParseClusterURL(address)
	if err != nil {
		return badURL(err)
	}
	if options.RouteByLatency || options.RouteRandomly || options.ReadOnly {
		return badURL(errReplicas)
	}
	options.ContextTimeoutEnabled = true
	tlsParams.apply(options.TLSConfig)
	dialer := newDialer(c.open, options.DialTimeout, options.TLSConfig)
	options.Dialer = dialer.dial
	// Left on "auto", go-redis turns these off during a first handshake. That write races with the
	// handshake of a dedicated connection, such as a listing's, which has another lock.
	options.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	cluster := redis.NewClusterClient(options)
	c.client = cluster
	c.shards = &shards{client: cluster, dialer: dialer, workers: &c.workers}
	cluster.OnNewNode(func(server *redis.Client) { server.AddHook(c.shards) })
	cluster.AddHook(failoverRetries{})
	return c.shards.follow(ctx, c.open)
}

func badURL(cause error) error { return fmt.Errorf("%w (%w)", ErrBadURL, cause) }

var errReplicas = errors.New("reading from replicas would show logs that are behind")
