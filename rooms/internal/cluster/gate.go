package cluster

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	firstFormat = 1 // which every release reads

	// Finding the other nodes means listing every record's name, because the first release announces
	// itself in no other way. So one node does it, and the others use its answer until that expires.
	commonFormatKey = "common-format"
	commonFormatTTL = 30 * time.Second

	// After an outage, a live node may not have written its heartbeat again yet. So the gate opens only
	// when this many answers in a row allow it, which is enough to span two searches.
	agreeingAnswers = int(commonFormatTTL/heartbeatEvery) + 2
)

// recentAnswers are the latest common formats that a node has found, oldest first.
type recentAnswers []int

// add returns the newest format that is safe to write.
func (r *recentAnswers) add(format int) int {
	*r = append(*r, format)
	if len(*r) < agreeingAnswers {
		return firstFormat
	}
	*r = (*r)[len(*r)-agreeingAnswers:]
	return slices.Min(*r)
}

// CommonFormat is the newest format that every live node reads. It is the one gate for upgrades:
// no feature may write a log in a later format than this.
func (m *Member) CommonFormat() int { return int(m.commonFormat.Load()) }

// WatchFormats keeps CommonFormat up to date until ctx ends.
func (m *Member) WatchFormats(ctx context.Context) {
	if m.format == firstFormat {
		return // no node can be older than this one
	}
	var answers recentAnswers
	update := func() {
		format, err := m.findCommonFormat(ctx)
		if err != nil {
			format = firstFormat // which is always safe
		}
		m.commonFormat.Store(int64(answers.add(format)))
	}
	update()
	everyHeartbeat(ctx, update)
}

func (m *Member) findCommonFormat(ctx context.Context) (int, error) {
	ctx, cancel := context.WithTimeout(ctx, commonFormatTTL)
	defer cancel()
	shared, err := record.Get[int](ctx, m.Store, commonFormatKey)
	if err != nil {
		return 0, err
	}
	if shared != nil {
		return min(*shared, m.format), nil // this node may have started since
	}
	oldest, err := m.oldestLiveFormat(ctx)
	if err != nil {
		return 0, err
	}
	_, err = record.Claim(ctx, m.Store, commonFormatKey, commonFormatTTL, oldest)
	return oldest, err
}

func (m *Member) oldestLiveFormat(ctx context.Context) (int, error) {
	oldest := m.format
	err := m.Store.List(ctx, store.Records, func(page []store.Listed) error {
		for _, listed := range page {
			if !strings.HasPrefix(listed.Name, heartbeatPrefix) {
				continue
			}
			heartbeat, err := m.Store.Get(ctx, listed.Name)
			if err != nil {
				return err
			}
			if heartbeat == nil { // it has expired since it was listed
				continue
			}
			format, _ := strconv.Atoi(string(heartbeat)) // anything but a number counts as the first format
			oldest = min(oldest, max(format, firstFormat))
		}
		return nil
	})
	return oldest, err
}
