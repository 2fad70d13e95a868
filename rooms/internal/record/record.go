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
	data, err := s.Get(ctx, key)
	if err != nil {
		return nil, err
	}
	return Decode[T](key, data)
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

// OrEmpty makes a missing record usable.
func OrEmpty[T any](value *T) *T {
	if value == nil {
		return new(T)
	}
	return value
}

// Decode is for a record that was read with others of another type. It returns nil for nil, which stands for no record.
func Decode[T any](key string, data []byte) (*T, error) {
	value, _, err := decode[T](key, data)
	return value, err
}

// decode also returns the record's JSON.
func decode[T any](key string, data []byte) (*T, []byte, error) {
	if data == nil {
		return nil, nil, nil
	}
	var e envelope[T]
	plain, err := Unpack(data)
	if err != nil || json.Unmarshal(plain, &e) != nil || e.Format != formatOf(e.Value) {
		return nil, nil, fmt.Errorf("the record %q is damaged, or from a newer Gridrace", key)
	}
	return e.Value, plain, nil
}

// Update replaces a record with what change makes of it, and returns that; nil stands for no
// record. change runs again after a conflict, and may then see its own earlier result, so it must
// be idempotent. An unchanged record is not written.
func Update[T any](ctx context.Context, s store.Store, key string, ttl time.Duration, change func(*T) *T) (*T, error) {
	return TryUpdate(ctx, s, key, ttl, func(stored *T) (*T, error) { return change(stored), nil })
}

// TryUpdate is Update for a change that can refuse. It then writes nothing, and returns the change's error.
func TryUpdate[T any](ctx context.Context, s store.Store, key string, ttl time.Duration, change func(*T) (*T, error)) (*T, error) {
	return update(ctx, s, key, ttl, change, func(plain []byte) []byte { return plain })
}

// update stores what storedForm makes of the new JSON.
func update[T any](ctx context.Context, s store.Store, key string, ttl time.Duration, change func(*T) (*T, error), storedForm func([]byte) []byte) (*T, error) {
	for {
		stored, err := s.Get(ctx, key)
		if err != nil {
			return nil, err
		}
		value, plain, err := decode[T](key, stored)
		if err != nil {
			return nil, err
		}
		before, err := encode(value)
		if err != nil {
			return nil, err
		}
		value, err = change(value)
		if err != nil {
			return nil, err
		}
		after, err := encode(value)
		if err != nil {
			return nil, err
		}
		data := keepUnknown(plain, before, after)
		if bytes.Equal(data, plain) {
			return value, nil
		}
		if err := s.Swap(ctx, key, stored, storedForm(data), ttl); !errors.Is(err, store.ErrConflict) {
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

// PutPacked is Put in the compact form, which the first release cannot read. Get reads either form.
func PutPacked[T any](ctx context.Context, s store.Store, key string, ttl time.Duration, value T) error {
	_, err := update(ctx, s, key, ttl, func(*T) (*T, error) { return &value, nil }, Pack)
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
