package server

import (
	"testing"
	"time"

	"github.com/gridrace/gridrace/server/wire"
)

func (u *user) prompts() (prompts wire.Prompts) {
	u.ok("GET", "/api/session/prompts", nil, &prompts)
	return prompts
}

func (u *user) answer(answers wire.PromptAnswers) {
	u.ok("POST", "/api/session/prompts", answers, new(any))
}

func TestOnlyAPlayerWithAMadeUpNameIsAskedAndOnlyOnce(t *testing.T) {
	n := embeddedNode(t)
	guest := newUser(t, n.url, "")
	if !guest.prompts().Name || newUser(t, n.url, "Ann").prompts().Name {
		t.Error("the wrong player is asked")
	}
	n.solveDaily(guest, time.Minute) // a program need not answer
	guest.answer(wire.PromptAnswers{NameChosen: true})
	if stranger(t, n.url).claim(guest.transferLink()).prompts().Name {
		t.Error("another device asks again")
	}
}

func TestACodeIsOfferedFromAThirdDayAndDoesNotNag(t *testing.T) {
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	wantOffer := func(when string, days int) {
		t.Helper()
		offer := ann.prompts().Offer
		if (offer == nil) != (days == 0) || offer != nil && offer.StreakDays != days {
			t.Errorf("%s, the offer is %+v", when, offer)
		}
	}
	for range 3 {
		wantOffer("before the third day", 0)
		n.clock.Advance(day)
		n.solveDaily(ann, time.Minute)
	}
	wantOffer("on the third day", 3)
	ann.newCode()
	wantOffer("with a code", 0)
	ann.ok("DELETE", "/api/session/recovery", nil, new(any))
	ann.answer(wire.PromptAnswers{OfferSeen: true})
	wantOffer("once it was seen", 0)
	n.clock.Advance(5 * day)
	for range 3 {
		n.clock.Advance(day)
		n.solveDaily(ann, time.Minute)
	}
	wantOffer("over a week later", 3)
	ann.answer(wire.PromptAnswers{OfferDeclined: true})
	wantOffer("once it was declined", 0)
}

func TestACodeIsOfferedForAnEstablishedRating(t *testing.T) {
	n := embeddedNode(t)
	for deviation, offered := range map[string]bool{"200": false, "80": true} {
		u := newUser(t, n.url, "Ann")
		profile := `{"v":1,"is":{"ratings":{"shikaku":{"glicko":{"value":1640,"deviation":` + deviation + `},"races":12}}}}`
		must(0, n.store.Swap(t.Context(), "profile:"+u.ID, nil, []byte(profile), 0))
		if offer := u.prompts().Offer; (offer != nil && offer.Rating == 1640) != offered {
			t.Errorf("at a deviation of %s, the offer is %+v", deviation, offer)
		}
	}
}
