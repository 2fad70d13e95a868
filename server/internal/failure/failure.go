// Package failure decides how an error is told to a client: its HTTP status, its code and its reason.
package failure

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/internal/tokens"
	"github.com/gridrace/gridrace/server/wire"
)

// Failure is an error as a client is told it.
type Failure struct {
	Status     int
	Body       wire.Error
	RetryAfter time.Duration // 0 unless a limit refused the request
}

func (f *Failure) Error() string { return f.Body.Message }

// New returns a failure with the reason and the message of its cause.
func New(status int, code string, cause error) *Failure {
	why := reason.Of(cause)
	return &Failure{Status: status, Body: wire.Error{Code: code, Message: why.Message, Reason: why.Reason, Args: why.Args}}
}

// BadRequest is the failure of a request that is wrong in its form.
func BadRequest(cause error) error { return New(http.StatusBadRequest, "bad_request", cause) }

func unavailable(cause error) *Failure {
	return New(http.StatusServiceUnavailable, "unavailable", cause)
}

// Failures that are the server's. Their causes can name hosts and keys, and so go only to the log.
var (
	ErrStopping = unavailable(reason.New("stopping", "the server is stopping; connect again"))
	// ErrStoreUnavailable must keep the word "store", by which the first release's client recognises it.
	ErrStoreUnavailable = unavailable(reason.New("store_unavailable", "the server cannot reach its store; try again in a moment"))
	ErrTimedOut         = unavailable(reason.New("timed_out", "the server took too long; try again in a moment"))
	ErrInternal         = New(http.StatusInternalServerError, "internal", reason.New("internal", "something went wrong in the server; its log has the cause"))
)

// known are the errors of other packages whose own words suit a client.
var known = []struct {
	err    error
	status int
	code   string
}{
	{tokens.ErrNoToken, http.StatusUnauthorized, "unauthorized"},
	{rooms.ErrSpoiler, http.StatusForbidden, "spoiler"},
	{rooms.ErrNoRoom, http.StatusNotFound, "no_room"},
	{rooms.ErrNoEvent, http.StatusNotFound, "no_event"},
	{rooms.ErrNoGroup, http.StatusNotFound, "no_group"},
	{rooms.ErrNoInvite, http.StatusNotFound, "no_invite"},
	{rooms.ErrNoDaily, http.StatusNotFound, "no_daily"},
	{rooms.ErrNoReplay, http.StatusNotFound, "no_replay"},
	{game.ErrNoDrill, http.StatusNotFound, "no_drill"},
	{rooms.ErrTrainingBusy, http.StatusServiceUnavailable, "busy"},
	{players.ErrUnknown, http.StatusNotFound, "no_player"},
	{rooms.ErrUnreadable, http.StatusInternalServerError, "room_unreadable"},
	{rooms.ErrBusy, http.StatusServiceUnavailable, "busy"},
}

// refusalStatus has the codes of a race.Refusal that are no bad request.
var refusalStatus = map[string]int{
	"no_device":         http.StatusNotFound,
	"no_passkey":        http.StatusNotFound,
	"no_recovery":       http.StatusNotFound,
	"not_organiser":     http.StatusForbidden,
	"entry_closed":      http.StatusForbidden,
	"spoiler":           http.StatusForbidden,
	"name_locked":       http.StatusForbidden,
	"not_allowed":       http.StatusForbidden,
	"no_result":         http.StatusNotFound,
	"no_case":           http.StatusNotFound,
	"no_action":         http.StatusNotFound,
	"not_undoable":      http.StatusConflict,
	"too_many_reports":  http.StatusTooManyRequests,
	"wrong_event_phase": http.StatusConflict,

	"not_group_owner":    http.StatusForbidden,
	"removed_from_group": http.StatusForbidden,
	"group_full":         http.StatusForbidden,
	"too_many_groups":    http.StatusForbidden,
}

// These keep a fault that every request meets from flooding the log.
var (
	outageLog   = rate.Sometimes{Interval: time.Second}
	internalLog = rate.NewLimiter(1, 100) // a second, after a burst
)

// Explain says how to tell a client of an error. It logs the cause of any that the client is not told.
func Explain(err error) *Failure {
	if f, ok := errors.AsType[*Failure](err); ok {
		return f
	}
	if r, ok := errors.AsType[*race.Refusal](err); ok {
		body := wire.Error{Code: r.Code, Message: r.Message, Reason: cmp.Or(r.Reason, r.Code), Args: r.Args}
		return &Failure{Status: cmp.Or(refusalStatus[r.Code], http.StatusBadRequest), Body: body}
	}
	if r, ok := errors.AsType[*limits.Refusal](err); ok {
		f := New(http.StatusTooManyRequests, r.Code, r.Cause)
		f.RetryAfter = r.RetryAfter
		return f
	}
	if errors.Is(err, rooms.ErrSignedOut) { // after the request was identified
		err = tokens.ErrNoToken
	}
	for _, k := range known {
		if errors.Is(err, k.err) {
			return New(k.status, k.code, err)
		}
	}
	switch {
	case errors.Is(err, context.Canceled): // or else the client has hung up, and hears nothing
		return ErrStopping
	case isStoreError(err), errors.Is(err, rooms.ErrResync): // a failover causes the second
		outageLog.Do(func() { slog.Warn("a request failed", "error", err) })
		return ErrStoreUnavailable
	case errors.Is(err, context.DeadlineExceeded):
		outageLog.Do(func() { slog.Warn("a request timed out", "error", err) })
		return ErrTimedOut
	}
	if internalLog.Allow() {
		slog.Error("internal error", "error", err)
	}
	return ErrInternal
}
