package wire_test

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"github.com/gridrace/gridrace/server/internal/apidoc"
)

var update = flag.Bool("update", false, "rewrite the files that are generated from this package")

func TestTheDescriptionsMatchTheServer(t *testing.T) {
	documents, err := apidoc.Generate()
	if err != nil {
		t.Fatal(err)
	}
	checkGenerated(t, "../internal/routes/generated/openapi.json", documents.OpenAPI)
	checkGenerated(t, "../internal/routes/generated/socket-schema.json", documents.SocketSchema)
}

func checkGenerated(t *testing.T, path string, want []byte) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
		t.Errorf("%s is stale: run go test ./server/wire -update", path)
	}
}
