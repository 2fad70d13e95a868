package moderation

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"
)

const (
	queueKey     = "moderation-queue"
	caseLifetime = 30 * 24 * time.Hour

	maxReports  = 200 // open cases that players reported
	maxSuspects = 200 // open cases that the server flagged
	// maxClosed cases are remembered, so that the same report or result does not open one again.
	maxClosed = 200
)

// Subject is what a case is about.
type Subject string

// The subjects.
const (
	ReportedAsName   Subject = "name"
	ReportedAsResult Subject = "result"
	Suspect          Subject = "suspect"
)

// Case is one thing to judge. All the reports of one name, or of one result, share a case. Its JSON is a stored format.
type Case struct {
	ID        string         `json:"id"`
	At        int64          `json:"at"` // when it was flagged, or last reported or reopened
	Subject   Subject        `json:"subject"`
	Player    string         `json:"player"`
	Race      string         `json:"race,omitempty"`
	Reasons   map[string]int `json:"reasons,omitempty"` // how many reports gave each
	Reporters []string       `json:"reporters,omitempty"`
	Evidence  *Evidence      `json:"evidence,omitempty"` // a suspect's
	ClosedBy  Verb           `json:"closedBy,omitempty"`
}

// caseID is the same for the same matter. The matter is a name, or a race's id.
func caseID(subject Subject, player, matter string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %s", subject, player, matter))
	return fmt.Sprintf("%x", sum[:8])
}

func (c Case) closed() bool      { return c.ClosedBy != "" }
func (c Case) openReport() bool  { return !c.closed() && c.Subject != Suspect }
func (c Case) openSuspect() bool { return !c.closed() && c.Subject == Suspect }

// queue is the cases, the oldest first.
type queue []Case

func (q queue) find(id string) *Case {
	if i := slices.IndexFunc(q, func(c Case) bool { return c.ID == id }); i >= 0 {
		return &q[i]
	}
	return nil
}

func (q queue) count(match func(Case) bool) (n int) {
	for _, c := range q {
		if match(c) {
			n++
		}
	}
	return n
}

// keepLatest drops the oldest of the cases that match, until at most limit of them are left.
func (q queue) keepLatest(limit int, match func(Case) bool) queue {
	for q.count(match) > limit {
		oldest := slices.IndexFunc(q, match)
		q = slices.Delete(q, oldest, oldest+1)
	}
	return q
}

// put adds a case as the latest, in place of any with its id.
func (q queue) put(c Case) queue {
	return append(slices.DeleteFunc(q, func(other Case) bool { return other.ID == c.ID }), c)
}

func (m Moderation) expired(c Case) bool { return m.now()-c.At > caseLifetime.Milliseconds() }

func (m Moderation) readQueue(ctx context.Context) (queue, error) {
	cases, err := readList[Case](ctx, m.store, queueKey)
	return slices.DeleteFunc(cases, m.expired), err
}

func (m Moderation) updateQueue(ctx context.Context, change func(queue) (queue, error)) error {
	return updateList(ctx, m.store, queueKey, caseLifetime, func(cases []Case) ([]Case, error) {
		q, err := change(slices.DeleteFunc(cases, m.expired))
		return q.keepLatest(maxClosed, Case.closed).keepLatest(maxSuspects, Case.openSuspect), err
	})
}

// updateCases is updateQueue for a change to each case of one player.
func (m Moderation) updateCases(ctx context.Context, player string, change func(*Case)) error {
	return m.updateQueue(ctx, func(q queue) (queue, error) {
		for i := range q {
			if q[i].Player == player {
				change(&q[i])
			}
		}
		return q, nil
	})
}

// setClosed closes an open case, or opens one that the same verb closed.
func (c *Case) setClosed(by Verb, closed bool) {
	if closed && !c.closed() {
		c.ClosedBy = by
	}
	if !closed && c.ClosedBy == by {
		c.ClosedBy = ""
	}
}

// Cases lists the open cases that a moderator may judge, the latest first. Those about themselves are left out.
func (m Moderation) Cases(ctx context.Context, moderator string) ([]Case, error) {
	q, err := m.readQueue(ctx)
	slices.Reverse(q)
	return slices.DeleteFunc(q, func(c Case) bool { return c.closed() || c.Player == moderator }), err
}

func (m Moderation) forgetInQueue(ctx context.Context, player string) error {
	return m.updateQueue(ctx, func(q queue) (queue, error) {
		for i := range q {
			q[i].Reporters = slices.DeleteFunc(q[i].Reporters, func(id string) bool { return id == player })
		}
		return slices.DeleteFunc(q, func(c Case) bool { return c.Player == player }), nil
	})
}
