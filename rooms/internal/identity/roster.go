package identity

import (
	"cmp"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms/players"
)

const (
	maxListed    = 50
	maxSignedOut = 200
	// seenEvery is how stale a device's SeenAt may get, so that few requests cost a write.
	seenEvery = 15 * time.Minute
	// tokenLifetime is how long after a device's last request it may hold a token that has not expired.
	tokenLifetime = players.Lifetime + seenEvery
)

// Bearer is what a token says of whoever holds it.
type Bearer struct {
	Player string `json:"player"`
	Device string `json:"device"`
	// Generation is how often the player had signed all other devices out when the token was signed.
	Generation int `json:"generation,omitempty"`
	// LegacySignedAt is set only for a token of the first release, which has no generation.
	LegacySignedAt int64 `json:"legacySignedAt,omitempty"`
}

// Device is a browser or a program that has used a player's token.
type Device struct {
	ID      string `json:"id"`
	Agent   Agent  `json:"agent"`
	AddedAt int64  `json:"addedAt"`
	SeenAt  int64  `json:"seenAt"`
}

// roster is a player's record of devices. It says which tokens have ended, not which are good, so a device
// that drops off the bounded list stays signed in. It is listed again at its next request.
type roster struct {
	Devices []Device `json:"devices,omitempty"` // the latest seen first
	// SignedOut has the devices that were signed out one by one, and when.
	SignedOut []signedOut `json:"signedOut,omitempty"`

	// These describe the last time that all other devices were signed out.
	Generation int    `json:"generation,omitempty"`
	ClearedAt  int64  `json:"clearedAt,omitempty"`
	ClearedBy  string `json:"clearedBy,omitempty"` // the device that stayed
}

type signedOut struct {
	Device string `json:"device"`
	At     int64  `json:"at"`
}

func (r *roster) hasSignedOut(device string) bool {
	return slices.ContainsFunc(r.SignedOut, func(s signedOut) bool { return s.Device == device })
}

// admits reports whether a token is still signed in.
func (r *roster) admits(b Bearer) bool {
	switch {
	case r.hasSignedOut(b.Device):
		return false
	case r.ClearedBy != "" && b.Device == r.ClearedBy:
		return true
	case b.LegacySignedAt != 0:
		// During an upgrade the first release goes on signing tokens, for devices that must not be lost.
		return b.LegacySignedAt > r.ClearedAt
	}
	return b.Generation >= r.Generation
}

func (r *roster) find(device string) int {
	return slices.IndexFunc(r.Devices, func(d Device) bool { return d.ID == device })
}

func (r *roster) sawRecently(device string, now int64) bool {
	i := r.find(device)
	return i >= 0 && now-r.Devices[i].SeenAt < seenEvery.Milliseconds()
}

// see moves a device to the head of the list.
func (r *roster) see(device string, agent Agent, now int64) {
	seen := Device{ID: device, Agent: agent, AddedAt: now, SeenAt: now}
	if i := r.find(device); i >= 0 {
		seen.AddedAt = r.Devices[i].AddedAt
		seen.Agent = cmp.Or(agent, r.Devices[i].Agent)
		r.Devices = slices.Delete(r.Devices, i, i+1)
	}
	others := r.Devices[:min(len(r.Devices), maxListed-1)]
	r.Devices = slices.Insert(others, 0, seen)
}

// dropExpired forgets the devices whose tokens have all expired.
func (r *roster) dropExpired(now int64) {
	oldest := now - tokenLifetime.Milliseconds()
	r.Devices = slices.DeleteFunc(r.Devices, func(d Device) bool { return d.SeenAt < oldest })
	r.SignedOut = slices.DeleteFunc(r.SignedOut, func(s signedOut) bool { return s.At < oldest })
}

func (r *roster) signOut(device string, now int64) error {
	i := r.find(device)
	switch {
	case r.hasSignedOut(device):
		return nil
	case i < 0:
		return errNoDevice
	case len(r.SignedOut) >= maxSignedOut:
		return errTooManySignOuts
	}
	r.Devices = slices.Delete(r.Devices, i, i+1)
	r.SignedOut = append(r.SignedOut, signedOut{Device: device, At: now})
	return nil
}

func (r *roster) signOutAllBut(device string, now int64) {
	r.Devices = slices.DeleteFunc(r.Devices, func(d Device) bool { return d.ID != device })
	r.SignedOut = nil // they are of earlier generations too
	r.Generation++
	r.ClearedAt = now
	r.ClearedBy = device
}
