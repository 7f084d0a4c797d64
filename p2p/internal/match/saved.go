package match

import (
	"crypto/rand"
	"fmt"
	"time"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/format1"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// What a device keeps of the last game that it followed, beside Raft's state.
const (
	gameBucket   = "game"
	signedBucket = "signed" // every message signed in it, by slot
)

var (
	partCell    = store.Cell[Part]{Bucket: gameBucket, Key: "part"}
	pickCell    = store.Cell[pick]{Bucket: gameBucket, Key: "pick"}
	guessesCell = store.Cell[[]guess]{Bucket: gameBucket, Key: "guesses"}
	givenUpCell = store.Cell[givenUp]{Bucket: gameBucket, Key: "given up"}
	askedInCell = store.Cell[protocol.Hash]{Bucket: gameBucket, Key: "asked in"}
	endingCell  = store.Cell[savedEnding]{Bucket: gameBucket, Key: "ending"}
)

// A Part is the device's part in a game.
type Part struct {
	Sheet   []byte // that started it
	Voter   bool   // it has had its seats from the start, and so has Raft's state for them
	Secrets []protocol.Secrets
}

// A savedEnding is what travels outside the log.
type savedEnding struct {
	Reveals   [][]byte // none until the device has given up its own
	Perjuries []certlog.Equivocation
	format1.Signatures
}

// Saved is all that a device has kept of a game.
type Saved struct {
	Part
	signed  [][]byte
	pick    *pick
	guesses []guess
	givenUp *givenUp
	askedIn *protocol.Hash
	ending  savedEnding
}

// Load returns the last game that a device followed, or nil.
func Load(s store.Store) (*Saved, error) {
	part, err := partCell.Get(s)
	if part == nil {
		return nil, err
	}
	saved := &Saved{Part: *part}
	ending, err := endingCell.Get(s)
	if err != nil {
		return nil, err
	} else if ending != nil {
		saved.ending = *ending
	}
	if guesses, err := guessesCell.Get(s); err != nil {
		return nil, err
	} else if guesses != nil {
		saved.guesses = *guesses
	}
	saved.pick, err = pickCell.Get(s)
	if err != nil {
		return nil, err
	}
	saved.givenUp, err = givenUpCell.Get(s)
	if err != nil {
		return nil, err
	}
	saved.askedIn, err = askedInCell.Get(s)
	if err != nil {
		return nil, err
	}
	return saved, s.Scan(signedBucket, func(_, raw []byte) error {
		saved.signed = append(saved.signed, raw)
		return nil
	})
}

// Begin follows the game that a sheet starts, in place of any that was saved. The
// device votes and plays only if it is here for the first time: one that has lost
// its state could sign twice, so it watches until its seat is moved.
func Begin(now time.Time, c Config, sheet []byte, firstTime bool) (*Match, error) {
	part := Part{Sheet: sheet, Voter: firstTime}
	if part.Voter {
		for seat := range c.Charter.SeatsOf(protocol.KeyOf(c.Signer)).All() {
			secrets, err := protocol.NewSecrets(rand.Reader, seat, false)
			if err != nil {
				return nil, err
			}
			part.Secrets = append(part.Secrets, secrets)
		}
	}
	m, err := Resume(now, c, &Saved{Part: part})
	if err == nil {
		m.begun = true
		m.effects.Save(store.Put{Bucket: gameBucket}, store.Put{Bucket: signedBucket}, partCell.Put(part))
	}
	return m, err
}

// Resume goes back to a saved game. Raft then delivers its log.
func Resume(now time.Time, c Config, saved *Saved) (*Match, error) {
	machine, err := protocol.NewMachine(c.Charter, c.Signatures)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	key, charter := protocol.KeyOf(c.Signer), machine.Charter()
	m := &Match{
		config: c, key: key, charter: charter, name: charter.Hash(), bench: certlog.NewVoters(charter),
		part: saved.Part, pick: saved.pick, guesses: saved.guesses, givenUp: saved.givenUp, shortfall: shortfall{at: now},
		askedIn: saved.askedIn, since: now, arrived: !c.Late, company: presence.Attendance{Now: now, Me: key},
		machine: machine, life: lifecycle{state: Playing}, loaded: !saved.Voter,
		reign: reign{leader: game.NoSeat}, roll: roll{leader: game.NoSeat}, servings: servings{},
	}
	for _, secrets := range saved.Secrets {
		if err := m.addPlayer(secrets); err != nil {
			return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
		}
	}
	for _, raw := range saved.signed {
		for _, p := range m.players {
			if err := p.Recall(raw); err != nil {
				return nil, fmt.Errorf("%w: a signed message: %w", store.ErrDamaged, err)
			}
			p.recalled = true
		}
	}
	m.ending.saved, m.ending.revealed = saved.ending.Reveals, len(saved.ending.Reveals) > 0
	if format1.Is(charter) {
		m.format1 = format1.NewLog(charter, c.Signer, saved.Voter)
		m.format1.Restore(saved.ending.Signatures)
		m.log = m.format1
	} else {
		l := certifiedLog{certlog.New(m.bench)}
		l.HearEquivocations(saved.ending.Perjuries)
		m.log = l
	}
	if m.givenUp != nil {
		m.life.on(gaveUpEarlier)
	}
	m.followLog()
	return m, nil
}

func (m *Match) saveEnding() {
	e := &m.ending
	e.changed, e.savedAt = false, m.now()
	var saved savedEnding
	switch l := m.log.(type) {
	case certifiedLog:
		saved.Perjuries = l.Equivocations()
	case *format1.Log:
		saved.Signatures = l.Signatures()
	}
	if e.revealed {
		saved.Reveals = e.all()
	}
	m.effects.Save(endingCell.Put(saved))
}
