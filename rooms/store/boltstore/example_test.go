package boltstore_test

import (
	"context"
	"fmt"
	"os"

	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

// check stands in for a program's own handling of errors.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func ExampleOpen() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "example")
	check(err)
	defer os.RemoveAll(dir)
	fmt.Println("missing:", boltstore.Missing(dir))

	s, err := boltstore.Open(dir)
	check(err)
	check(s.Swap(ctx, "greeting", nil, []byte("hello"), 0))
	check(s.Close())
	fmt.Println("missing:", boltstore.Missing(dir))

	s, err = boltstore.Open(dir)
	check(err)
	defer s.Close()
	value, err := s.Get(ctx, "greeting")
	check(err)
	fmt.Println(string(value))
	// Output:
	// missing: true
	// missing: false
	// hello
}
