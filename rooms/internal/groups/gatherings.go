package groups

import (
	"context"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/group"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	maxGatherings = 4 // rooms, and as many events
	// A room with nobody in it is shown for emptyRoomShownFor, so that its maker can go and fetch the others.
	emptyRoomShownFor = 15 * time.Minute
	// roomShownFor is no longer than an unused room lives, after which its code may be another room's.
	roomShownFor  = 24 * time.Hour
	eventShownFor = 30 * 24 * time.Hour
)

// gathering is a room or an event in a group's record. Whether it is still open is asked of the thing itself.
type gathering struct {
	Code    string `json:"code"`
	IsEvent bool   `json:"event,omitempty"`
	By      string `json:"by"`
	At      int64  `json:"at"` // Unix milliseconds
}

// AnnounceRoom shows the members a room that one of them has made.
func (gs *Groups) AnnounceRoom(ctx context.Context, id, by, code string) error {
	return gs.announce(ctx, id, gathering{Code: code, By: by, At: gs.Member.Now()})
}

// AnnounceEvent is AnnounceRoom for an event.
func (gs *Groups) AnnounceEvent(ctx context.Context, id, by, code string) error {
	return gs.announce(ctx, id, gathering{Code: code, IsEvent: true, By: by, At: gs.Member.Now()})
}

func (gs *Groups) announce(ctx context.Context, id string, made gathering) error {
	_, err := gs.update(ctx, id, func(g *stored) error {
		if !g.has(made.By) {
			return ErrNotFound
		}
		g.announce(made)
		return nil
	})
	return err
}

// announce keeps one room and one event for each member, so that nobody can crowd out the others'. Rooms and
// events have a limit each, since a day's rooms would otherwise push out next week's event.
func (g *stored) announce(made gathering) {
	kept := []gathering{made}
	alike := 1
	for _, earlier := range g.Gatherings {
		if earlier.IsEvent == made.IsEvent {
			if earlier.By == made.By || alike == maxGatherings {
				continue
			}
			alike++
		}
		kept = append(kept, earlier)
	}
	g.Gatherings = kept
}

// Withdraw takes a room or an event off a group's page, for its maker or the owner. The thing itself goes on.
func (gs *Groups) Withdraw(ctx context.Context, id, by, code string) error {
	if _, _, err := gs.forMember(ctx, id, by); err != nil {
		return err
	}
	_, err := gs.update(ctx, id, func(g *stored) error {
		i := slices.IndexFunc(g.Gatherings, func(made gathering) bool { return made.Code == code })
		if i < 0 {
			return nil
		}
		if by != g.Gatherings[i].By && by != g.owner() {
			return errNotOwner
		}
		g.Gatherings = slices.Delete(g.Gatherings, i, i+1)
		return nil
	})
	return err
}

// open lists a group's gatherings that can still be joined. One that cannot be read just now is left out.
func (gs *Groups) open(ctx context.Context, g *stored, viewer string) ([]group.Gathering, error) {
	var open []group.Gathering
	var makers []string
	for _, made := range g.Gatherings {
		describe := gs.describeRoom
		if made.IsEvent {
			describe = gs.describeEvent
		}
		age := time.Duration(gs.Member.Now()-made.At) * time.Millisecond
		if described, isOpen := describe(made.Code, age, viewer); isOpen {
			open = append(open, described)
			makers = append(makers, made.By)
		}
	}
	accounts, err := players.In(gs.Member.Store).GetMany(ctx, makers)
	if err != nil {
		return nil, err
	}
	for i, account := range accounts {
		if account != nil && !account.Banned {
			open[i].By = *account
		}
	}
	return slices.DeleteFunc(open, func(o group.Gathering) bool { return o.By.ID == "" }), nil
}

func (gs *Groups) describeRoom(code string, age time.Duration, viewer string) (_ group.Gathering, isOpen bool) {
	if age >= roomShownFor {
		return group.Gathering{}, false
	}
	room, err := gs.Room(code)
	if err != nil {
		return group.Gathering{}, false
	}
	described := group.Gathering{Code: code, Settings: new(room.Settings()), Joined: room.Expects(viewer)}
	return described, age < emptyRoomShownFor || isOccupied(room)
}

func isOccupied(room race.State) bool {
	for range room.Connected() {
		return true
	}
	return false
}

func (gs *Groups) describeEvent(code string, age time.Duration, viewer string) (_ group.Gathering, isOpen bool) {
	if age >= eventShownFor {
		return group.Gathering{}, false
	}
	found, err := gs.Event(code)
	if err != nil || found.Phase == event.Finished {
		return group.Gathering{}, false
	}
	return group.Gathering{Code: code, Event: found.Name, Joined: gs.InEvent(code, viewer)}, true
}
