package contest

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/names"
	"github.com/gridrace/gridrace/rooms/race"
)

// created is the first change of every log.
type created struct {
	Owner string `json:"owner"`
}

func (c created) apply(s *State) {
	s.organisers = []string{c.Owner}
	s.arrival = map[string]int{}
	s.puzzles = map[string]broughtPuzzle{}
}

// configured replaces all that an organiser sets but the rounds.
type configured struct {
	Name        string `json:"name"`
	Finalists   int    `json:"finalists,omitempty"`
	EntryClosed bool   `json:"entryClosed,omitempty"`
}

func (c configured) apply(s *State) {
	s.name = c.Name
	s.finalists = c.Finalists
	s.entryClosed = c.EntryClosed
}

// brought stores a puzzle, and that an organiser has seen it.
type brought struct {
	Hash   string          `json:"hash"`
	Record json.RawMessage `json:"record"`
	Width  int             `json:"width"`
	Height int             `json:"height"`
	By     string          `json:"by"`
}

func (c brought) apply(s *State) {
	seenBy := append(slices.Clip(s.puzzles[c.Hash].seenBy), c.By)
	s.puzzles[c.Hash] = broughtPuzzle{record: c.Record, shape: race.Shape{Width: c.Width, Height: c.Height}, seenBy: seenBy}
}

// planned replaces the rounds that have not started.
type planned struct {
	Rounds []plan `json:"rounds"`
}

func (c planned) apply(s *State) {
	s.planned = c.Rounds
	for _, p := range c.Rounds {
		s.lastPlanID = max(s.lastPlanID, p.ID)
	}
}

// keyed makes, replaces or revokes the commentator's link.
type keyed struct {
	Key string `json:"key"`
}

// Create returns the changes that make an event.
func Create(owner, name string, rounds []event.Plan, finalists int) ([]Change, error) {
	creation := []Change{{Created: &created{Owner: owner}}}
	s, err := Apply(State{}, creation)
	if err != nil {
		return nil, err
	}
	edits, err := s.Edit(owner, event.Edit{Name: &name, Rounds: &rounds, Finalists: &finalists})
	return append(creation, edits...), err
}

// CheckOrganiser refuses anyone who is not one.
func (s State) CheckOrganiser(player string) error {
	if !s.Organises(player) {
		return errNotOrganiser
	}
	return nil
}

// Edit makes all of an edit, or none of it.
func (s State) Edit(by string, edit event.Edit) (changes []Change, err error) {
	if err := s.CheckOrganiser(by); err != nil {
		return nil, err
	}
	changes, err = s.configure(edit)
	if err != nil || edit.Rounds == nil {
		return changes, err
	}
	planning, err := s.plan(by, *edit.Rounds)
	return append(changes, planning...), err
}

func (s State) configure(edit event.Edit) (_ []Change, err error) {
	before := configured{Name: s.name, Finalists: s.finalists, EntryClosed: s.entryClosed}
	after := before
	if edit.Name != nil {
		after.Name, err = names.CleanUpTo(maxName, *edit.Name)
		if err != nil {
			return nil, err
		}
	}
	if edit.EntryClosed != nil {
		after.EntryClosed = *edit.EntryClosed
	}
	if edit.Finalists != nil {
		after.Finalists = *edit.Finalists
	}
	switch {
	case !slices.Contains([]int{0, 2, 4, 8}, after.Finalists):
		return nil, badPlan(badFinalists.With(after.Finalists))
	case after.Finalists != before.Finalists && s.finalsBegun():
		return nil, errFinalsBegun
	case after == before:
		return nil, nil
	}
	return []Change{{Configured: &after}}, nil
}

func (s State) plan(by string, rounds []event.Plan) (changes []Change, err error) {
	if len(rounds) > 0 && s.finalsBegun() {
		return nil, errFinalsBegun
	}
	if total := len(s.regularRounds()) + len(rounds); total < 1 || total > event.MaxRounds {
		return nil, badPlan(badRoundCount.With(event.MaxRounds, total))
	}
	plans := make([]plan, len(rounds))
	for i, round := range rounds {
		var puzzle *brought
		plans[i], puzzle, err = s.planRound(round, len(s.rounds)+i+1)
		if err != nil {
			return nil, err
		}
		sameID := func(p plan) bool { return p.ID == plans[i].ID }
		if plans[i].ID == 0 || slices.ContainsFunc(plans[:i], sameID) {
			s.lastPlanID++ // in this copy of the state alone
			plans[i].ID = s.lastPlanID
		}
		if puzzle != nil && !s.hasSeen(by, plans[i]) {
			puzzle.By = by
			changes = append(changes, Change{Brought: puzzle})
		}
	}
	if err := s.checkNoRepeat(plans); err != nil {
		return nil, err
	}
	if slices.Equal(plans, s.planned) && len(changes) == 0 {
		return nil, nil
	}
	return append(changes, Change{Planned: &planned{Rounds: plans}}), nil
}

// planRound also returns the round's puzzle, if it comes with one.
func (s State) planRound(round event.Plan, number int) (p plan, puzzle *brought, err error) {
	if round.ID != 0 {
		i := slices.IndexFunc(s.planned, func(p plan) bool { return p.ID == round.ID })
		if i < 0 {
			return p, nil, errPlanPlayed
		}
		p = s.planned[i]
	}
	switch {
	case round.Puzzle != nil:
		puzzle = new(brought)
		puzzle.Width, puzzle.Height = round.Puzzle.Size()
		puzzle.Record, err = round.Puzzle.MarshalJSON()
		puzzle.Hash = fmt.Sprintf("%.16x", sha256.Sum256(puzzle.Record))
		p.Puzzle = puzzle.Hash
	case p.Puzzle != "":
		round.Puzzle, err = kinds.Decode(s.puzzles[p.Puzzle].record)
	}
	if err != nil {
		return p, nil, err
	}
	p.Settings, err = heatSettings(round)
	if err != nil {
		return p, nil, badPlan(badRound.With(number, err.Error()))
	}
	return p, puzzle, nil
}

// heatSettings completes and checks a round's settings, by making a heat of them that is never stored.
func heatSettings(round event.Plan) (race.Settings, error) {
	round.Settings.BestOf = 0
	round.Settings.Listed = false
	create := race.Create{Settings: round.Settings, Puzzle: round.Puzzle, Origin: race.Origin{Mode: race.Heat}, Format: Format}
	heat, _, err := race.Decide(race.State{}, create, 0)
	return heat.Settings(), err
}

// checkNoRepeat refuses a puzzle that an earlier round has, even a voided one.
func (s State) checkNoRepeat(plans []plan) error {
	var all []plan
	for _, r := range s.rounds {
		all = append(all, r.Plan)
	}
	firstRound := map[string]int{}
	for i, p := range append(all, plans...) {
		if earlier := firstRound[p.Puzzle]; p.Puzzle != "" && earlier != 0 {
			return badPlan(repeatedRound.With(i+1, earlier))
		}
		firstRound[p.Puzzle] = i + 1
	}
	return nil
}

// hasSeen reports whether a player knows a round's puzzle. The server shows one to nobody before its round.
func (s State) hasSeen(player string, p plan) bool {
	return slices.Contains(s.puzzles[p.Puzzle].seenBy, player)
}

// KeyCommentary sets the key of the commentator's link. The empty key revokes the link.
func (s State) KeyCommentary(by, key string) ([]Change, error) {
	if err := s.CheckOrganiser(by); err != nil || key == s.commentary {
		return nil, err
	}
	return []Change{{Keyed: &keyed{Key: key}}}, nil
}
