package hub

import (
	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/outbox"
	"github.com/gridrace/gridrace/server/wire"
)

// socketRows is how much of the standings a socket is sent. The rest is a request away.
const socketRows = 50

// encodeEvent encodes once what an event's viewers share, and returns a function that completes it for each.
func encodeEvent(v *event.View, build string) func(viewer string) outbox.Message {
	type withoutYou struct {
		wire.Event
		You *wire.EventYou `json:"you,omitempty"` // hides Event.You
	}
	common := convert.Event(v, socketRows)
	common.Build = build
	shared := convert.JSON(withoutYou{Event: common})
	return func(viewer string) outbox.Message { return withField(shared, "you", convert.EventYou(v, viewer)) }
}

// encodeLanes is encodeEvent for the running round.
func encodeLanes(l *event.Lanes) func(viewer string) outbox.Message {
	shared := convert.JSON(convert.Lanes(l, -1))
	laneOf := make(map[string]int, len(l.Racers))
	for i, racer := range l.Racers {
		laneOf[racer.ID] = i
	}
	return func(viewer string) outbox.Message {
		own, isRacing := laneOf[viewer]
		switch {
		case !isRacing:
			return outbox.Message{Shared: shared}
		case convert.StillSolving(l, own):
			return outbox.Message{Own: convert.JSON(convert.Lanes(l, own))}
		}
		return withField(shared, "nearby", convert.Nearby(l, own))
	}
}
