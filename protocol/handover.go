package protocol

import (
	"errors"

	"filippo.io/age"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// A seat is the devices that have held a place at the table, and its notes.
type seat struct {
	holders []*holder // the original device first
	notes   []note    // the card first
	voice   int       // the index of the holder that votes in calls, if the seat is a voter
}

func (s *seat) holder() *holder { return s.holders[len(s.holders)-1] }

func (s *seat) voiceHolder() *holder { return s.holders[s.voice] }

// A holder is a device at a seat.
type holder struct {
	key       Key
	lastGood  *signing // the last that was found to be the key's
	recipient *age.X25519Recipient
	escrow    *escrow   // nil until it is posted, and in a format without escrows
	told      []telling // the notes opened for this device, oldest first
}

// A signing is a signature and what it is of.
type signing struct {
	digest    Hash
	signature Signature
}

// signed reports whether a signing is the holder's. It checks a good one only once in a
// row, since the leader sees a message both before it is logged and after.
func (h *holder) signed(s signing) bool {
	if h.lastGood != nil && *h.lastGood == s {
		return true
	}
	good := h.key.Signed(s.digest, s.signature)
	if good {
		h.lastGood = &s
	}
	return good
}

// Holder returns the key that now makes a seat's moves.
func (m *Machine) Holder(s game.Seat) Key { return m.seats[s].holder().key }

// holderKeys returns, for each seat, every key that has held it, in order.
func (m *Machine) holderKeys() [][]Key {
	keys := make([][]Key, len(m.seats))
	for s, seat := range m.seats {
		for _, h := range seat.holders {
			keys[s] = append(keys[s], h.key)
		}
	}
	return keys
}

// An Application is a spare device's request for a seat. Once k voters have
// approved it, its keys replace the seat's: at once by day, otherwise at dawn.
type Application struct {
	_         struct{} `cbor:",toarray"`
	Seat      game.Seat
	Key       Key
	Recipient string
}

// Check reports why the application's key or recipient is unusable, if one is.
func (a Application) Check() error { return a.checkIn(formats[NewestFormat]) }

func (a Application) checkIn(f format) error {
	_, err := parseRecipient(a.Recipient)
	return errors.Join(err, f.checkKey(a.Key))
}

// handovers is the state of the seats that are on their way to another device.
type handovers struct {
	approvals [game.MaxPlayers]map[game.Seat]Application // by seat asked for, then by approver
	lapses    [game.MaxPlayers]int                       // how often a seat's approvals have been cleared
	due       [game.MaxPlayers]*Application              // approved by k, and waiting for a step by day
	untold    game.Seats                                 // moved, and yet to be told their notes
	greeted   game.Seats                                 // have had a Greet step since they moved, came back, or the light changed
}

// isRequested reports whether approvals stand against a seat, or its move is due.
func (h *handovers) isRequested(s game.Seat) bool { return len(h.approvals[s]) > 0 || h.due[s] != nil }

// lapse clears the approvals against a seat, and with them any that a [Player] has yet to send.
func (h *handovers) lapse(s game.Seat) {
	h.approvals[s] = nil
	h.lapses[s]++
}

// Approvals returns the voters that have approved an application that has not
// taken effect yet.
func (m *Machine) Approvals(a Application) game.Seats {
	var seats game.Seats
	if m.all.Has(a.Seat) {
		for approver, approved := range m.handovers.approvals[a.Seat] {
			if approved == a {
				seats = seats.With(approver)
			}
		}
	}
	return seats
}

// Granted reports whether an application has ever taken effect.
func (m *Machine) Granted(a Application) bool { return m.all.Has(a.Seat) && m.holderIndex(a) >= 0 }

// holderIndex returns the place of a's device among its seat's holders, or -1.
func (m *Machine) holderIndex(a Application) int {
	for i, h := range m.seats[a.Seat].holders {
		if h.key == a.Key && h.recipient != nil && h.recipient.String() == a.Recipient {
			return i
		}
	}
	return -1
}

// wouldVoteTwice reports whether a asks for a voter's seat, for a key that holds
// or is due to hold another. Where devices may be shared, the vote then stays behind.
func (m *Machine) wouldVoteTwice(a Application) bool {
	if !m.format.byDevice || m.format.shares || !m.voters.Has(a.Seat) {
		return false
	}
	for s := range m.voters.Without(a.Seat).All() {
		due := m.handovers.due[s]
		isDue := due != nil && due.Key == a.Key
		if m.Holder(s) == a.Key || isDue {
			return true
		}
	}
	return false
}

// bars reports whether an application cannot be approved, as things stand.
func (m *Machine) bars(a Application) bool {
	return m.wouldVoteTwice(a) || m.MixesGhosts(a.Seat, a.Key) || m.departures.Departed.Has(a.Seat)
}

// approve counts an approval, and with the kth makes the move due. It ignores one that
// is barred. That is still no junk: an honest device may have signed
// it before that was so, and needs its slot to close.
func (m *Machine) approve(approver game.Seat, a Application) {
	if m.bars(a) {
		return
	}
	h := &m.handovers
	if h.approvals[a.Seat] == nil {
		h.approvals[a.Seat] = map[game.Seat]Application{}
	}
	h.approvals[a.Seat][approver] = a
	if m.Approvals(a).Len() < m.quorum || m.Granted(a) {
		return
	}
	h.due[a.Seat] = &a
	m.departures.returned(a.Seat) // or one who is back on a spare by night would die just before the seat moves
	if m.step.byDay {
		m.verifyMoves() // the game may be abandoned before the step reopens
		m.openByDay(m.step)
	}
}

// openByDay opens or reopens a step, after moving the seats that are due to move
// and telling their newcomers what the seat knows.
func (m *Machine) openByDay(s *step) {
	s.byDay = true
	h := &m.handovers
	for _, a := range h.due {
		if a != nil {
			m.moveSeat(*a)
		}
	}
	newcomers := m.firstToGreet(h.untold &^ h.greeted &^ m.away)
	if newcomers == 0 {
		m.open(s)
		return
	}
	h.greeted |= newcomers
	m.open(&step{kind: Greet, phase: s.phase, from: newcomers, task: &greeting{interrupted: s}})
}

// maxRetold is the most notes that one greeting tells, so that its Open fits in a message. No seat has half as many.
const maxRetold = 512

// firstToGreet returns as many of the lowest newcomers as can be told their notes at once. The rest come next.
func (m *Machine) firstToGreet(newcomers game.Seats) game.Seats {
	notes := 0
	for s := range newcomers.All() {
		notes += len(m.seats[s].notes)
		if m.format.boundsGreeting && notes > maxRetold {
			return newcomers.Below(s)
		}
	}
	return newcomers
}

// moveSeat gives a seat to the device that applied for it.
func (m *Machine) moveSeat(a Application) {
	seat := &m.seats[a.Seat]
	seat.holders = append(seat.holders, &holder{key: a.Key, recipient: must(parseRecipient(a.Recipient))})
	if !m.keepsVoice(a) {
		seat.voice = len(seat.holders) - 1
	}
	m.away = m.away.Without(a.Seat)
	m.departures.returned(a.Seat)
	m.ghosts.visions[a.Seat] = nil // it is under the old device's veils

	h := &m.handovers
	h.lapse(a.Seat)
	h.due[a.Seat] = nil
	h.untold = h.untold.With(a.Seat)
	h.greeted = h.greeted.Without(a.Seat)
}

// A greeting is the task in which newcomers post a veil for each of their seat's
// notes, and their escrow.
type greeting struct {
	tellings    [game.MaxPlayers][]telling
	escrows     [game.MaxPlayers]*escrow
	interrupted *step
}

func (t *greeting) read(m *Machine, from game.Seat, body []byte) (all sealed.Claim, err error) {
	body, t.escrows[from], err = m.cutEscrow(from, body)
	if err != nil {
		return all, err
	}
	notes := m.seats[from].notes
	if len(body) != len(notes)*sealed.VeilSize {
		return all, errors.New("not one veil for each note")
	}
	veils := make([]veil, len(notes))
	_, all, err = m.cutVeils(from, body, veils)
	for i, n := range notes {
		t.tellings[from] = append(t.tellings[from], telling{seat: from, note: n, veil: veils[i]})
	}
	return all, err
}

func (t *greeting) close(m *Machine, counted game.Seats) {
	var tellings []telling
	for s := range counted.All() {
		tellings = append(tellings, t.tellings[s]...)
		m.seats[s].holder().escrow = t.escrows[s]
	}
	m.tell(t.interrupted.phase, tellings, nil, func([]sealed.Clear) {
		m.handovers.untold &^= counted
		m.openByDay(t.interrupted)
	})
}
