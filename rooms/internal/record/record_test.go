package record

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"errors"

	"github.com/gridrace/gridrace/rooms/store/storetest"
)

type item struct {
	ID   string `json:"id,omitempty"`
	Size int    `json:"size"`
}

type known struct {
	Name   string          `json:"name"`
	Banned bool            `json:"banned,omitempty"`
	ByKind map[string]item `json:"byKind,omitempty"`
	List   []item          `json:"list,omitempty"`
}

func TestARewriteKeepsTheFieldsOfALaterRelease(t *testing.T) {
	for name, c := range map[string]struct {
		stored string
		change func(*known)
		want   string
	}{
		"beside a changed field": {
			`{"name":"Ann","club":{"since":12345678901234567890}}`,
			func(k *known) { k.Name = "Bea" },
			`{"name":"Bea","club":{"since":12345678901234567890}}`,
		},
		"beside a cleared field": {
			`{"name":"Ann","banned":true,"club":1}`,
			func(k *known) { k.Banned = false },
			`{"name":"Ann","club":1}`,
		},
		"in a map's values, but not in one that is deleted": {
			`{"name":"","byKind":{"a":{"size":1,"x":1},"b":{"size":2,"x":2},"c":{"size":3,"x":3}}}`,
			func(k *known) { k.ByKind["a"] = item{Size: 9}; delete(k.ByKind, "b") },
			`{"name":"","byKind":{"a":{"size":9,"x":1},"c":{"size":3,"x":3}}}`,
		},
		"in elements that move and change": {
			`{"name":"","list":[{"id":"a","size":1,"x":1},{"id":"b","size":1,"x":2},{"id":"c","size":1,"x":3}]}`,
			func(k *known) { k.List[1].Size = 9; k.List = slices.Insert(k.List[:2], 0, item{"new", 1}) },
			`{"name":"","list":[{"id":"new","size":1},{"id":"a","size":1,"x":1},{"id":"b","size":9,"x":2}]}`,
		},
		"in elements that look alike to this release": {
			`{"name":"","list":[{"size":0,"x":0},{"size":1,"x":1},{"size":1,"x":2}]}`,
			func(k *known) { k.List = append(k.List[1:], item{Size: 1}) },
			`{"name":"","list":[{"size":1,"x":1},{"size":1,"x":2},{"size":1}]}`,
		},
		"but not in a list that is emptied": {
			`{"name":"","list":[{"size":1,"x":1}],"club":1}`,
			func(k *known) { k.List = nil },
			`{"name":"","club":1}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, ctx := storetest.Embedded(t), t.Context()
			if err := s.Swap(ctx, "k", nil, []byte(`{"v":1,"by":"later","is":`+c.stored+`}`), 0); err != nil {
				t.Fatal(err)
			}
			_, err := Update(ctx, s, "k", 0, func(k *known) *known { c.change(k); return k })
			got, _ := s.Get(ctx, "k")
			if want := `{"v":1,"by":"later","is":` + c.want + `}`; err != nil || !reflect.DeepEqual(parse(t, got), parse(t, []byte(want))) {
				t.Errorf("stored %s, %v\n  want %s", got, err, want)
			}
		})
	}
}

// parse keeps numbers as they are written, so that rounding one would show.
func parse(t *testing.T, data []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestARecordIsLeftAsItIs(t *testing.T) {
	for name, c := range map[string]struct {
		stored string
		fails  bool
	}{
		"if nothing changes":      {`{"is": {"club":1, "name":"Ann"}, "v":1}`, false},
		"if its version is later": {`{"v":2,"is":{"name":"Bea"}}`, true},
	} {
		s, ctx := storetest.Embedded(t), t.Context()
		if err := s.Swap(ctx, "k", nil, []byte(c.stored), 0); err != nil {
			t.Fatal(err)
		}
		err := Put(ctx, s, "k", 0, known{Name: "Ann"})
		if got, _ := s.Get(ctx, "k"); string(got) != c.stored || (err != nil) != c.fails {
			t.Errorf("%s: stored %s, %v", name, got, err)
		}
	}
}

func TestAChangeThatRefusesWritesNothing(t *testing.T) {
	s, ctx := storetest.Embedded(t), t.Context()
	if err := Put(ctx, s, "k", 0, known{Name: "Ann"}); err != nil {
		t.Fatal(err)
	}
	refusal := errors.New("refused")
	_, err := TryUpdate(ctx, s, "k", 0, func(k *known) (*known, error) {
		k.Name = "Bea"
		return k, refusal
	})
	if got, _ := Get[known](ctx, s, "k"); !errors.Is(err, refusal) || got.Name != "Ann" {
		t.Errorf("stored %+v, %v", got, err)
	}
}
