package routes

import (
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/wire"
)

func accessRoutes(a *api.API) []Route {
	return []Route{
		{
			Pattern:  "GET /api/session/access",
			ID:       "getAccess",
			Summary:  "List the caller's devices and passkeys",
			Endpoint: a.ForAccounts(a.DescribeAccess),
			Reply:    wire.Access{},
		},
		{
			Pattern:  "POST /api/session/transfer",
			ID:       "offerTransfer",
			Summary:  "Make a secret that signs one other device in",
			Endpoint: a.ForPlayers(a.OfferTransfer),
			Reply:    wire.Transfer{},
		},
		{
			Pattern:  "POST /api/session/claim",
			ID:       "claimTransfer",
			Summary:  "Sign a browser in with a transfer's secret",
			Endpoint: api.Open(a.ClaimTransfer),
			Body:     wire.Transfer{},
			Reply:    wire.Session{},
		},
		{
			Pattern:  "POST /api/session/recovery",
			ID:       "createRecoveryCode",
			Summary:  "Make a recovery code, in place of any other",
			Endpoint: a.ForAccounts(a.NewRecoveryCode),
			Reply:    wire.Recovery{},
		},
		{
			Pattern:  "DELETE /api/session/recovery",
			ID:       "removeRecoveryCode",
			Summary:  "Revoke the recovery code",
			Endpoint: a.ForAccounts(a.RemoveRecoveryCode),
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "POST /api/session/recover",
			ID:       "recoverPlayer",
			Summary:  "Sign in with a recovery code, and get a token",
			Endpoint: api.Open(a.Recover),
			Body:     wire.Recovery{},
			Reply:    wire.Session{},
		},
		{
			Pattern:  "POST /api/session/passkeys/options",
			ID:       "beginAddingPasskey",
			Summary:  "Get the options with which a browser makes a passkey",
			Endpoint: a.ForAccounts(a.BeginAddingPasskey),
			Reply:    wire.PasskeyOptions{},
		},
		{
			Pattern:  "POST /api/session/passkeys",
			ID:       "addPasskey",
			Summary:  "Add the passkey that the browser made",
			Endpoint: a.ForAccounts(a.AddPasskey),
			Body:     wire.PasskeyAnswer{},
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "DELETE /api/session/passkeys/{id}",
			ID:       "removePasskey",
			Summary:  "Revoke a passkey",
			Endpoint: a.ForAccounts(a.RemovePasskey),
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "POST /api/session/sign-in/options",
			ID:       "beginPasskeySignIn",
			Summary:  "Get the options with which a browser proves a passkey",
			Endpoint: api.Open(a.BeginPasskeySignIn),
			Reply:    wire.PasskeyOptions{},
		},
		{
			Pattern:  "POST /api/session/sign-in",
			ID:       "signInWithPasskey",
			Summary:  "Sign a browser in with a passkey",
			Endpoint: api.Open(a.PasskeySignIn),
			Body:     wire.PasskeyAnswer{},
			Reply:    wire.Session{},
		},
		{
			Pattern:  "DELETE /api/session/devices",
			ID:       "signOutOtherDevices",
			Summary:  "Sign out every device but the caller's",
			Endpoint: a.ForAccounts(a.SignOutOthers),
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "DELETE /api/session/devices/{id}",
			ID:       "signOutDevice",
			Summary:  "Sign one device out",
			Endpoint: a.ForAccounts(a.SignOutDevice),
			Reply:    wire.Empty{},
		},
	}
}
