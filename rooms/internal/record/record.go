// Package record keeps Go values in the store's records, as JSON with a format version.
//
// A later release may add fields to a record without changing its version. Rewriting the record here
// keeps those fields, so that nodes of both releases can share a store.
package record

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

const firstFormat = 1

// Versioned is a value that some releases must not read, although they could parse it.
type Versioned interface {
	// RecordFormat is the oldest format whose releases can use the value. Older ones refuse its record.
	RecordFormat() int
}

func formatOf[T any](value *T) int {
	if v, ok := any(value).(Versioned); ok && value != nil {
		return v.RecordFormat()
	}
	return firstFormat
}

type envelope[T any] struct {
	Format int `json:"v"`
	Value  *T  `json:"is"`
}

// Get returns nil if there is no such record.
func Get[T any](ctx context.Context, s store.Store, key string) (*T, error) {
	value, _, err := get[T](ctx, s, key)
	return value, err
}

// GetMany is Get for each key.
func GetMany[T any](ctx context.Context, s store.Store, keys []string) ([]*T, error) {
	stored, err := store.GetMany(ctx, s, keys)
	if err != nil {
		return nil, err
	}
	values := make([]*T, len(keys))
	for i, data := range stored {
		values[i], err = Decode[T](keys[i], data)
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

func get[T any](ctx context.Context, s store.Store, key string) (*T, []byte, error) {
	data, err := s.Get(ctx, key)
	if err != nil {
		return nil, nil, err
	}
	value, err := Decode[T](key, data)
	return value, data, err
}

// Decode is for a record that was read with others of another type. It returns nil for nil, which stands for no record.
func Decode[T any](key string, data []byte) (*T, error) {
	if data == nil {
		return nil, nil
	}
	var e envelope[T]
	if json.Unmarshal(data, &e) != nil || e.Format != formatOf(e.Value) {
		return nil, fmt.Errorf("the record %q is damaged, or from a newer Gridrace", key)
	}
	return e.Value, nil
}

// Update replaces a record with what change makes of it, and returns that; nil stands for no
// record. change runs again after a conflict, and may then see its own earlier result, so it must
// be idempotent. An unchanged record is not written.
func Update[T any](ctx context.Context, s store.Store, key string, ttl time.Duration, change func(*T) *T) (*T, error) {
	for {
		value, stored, err := get[T](ctx, s, key)
		if err != nil {
			return nil, err
		}
		before, err := encode(value)
		if err != nil {
			return nil, err
		}
		value = change(value)
		after, err := encode(value)
		if err != nil {
			return nil, err
		}
		data := keepUnknown(stored, before, after)
		if bytes.Equal(data, stored) {
			return value, nil
		}
		if err := s.Swap(ctx, key, stored, data, ttl); !errors.Is(err, store.ErrConflict) {
			return value, err
		}
	}
}

// encode returns nil for nil, which stands for no record.
func encode[T any](value *T) ([]byte, error) {
	if value == nil {
		return nil, nil
	}
	return json.Marshal(envelope[T]{formatOf(value), value})
}

// Put stores a value in place of whichever is there.
func Put[T any](ctx context.Context, s store.Store, key string, ttl time.Duration, value T) error {
	_, err := Update(ctx, s, key, ttl, func(*T) *T { return &value })
	return err
}

// Claim stores a value unless there is one already, and returns whichever is stored.
func Claim[T any](ctx context.Context, s store.Store, key string, ttl time.Duration, value T) (*T, error) {
	return Update(ctx, s, key, ttl, func(stored *T) *T {
		if stored != nil {
			return stored
		}
		return &value
	})
}

// Touch starts a record's lifetime again.
func Touch(ctx context.Context, s store.Store, key string, ttl time.Duration) error {
	data, err := s.Get(ctx, key)
	if err != nil || data == nil {
		return err
	}
	if err := s.Swap(ctx, key, data, data, ttl); !errors.Is(err, store.ErrConflict) {
		return err
	}
	return nil // whoever wrote it has done the same
}

// Take deletes a record and returns it. Of several who try at once, at most one gets it.
func Take[T any](ctx context.Context, s store.Store, key string) (taken *T, err error) {
	_, err = Update(ctx, s, key, 0, func(stored *T) *T {
		taken = stored
		return nil
	})
	return taken, err
}

// Delete deletes a record, whatever it holds.
func Delete(ctx context.Context, s store.Store, key string) error {
	for {
		stored, err := s.Get(ctx, key)
		if err != nil || stored == nil {
			return err
		}
		if err := s.Swap(ctx, key, stored, nil, 0); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}
