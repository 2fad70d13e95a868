// Package access says who is calling, and whether they may enter a room. The API and the hub share it,
// so that both give the same answer.
package access

import (
	"net/http"
	"sync/atomic"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/internal/tokens"
)

// Control is safe for concurrent use.
type Control struct {
	Tokens  *tokens.Signer
	Players players.Players
	Rooms   *rooms.Node
	Limits  *limits.Limits
	Proxies *limits.Proxies

	NoNameFilter bool // ScreenName accepts anything

	draining atomic.Bool
}

// Drain makes CheckOpen fail from now on.
func (c *Control) Drain() { c.draining.Store(true) }

// CheckOpen fails once the node takes no more long-lived requests.
func (c *Control) CheckOpen() error {
	if c.draining.Load() {
		return failure.ErrStopping
	}
	return nil
}

// Caller is who a request counts against in the limits. The player may be "".
func (c *Control) Caller(r *http.Request, player string) limits.Caller {
	return limits.Caller{Player: player, Address: c.Proxies.Address(r)}
}

// TokenCaller is Caller by the request's token alone, which saves reading an account.
func (c *Control) TokenCaller(r *http.Request) limits.Caller {
	return c.Caller(r, c.Bearer(r).Player)
}
