package groups

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"strings"
	"unicode"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/group"
	"github.com/gridrace/gridrace/rooms/race"
)

// An invite is a group's id followed by its secret, so it needs no record of its own.
const (
	idLength     = 10
	secretLength = 16 // 80 bits
)

// ErrNoInvite is the same for a wrong secret and a wrong id, so that it tells nobody whether a group exists.
var ErrNoInvite = reason.New("no_invite",
	"that invite does not work: it is mistyped, or the group's owner has renewed it, or the group is gone")

var errRemoved = race.Refuse("removed_from_group",
	reason.New("removed_from_group", "the owner has removed you from this group; only a new invite lets you back in"))

func newID() string     { return rand.Text()[:idLength] }
func newSecret() string { return rand.Text()[:secretLength] }

// CanonicalInvite reads an invite as people paste it: alone or as the fragment of its link, in any case,
// and with any spaces or punctuation.
func CanonicalInvite(typed string) (invite string, ok bool) {
	typed = strings.ReplaceAll(typed, "%23", "#") // some mail programs escape it
	fragment := typed[strings.LastIndex(typed, "#")+1:]
	invite = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, fragment)
	return invite, len(invite) == idLength+secretLength
}

func splitInvite(typed string) (id, secret string, err error) {
	invite, ok := CanonicalInvite(typed)
	if !ok {
		return "", "", ErrNoInvite
	}
	return invite[:idLength], invite[idLength:], nil
}

// checkInvite fails unless a secret lets a player into the group, which may be nil.
func (g *stored) checkInvite(secret, player string) error {
	if g == nil || subtle.ConstantTimeCompare([]byte(secret), []byte(g.Secret)) == 0 {
		return ErrNoInvite
	}
	if slices.Contains(g.Removed, player) {
		return errRemoved
	}
	return nil
}

// ReadInvite says which group an invite is for. The viewer may be "".
func (gs *Groups) ReadInvite(ctx context.Context, invite, viewer string) (group.Invitation, error) {
	id, secret, err := splitInvite(invite)
	if err != nil {
		return group.Invitation{}, err
	}
	g, err := gs.get(ctx, id)
	if err != nil {
		return group.Invitation{}, err
	}
	if err := g.checkInvite(secret, viewer); err != nil {
		return group.Invitation{}, err
	}
	g, _, err = gs.dropExpired(ctx, id, g)
	if err != nil {
		return group.Invitation{}, err
	}
	if g == nil {
		return group.Invitation{}, ErrNoInvite
	}
	invitation := group.Invitation{Name: g.Name, Members: len(g.Members)}
	if g.has(viewer) {
		invitation.ID = id
	}
	return invitation, nil
}
