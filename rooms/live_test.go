package rooms

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestNodesThatWriteAtOnceLoseAndRepeatNoMove(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		w, nodes := newWorld(t, open(), open(), open())
		players := []*visitor{w.join(nodes[0], "ann")}
		for i := range 5 {
			players = append(players, w.join(nodes[i%3], fmt.Sprint(i)))
		}
		w.start(players[0])
		var playing sync.WaitGroup
		for _, p := range players {
			playing.Go(func() {
				for n := 1; n <= 20; n++ {
					p.mustMove(n)
					p.mustMove(n)
				}
			})
		}
		playing.Wait()
		for _, n := range nodes {
			for _, p := range w.join(n, "late").next().State.Players {
				if p.Moves != 20 {
					t.Errorf("%s has %d moves, want 20", p.Name, p.Moves)
				}
			}
		}
	})
}

func TestASeatIsTakenOverFromAnotherNode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		w, nodes := newWorld(t, open(), open())
		first, second := w.join(nodes[0], "ann"), w.join(nodes[1], "ann")
		first.wantDrop(ErrTakenOver)
		first.close()
		w.start(second)
	})
}

func TestANodeThatHearsNoNoticesCatchesUp(t *testing.T) {
	s := storetest.Embedded(t)
	w, nodes := newWorld(t, &faulty{Store: s, deaf: true}, s)
	ann := w.join(nodes[0], "ann")
	w.join(nodes[1], "bob")
	w.clock.Advance(live.AuditEvery)
	ann.until(func(s *Snapshot) bool { return len(s.Players) == 2 })
}

func TestNothingIsAcknowledgedWhileTheStoreIsDown(t *testing.T) {
	s := &faulty{Store: storetest.Embedded(t)}
	w, nodes := newWorld(t, s)
	ann, bob := w.join(nodes[0], "ann"), w.join(nodes[0], "bob")
	w.start(ann)
	s.down.Store(true)
	if err := ann.move(1); !errors.Is(err, errDown) || len(ann.updates) > 0 {
		t.Fatalf("the move gave %v and %d updates", err, len(ann.updates))
	}
	bob.wantDrop(errDown)
	bob.close()
	s.down.Store(false)
	ann = w.join(nodes[0], "ann")
	if got := ann.next().State; got.Own.Count() != 0 || !got.Players[1].Away {
		t.Fatalf("after the outage: %+v", got)
	}
	ann.mustMove(1)
}

func TestAGoodbyeThatAnOutageLostIsSaidLater(t *testing.T) {
	s := &faulty{Store: storetest.Embedded(t)}
	w, nodes := newWorld(t, s, s.Store)
	ann, bob := w.join(nodes[0], "ann"), w.join(nodes[1], "bob")
	s.down.Store(true)
	ann.close()
	s.down.Store(false)
	w.clock.Advance(live.AuditEvery)
	bob.until(func(s *Snapshot) bool { return s.Players[0].Away })
}

func TestASpentRoomFinishesItsRaceAndStartsNoOther(t *testing.T) {
	w, nodes := newWorld(t, storetest.Embedded(t))
	nodes[0].live.MaxEntries = 5
	ann := w.join(nodes[0], "ann")
	w.start(ann)
	for n := range 5 {
		ann.mustMove(n + 1)
	}
	ann = w.join(nodes[0], "ann")
	must(0, ann.Do(t.Context(), race.GiveUp{Caller: ann.Caller(0)}))
	if err := ann.Do(t.Context(), race.Start{Caller: ann.Caller(0), Rematch: true}); !errors.Is(err, live.ErrLogFull) {
		t.Errorf("a rematch gave %v", err)
	}
	if late := w.join(nodes[0], "late").next().State; late.Seated || late.Phase != race.Finished {
		t.Errorf("a newcomer was sent %+v", late)
	}
}

func TestALogThatDivergesSendsEveryoneBackToIt(t *testing.T) {
	s := &faulty{Store: storetest.Embedded(t), deaf: true}
	w, nodes := newWorld(t, s)
	ann := w.join(nodes[0], "ann")
	s.diverged.Store(true)
	w.clock.Advance(live.AuditEvery)
	ann.wantDrop(ErrResync)
	w.start(w.join(nodes[0], "ann"))
}

func TestADeadNodesHostIsReplaced(t *testing.T) {
	s := &faulty{Store: storetest.Embedded(t)}
	w, nodes := newWorld(t, s, s)
	ann, bob := w.join(nodes[0], "ann"), w.join(nodes[1], "bob")
	s.deadNode.Store("node:" + nodes[0].member.ID)
	w.clock.Advance(live.AuditEvery)
	bob.until(func(s *Snapshot) bool { return s.Players[0].Away })
	ann.wantDrop(ErrResync) // her node was only slow
	w.clock.Advance(10 * time.Second)
	bob.until(func(s *Snapshot) bool { return s.Host == "bob" })
}

func TestProgressIsCoalesced(t *testing.T) {
	w, nodes := newWorld(t, storetest.Embedded(t))
	ann, bob := w.join(nodes[0], "ann"), w.join(nodes[0], "bob")
	w.start(ann)
	bob.until(func(s *Snapshot) bool { return s.Phase == race.Racing })
	for n := 1; n <= 9; n++ {
		ann.mustMove(n)
		w.clock.Advance(11 * time.Millisecond)
	}
	w.clock.Advance(time.Millisecond)
	for _, want := range []int{1, 9} {
		if got := bob.next().Progress; len(got) != 1 || got[0].ID != "ann" || got[0].Moves != want {
			t.Fatalf("progress is %+v, want ann after move %d", got, want)
		}
	}
}

func TestSpectatorsShareOneEncodingOfEachUpdate(t *testing.T) {
	w, nodes := newWorld(t, storetest.Embedded(t))
	ann := w.join(nodes[0], "ann")
	var crowd []*visitor
	for i := range 2 * live.SmallAudience {
		v := w.visit(nodes[0], fmt.Sprint(i))
		must(0, v.Watch(v))
		v.next()
		crowd = append(crowd, v)
	}
	w.start(ann)
	ann.mustMove(1)
	var states, progress int
	for _, v := range crowd {
		for done := false; !done; {
			u := v.next()
			done = u.Progress != nil
			u.Encoded(func() []byte {
				if u.State != nil {
					states++
				} else if done {
					progress++
				}
				return nil
			})
		}
	}
	if states != 2 || progress != 1 {
		t.Errorf("%d states and %d progress updates were encoded; want the countdown, the reveal and one move", states, progress)
	}
}

func TestAFullRoomSeatsThoseWaitingInOrder(t *testing.T) {
	w, nodes := newWorld(t, storetest.Embedded(t))
	ann := w.join(nodes[0], "ann")
	for i := range race.Seats - 1 {
		w.join(nodes[0], fmt.Sprint(i))
	}
	first, second := w.join(nodes[0], "first"), w.join(nodes[0], "second")
	if !first.next().State.Queued || !second.next().State.Queued {
		t.Fatal("a full room seated someone")
	}
	if err := errors.Join(first.Rename(t.Context(), "First"), ann.Do(t.Context(), race.Leave{Caller: ann.Caller(0)})); err != nil {
		t.Fatal(err)
	}
	ann.wantDrop(ErrLeft)
	first.until(func(s *Snapshot) bool { return s.Seated && s.Players[race.Seats-1].Name == "First" })
	second.until(func(s *Snapshot) bool { return s.Queued && s.Host != "ann" })
}

func TestACorruptLogTakesDownOnlyItsRoom(t *testing.T) {
	logs := captureLogs(t)
	s := storetest.Embedded(t)
	w, nodes := newWorld(t, s)
	ann := w.join(nodes[0], "ann")
	appendRaw(t, s, w.code, "garbage")
	ann.wantDrop(ErrUnreadable)
	if !strings.Contains(logs.String(), w.code) {
		t.Error("the log does not name the room")
	}
	w.code = must(nodes[0].Create(t.Context(), Player{"ann", "ann"}, race.Settings{Kind: "shikaku"}, nil)).Code
	w.start(w.join(nodes[0], "ann"))
}

func TestAStartThatIsNotStoredIsNotListed(t *testing.T) {
	s := &faulty{Store: storetest.Embedded(t)}
	w, nodes := newWorld(t, s)
	ann := w.join(nodes[0], "ann")
	if err := ann.Do(t.Context(), race.Configure{Caller: ann.Caller(0), Settings: race.Settings{Kind: "shikaku", Listed: true}}); err != nil {
		t.Fatal(err)
	}
	s.down.Store(true)
	if err := ann.Do(t.Context(), race.Start{Caller: ann.Caller(0)}); !errors.Is(err, errDown) || len(membersOf(t, s, "live", store.MaxScore)) != 0 {
		t.Errorf("the start gave %v, or was listed", err)
	}
}
