package moderation

import (
	"context"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	maxOpenPerReporter = 10
	maxReporters       = 20 // of one case; further reports of it change nothing
)

var reasonsFor = map[Subject][]string{
	ReportedAsName:   {"offensive", "impersonation", "personal"},
	ReportedAsResult: {"script", "help", "collusion"},
}

var (
	badReason     = reason.Define("bad_report_reason", "the reasons for such a report are {reasons:%s}")
	errReportSelf = race.Refuse("bad_request", reason.New("report_self", "you cannot report yourself"))
	errOwnReports = race.Refuse("too_many_reports",
		reason.Define("own_reports_waiting", "{max:%d} of your reports are waiting for a moderator; try again later").With(maxOpenPerReporter))
	errQueueFull = race.Refuse("too_many_reports",
		reason.Define("reports_full", "{max:%d} reports are waiting for a moderator; try again later").With(maxReports))
)

// Report is a complaint about a player's name or, if it has a race, about their result in that.
type Report struct{ By, Player, Race, Reason string }

func (r Report) subject() Subject {
	if r.Race == "" {
		return ReportedAsName
	}
	return ReportedAsResult
}

// Report adds a report to the queue. Making the same one again succeeds, and changes nothing.
func (m Moderation) Report(ctx context.Context, r Report) error {
	if reasons := reasonsFor[r.subject()]; !slices.Contains(reasons, r.Reason) {
		return race.Refuse("bad_request", badReason.With(strings.Join(reasons, ", ")))
	}
	if r.By == r.Player {
		return errReportSelf
	}
	account, err := m.players.Get(ctx, r.Player)
	if err != nil {
		return err
	}
	if r.subject() == ReportedAsName {
		return m.reportName(ctx, r, account.Name)
	}
	result, err := m.requireResult(ctx, r.Player, r.Race)
	if err != nil || result.Void {
		return err
	}
	return m.enqueue(ctx, caseID(ReportedAsResult, r.Player, r.Race), r)
}

func (m Moderation) reportName(ctx context.Context, r Report, name string) error {
	id := caseID(ReportedAsName, r.Player, name)
	if err := m.enqueue(ctx, id, r); err != nil {
		return err
	}
	return m.updateNames(ctx, r.Player, func(names *Names) {
		names.Reported = withLatest(names.Reported, ReportedName{Case: id, Name: name}, keptReported)
	})
}

// enqueue opens a closed case again for a reporter who is new to it.
func (m Moderation) enqueue(ctx context.Context, id string, r Report) error {
	byReporter := func(c Case) bool { return slices.Contains(c.Reporters, r.By) }
	err := m.updateQueue(ctx, func(q queue) (queue, error) {
		c := Case{ID: id, Subject: r.subject(), Player: r.Player, Race: r.Race, Reasons: map[string]int{}}
		known := q.find(id)
		if known != nil {
			c = *known
		}
		opens := known == nil || known.closed()
		switch {
		case byReporter(c), len(c.Reporters) >= maxReporters:
			return q, nil
		case q.count(func(c Case) bool { return c.openReport() && byReporter(c) }) >= maxOpenPerReporter:
			return nil, errOwnReports
		case opens && q.count(Case.openReport) >= maxReports:
			return nil, errQueueFull
		}
		c.At = m.now()
		c.ClosedBy = ""
		c.Reporters = append(c.Reporters, r.By)
		c.Reasons[r.Reason]++
		return q.put(c), nil
	})
	if err != nil {
		return err
	}
	return m.forgetIfGone(ctx, r.Player)
}
