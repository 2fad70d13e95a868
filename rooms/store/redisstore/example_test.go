package redisstore_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridrace/gridrace/rooms/store/redisstore"
)

// Open's error says whether the URL or the server is at fault. This URL lacks its "redis://", so it is
// refused before any connection is made.
func ExampleOpen() {
	s, err := redisstore.Open(context.Background(), "localhost:6379")
	switch {
	case errors.Is(err, redisstore.ErrBadURL):
		fmt.Println("correct the URL")
	case errors.As(err, new(redisstore.AccessError)):
		fmt.Println("correct the password or the TLS settings:", err)
	case err != nil:
		fmt.Println("try again when Redis is up:", err)
	default:
		defer s.Close()
		fmt.Println("connected")
	}
	// Output: correct the URL
}
