package protocol

import (
	"bytes"
	"errors"
	"io"

	"filippo.io/age"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// An envelope is an age file that holds an address and then its contents. The address
// names the game and the occasion, so that an envelope copied elsewhere is refused.
type address [16]byte

// envelopeSize returns the size of an envelope for X25519 recipients.
func envelopeSize(recipients, contents int) int {
	const header, stanza, nonce, tag = 22 + 48, 98, 16, 16
	return header + recipients*stanza + nonce + len(address{}) + contents + tag
}

func addressOf(label string, id Hash, a, b int) address {
	sum := Digest(label, id[:], encode([]int{a, b}))
	return address(sum[:])
}

// seal cannot fail, because it writes to memory and parseRecipient has refused
// the keys that age would.
func seal(to address, contents []byte, recipients ...age.Recipient) []byte {
	file := must(age.EncryptReader(bytes.NewReader(append(to[:], contents...)), recipients...))
	return must(io.ReadAll(file))
}

// unseal returns the contents of an envelope if they have the given address and size.
func unseal(envelope []byte, id *age.X25519Identity, to address, size int) ([]byte, bool) {
	r, err := age.Decrypt(bytes.NewReader(envelope), everyStanza{id})
	if err != nil {
		return nil, false
	}
	plain, err := io.ReadAll(r)
	contents, addressed := bytes.CutPrefix(plain, to[:])
	return contents, err == nil && addressed && len(contents) == size
}

// everyStanza is an identity that tries every stanza, so that reading an envelope
// takes the same work wherever in it the reader is named.
type everyStanza struct{ id *age.X25519Identity }

func (t everyStanza) Unwrap(stanzas []*age.Stanza) (fileKey []byte, err error) {
	err = age.ErrIncorrectIdentity
	for _, s := range stanzas {
		key, e := t.id.Unwrap([]*age.Stanza{s})
		if errors.Is(err, age.ErrIncorrectIdentity) {
			fileKey, err = key, e
		}
	}
	return fileKey, err
}

// parseRecipient accepts the canonical form of a recipient that age can encrypt to.
func parseRecipient(s string) (*age.X25519Recipient, error) {
	r, err := age.ParseX25519Recipient(s)
	if err != nil || r.String() != s {
		return nil, errors.New("malformed age recipient")
	}
	if _, err := r.Wrap(make([]byte, 16)); err != nil {
		return nil, errors.New("age recipient of low order")
	}
	return r, nil
}

// identityOf parses a revealed identity, and returns nil unless it is r's.
func identityOf(r *age.X25519Recipient, revealed string) *age.X25519Identity {
	id, err := age.ParseX25519Identity(revealed)
	if err != nil || id.Recipient().String() != r.String() {
		return nil
	}
	return id
}

var shareSize = envelopeSize(1, len(sealed.Share{}))

func (m *Machine) sealShare(from, to game.Seat, s sealed.Share) []byte {
	return seal(addressOf("share", m.deal.id, int(from), int(to)), s[:], m.seats[to].holders[0].recipient)
}

// unsealShare reads the share that one voter dealt to another.
func (m *Machine) unsealShare(from, to game.Seat, id *age.X25519Identity) (sealed.Share, bool) {
	envelope := m.deal.envelopes[from][m.voters.Below(to).Len()*shareSize:][:shareSize]
	contents, ok := unseal(envelope, id, addressOf("share", m.deal.id, int(from), int(to)), len(sealed.Share{}))
	if !ok {
		return sealed.Share{}, false
	}
	return sealed.Share(contents), true
}

// dealtFairly reports whether a seat's envelope holds the share that its dealer committed to.
func (m *Machine) dealtFairly(from, to game.Seat, id *age.X25519Identity) bool {
	share, ok := m.unsealShare(from, to, id)
	return ok && m.deal.dealings[from].Gave(int(to), share)
}
