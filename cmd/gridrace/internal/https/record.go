package https

import (
	"context"
	"encoding/json"
	"fmt"
)

const recordVersion = 1

// record is what the nodes share about a domain's certificate.
type record struct {
	Version int     `json:"v"`
	PEM     string  `json:"pem,omitempty"`    // the chain and its private key
	Attempt attempt `json:"attempt,omitzero"` // an order that is under way, or the last one if it failed

	raw []byte // as the store has it
}

// recordKey names the authority too, so that leaving a staging authority gets a trusted certificate at once.
func (m *Manager) recordKey() string {
	return "certificate:" + m.config.Domain + ":" + m.issuer.IssuerKey()
}

func (m *Manager) load(ctx context.Context) (record, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	raw, err := m.store.Get(ctx, m.recordKey())
	if err != nil {
		return record{}, err
	}
	loaded := record{raw: raw}
	err = json.Unmarshal(raw, &loaded)
	if loaded.Version > recordVersion {
		return record{}, fmt.Errorf("a later release stored %s", m.recordKey())
	}
	if err != nil {
		return record{raw: raw}, nil // missing or damaged; the next save replaces it
	}
	return loaded, nil
}

// save fails with store.ErrConflict if the record has changed since it was loaded or saved.
func (m *Manager) save(ctx context.Context, r record) (record, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	r.Version = recordVersion
	raw, err := json.Marshal(r)
	if err != nil {
		return record{}, err
	}
	err = m.store.Swap(ctx, m.recordKey(), r.raw, raw, 0)
	r.raw = raw
	return r, err
}
