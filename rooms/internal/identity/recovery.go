package identity

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/players"
)

// A code is 24 characters of Crockford's base 32, which is 120 random bits.
const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 24
	groupLength  = 4
)

// unconfirmedLifetime is an index entry's until the credentials name it, so that a failure leaves none for good.
const unconfirmedLifetime = 10 * time.Minute

// lookAlikes reads the letters that the alphabet leaves out as the digits that they were copied from.
var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// indexKey names the record that leads from a code to its player. Their credentials have the last word.
func indexKey(codeHash string) string { return "recovery:" + codeHash }

func newCode() string {
	random := make([]byte, codeLength)
	rand.Read(random)
	var code strings.Builder
	for i, b := range random {
		if i > 0 && i%groupLength == 0 {
			code.WriteByte('-')
		}
		code.WriteByte(codeAlphabet[int(b)%len(codeAlphabet)])
	}
	return code.String()
}

// hashCode ignores letter case, spaces and dashes, in any of the forms that a keyboard or an editor gives them.
func hashCode(typed string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFKC.String(typed))
	return digest(lookAlikes.Replace(bare))
}

// NewRecoveryCode replaces a player's recovery code. Only its hash is kept, so it cannot be shown again.
func (ids *Identities) NewRecoveryCode(ctx context.Context, player string) (string, error) {
	code := newCode()
	hash := hashCode(code)
	if err := record.Put(ctx, ids.store, indexKey(hash), unconfirmedLifetime, player); err != nil {
		return "", err
	}
	var replaced string
	err := ids.changeCredentials(ctx, player, func(c *credentials) error {
		if c.CodeHash != hash {
			replaced = c.CodeHash
		}
		c.CodeHash = hash
		c.CodeMadeAt = ids.member.Now()
		return nil
	})
	if err == nil && replaced != "" {
		err = record.Delete(ctx, ids.store, indexKey(replaced))
	}
	if err != nil {
		return "", err
	}
	return code, record.Touch(ctx, ids.store, indexKey(hash), 0)
}

// RemoveRecoveryCode revokes a player's recovery code, if they have one.
func (ids *Identities) RemoveRecoveryCode(ctx context.Context, player string) error {
	c, err := ids.credentialsOf(ctx, player)
	if err != nil || c.CodeHash == "" {
		return err
	}
	// The index goes first: after a failure the credentials still name it, and this can be done again.
	if err := record.Delete(ctx, ids.store, indexKey(c.CodeHash)); err != nil {
		return err
	}
	return ids.changeCredentials(ctx, player, func(latest *credentials) error {
		if latest.CodeHash == c.CodeHash {
			latest.CodeHash = ""
			latest.CodeMadeAt = 0
		}
		return nil
	})
}

// OwnerOfCode returns the player whose recovery code was typed, or ErrWrongCode.
func (ids *Identities) OwnerOfCode(ctx context.Context, typed string) (players.Account, error) {
	hash := hashCode(typed)
	player, err := record.Get[string](ctx, ids.store, indexKey(hash))
	if err != nil {
		return players.Account{}, err
	}
	if player == nil {
		return players.Account{}, ErrWrongCode
	}
	c, err := ids.credentialsOf(ctx, *player)
	if err != nil {
		return players.Account{}, err
	}
	if c.CodeHash != hash {
		return players.Account{}, ErrWrongCode
	}
	account, err := ids.players.Get(ctx, *player)
	if errors.Is(err, players.ErrUnknown) {
		return account, ErrWrongCode
	}
	if err == nil {
		// The first release may have given the player an expiry. If this fails, renewing their token mends it.
		_ = personal.Renew(ctx, ids.store, account.ID)
	}
	return account, err
}
