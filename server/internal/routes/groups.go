package routes

import (
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/wire"
)

func groupRoutes(a *api.API) []Route {
	return []Route{
		{
			Pattern:  "GET /api/groups",
			ID:       "listGroups",
			Summary:  "List the caller's groups",
			Endpoint: a.ForAnyone(a.ListGroups),
			Reply:    wire.Groups{},
		},
		{
			Pattern:  "POST /api/groups",
			ID:       "createGroup",
			Summary:  "Make a group, with the caller as its owner",
			Endpoint: a.ForPlayers(a.CreateGroup),
			Body:     wire.Name{},
			Reply:    wire.GroupKey{},
		},
		{
			Pattern:  "POST /api/groups/invitation",
			ID:       "readInvite",
			Summary:  "Say which group an invite is for",
			Endpoint: a.ForAnyone(a.DescribeInvite),
			Body:     wire.Invite{},
			Reply:    wire.Invitation{},
		},
		{
			Pattern:  "POST /api/groups/join",
			ID:       "joinGroup",
			Summary:  "Join an invite's group",
			Endpoint: a.ForPlayers(a.JoinGroup),
			Body:     wire.Invite{},
			Reply:    wire.GroupKey{},
		},
		{
			Pattern:  "GET /api/groups/{id}",
			ID:       "getGroup",
			Summary:  "Get a group and its tables, as a member",
			Endpoint: a.ForAnyone(a.Group),
			Reply:    wire.Group{},
		},
		{
			Pattern:  "PATCH /api/groups/{id}",
			ID:       "renameGroup",
			Summary:  "Rename a group, as its owner",
			Endpoint: a.ForPlayers(a.RenameGroup),
			Body:     wire.Name{},
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "DELETE /api/groups/{id}",
			ID:       "deleteGroup",
			Summary:  "Delete a group, as its owner",
			Endpoint: a.ForAccounts(a.DeleteGroup),
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "POST /api/groups/{id}/invite",
			ID:       "renewInvite",
			Summary:  "Replace a group's invite, as its owner",
			Endpoint: a.ForAccounts(a.RenewInvite),
			Reply:    wire.GroupKey{},
		},
		{
			Pattern:  "POST /api/groups/{id}/leave",
			ID:       "leaveGroup",
			Summary:  "Take the caller out of a group",
			Endpoint: a.ForAccounts(a.LeaveGroup),
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "DELETE /api/groups/{id}/members/{player}",
			ID:       "removeMember",
			Summary:  "Remove a member, as the group's owner",
			Endpoint: a.ForAccounts(a.RemoveFromGroup),
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "POST /api/groups/{id}/rooms",
			ID:       "createGroupRoom",
			Summary:  "Make a room that a group is shown",
			Endpoint: a.ForPlayers(a.CreateGroupRoom),
			Body:     wire.NewRoom{},
			Reply:    wire.Room{},
		},
		{
			Pattern:  "POST /api/groups/{id}/events",
			ID:       "createGroupEvent",
			Summary:  "Make an event that a group is shown",
			Endpoint: a.ForPlayers(a.CreateGroupEvent),
			Body:     wire.NewEvent{},
			Reply:    wire.Code{},
		},
		{
			Pattern:  "DELETE /api/groups/{id}/open/{code}",
			ID:       "withdrawFromGroup",
			Summary:  "Stop showing a group a room or an event",
			Endpoint: a.ForAccounts(a.WithdrawFromGroup),
			Reply:    wire.Empty{},
		},
	}
}
