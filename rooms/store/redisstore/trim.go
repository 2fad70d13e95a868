package redisstore

import (
	"context"
	"errors"
	"fmt"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
)

// maxKeptEntries bounds the entries that a trim copies, during which Redis serves nobody else.
const maxKeptEntries = 20_000

// trimScript makes the stream again, since Redis cannot change an entry. DEL is its first write: a full Redis
// lets a script that has begun to write go on, so the log is never left half made.
var trimScript = redis.NewScript(`
local log, id, snapshot, limit = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])
local kept = redis.call('XRANGE', log, id, '+', 'COUNT', limit + 1)
if #kept == 0 or kept[1][1] ~= id then return 'diverged' end
if #kept > limit then return 'long' end
local ttl = redis.call('PTTL', log)
redis.call('DEL', log)
redis.call('XADD', log, id, 'd', snapshot)
for i = 2, #kept do redis.call('XADD', log, kept[i][1], 'd', kept[i][2][2]) end
if ttl >= 0 then redis.call('PEXPIRE', log, ttl) end
return 'trimmed'`)

func (s *redisStore) Trim(ctx context.Context, log string, upTo store.Position, snapshot []byte) error {
	outcome, err := trimScript.Run(ctx, s.client, []string{keyOf("log", log)}, streamID(upTo), snapshot, maxKeptEntries).Text()
	switch outcome {
	case "diverged":
		return store.ErrDiverged
	case "long":
		return fmt.Errorf("%w: over %d entries would be kept", errors.ErrUnsupported, maxKeptEntries)
	}
	return err
}
