package redisstore

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/redis/go-redis/v9"
)

// ErrBadURL means that the address is not a Redis URL.
var ErrBadURL = errors.New("not a Redis URL")

// connect picks the client that the URL, or the server behind it, calls for.
func connect(ctx context.Context, address string) (redis.UniversalClient, error) {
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
	try := func(open func(string, *tlsSettings) (redis.UniversalClient, error)) (redis.UniversalClient, error) {
		client, err := open(u.String(), tlsParams)
		if err != nil {
			return nil, fmt.Errorf("%w (%w)", ErrBadURL, err)
		}
		if err := client.Ping(ctx).Err(); err != nil {
			client.Close()
			return nil, explain(u, tlsParams, err)
		}
		return client, nil
	}
	if query.Has("master_name") {
		return try(sentinel)
	}
	if query.Has("addr") {
		return try(cluster)
	}
	client, err := try(single)
	// A node of a Cluster refuses the keys that it does not hold, so it is no use alone.
	if err == nil && strings.Contains(client.Info(ctx, "cluster").Val(), "cluster_enabled:1") {
		client.Close()
		return try(cluster)
	}
	return client, err
}

// Each of the three clients below sets ContextTimeoutEnabled, without which go-redis ignores deadlines.

func single(address string, tlsParams *tlsSettings) (redis.UniversalClient, error) {
	options, err := redis.ParseURL(address)
	if err != nil {
		return nil, err
	}
	options.ContextTimeoutEnabled = true
	tlsParams.apply(options.TLSConfig)
	return redis.NewClient(options), nil
}

func sentinel(address string, tlsParams *tlsSettings) (redis.UniversalClient, error) {
	options, err := redis.ParseFailoverURL(address)
	if err != nil {
		return nil, err
	}
	if options.RouteByLatency || options.RouteRandomly || options.ReplicaOnly {
		return nil, errReplicas
	}
	options.ContextTimeoutEnabled = true
	tlsParams.apply(options.TLSConfig)
	return redis.NewFailoverClient(options), nil
}

func cluster(address string, tlsParams *tlsSettings) (redis.UniversalClient, error) {
	options, err := redis.ParseClusterURL(address)
	if err != nil {
		return nil, err
	}
	if options.RouteByLatency || options.RouteRandomly || options.ReadOnly {
		return nil, errReplicas
	}
	options.ContextTimeoutEnabled = true
	tlsParams.apply(options.TLSConfig)
	return redis.NewClusterClient(options), nil
}

var errReplicas = errors.New("reading from replicas would show logs that are behind")
