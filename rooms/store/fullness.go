package store

import (
	"context"
	"errors"
)

// Fullness tells how much of a store's space is in use, from 0 to 1, at which writes begin to fail. It returns
// errors.ErrUnsupported for a store that has no Fullness method of its own, so a wrapper should pass the call on.
func Fullness(ctx context.Context, s Store) (float64, error) {
	if gauge, ok := s.(interface {
		Fullness(context.Context) (float64, error)
	}); ok {
		return gauge.Fullness(ctx)
	}
	return 0, errors.ErrUnsupported
}
