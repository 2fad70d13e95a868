package backup

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/internal/trims"
	"github.com/gridrace/gridrace/rooms/store"
)

// holdTrims keeps nodes from trimming logs until stop is called, and for a little longer.
//
// A race that is settled during a backup can be missing from the records that were copied before. A restore
// settles it again from its log, so the log must still have its moves. No such race is trimmed sooner than
// trims.Delay after the backup began, so a short backup writes nothing.
func holdTrims(ctx context.Context, s store.Store) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var holder sync.WaitGroup
	holder.Go(func() {
		ticks := time.Tick(trims.Delay / 3)
		warn := sync.OnceFunc(func() {
			slog.Warn("cannot write to the store; if a server is using it, the backup may lack races that finish meanwhile")
		})
		for {
			select {
			case <-ctx.Done():
				return
			case now := <-ticks:
				// The value changes each time, since an unchanged record would not get a new lifetime.
				err := record.Put(ctx, s, trims.HoldKey, trims.Delay, now.UnixMilli())
				if err != nil && ctx.Err() == nil {
					warn()
				}
			}
		}
	})
	return func() {
		cancel()
		holder.Wait()
	}
}
