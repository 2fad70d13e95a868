package wire

import "encoding/json"

// Recovery holds a recovery code.
type Recovery struct {
	Code string `json:"code"`
}

// Access is where a player is signed in, and how they can sign in again.
type Access struct {
	Devices     []Device  `json:"devices"`  // the latest seen first
	Passkeys    []Passkey `json:"passkeys"` // the earliest first
	MaxPasskeys int       `json:"maxPasskeys"`
	CodeMadeAt  int64     `json:"codeMadeAt,omitempty"` // absent without a recovery code
}

// Agent is a browser and its system. A part that is not recognised is absent.
type Agent struct {
	Browser string `json:"browser,omitempty"`
	System  string `json:"system,omitempty"`
}

// Device is a browser or a program that has used a player's token.
type Device struct {
	ID      string `json:"id"`
	Agent   Agent  `json:"agent"`
	AddedAt int64  `json:"addedAt"`
	SeenAt  int64  `json:"seenAt"`            // up to 15 minutes behind
	Current bool   `json:"current,omitempty"` // the caller's
}

// Passkey is one of a player's passkeys.
type Passkey struct {
	ID      string `json:"id"`
	Agent   Agent  `json:"agent"` // where it was made
	AddedAt int64  `json:"addedAt"`
	UsedAt  int64  `json:"usedAt,omitempty"`
}

// PasskeyOptions begins the making or the use of a passkey.
type PasskeyOptions struct {
	PublicKey json.RawMessage `json:"publicKey"` // in WebAuthn's JSON
}

// PasskeyAnswer ends it.
type PasskeyAnswer struct {
	Credential json.RawMessage `json:"credential"` // what PublicKeyCredential.toJSON gives
}

// Prompts is what a client should ask its player.
type Prompts struct {
	Name  bool   `json:"name"`            // for a name, before a result goes on a public leaderboard
	Offer *Stake `json:"offer,omitempty"` // whether they want a passkey or a recovery code, to keep this
}

// Stake is what a player would lose with their cookie. It has one field.
type Stake struct {
	StreakDays int `json:"streakDays,omitempty"`
	Rating     int `json:"rating,omitempty"`
}

// PromptAnswers is what came of the prompts.
type PromptAnswers struct {
	NameChosen    bool `json:"nameChosen,omitempty"`
	OfferSeen     bool `json:"offerSeen,omitempty"`
	OfferDeclined bool `json:"offerDeclined,omitempty"`
}

// PlayerData is the file of all that is kept about a player.
type PlayerData struct {
	ExportedAt int64                      `json:"exportedAt"`
	Player     Identity                   `json:"player"`
	Records    map[string]json.RawMessage `json:"records"` // as they are stored, by kind
	Access     Access                     `json:"access"`
	Events     []EnteredEvent             `json:"events"`
	Replays    []string                   `json:"replays"` // links
}

// EnteredEvent is an event that a player has entered or organises.
type EnteredEvent struct {
	Code  string `json:"code"`
	Alias string `json:"alias,omitempty"` // the name that an organiser gave them
	Link  string `json:"link"`
}

// Transfer carries an identity to another device.
type Transfer struct {
	Secret      string `json:"secret"`
	ExpiresInMs int64  `json:"expiresInMs,omitempty"`
}
