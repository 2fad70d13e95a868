package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/admin"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func operate(t *testing.T, s store.Store, where string) {
	all := players.In(s)
	id := must(all.Create(t.Context(), "Rude")).ID
	must(all.Settle(t.Context(), &race.Result{ID: "RACE", Runs: []race.Run{{Player: id, Status: race.Solved}}}))
	for _, c := range []struct {
		words  []string
		status int
		says   string
	}{
		{[]string{"show", id}, 0, "RACE"},
		{[]string{"rename", id, "Polite One"}, 0, `"Polite One" name-locked`},
		{[]string{"unlock", id}, 0, "One\"\n"},
		{[]string{"appoint", id}, 0, `One" moderator`},
		{[]string{"moderators"}, 0, id},
		{[]string{"dismiss", id}, 0, "One\"\n"},
		{[]string{"ban", id}, 0, `One" banned`},
		{[]string{"unban", id}, 0, "One\"\n"},
		{[]string{"void", id, "RACE"}, 0, "void"},
		{[]string{"void", id, "OTHER"}, 1, "not among"},
		{[]string{"log"}, 0, `from "Rude" to "Polite One"`},
		{[]string{"undo", "nothing"}, 1, "no such action"},
		{[]string{"ban", "nobody"}, 1, "no player"},
		{[]string{"ban"}, 2, "ban PLAYER"},
	} {
		if stdout, stderr, status := gridrace(t, "", []string{where}, append([]string{"admin"}, c.words...)...); status != c.status || !strings.Contains(stdout+stderr, c.says) {
			t.Errorf("%q: status %d, %q, %q", c.words, status, stdout, stderr)
		}
	}
	log := must(admin.Run(t.Context(), s, []string{"log"}))
	undone := must(admin.Run(t.Context(), s, []string{"undo", strings.Fields(log)[0]}))
	if !strings.Contains(undone, "operator  restore") || must(all.Profile(t.Context(), id)).Voided("RACE") {
		t.Errorf("undoing the void gave %q", undone)
	}
}

func TestAnOperatorActsWhileAServerHasTheFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), strings.Repeat("long", 40))
	s := must(boltstore.Open(dir))
	defer s.Close()
	defer must(admin.Serve(dir, s))()
	operate(t, s, "GRIDRACE_DATA="+dir)
}

func TestAnOperatorActsOnRedis(t *testing.T) {
	url := storetest.Redis(t)
	s := must(redisstore.Open(t.Context(), url))
	defer s.Close()
	operate(t, s, "GRIDRACE_REDIS="+url)
}
