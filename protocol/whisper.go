package protocol

import (
	"crypto/rand"
	"errors"

	"filippo.io/age"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// A whisper is one seat's pick in one beat, for its own eyes and its partners'.
type whisper struct {
	body []byte // nil if the seat sent none
	from game.Seat
	step int
	at   game.Stage

	// If padIn is nil, the body is an envelope. Otherwise it is one byte: the pick, XORed
	// with a one-time pad that is in the envelope of padIn, the seat's first whisper.
	padIn *whisper
}

// A whispering is the task in which every living player posts a whisper.
type whispering struct {
	at   game.Stage
	then func()
}

func (m *Machine) beat(p game.Phase, at game.Stage, then func()) {
	m.open(&step{kind: Whisper, phase: p, from: m.tonight().awake, task: whispering{at, then}})
}

func (t whispering) read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error) {
	n := m.tonight()
	w := whisper{body: body, from: from, step: m.step.number, at: t.at}
	size := envelopeSize(m.stanzas(t.at), m.contentsSize(t.at))
	if m.padded(t.at) {
		size = 1
		w.padIn = &n.whispers[0][from]
	}
	switch {
	case len(body) != size:
		return sealed.Claim{}, errors.New("a whisper of the wrong size")
	case t.at == game.AtThird:
		n.thirds[from] = w
	default:
		n.whispers[t.at-game.AtFirst][from] = w
	}
	return sealed.Claim{}, nil
}

func (t whispering) close(m *Machine, counted game.Seats) {
	m.attend(t.at, counted)
	t.then()
}

// padded reports whether a beat's whispers are under a pad.
func (m *Machine) padded(at game.Stage) bool { return m.format.pads && at == game.AtFinal }

// stanzas returns how many recipients a beat's envelopes have: enough for the
// largest group that could confer.
func (m *Machine) stanzas(at game.Stage) int {
	const fewest = 4
	if at == game.AtThird {
		return 1
	}
	return max(menu.LargestGroup(m.charter.Deck), fewest)
}

// contentsSize returns the bytes in a beat's envelopes: the pick, and perhaps a pad for the next.
func (m *Machine) contentsSize(at game.Stage) int {
	if m.padded(at + 1) {
		return 2
	}
	return 1
}

// sealWhisper makes the same number of keys and stanzas whoever the readers are.
func (m *Machine) sealWhisper(at game.Stage, from, pick game.Seat, readers game.Seats) []byte {
	recipients := make([]age.Recipient, m.stanzas(at))
	for i := range recipients {
		recipients[i] = must(age.GenerateX25519Identity()).Recipient()
	}
	for i, s := range readers.List() {
		recipients[i] = m.seats[s].holder().recipient
	}
	contents := make([]byte, m.contentsSize(at))
	contents[0] = byte(pick + 1)
	rand.Read(contents[1:])
	return seal(addressOf("whisper", m.deal.id, m.step.number, int(from)), contents, recipients...)
}

// padWhisper hides a pick under the pad in the contents of the sender's first whisper.
func padWhisper(pick game.Seat, first []byte) []byte {
	if first == nil {
		return []byte{0} // with no pad, it must not tell the pick
	}
	return []byte{byte(pick+1) ^ first[1]}
}

// contentsOf opens the envelope that is needed to read a whisper, or returns nil.
func (m *Machine) contentsOf(w whisper, id *age.X25519Identity) []byte {
	if w.padIn != nil {
		w = *w.padIn
	}
	contents, ok := unseal(w.body, id, addressOf("whisper", m.deal.id, w.step, int(w.from)), m.contentsSize(w.at))
	if !ok {
		return nil
	}
	return contents
}

// pick reads a whisper, given what [Machine.contentsOf] returned. It is NoSeat unless it
// names one of the living other than the sender, or in a third beat any of them.
func (w whisper) pick(contents []byte, alive game.Seats) game.Seat {
	if contents == nil {
		return game.NoSeat
	}
	named := game.Seat(contents[0]) - 1
	if w.padIn != nil {
		named = game.Seat(w.body[0]^contents[1]) - 1
	}
	allowed := named != w.from || w.at == game.AtThird
	if !alive.Has(named) || !allowed {
		return game.NoSeat
	}
	return named
}

func (m *Machine) unsealWhisper(w whisper, id *age.X25519Identity, alive game.Seats) (pick game.Seat, readable bool) {
	contents := m.contentsOf(w, id)
	return w.pick(contents, alive), contents != nil
}
