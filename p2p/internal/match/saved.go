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
	picksCell   = store.Cell[[]pick]{Bucket: gameBucket, Key: "picks"}
	guessesCell = store.Cell[[]game.Guess]{Bucket: gameBucket, Key: "ghosts' guesses"}
	turnsCell   = store.Cell[turnsDone]{Bucket: gameBucket, Key: "turns"}
	locksCell   = store.Cell[locks]{Bucket: gameBucket, Key: "codes"}
	leavingCell = store.Cell[leaving]{Bucket: gameBucket, Key: "leaving"}
	boastsCell  = store.Cell[[]Boast]{Bucket: gameBucket, Key: "boasts"}
	givenUpCell = store.Cell[givenUp]{Bucket: gameBucket, Key: "given up"}
	askedInCell = store.Cell[protocol.Hash]{Bucket: gameBucket, Key: "asked in"}
	endingCell  = store.Cell[savedEnding]{Bucket: gameBucket, Key: "ending"}

	// Releases in which a device had one person stored these, with no seat.
	solePickCell    = store.Cell[pick]{Bucket: gameBucket, Key: "pick"}
	soleGuessesCell = store.Cell[[]soleGuess]{Bucket: gameBucket, Key: "guesses"}
)

// A Part is the device's part in a game. The field names are stored, as are those of the types below.
type Part struct {
	Start   []byte `cbor:"Sheet"` // the lobby state that started it
	Voter   bool   // it has had its seats from the start, and so has Raft's state for them
	Secrets []protocol.Secrets

	Withdrawn bool `cbor:",omitzero"` // its latest request for a seat
}

type soleGuess struct {
	Night  int
	Target game.Seat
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
	picks   []pick
	guesses []game.Guess
	boasts  []Boast
	turns   turnsDone
	locks   locks
	leaving leaving
	givenUp *givenUp
	askedIn *protocol.Hash
	ending  savedEnding

	solePick    *pick
	soleGuesses []soleGuess
}

// load reads a cell, unless it is empty.
func load[T any](s store.Store, cell store.Cell[T], into *T) error {
	v, err := cell.Get(s)
	if v != nil {
		*into = *v
	}
	return err
}

// Load returns the last game that a device followed, or nil.
func Load(s store.Store) (*Saved, error) {
	part, err := partCell.Get(s)
	if part == nil {
		return nil, err
	}
	solePick, pickErr := solePickCell.Get(s)
	givenUp, givenUpErr := givenUpCell.Get(s)
	askedIn, askedInErr := askedInCell.Get(s)
	saved := &Saved{Part: *part, solePick: solePick, givenUp: givenUp, askedIn: askedIn}
	err = cmp.Or(pickErr, givenUpErr, askedInErr,
		load(s, endingCell, &saved.ending),
		load(s, picksCell, &saved.picks),
		load(s, guessesCell, &saved.guesses),
		load(s, soleGuessesCell, &saved.soleGuesses),
		load(s, boastsCell, &saved.boasts),
		load(s, turnsCell, &saved.turns),
		load(s, locksCell, &saved.locks),
		load(s, leavingCell, &saved.leaving))
	if err != nil {
		return nil, err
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
		seatsOf: seatsByDevice(charter), key: protocol.KeyOf(c.Signer), voter: saved.Voter, since: now,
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
		choices:    saved.choices(players),
		sharing:    sharing{turns: turns{done: saved.turns}, locks: saved.locks},
		leaving:    saved.leaving,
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

// choices returns the saved ones. Those that have no seat are of the device's latest person, unless newer ones replace them.
func (s *Saved) choices(ps players) choices {
	c := choices{picks: s.picks, guesses: s.guesses}
	sole := game.NoSeat
	for _, p := range ps {
		if p.own {
			sole = p.Seat()
		}
	}
	if p := s.solePick; p != nil && s.picks == nil {
		c.picks = []pick{{Seat: sole, Step: p.Step, Target: p.Target, Final: game.NoSeat}}
	}
	if s.guesses == nil {
		for _, g := range s.soleGuesses {
			c.guesses = append(c.guesses, game.Guess{Ghost: sole, Night: g.Night, Target: g.Target})
		}
	}
	return c
}
