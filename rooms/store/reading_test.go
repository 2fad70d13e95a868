package store_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/rooms/store"
)

func TestHeadsAreTheLastPositions(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		s := open()
		var want []store.Position
		for i, log := range awkward {
			var at store.Position
			for range i % 3 {
				at = mustAppend(t, s, log, at, "x")
			}
			want = append(want, at)
		}
		if got := open().Heads(t.Context(), awkward); !slices.Equal(got, want) {
			t.Fatalf("the heads are %v, want %v", got, want)
		}
	})
}

func TestALongLogIsReadWhole(t *testing.T) {
	t.Parallel()
	each(t, func(t *testing.T, open func() store.Store) {
		s, at := open(), start
		var entries []store.Entry
		var want []string
		for i := range 2500 {
			at, want = at.Next(), append(want, fmt.Sprint(i))
			entries = append(entries, store.Entry{At: at, Data: []byte(want[i])})
		}
		wantErr(t, s.Load(t.Context(), "log", entries, 0), nil)
		wantLog(t, s, "log", start, want...)
		for _, seen := range []int{1, 1500, 1501, 1502} {
			wantLog(t, s, "log", entries[seen-1].At, want[seen:]...)
		}
	})
}

func TestALogIsReadInParts(t *testing.T) {
	t.Parallel()
	each(t, func(t *testing.T, open func() store.Store) {
		s, at := open(), start
		for i := range 7 {
			at = mustAppend(t, s, "log", at, fmt.Sprint(i))
		}
		var parts []string
		at = start
		for more := true; more; {
			entries, left, err := store.ReadPart(t.Context(), s, "log", at, 3)
			wantErr(t, err, nil)
			part := ""
			for _, e := range entries {
				part += string(e.Data)
				at = e.At
			}
			parts = append(parts, part)
			more = left
		}
		if want := []string{"012", "345", "6"}; !slices.Equal(parts, want) {
			t.Errorf("the parts are %q, want %q", parts, want)
		}
		at.Tag++
		_, _, err := store.ReadPart(t.Context(), s, "log", at, 3)
		wantErr(t, err, store.ErrDiverged)
	})
}

func TestManyRecordsAreReadAtOnce(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		s := open()
		want := make([][]byte, len(awkward))
		for i, key := range awkward {
			if i%2 == 1 {
				want[i] = []byte(fmt.Sprint(i))
				wantErr(t, s.Swap(t.Context(), key, nil, want[i], 0), nil)
			}
		}
		got, err := store.GetMany(t.Context(), s, awkward)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	})
}
