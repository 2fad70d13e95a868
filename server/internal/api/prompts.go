package api

import (
	"net/http"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// streakWorthKeeping is in days.
const streakWorthKeeping = 3

// Prompts says what a client should ask the caller. Nothing is refused for want of an answer.
func (a *API) Prompts(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	prompts, err := a.Rooms.Identities().Prompts(r.Context(), player, a.Site.IsGuestName(player.Name))
	if err != nil {
		return nil, err
	}
	locked, err := a.Rooms.Moderation().IsNameLocked(r.Context(), player.ID)
	reply := wire.Prompts{Name: prompts.Name && !locked}
	if err != nil || !prompts.Offer {
		return reply, err
	}
	a.Rooms.AwaitResults(r.Context(), player.ID)
	profile, err := a.Players.Profile(r.Context(), player.ID)
	if err != nil {
		return nil, err
	}
	reply.Offer = a.stakeOf(profile)
	return reply, nil
}

// stakeOf is nil for a player who has little to lose.
func (a *API) stakeOf(profile *players.Profile) *wire.Stake {
	var days, rating int
	for _, streak := range a.streaksOf(profile) {
		if streak.ID != kinds.Weekly().ID {
			days = max(days, streak.Current)
		}
	}
	for _, r := range profile.Ratings {
		if !r.Provisional() {
			rating = max(rating, r.Value())
		}
	}
	switch {
	case days >= streakWorthKeeping:
		return &wire.Stake{StreakDays: days}
	case rating > 0:
		return &wire.Stake{Rating: rating}
	}
	return nil
}

// AnswerPrompts remembers what came of the prompts, so that no device asks again.
func (a *API) AnswerPrompts(w http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	var body wire.PromptAnswers
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	return struct{}{}, a.Rooms.Identities().Answer(r.Context(), player.ID, rooms.PromptAnswers(body))
}
