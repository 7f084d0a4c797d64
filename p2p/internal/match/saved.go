package match

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"time"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/match/countdown"
	"lupus/p2p/internal/match/ending"
	"lupus/p2p/internal/match/pending"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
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
	boastsCell  = store.Cell[[]Boast]{Bucket: gameBucket, Key: "boasts"}
	givenUpCell = store.Cell[givenUp]{Bucket: gameBucket, Key: "given up"}
	askedInCell = store.Cell[protocol.Hash]{Bucket: gameBucket, Key: "asked in"}
	endingCell  = store.Cell[savedEnding]{Bucket: gameBucket, Key: "ending"}
)

// A Part is the device's part in a game. The field names are stored, as are those of the two types below.
type Part struct {
	Start   []byte `cbor:"Sheet"` // the lobby state that started it
	Voter   bool   // it has had its seats from the start, and so has Raft's state for them
	Secrets []protocol.Secrets
}

// A givenUp is saved for as long as the match is [GivenUp].
type givenUp struct {
	Unreachable game.Seats
}

// A savedEnding is what travels outside the log.
type savedEnding struct {
	Reveals [][]byte // none until the device has revealed its own
	evidence
}

func signedPut(out protocol.Outgoing) store.Put {
	return store.Put{Bucket: signedBucket, Key: wire.Encode(out.Slot), Value: out.Bytes}
}

// Saved is all that a device has kept of a game.
type Saved struct {
	Part
	signed  [][]byte
	pick    *pick
	guesses []guess
	boasts  []Boast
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
	end, endErr := endingCell.Get(s)
	guesses, guessesErr := guessesCell.Get(s)
	boasts, boastsErr := boastsCell.Get(s)
	pick, pickErr := pickCell.Get(s)
	givenUp, givenUpErr := givenUpCell.Get(s)
	askedIn, askedInErr := askedInCell.Get(s)
	if err := cmp.Or(endErr, guessesErr, boastsErr, pickErr, givenUpErr, askedInErr); err != nil {
		return nil, err
	}
	saved := &Saved{Part: *part, pick: pick, givenUp: givenUp, askedIn: askedIn}
	if end != nil {
		saved.ending = *end
	}
	if guesses != nil {
		saved.guesses = *guesses
	}
	if boasts != nil {
		saved.boasts = *boasts
	}
	return saved, s.Scan(signedBucket, func(_, raw []byte) error {
		saved.signed = append(saved.signed, raw)
		return nil
	})
}

// Begin follows the game that a lobby state starts, in place of any that was saved. The
// device votes and plays only if it is here for the first time: one that has lost
// its state could sign twice, so it watches until its seat is moved.
func Begin(now time.Time, c Config, start []byte, firstTime bool) (*Match, error) {
	part := Part{Start: start, Voter: firstTime}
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
	if err != nil {
		return nil, err
	}
	m.replica.fresh = true
	m.effects.Save(store.Put{Bucket: gameBucket}, store.Put{Bucket: signedBucket}, partCell.Put(part))
	return m, nil
}

// Resume goes back to a saved game. The voters then deliver its log.
func Resume(now time.Time, c Config, saved *Saved) (*Match, error) {
	machine, err := protocol.NewMachine(c.Charter, c.Signatures)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	charter := machine.Charter()
	d := &deal{
		config: c, machine: machine, charter: charter, name: charter.Hash(), voters: certlog.NewVoters(charter),
		key: protocol.KeyOf(c.Signer), voter: saved.Voter, since: now,
	}
	players, err := saved.players(d)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	m := &Match{
		deal:       d,
		life:       lifecycle{state: Playing},
		replica:    newReplica(d, saved.ending.evidence),
		leadership: leadership{leader: game.NoSeat},
		server:     excerptServer{observers: map[protocol.Key]*ration{}},
		attendance: presence.Attendance{Now: now, Me: d.key},
		membership: membership{leader: game.NoSeat, arrived: !c.Late},
		shortfall:  shortfall{at: now},
		players:    players,
		person:     person{pick: saved.pick, guesses: saved.guesses},
		requests:   seatRequests{part: saved.Part, askedIn: saved.askedIn},
		countdown:  countdown.New(d.voters.Quorum, pace.Of(charter).Patience()),
		ending:     ending.New(saved.ending.Reveals),
		guesses:    guessBook{saved: saved.boasts},
		pending: pending.New(pending.Config{
			Charter: d.name, Voters: d.voters.Seats.Len(), NeedsBrowsers: d.voters.NeedsBrowsers(), Seat: d.voters.SeatOf(d.key),
		}),
	}
	if saved.givenUp != nil {
		m.shortfall.unreachable = saved.givenUp.Unreachable
		m.life.on(gaveUpEarlier)
	}
	m.followLog()
	return m, nil
}

// players returns a player for each of the saved secrets, that knows what it has signed.
func (s *Saved) players(d *deal) (ps players, err error) {
	for _, secrets := range s.Secrets {
		p, err := newPlayer(d, secrets)
		if err != nil {
			return nil, err
		}
		ps = append(ps, p)
	}
	for _, raw := range s.signed {
		for _, p := range ps {
			if err := p.Recall(raw); err != nil {
				return nil, fmt.Errorf("a signed message: %w", err)
			}
			p.recalled = true
		}
	}
	return ps, nil
}
