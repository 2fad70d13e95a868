package groups

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/group"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
)

// profilesPerRead bounds one reply from the store, since a keen player's profile is about 100 kB.
const profilesPerRead = 50

// Of lists a player's groups, in the order in which they joined. It reads no profile.
func (gs *Groups) Of(ctx context.Context, player string) (list []group.Summary, err error) {
	ids, found, err := gs.indexed(ctx, player)
	if err != nil {
		return nil, err
	}
	for i, g := range found {
		if !g.has(player) {
			continue
		}
		open, err := gs.open(ctx, g, player)
		if err != nil {
			return nil, err
		}
		list = append(list, group.Summary{ID: ids[i], Name: g.Name, Members: len(g.Members), Open: open})
	}
	return list, nil
}

// View is a group as one of its members sees it.
func (gs *Groups) View(ctx context.Context, id, viewer string) (group.View, error) {
	g, accounts, err := gs.forMember(ctx, id, viewer)
	if err != nil {
		return group.View{}, err
	}
	view := group.View{ID: id, Name: g.Name, Members: accounts}
	if viewer == g.owner() {
		view.Invite = id + g.Secret
	}
	view.Open, err = gs.open(ctx, g, viewer)
	if err != nil {
		return group.View{}, err
	}
	members, err := gs.withProfiles(ctx, accounts)
	if err != nil {
		return group.View{}, err
	}
	now := gs.Member.Clock.Now()
	for _, series := range daily.AllSeries() {
		number := daily.CalendarOf(series.ID).Number(now)
		_, own, err := gs.AttemptOf(ctx, viewer, series.ID, number)
		if err != nil {
			return group.View{}, err
		}
		view.Today = append(view.Today, tableOf(members, series, number, own.Phase == race.Finished))
	}
	week := weeks.Number(now)
	view.ThisWeek = weekOf(members, week)
	view.LastWeek = weekOf(members, week-1)
	return view, nil
}

// Times ranks the members at one daily, of any day, for one of them.
func (gs *Groups) Times(ctx context.Context, id, viewer, series string, number int) ([]players.Standing, error) {
	_, accounts, err := gs.forMember(ctx, id, viewer)
	if err != nil {
		return nil, err
	}
	members, err := gs.withProfiles(ctx, accounts)
	return timesOf(members, series, number), err
}

// withProfiles leaves out programs and those who are banned, and so keeps them off every table.
func (gs *Groups) withProfiles(ctx context.Context, accounts []players.Account) (members []member, err error) {
	for batch := range slices.Chunk(accounts, profilesPerRead) {
		ids := make([]string, len(batch))
		for i, account := range batch {
			ids[i] = account.ID
		}
		profiles, err := personal.GetMany[players.Profile](ctx, gs.Member.Store, personal.Profile, ids)
		if err != nil {
			return nil, err
		}
		for i, account := range batch {
			if !account.Ranks() {
				continue
			}
			m := member{account: account}
			if profiles[i] != nil {
				m.profile = *profiles[i]
			}
			members = append(members, m)
		}
	}
	return members, nil
}
