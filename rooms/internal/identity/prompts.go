package identity

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/names"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/players"
)

// offerEvery is the least time between two offers to a player who neither takes nor declines them.
const offerEvery = 7 * 24 * time.Hour

// prompted is what a player has been asked, so that no device asks it again.
type prompted struct {
	NameChosen    bool  `json:"nameChosen,omitempty"`
	OfferSeenAt   int64 `json:"offerSeenAt,omitempty"`
	OfferDeclined bool  `json:"offerDeclined,omitempty"`
}

// Prompts is what a player may be asked now.
type Prompts struct {
	Name  bool // for a name, in place of the one that was made up for them
	Offer bool // whether they want a passkey or a recovery code, if they have something to lose
}

// Answers is what came of the prompts. A field that is false changes nothing.
type Answers struct {
	NameChosen    bool
	OfferSeen     bool
	OfferDeclined bool
}

// Prompts says what a player may be asked now. hasGuestName is for a name that was made up from a language's
// words, which only the caller knows.
func (ids *Identities) Prompts(ctx context.Context, account players.Account, hasGuestName bool) (Prompts, error) {
	stored, err := personal.Get[prompted](ctx, ids.store, personal.Prompted, account.ID)
	if err != nil {
		return Prompts{}, err
	}
	c, err := ids.credentialsOf(ctx, account.ID)
	if err != nil {
		return Prompts{}, err
	}
	p := record.OrEmpty(stored)
	offeredLately := ids.member.Now()-p.OfferSeenAt < offerEvery.Milliseconds()
	return Prompts{
		Name:  !p.NameChosen && (hasGuestName || names.IsFriendly(account.Name)),
		Offer: c.isEmpty() && !p.OfferDeclined && !offeredLately,
	}, nil
}

// Answer remembers what came of a player's prompts.
func (ids *Identities) Answer(ctx context.Context, player string, answers Answers) error {
	_, err := personal.Update(ctx, ids.store, personal.Prompted, player, func(stored *prompted) *prompted {
		p := record.OrEmpty(stored)
		p.NameChosen = p.NameChosen || answers.NameChosen
		p.OfferDeclined = p.OfferDeclined || answers.OfferDeclined
		if answers.OfferSeen {
			p.OfferSeenAt = ids.member.Now()
		}
		return p
	})
	return err
}
