package protocol

import (
	"errors"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// A deal is what the seats post before anyone has a card. Every seat takes
// part: if one does not, the outcome is [Misdealt].
type deal struct {
	commitments [game.MaxPlayers]Hash // to the seeds
	id          Hash                  // see [Machine.GameID]
	pledges     [game.MaxPlayers]Hash // to the salts
	salts       [game.MaxPlayers]Hash
	number      Hash // see [Machine.Number]
	dealings    [game.MaxPlayers]*sealed.Dealing
	envelopes   [game.MaxPlayers][]byte // by dealer: one for each voter, end to end
	key         *sealed.Key             // nil until the Share step has closed
	keyedAt     Hash                    // the state at which the key was made
	deck        [][]sealed.Value        // as it stands
	shuffles    []shuffle
	shuffled    game.Seats            // whose voter has shuffled
	veils       [game.MaxPlayers]veil // for the seats' cards
	unchecked   []sealed.Claim        // unchecked[i] is the proof of shuffles[i], until the last is in
}

// A shuffle is one voter's turn with the deck.
type shuffle struct {
	voter         game.Seat
	step          int
	before, after [][]sealed.Value
}

// endIfMisdealt ends the deal if a seat's move was missing or bad, and reports whether it has ended.
func (m *Machine) endIfMisdealt(counted game.Seats) bool {
	for s := range (m.step.from &^ m.step.posted).All() {
		m.blame(s, MissedDeal)
	}
	if counted != m.step.from {
		m.outcome = Misdealt
	}
	return m.outcome == Misdealt
}

// 1. Each seat commits to a seed, and names an age recipient. A voter first pledges its salt.

type commitBody struct {
	_          struct{} `cbor:",toarray"`
	Commitment Hash
	Recipient  string
}

func (m *Machine) commitment(s game.Seat, seed sealed.Seed) Hash {
	return Digest("commitment", m.charterHash[:], encode(s), seed[:])
}

type committing struct{}

func (m *Machine) startDeal() { m.open(&step{kind: Commit, from: m.all, task: committing{}}) }

func (committing) read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error) {
	body, err := m.cutPledge(from, body)
	if err != nil {
		return sealed.Claim{}, err
	}
	c, err := decode[commitBody](body)
	if err == nil {
		m.deal.commitments[from] = c.Commitment
		m.seats[from].holder().recipient, err = parseRecipient(c.Recipient)
	}
	return sealed.Claim{}, err
}

func (committing) close(m *Machine, counted game.Seats) {
	misdealt := m.endIfMisdealt(counted)
	if misdealt {
		return
	}
	m.deal.id = Digest("game", m.charterHash[:], encode(among(&m.deal.commitments, m.all)))
	m.open(&step{kind: Share, from: m.voters, task: sharing{}})
}

// 2. Each voter deals its part of the table key: its salt, a dealing, then the envelopes.

type sharing struct{}

func (sharing) read(m *Machine, from game.Seat, body []byte) (claim sealed.Claim, err error) {
	body, err = m.cutSalt(from, body)
	if err != nil {
		return claim, err
	}
	end := len(body) - m.voters.Len()*shareSize
	if end < 0 {
		return claim, errors.New("too few envelopes")
	}
	m.deal.envelopes[from] = body[end:]
	m.deal.dealings[from], claim, err = sealed.ReadDealing(m.context(from), m.quorum, body[:end])
	return claim, err
}

func (sharing) close(m *Machine, counted game.Seats) {
	misdealt := m.endIfMisdealt(counted)
	if misdealt {
		return
	}
	m.deal.key = sealed.NewKey(len(m.seats), among(&m.deal.dealings, m.voters))
	m.deal.keyedAt = m.state
	m.deal.number = m.saltedID()
	columns := menu.Columns(m.charter.Deck)
	for _, card := range m.charter.Deck.Cards() {
		row := make([]sealed.Value, len(columns))
		for i, column := range columns {
			row[i] = sealed.Plain(menu.Face(card, column))
		}
		m.deal.deck = append(m.deal.deck, row)
	}
	m.nextShuffle()
}

// 3. Each voter in turn shuffles, which accepts its shares, or complains of one.
// In the same step, each other seat of its device posts a veil and its escrow.

// The first byte of a voter's [Shuffle] message's body.
const (
	shuffles byte = iota
	complains
)

type complaint struct {
	_        struct{} `cbor:",toarray"`
	Dealer   game.Seat
	Identity string
}

type shuffling struct {
	shuffle
	claim     sealed.Claim
	complaint *complaint
}

func (m *Machine) nextShuffle() {
	seats := m.charter.seatsByVoter()[len(m.deal.shuffles)]
	m.open(&step{kind: Shuffle, from: seats, task: &shuffling{}})
}

func (t *shuffling) read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error) {
	if m.voters.Has(from) {
		return sealed.Claim{}, t.readVoter(m, from, body)
	}
	rest, ownsVeil, err := m.cutVeilAndEscrow(from, body)
	if err == nil && len(rest) > 0 {
		err = errors.New("more than a veil and an escrow")
	}
	return ownsVeil, err
}

// readVoter reads a shuffle or a complaint. It leaves the proofs to verifyShuffles.
func (t *shuffling) readVoter(m *Machine, from game.Seat, body []byte) error {
	if len(body) == 0 || body[0] > complains {
		return errors.New("neither a shuffle nor a complaint")
	}
	if body[0] == complains {
		c, err := decode[complaint](body[1:])
		t.complaint = &c
		return err
	}
	post, ownsVeil, err := m.cutVeilAndEscrow(from, body[1:])
	if err != nil {
		return err
	}
	after, shuffled, err := m.deal.key.ReadShuffle(m.context(from), m.deal.deck, post)
	t.shuffle = shuffle{voter: from, step: m.step.number, before: m.deal.deck, after: after}
	t.claim = shuffled.And(ownsVeil)
	return err
}

// cutVeilAndEscrow keeps the end of a seat's move, and returns what comes before.
func (m *Machine) cutVeilAndEscrow(from game.Seat, body []byte) (rest []byte, ownsVeil sealed.Claim, err error) {
	body, m.seats[from].holder().escrow, err = m.cutEscrow(from, body)
	if err == nil {
		rest, ownsVeil, err = m.cutVeils(from, body, m.deal.veils[from:from+1])
	}
	return rest, ownsVeil, err
}

func (t *shuffling) close(m *Machine, counted game.Seats) {
	d := &m.deal
	misdealt := m.endIfMisdealt(counted)
	switch {
	case misdealt:
	case t.complaint != nil:
		m.judgeComplaint((counted & m.voters).Lowest(), *t.complaint)
		m.outcome = Misdealt
	default:
		d.deck = t.after
		d.shuffles = append(d.shuffles, t.shuffle)
		d.unchecked = append(d.unchecked, t.claim)
		d.shuffled |= counted
		if d.shuffled != m.all {
			m.nextShuffle()
			return
		}
	}
	m.verifyShuffles()
	if m.outcome == Undecided {
		m.tellCards()
	}
}

// verifyShuffles verifies all the shuffles at once, so that no seat's turn waits
// for the proof before it. Nothing is opened until they hold, and a seat gives
// nothing away by shuffling a false deck.
func (m *Machine) verifyShuffles() {
	for _, i := range sealed.Verify(m.deal.unchecked...) {
		m.blameAt(m.deal.shuffles[i].step, m.deal.shuffles[i].voter, BadMessage)
		m.outcome = Misdealt
	}
	m.deal.unchecked = nil
}

// judgeComplaint opens the envelope that a seat complains of, and names whoever lied.
func (m *Machine) judgeComplaint(seat game.Seat, c complaint) {
	id := identityOf(m.seats[seat].holder().recipient, c.Identity)
	justified := id != nil && m.voters.Has(c.Dealer) && !m.dealtFairly(c.Dealer, seat, id)
	if !justified {
		m.blame(seat, FalseComplaint)
		return
	}
	m.blame(c.Dealer, BadShare)
}

// 4. Each seat is told its card, and lots place the Welcome card and the marker.

func (m *Machine) tellCards() {
	m.slate.Deal(m.charter.Deck, m.deal.deck)
	var cards []telling
	for s := range m.all.All() {
		cards = append(cards, m.newNote(s, note{value: m.slate[menu.Card][s]}, m.deal.veils[s]))
	}
	m.tell(game.Dealing, cards, m.firstLots(), func(lots []sealed.Clear) {
		m.board = m.firstBoard(lots)
		m.evening()
	})
}

func (m *Machine) firstLots() []sealed.Value {
	return []sealed.Value{sealed.Lot(m.deal.id, "welcome"), sealed.Lot(m.deal.id, "wise old man")}
}

func (m *Machine) firstBoard(lots []sealed.Clear) game.Board {
	n := len(m.seats)
	return game.NewBoard(m.charter.Rules(), game.Seat(lots[0].Draw(n)), game.Seat(lots[1].Draw(n)))
}

// dealtCards returns each seat's card as it was dealt.
func (m *Machine) dealtCards() []sealed.Value {
	cards := make([]sealed.Value, len(m.seats))
	for s, seat := range m.seats {
		cards[s] = seat.notes[0].value
	}
	return cards
}
