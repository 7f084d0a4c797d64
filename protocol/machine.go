package protocol

import (
	"slices"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// A Machine is a game's public state: a pure function of the charter and the log.
type Machine struct {
	charter     Charter
	signatures  []Signature
	format      format
	charterHash Hash
	all         game.Seats
	voters      game.Seats
	quorum      int // k

	applied [][]byte // every message that counted, in order
	state   Hash     // chains every applied message
	step    *step    // never nil; the last one, once there is an outcome
	outcome Outcome
	faults  []Fault

	deal   deal
	seats  []seat
	board  game.Board
	slate  menu.Slate[sealed.Value] // the hidden state
	nights []*night                 // one for each of the board's rounds

	unaware game.Seats // have not been told their role since the last dawn: see [Machine.remind]
	ghosts  ghosts

	pauses       int        // in the whole game
	lightChanges int        // debates and evenings begun so far
	pausedBy     game.Seat  // NoSeat unless paused
	away         game.Seats // no step waits for these, until they call [Back] or move
	abandoning   game.Seats // voters, since the last change of light
	handovers    handovers
	departures   departures
}

// NewMachine returns the state before the first message of a game.
func NewMachine(c Charter, signatures []Signature) (*Machine, error) {
	if err := c.Check(signatures); err != nil {
		return nil, err
	}
	m := &Machine{
		charter: c, signatures: signatures, format: formats[c.Format], charterHash: c.Hash(), state: c.Hash(),
		all: game.AllSeats(len(c.Members)), voters: c.Voters(), quorum: c.Quorum(),
		board:    game.NewBoard(c.Rules(), game.NoSeat, game.NoSeat),
		pausedBy: game.NoSeat,
	}
	for _, member := range c.Members {
		m.seats = append(m.seats, seat{holders: []*holder{{key: member.Key}}})
	}
	m.startDeal()
	return m, nil
}

// Apply applies the next message of the log, which it keeps, and reports whether
// it counted. Junk, duplicates and stale messages change nothing and blame nobody.
func (m *Machine) Apply(raw []byte) bool { return m.apply(raw) == noFlaw }

func (m *Machine) apply(raw []byte) Flaw {
	msg, flaw := m.admit(raw)
	if flaw != noFlaw {
		return flaw
	}
	m.applied = append(m.applied, raw)
	m.state = Digest("state", m.state[:], raw)

	if msg.Slot.Kind == m.step.kind {
		m.takeMove(msg)
	} else {
		m.takeCall(msg)
	}
	for m.outcome == Undecided && m.stepIsOver() {
		m.closeStep()
	}
	return noFlaw
}

// Admits reports whether a message would count if it were applied next, and its
// slot. It checks the signature, but no proof.
func (m *Machine) Admits(raw []byte) (Slot, bool) {
	msg, flaw := m.admit(raw)
	return msg.Slot, flaw == noFlaw
}

// admit returns a message, and the first reason why it does not count.
func (m *Machine) admit(raw []byte) (message, Flaw) {
	msg, err := parseSigned[message](raw)
	s := m.step
	isMove := msg.Slot.Kind == s.kind
	switch {
	case err != nil || len(raw) > m.format.maxMessage:
		return msg, Malformed
	case msg.Format != m.charter.Format:
		return msg, WrongFormat
	case m.outcome != Undecided:
		return msg, AfterTheEnd
	case msg.Slot.Step != s.number:
		return msg, WrongStep
	case isMove && s.posted.Has(msg.Slot.Seat):
		return msg, SlotTaken
	case !m.Wants(msg.Slot):
		return msg, SlotClosed
	case !isMove && !m.wellFormedCall(msg):
		return msg, Malformed
	case !m.signer(msg.Slot).signed(signingOf("message", s.openedAt, raw)):
		return msg, WrongSigner
	}
	return msg, noFlaw
}

// Wants reports whether a slot is open: whether a well-formed message for it,
// signed by the right device, would count if it were applied next.
func (m *Machine) Wants(slot Slot) bool {
	s := m.step
	switch {
	case m.outcome != Undecided || slot.Step != s.number || !m.all.Has(slot.Seat):
		return false
	case slot.Kind == s.kind:
		return slot.Round == 0 && (s.from &^ s.posted).Has(slot.Seat)
	default:
		return m.wantsCall(slot)
	}
}

// signer returns the device that signs for a slot.
func (m *Machine) signer(slot Slot) *holder {
	switch seat := &m.seats[slot.Seat]; {
	case slot.Kind.fromOriginalDevice():
		return seat.holders[0]
	case slot.Kind.votersOnly():
		return seat.voiceHolder()
	default:
		return seat.holder()
	}
}

// context returns what binds a seat's proofs to the present step.
func (m *Machine) context(s game.Seat) sealed.Context { return m.contextAt(m.step.number, s) }

func (m *Machine) contextAt(step int, s game.Seat) sealed.Context {
	return sealed.Context{Game: m.deal.id, Step: uint32(step), Seat: int(s)}
}

func (m *Machine) blame(s game.Seat, o Offence) { m.blameAt(m.step.number, s, o) }

func (m *Machine) blameAt(step int, s game.Seat, o Offence) {
	m.faults = append(m.faults, Fault{Seat: s, Step: step, Night: m.board.Night(), Offence: o})
}

// Charter returns what the game was started with. It must not be changed.
func (m *Machine) Charter() *Charter { return &m.charter }

// GameID returns the hash of the charter and of every seat's commitment to its
// seed, or zero until those are in. People compare [Machine.Number] instead.
func (m *Machine) GameID() Hash { return m.deal.id }

// Head returns the hash of everything applied. It stands still once the game has an outcome.
func (m *Machine) Head() Hash { return m.state }

// Outcome returns how the game stopped, if it has.
func (m *Machine) Outcome() Outcome { return m.outcome }

// Faults returns the offences that the table has seen so far.
func (m *Machine) Faults() []Fault { return slices.Clip(m.faults) }

// View returns the game as a watcher sees it.
func (m *Machine) View() game.View {
	return game.View{Board: m.board.Clone(), Phase: m.Step().Phase, Seat: game.NoSeat}
}
