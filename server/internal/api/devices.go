package api

import (
	"net/http"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/wire"
)

// DescribeAccess lists the caller's devices and passkeys, and says whether they have a recovery code.
func (a *API) DescribeAccess(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	return a.accessOf(r, player)
}

func (a *API) accessOf(r *http.Request, player players.Account) (wire.Access, error) {
	devices, err := a.Rooms.Identities().Devices(r.Context(), player.ID)
	if err != nil {
		return wire.Access{}, err
	}
	credentials, err := a.Rooms.Identities().Credentials(r.Context(), player.ID)
	if err != nil {
		return wire.Access{}, err
	}
	reply := wire.Access{
		Devices:     []wire.Device{},
		Passkeys:    []wire.Passkey{},
		MaxPasskeys: rooms.MaxPasskeys,
		CodeMadeAt:  credentials.CodeMadeAt,
	}
	current := a.Access.Bearer(r).Device
	for _, d := range devices {
		reply.Devices = append(reply.Devices, wire.Device{
			ID:      d.ID,
			Agent:   wire.Agent(d.Agent),
			AddedAt: d.AddedAt,
			SeenAt:  d.SeenAt,
			Current: d.ID == current,
		})
	}
	for _, p := range credentials.Passkeys {
		reply.Passkeys = append(reply.Passkeys, wire.Passkey{ID: p.ID, Agent: wire.Agent(p.Agent), AddedAt: p.AddedAt, UsedAt: p.UsedAt})
	}
	return reply, nil
}

// SignOutDevice signs one of the caller's devices out, which may be the one that asks.
func (a *API) SignOutDevice(w http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	if err := a.countAccessChange(r, player.ID); err != nil {
		return nil, err
	}
	caller := a.Access.Bearer(r)
	if err := a.Rooms.Identities().SignOut(r.Context(), caller, r.PathValue("id")); err != nil {
		return nil, err
	}
	if r.PathValue("id") == caller.Device {
		access.SetCookie(w, r, "")
	}
	return struct{}{}, nil
}

// SignOutOthers signs out every device but the one that asks.
func (a *API) SignOutOthers(_ http.ResponseWriter, r *http.Request, _ players.Account) (any, error) {
	// The limit is each device's own, so that a stolen one cannot use up the owner's way to be rid of it.
	caller := a.Access.Bearer(r)
	if err := a.countAccessChange(r, caller.Player+" "+caller.Device); err != nil {
		return nil, err
	}
	return struct{}{}, a.Rooms.Identities().SignOutOthers(r.Context(), caller)
}

func (a *API) countAccessChange(r *http.Request, player string) error {
	return a.Limits.AccessChanges.Take(a.Access.Caller(r, player))
}
