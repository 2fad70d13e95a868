package backup_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gridrace/gridrace/rooms/backup"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

// check stands in for a program's own handling of errors.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

// A backup is written from one store, verified, and restored into an empty one.
func Example() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "example")
	check(err)
	defer os.RemoveAll(dir)
	source, err := boltstore.Open(filepath.Join(dir, "source"))
	check(err)
	defer source.Close()
	check(source.Swap(ctx, "greeting", nil, []byte("hello"), 0))

	var file bytes.Buffer
	check(backup.Write(ctx, source, &file))
	verified, err := backup.Verify(bytes.NewReader(file.Bytes()))
	check(err)

	target, err := boltstore.Open(filepath.Join(dir, "target"))
	check(err)
	defer target.Close()
	check(verified.Restore(ctx, target))
	value, err := target.Get(ctx, "greeting")
	check(err)
	fmt.Println(string(value))
	fmt.Println("a second restore:", verified.Restore(ctx, target))
	// Output:
	// hello
	// a second restore: it already holds Gridrace data
}
