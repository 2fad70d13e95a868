package store

import "context"

// A store can offer these two shortcuts beside the Store interface. They are not methods of it, so that
// a program's own Store, written without them, still works.

type partReader interface {
	ReadPart(ctx context.Context, log string, after Position, limit int) (entries []Entry, more bool, err error)
}

type manyGetter interface {
	GetMany(ctx context.Context, keys []string) ([][]byte, error)
}

// ReadPart is Store.Read for a log that may be long. It returns at most limit entries, and whether
// more may follow them. A store that has no ReadPart method of its own returns the whole rest of the log.
func ReadPart(ctx context.Context, s Store, log string, after Position, limit int) (entries []Entry, more bool, err error) {
	if reader, ok := s.(partReader); ok {
		return reader.ReadPart(ctx, log, after, limit)
	}
	entries, err = s.Read(ctx, log, after)
	return entries, false, err
}

// GetMany is Store.Get for each key, in one round trip if the store has a GetMany method of its own.
func GetMany(ctx context.Context, s Store, keys []string) ([][]byte, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	if getter, ok := s.(manyGetter); ok {
		return getter.GetMany(ctx, keys)
	}
	values := make([][]byte, len(keys))
	for i, key := range keys {
		value, err := s.Get(ctx, key)
		if err != nil {
			return nil, err
		}
		values[i] = value
	}
	return values, nil
}
