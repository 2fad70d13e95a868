package redisstore

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
)

// appendScript is the guarded append. An entry's stream id is its position, chosen by the writer.
// So when a reply is lost and the client retries, the script finds the entry and reports success
// without writing it twice.
var appendScript = redis.NewScript(`
local log, after, id, data, ttl, publish = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
if (last and last[1] or '0-0') ~= after then
	return #redis.call('XRANGE', log, id, id)
end
redis.call('XADD', log, id, 'd', data)
if ttl == '0' then redis.call('PERSIST', log) else redis.call('PEXPIRE', log, ttl) end
redis.call(publish, log, id)
return 1`)

type appendCall struct {
	key       string
	after, at store.Position
	data      []byte
	ttl       time.Duration
}

func (s *redisStore) Append(ctx context.Context, log string, after store.Position, data []byte, ttl time.Duration) (store.Position, error) {
	call := appendCall{keyOf("log", log), after, after.Next(), data, ttl}
	queues, err := s.queuesFor(ctx, call.key)
	if err == nil {
		err = queues.appends.Do(ctx, call)
	}
	if err != nil {
		return store.Position{}, err
	}
	return call.at, nil
}

func (s *redisStore) flush(calls []appendCall, errs []error) {
	ctx, cancel := context.WithTimeout(context.Background(), backgroundTimeout)
	defer cancel()
	s.pipeline(ctx, appendScript.EvalSha, calls, errs)
	if slices.ContainsFunc(errs, func(err error) bool { return redis.HasErrorPrefix(err, "NOSCRIPT") }) {
		s.pipeline(ctx, appendScript.Eval, calls, errs) // the server has not cached the script; repeating an append is harmless
	}
}

type evalFunc func(context.Context, redis.Scripter, []string, ...any) *redis.Cmd

// pipeline sends all the appends in one round trip, and sets each one's error.
func (s *redisStore) pipeline(ctx context.Context, eval evalFunc, calls []appendCall, errs []error) {
	pipe := s.client.Pipeline()
	replies := make([]*redis.Cmd, len(calls))
	for i, c := range calls {
		replies[i] = eval(ctx, pipe, []string{c.key}, streamID(c.after), streamID(c.at), c.data, c.ttl.Milliseconds(), s.subscriber.publishCommand())
	}
	_, err := pipe.Exec(ctx)
	for i, reply := range replies {
		if reply.Err() == nil && reply.Val() == nil { // the pipeline failed before it sent this command
			reply.SetErr(err)
		}
		errs[i] = guardError(reply)
	}
}

// guardError reads the reply of a script that returns 1 if it wrote and 0 if its guard failed.
func guardError(reply *redis.Cmd) error {
	wrote, err := reply.Bool()
	if err == nil && !wrote {
		return store.ErrConflict
	}
	return err
}

// readPageSize is how many entries are read in one command, during which Redis serves nobody else.
const readPageSize = 1000

func (s *redisStore) Read(ctx context.Context, log string, after store.Position) (entries []store.Entry, err error) {
	for {
		page, more, err := s.ReadPart(ctx, log, after, readPageSize)
		if err != nil {
			return nil, err
		}
		entries = append(entries, page...)
		if !more {
			return entries, nil
		}
		after = page[len(page)-1].At
	}
}

func (s *redisStore) ReadPart(ctx context.Context, log string, after store.Position, limit int) (entries []store.Entry, more bool, err error) {
	entries, err = s.readPage(ctx, log, after, limit)
	return entries, len(entries) == limit, err
}

func (s *redisStore) readPage(ctx context.Context, log string, after store.Position, limit int) ([]store.Entry, error) {
	from := streamID(after)
	if after.Seq > 0 {
		limit++ // the entry at after is read too, to check that the log still holds it
	}
	messages, err := s.readList(ctx, "xrange", keyOf("log", log), from, "+", "count", limit)
	if redis.HasErrorPrefix(err, "WRONGTYPE") {
		return nil, store.ErrDamaged
	} else if err != nil {
		return nil, err
	}
	entries := make([]store.Entry, len(messages))
	for i, message := range messages {
		entries[i], err = entryOf(message)
		if err != nil {
			return nil, err
		}
	}
	if after.Seq == 0 {
		return entries, nil
	}
	if len(entries) == 0 || entries[0].At != after {
		return nil, store.ErrDiverged
	}
	return entries[1:], nil
}

// entryOf reads one message of XRANGE's reply: its id, and then its fields and their values.
func entryOf(message any) (entry store.Entry, err error) {
	parts, _ := message.([]any)
	if len(parts) != 2 {
		return entry, store.ErrDamaged
	}
	id, _ := parts[0].(string)
	fields, _ := parts[1].([]any)
	for field := range slices.Chunk(fields, 2) {
		if len(field) == 2 && field[0] == "d" {
			data, _ := field[1].(string)
			entry.Data = []byte(data)
		}
	}
	entry.At, err = position(id)
	return entry, err
}

func streamID(p store.Position) string {
	return strconv.FormatUint(p.Seq, 10) + "-" + strconv.FormatUint(p.Tag, 10)
}

func position(id string) (store.Position, error) {
	left, right, _ := strings.Cut(id, "-")
	seq, seqErr := strconv.ParseUint(left, 10, 64)
	tag, tagErr := strconv.ParseUint(right, 10, 64)
	return store.Position{Seq: seq, Tag: tag}, errors.Join(seqErr, tagErr)
}
