package record

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"testing"

	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func FuzzPackingGivesBackTheSameBytes(f *testing.F) {
	f.Add([]byte(`[{"at":900},{"at":12},{"at":0},{"at":-5},{"at":1.5e3},{"at":007},{"at":"at":null}]`))
	f.Add([]byte(`{"at":99999999999999999,"at":0,"at":999999999999999999999,"at":`))
	f.Fuzz(func(t *testing.T, plain []byte) {
		got, err := Unpack(Pack(plain))
		if err != nil || !bytes.Equal(got, plain) {
			t.Fatalf("%q came back as %q, %v", plain, got, err)
		}
		_, _ = Unpack(append([]byte(packedMark), plain...)) // must not panic
	})
}

func TestUnpackingIsBounded(t *testing.T) {
	long := make([]byte, maxUnpacked)
	bomb := bytes.NewBufferString(packedMark)
	w, _ := flate.NewWriter(bomb, flate.BestSpeed)
	_, _ = w.Write(binary.AppendUvarint(nil, maxUnpacked))
	_, _ = w.Write(long)
	_ = w.Close()
	if _, err := Unpack(bomb.Bytes()); err == nil {
		t.Error("a value was inflated past the bound")
	}
	if !bytes.Equal(Pack(long), long) {
		t.Error("a text was packed that could not be unpacked")
	}
	packed := Pack([]byte(`{"at":1}`))
	if _, err := Unpack(packed[:len(packed)/2]); err == nil {
		t.Error("half a value was unpacked")
	}
}

func TestRewritingAPackedRecordKeepsUnknownFields(t *testing.T) {
	type known struct {
		At int `json:"at"`
	}
	s := storetest.Embedded(t)
	if err := s.Swap(t.Context(), "k", nil, Pack([]byte(`{"v":1,"is":{"at":1,"later":true}}`)), 0); err != nil {
		t.Fatal(err)
	}
	if err := PutPacked(t.Context(), s, "k", 0, known{At: 2}); err != nil {
		t.Fatal(err)
	}
	stored, _ := s.Get(t.Context(), "k")
	if want := `{"is":{"at":2,"later":true},"v":1}`; !bytes.Equal(stored, Pack([]byte(want))) {
		plain, _ := Unpack(stored)
		t.Errorf("the record is %s, want %s packed", plain, want)
	}
}
