package api

import (
	"net/http"

	"github.com/gridrace/gridrace/rooms/group"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// ListGroups lists the caller's groups.
func (a *API) ListGroups(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	list, err := a.Rooms.Groups().Of(r.Context(), viewer.ID)
	return wire.Groups{Groups: convert.Each(list, convert.GroupSummary)}, err
}

// CreateGroup makes a group. It counts against the same limit as a new room.
func (a *API) CreateGroup(w http.ResponseWriter, r *http.Request, owner players.Account) (any, error) {
	name, err := a.readGroupName(w, r)
	if err != nil {
		return nil, err
	}
	var made wire.GroupKey
	_, err = a.limitNewRoom(r, owner, func() (_ string, err error) {
		made.ID, made.Invite, err = a.Rooms.Groups().Create(r.Context(), owner.ID, name)
		return made.Invite, err
	})
	return made, err
}

func (a *API) readGroupName(w http.ResponseWriter, r *http.Request) (string, error) {
	var body wire.Name
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return "", err
	}
	return body.Name, a.Access.ScreenName(body.Name)
}

// readInvite checks the invite in a request's body. An invite is never in a path, which a log would keep.
func (a *API) readInvite(w http.ResponseWriter, r *http.Request, caller players.Account) (invite string, found group.Invitation, err error) {
	var body wire.Invite
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return "", found, err
	}
	err = a.Access.LookUpInvite(a.Access.Caller(r, caller.ID), body.Invite, func(invite string) (err error) {
		found, err = a.Rooms.Groups().ReadInvite(r.Context(), invite, caller.ID)
		return err
	})
	return body.Invite, found, err
}

// DescribeInvite says which group an invite is for, without joining it.
func (a *API) DescribeInvite(w http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	_, found, err := a.readInvite(w, r, viewer)
	return wire.Invitation(found), err
}

// JoinGroup makes the caller a member of an invite's group.
func (a *API) JoinGroup(w http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	invite, _, err := a.readInvite(w, r, player)
	if err != nil {
		return nil, err
	}
	id, err := a.Rooms.Groups().Join(r.Context(), invite, player.ID)
	return wire.GroupKey{ID: id}, err
}

// Group is a group with its tables.
func (a *API) Group(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	a.Rooms.AwaitResults(r.Context(), viewer.ID)
	view, err := a.Rooms.Groups().View(r.Context(), r.PathValue("id"), viewer.ID)
	if err != nil {
		return nil, err
	}
	return convert.Group(view), nil
}

// RenameGroup changes a group's name.
func (a *API) RenameGroup(w http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	name, err := a.readGroupName(w, r)
	if err != nil {
		return nil, err
	}
	return struct{}{}, a.Rooms.Groups().Rename(r.Context(), r.PathValue("id"), by.ID, name)
}

// DeleteGroup deletes a group.
func (a *API) DeleteGroup(_ http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	return struct{}{}, a.Rooms.Groups().Delete(r.Context(), r.PathValue("id"), by.ID)
}

// RenewInvite replaces a group's invite.
func (a *API) RenewInvite(_ http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	invite, err := a.Rooms.Groups().RenewInvite(r.Context(), r.PathValue("id"), by.ID)
	return wire.GroupKey{ID: r.PathValue("id"), Invite: invite}, err
}

// LeaveGroup takes the caller out of a group.
func (a *API) LeaveGroup(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	return struct{}{}, a.Rooms.Groups().Leave(r.Context(), r.PathValue("id"), player.ID)
}

// RemoveFromGroup takes another member out of a group.
func (a *API) RemoveFromGroup(_ http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	return struct{}{}, a.Rooms.Groups().Remove(r.Context(), r.PathValue("id"), by.ID, r.PathValue("player"))
}

// CreateGroupRoom is CreateRoom for a room that a group's members are shown.
func (a *API) CreateGroupRoom(w http.ResponseWriter, r *http.Request, host players.Account) (any, error) {
	if err := a.Rooms.Groups().CheckMember(r.Context(), r.PathValue("id"), host.ID); err != nil {
		return nil, err
	}
	room, err := a.createRoom(w, r, host)
	if err != nil {
		return nil, err
	}
	return room, a.Rooms.Groups().AnnounceRoom(r.Context(), r.PathValue("id"), host.ID, room.Code)
}

// CreateGroupEvent is CreateEvent for an event that a group's members are shown.
func (a *API) CreateGroupEvent(w http.ResponseWriter, r *http.Request, owner players.Account) (any, error) {
	if err := a.Rooms.Groups().CheckMember(r.Context(), r.PathValue("id"), owner.ID); err != nil {
		return nil, err
	}
	made, err := a.createEvent(w, r, owner)
	if err != nil {
		return nil, err
	}
	return made, a.Rooms.Groups().AnnounceEvent(r.Context(), r.PathValue("id"), owner.ID, made.Code)
}

// WithdrawFromGroup takes a room or an event off a group's page.
func (a *API) WithdrawFromGroup(_ http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	return struct{}{}, a.Rooms.Groups().Withdraw(r.Context(), r.PathValue("id"), by.ID, r.PathValue("code"))
}
