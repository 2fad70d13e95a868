package storetest_test

import (
	"testing"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// Each needs a running test, so this example is compiled but not run.
func ExampleEach() {
	_ = func(t *testing.T) { // func TestNodesShareRecords(t *testing.T)
		storetest.Each(t, func(t *testing.T, open func() store.Store) {
			first, second := open(), open()
			if err := first.Swap(t.Context(), "key", nil, []byte("value"), 0); err != nil {
				t.Fatal(err)
			}
			if got, err := second.Get(t.Context(), "key"); err != nil || string(got) != "value" {
				t.Errorf("got %q, %v", got, err)
			}
		})
	}
}
