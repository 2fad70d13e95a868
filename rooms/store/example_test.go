package store_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

// check stands in for a program's own handling of errors.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

// Two writers have seen the same end of a log. Only the first one's append succeeds. The second reads
// what it missed, and appends after that.
func Example_guardedAppend() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "example")
	check(err)
	defer os.RemoveAll(dir)
	s, err := boltstore.Open(dir)
	check(err)
	defer s.Close()

	seen, err := s.Append(ctx, "room", store.Position{}, []byte("created"), time.Hour)
	check(err)
	_, err = s.Append(ctx, "room", seen, []byte("Ann joined"), time.Hour)
	check(err)
	_, err = s.Append(ctx, "room", seen, []byte("Bob joined"), time.Hour)
	fmt.Println("conflict:", errors.Is(err, store.ErrConflict))

	missed, err := s.Read(ctx, "room", seen)
	check(err)
	for _, entry := range missed {
		fmt.Printf("missed entry %d: %s\n", entry.At.Seq, entry.Data)
		seen = entry.At
	}
	at, err := s.Append(ctx, "room", seen, []byte("Bob joined"), time.Hour)
	check(err)
	fmt.Println("appended entry", at.Seq)
	// Output:
	// conflict: true
	// missed entry 2: Ann joined
	// appended entry 3
}

func Example_rankedSet() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "example")
	check(err)
	defer os.RemoveAll(dir)
	s, err := boltstore.Open(dir)
	check(err)
	defer s.Close()

	for name, seconds := range map[string]int64{"Ann": 41, "Bob": 95, "Cy": 38} {
		check(s.Rank(ctx, "times", name, seconds))
	}
	fastest, err := s.Ranked(ctx, "times", store.MaxScore, 2)
	check(err)
	fmt.Println(fastest)
	// Output: [{Cy 38} {Ann 41}]
}
