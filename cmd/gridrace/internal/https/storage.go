package https

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"time"

	"github.com/caddyserver/certmagic"

	"github.com/gridrace/gridrace/rooms/store"
)

// challengeLifetime removes a challenge whose node died before it could.
const challengeLifetime = 10 * time.Minute

// storage keeps CertMagic's files, which are the account and the pending challenges, as records.
type storage struct{ records store.Store }

func storageKey(file string) string { return "acme:" + strings.TrimPrefix(file, "acme/") }

func (s storage) Load(ctx context.Context, file string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	value, err := s.records.Get(ctx, storageKey(file))
	if err == nil && len(value) == 0 {
		return nil, fs.ErrNotExist
	}
	return value, err
}

func (s storage) Store(ctx context.Context, file string, value []byte) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	var ttl time.Duration
	if strings.Contains(file, "/challenge_tokens/") {
		ttl = challengeLifetime
	}
	for {
		old, err := s.records.Get(ctx, storageKey(file))
		if err != nil {
			return err
		}
		err = s.records.Swap(ctx, storageKey(file), old, value, ttl)
		if !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// Delete must not fail for a cancelled order: CertMagic would then skip the rest of its cleaning up.
func (s storage) Delete(ctx context.Context, file string) error {
	return s.Store(context.WithoutCancel(ctx), file, nil)
}

func (s storage) Exists(ctx context.Context, file string) bool {
	_, err := s.Load(ctx, file)
	return err == nil
}

// Lock and Unlock do nothing, because CertMagic writes only on the node that has claimed the order.
func (storage) Lock(context.Context, string) error   { return nil }
func (storage) Unlock(context.Context, string) error { return nil }

// List and Stat would only let CertMagic reuse an e-mail address that the operator has stopped giving.
func (storage) List(context.Context, string, bool) ([]string, error) {
	return nil, errors.ErrUnsupported
}

func (storage) Stat(context.Context, string) (certmagic.KeyInfo, error) {
	return certmagic.KeyInfo{}, errors.ErrUnsupported
}
