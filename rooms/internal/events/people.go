package events

import (
	"context"
	"maps"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/entries"
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/players"
)

// readPeople adds to known the players of an event who are not in it.
func (r *replica) readPeople(ctx context.Context, state contest.State, known contest.People) error {
	ids := slices.DeleteFunc(state.Players(), func(id string) bool {
		_, isKnown := known[id]
		return isKnown
	})
	if len(ids) == 0 {
		return nil
	}
	store := r.events.config.Member.Store
	accounts, err := players.In(store).GetMany(ctx, ids)
	if err != nil {
		return err
	}
	records, err := entries.Of(ctx, store, ids)
	if err != nil {
		return err
	}
	read := make(contest.People, len(ids))
	for i, id := range ids {
		read[id] = r.person(accounts[i], records[i])
	}
	maps.Copy(known, read)
	return r.noteBans(state, read)
}

// noteBans takes only people who have just been read, or nodes would undo each other's notes.
func (r *replica) noteBans(state contest.State, read contest.People) error {
	if len(state.NoteBans(read)) == 0 {
		return nil
	}
	_, err := r.log.do(func(s contest.State) ([]contest.Change, error) { return s.NoteBans(read), nil })
	return err
}

func (r *replica) person(account *players.Account, record *entries.Record) contest.Person {
	if account == nil {
		return contest.Person{Name: record.NameIn(r.code, ""), Gone: true}
	}
	return contest.Person{Name: record.NameIn(r.code, account.Name), Banned: account.Banned}
}

// people returns a new map, for which it reads only the newcomers if the last names will do.
func (r *replica) people(state contest.State, fresh bool) (contest.People, error) {
	l, now := &r.refresher, r.events.config.Member.Now()
	people := contest.People{}
	if fresh || now >= l.namesAt+staleNames || state.Renames() != l.last.state.Renames() {
		l.namesAt = now
	} else {
		maps.Copy(people, l.last.people)
	}
	ctx, cancel := r.events.storeContext()
	defer cancel()
	return people, r.readPeople(ctx, state, people)
}
