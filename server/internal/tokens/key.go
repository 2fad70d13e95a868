package tokens

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/gridrace/gridrace/rooms/store"
)

const (
	format     = 1
	keyRecord  = "signing-key"
	storedWord = "stored"
	minKey     = 32 // bytes: the size of the hash that HS256 uses
)

type storedKey struct {
	Format int    `json:"v"`
	Key    []byte `json:"key"`
}

// signingKey returns the configured key, or else the store's, which the first node to start makes.
func signingKey(ctx context.Context, s store.Store, configured string) ([]byte, error) {
	if configured != "" {
		if len(configured) < minKey {
			return nil, fmt.Errorf("the signing key has %d bytes and needs at least %d; give a longer one, or none to have one made", len(configured), minKey)
		}
		return []byte(configured), nil
	}
	fresh := storedKey{Format: format, Key: make([]byte, minKey)}
	rand.Read(fresh.Key)
	data, err := json.Marshal(fresh)
	if err != nil {
		return nil, err
	}
	if err := s.Swap(ctx, keyRecord, nil, data, 0); err != nil && !errors.Is(err, store.ErrConflict) {
		return nil, err
	}
	data, err = s.Get(ctx, keyRecord) // another node's, if it was first
	if err != nil {
		return nil, err
	}
	return decodeKey(data)
}

// acceptedKeys checks the old keys. A store that never made a key has signed nothing, so is no error.
func acceptedKeys(ctx context.Context, s store.Store, configured []string) (keys [][]byte, err error) {
	for i, text := range configured {
		switch trimmed := strings.TrimSpace(text); {
		case trimmed == storedWord:
			data, err := s.Get(ctx, keyRecord)
			if data != nil && err == nil {
				data, err = decodeKey(data)
				keys = append(keys, data)
			}
			if err != nil {
				return nil, err
			}
		case len(text) < minKey:
			return nil, fmt.Errorf(`old signing key %d has %d bytes and needs at least %d; write a comma in a key as \, and the store's own key as %s`, i+1, len(text), minKey, storedWord)
		case trimmed != text && len(trimmed) >= minKey:
			// The space may be the list's or the key's, and a wrong guess would cost everyone their identity.
			keys = append(keys, []byte(trimmed), []byte(text))
		default:
			keys = append(keys, []byte(text))
		}
	}
	return keys, nil
}

func decodeKey(data []byte) ([]byte, error) {
	var stored storedKey
	if json.Unmarshal(data, &stored) != nil || stored.Format != format || len(stored.Key) < minKey {
		return nil, errors.New("the stored signing key cannot be read; configure one")
	}
	return stored.Key, nil
}
