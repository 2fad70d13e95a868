package redisstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
)

// epochMemory is how long an answer outranks those of an earlier epoch. It is not for ever, because
// Sentinels that are set up anew count epochs from zero again.
const epochMemory = 10 * time.Second

// sentinels keeps track of the master by asking every Sentinel, each on a goroutine of its own. go-redis
// relies on one Sentinel at a time, and waits out several timeouts if that one hangs with the master.
//
// It is a go-redis hook, which sends every new connection to the current master (sentinel_dial.go).
type sentinels struct {
	noHooks
	options *redis.FailoverOptions
	dialer  *dialer
	workers *sync.WaitGroup

	mu          sync.Mutex
	polled      map[string]bool // the Sentinels that have a goroutine, by address
	current     sentinelAnswer
	confirmedAt time.Time
	answered    chan struct{} // closed and replaced whenever an answer is adopted
	wasDown     string        // the master's address, if a dial has failed since a Sentinel last vouched for it
}

// sentinelAnswer is what one Sentinel believes.
type sentinelAnswer struct {
	master    string
	epoch     int64    // grows with every failover
	sentinels []string // itself, and the others that it knows
	askedAt   time.Time
}

func newSentinels(options *redis.FailoverOptions, d *dialer, workers *sync.WaitGroup) *sentinels {
	return &sentinels{options: options, dialer: d, workers: workers, polled: map[string]bool{}, answered: make(chan struct{})}
}

// findMaster starts to poll the Sentinels of the URL until open ends. It returns when one of them has
// named the master, or all have failed.
func (s *sentinels) findMaster(ctx, open context.Context) error {
	seeds := slices.Compact(slices.Sorted(slices.Values(s.options.SentinelAddrs)))
	firstResults := make(chan error, len(seeds))
	s.mu.Lock()
	for _, addr := range seeds {
		s.startPolling(open, addr, firstResults)
	}
	s.mu.Unlock()
	var failures []error
	for range seeds {
		select {
		case err := <-firstResults:
			if err == nil {
				return nil
			}
			failures = append(failures, err)
		case <-ctx.Done():
			return fmt.Errorf("no Sentinel names the master: %w", errors.Join(append(failures, ctx.Err())...))
		}
	}
	return fmt.Errorf("no Sentinel names the master: %w", errors.Join(failures...))
}

// startPolling needs s.mu. The result of the first question goes to firstResult, unless that is nil.
func (s *sentinels) startPolling(open context.Context, addr string, firstResult chan<- error) {
	s.polled[addr] = true
	s.workers.Go(func() {
		client := s.newClient(open, addr)
		defer client.Close()
		ticks := time.Tick(pollInterval)
		for {
			err := s.ask(open, addr, client)
			if firstResult != nil {
				firstResult <- err
				firstResult = nil
			}
			if err != nil {
				forgotten := s.forgetIfUnlisted(addr)
				if forgotten {
					return
				}
			}
			select {
			case <-ticks:
			case <-open.Done():
				return
			}
		}
	})
}

func (s *sentinels) newClient(open context.Context, addr string) *redis.SentinelClient {
	o := s.options
	return redis.NewSentinelClient(&redis.Options{
		Addr:                  addr,
		Dialer:                newDialer(open, o.DialTimeout, o.TLSConfig).dial, // so that closing the store cuts a wait short
		ClientName:            o.ClientName,
		Username:              o.SentinelUsername,
		Password:              o.SentinelPassword,
		AuthEmptyPassword:     o.SentinelAuthEmptyPassword,
		DialTimeout:           o.DialTimeout,
		DialerRetries:         o.DialerRetries,
		MaxRetries:            o.MaxRetries,
		ReadTimeout:           o.ReadTimeout,
		WriteTimeout:          o.WriteTimeout,
		DisableIdentity:       o.DisableIdentity,
		ContextTimeoutEnabled: true,
	})
}

// ask gets a Sentinel's answer, and considers it.
func (s *sentinels) ask(open context.Context, addr string, client *redis.SentinelClient) error {
	ctx, cancel := context.WithTimeout(open, backgroundTimeout)
	defer cancel()
	name := s.options.MasterName
	// The epoch is read first, so that a failover in between cannot give the old master the new epoch.
	// A user who may ask only for the address gets epoch 0 and no peers.
	details, err := client.Master(ctx, name).Result()
	if err != nil && !isRefusal(err) {
		return err
	}
	answer := sentinelAnswer{sentinels: []string{addr}}
	answer.epoch, _ = strconv.ParseInt(details["config-epoch"], 10, 64)
	for _, peer := range client.Sentinels(ctx, name).Val() {
		answer.sentinels = append(answer.sentinels, net.JoinHostPort(peer["ip"], peer["port"]))
	}
	answer.askedAt = time.Now()
	hostAndPort, err := client.GetMasterAddrByName(ctx, name).Result()
	if err != nil && !errors.Is(err, redis.Nil) {
		return err
	}
	if len(hostAndPort) != 2 {
		return fmt.Errorf("the one at %s monitors no master_name %q", addr, name)
	}
	answer.master = net.JoinHostPort(hostAndPort[0], hostAndPort[1])
	s.consider(open, answer)
	return nil
}

// isRefusal reports whether an error is a server's reply, as opposed to a failure to reach the server.
func isRefusal(err error) bool { return errors.As(err, new(redis.Error)) }

// consider adopts an answer, unless its Sentinel has missed a failover that another has reported.
func (s *sentinels) consider(open context.Context, answer sentinelAnswer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if answer.epoch < s.current.epoch && time.Since(s.confirmedAt) < epochMemory {
		return
	}
	former := cmp.Or(s.current.master, answer.master)
	s.current = answer
	s.confirmedAt = time.Now()
	close(s.answered)
	s.answered = make(chan struct{})
	if former != answer.master {
		s.wasDown = ""
		s.dialer.admit(answer.master)
		s.dialer.retire(former)
	}
	for _, peer := range answer.sentinels {
		if !s.polled[peer] {
			s.startPolling(open, peer, nil)
		}
	}
}

// forgetIfUnlisted gives up on a failing Sentinel, unless the URL or the current answer names it.
func (s *sentinels) forgetIfUnlisted(addr string) (forgotten bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slices.Contains(s.options.SentinelAddrs, addr) || slices.Contains(s.current.sentinels, addr) {
		return false
	}
	delete(s.polled, addr)
	return true
}
