// Package ending is what follows a game's last message: a device makes sure that the
// others have that too, reveals its secrets, gathers theirs and audits the game.
//
// Reveals travel outside the log, because the majority is about to go home.
package ending

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// maxReveals allows for every seat having moved twice.
const maxReveals = 3 * game.MaxPlayers

// enough is the digest of any set of reveals from which none is missing. Since format 2 there are many.
var enough = protocol.Digest("enough reveals")

// Reveals are those that a device has checked. They are a [protocol.Reveals].
type Reveals interface {
	Add(raw []byte) bool
	All() [][]byte
	Missing() game.Seats
	Audit() *protocol.Report
	Record() []byte
}

// An Input is all that an ending needs to know at one moment.
type Input struct {
	Now      time.Time
	TableLag time.Duration // how long a majority of the table is apt to stall

	// Players are the other devices that serve or hold a seat, and follow the game here.
	Players []Peer
	// LostAt is when the last of the rest went missing, or the zero time.
	LostAt time.Time
	// Peers are all the devices that follow the game here, with or without a seat.
	Peers []Peer
}

// A Peer is another device that follows the game.
type Peer struct {
	Key     protocol.Key
	Reveals *protocol.Hash // the digest of those that it holds; nil until it has reached the ending
	Ahead   bool           // its log is later than this device's, or level with it and different
	Again   time.Duration  // to wait before repeating something to it

	OtherGuesses bool // it is not known to hold the same ghosts' guesses as this device
}

// Work is what an ending wants done. Nothing may be sent until all is saved.
type Work struct {
	Save        bool           // what [Ending.ToSave] returns
	SendLog     []protocol.Key // to each of these, the entries that it lacks
	SendReveals []Parcel
	Settled     bool // the device has a verdict, and the others no longer need it
}

// A Parcel is reveals for one device.
type Parcel struct {
	To      protocol.Key
	Reveals [][]byte
}

// An Ending is one device's. Until [Ending.Reach] it only keeps reveals for later.
type Ending struct {
	saved [][]byte // reveals from before a restart; if there are any, its own are out
	early [][]byte // the last that came before the ending did

	reachedAt time.Time
	secrets   func() [][]byte // makes the device's own reveals
	telling   effect.Throttle // of the log

	revealedAt time.Time // in this run; zero until then
	own        [][]byte
	sharing    effect.Throttle       // of reveals
	introduced map[protocol.Key]bool // have been sent the device's own

	reveals Reveals       // nil until the ending is reached
	digest  protocol.Hash // of those
	changed bool          // since they were saved
	savedAt time.Time

	audited protocol.Hash // the digest that report and record are for
	report  *protocol.Report
	record  []byte
}

// New returns the ending of a game, with whatever [Ending.ToSave] returned before a restart.
func New(saved [][]byte) *Ending {
	return &Ending{saved: saved, introduced: map[protocol.Key]bool{}}
}

// Reach says that the device has applied the game's last message. The set of reveals
// must be empty. Secrets is called once, when it is safe to give them away.
func (e *Ending) Reach(now time.Time, reveals Reveals, secrets func() [][]byte) {
	e.reachedAt = now
	e.reveals = reveals
	e.secrets = secrets
	e.Add(e.saved)
	e.Add(e.early)
}

// Add takes reveals from anyone.
func (e *Ending) Add(reveals [][]byte) {
	if len(reveals) == 0 || len(reveals) > maxReveals || e.digest == enough {
		return
	}
	if !e.Reached() {
		e.early = reveals
		return
	}
	added := false
	for _, raw := range reveals {
		isNew := e.reveals.Add(raw)
		added = added || isNew
	}
	switch {
	case e.reveals.Missing() == 0:
		e.digest = enough
		e.changed = true
	case added:
		e.digest = protocol.Digest("reveals", e.reveals.All()...)
		e.changed = true
	}
}

// Advance returns what is due of an ending that has been reached.
func (e *Ending) Advance(in Input) Work {
	w := Work{SendLog: e.tell(in)}
	if e.revealedAt.IsZero() && e.mayReveal(in) {
		e.reveal(in.Now)
	}
	if !e.Revealed() {
		return w
	}
	complete := e.reveals.Missing() == 0
	waited := in.Now.Sub(e.revealedAt) - pace.RoundTrip(in.TableLag)
	if complete || waited >= AuditAfter {
		e.Audit()
	}
	differs := func(p Peer) bool { return p.Reveals == nil || *p.Reveals != e.digest || p.OtherGuesses }
	w.SendReveals = e.share(in)
	w.Save = e.changed && (complete || in.Now.Sub(e.savedAt) >= effect.Again)
	w.Settled = e.report != nil && (waited >= settleAfter || !slices.ContainsFunc(in.Peers, differs))
	return w
}

func lacksEnding(p Peer) bool { return p.Reveals == nil || p.Ahead }

// tell returns the players' devices to which this one should now send the proof of the ending.
func (e *Ending) tell(in Input) (to []protocol.Key) {
	if in.Now.Sub(e.reachedAt) < pushAfter+2*in.TableLag {
		return nil
	}
	for _, p := range in.Players {
		if !lacksEnding(p) {
			continue
		}
		due := e.telling.Pass(p.Key, in.Now, p.Again)
		if due {
			to = append(to, p.Key)
		}
	}
	return to
}

// mayReveal reports whether every player in reach has the ending, or has had time to get it.
// The k who signed it may be half of the table and a cheat, who would otherwise read the
// cards of the other half while those play on.
func (e *Ending) mayReveal(in Input) bool {
	mayBeRelinking := !in.LostAt.IsZero() && in.Now.Sub(in.LostAt) < effect.Again
	allHaveIt := !mayBeRelinking && !slices.ContainsFunc(in.Players, lacksEnding)
	hadTime := in.Now.Sub(e.reachedAt) >= RevealAfter+pace.RoundTrip(in.TableLag)
	return e.Revealed() || allHaveIt || hadTime
}

func (e *Ending) reveal(now time.Time) {
	e.revealedAt = now
	e.changed = true
	e.own = e.secrets()
	e.Add(e.own)
}

// share sends a peer that has reached the ending the device's own reveals first,
// as everyone does, and then all that it holds for as long as the two sets differ.
func (e *Ending) share(in Input) (parcels []Parcel) {
	for _, p := range in.Peers {
		if p.Reveals == nil || *p.Reveals == e.digest || *p.Reveals == enough {
			continue
		}
		due := e.sharing.Pass(p.Key, in.Now, p.Again)
		if !due {
			continue
		}
		reveals := e.reveals.All()
		if !e.introduced[p.Key] && in.Now.Sub(e.revealedAt) < p.Again {
			e.introduced[p.Key] = true
			reveals = e.own
		}
		parcels = append(parcels, Parcel{To: p.Key, Reveals: reveals})
	}
	return parcels
}

// Audit judges an ending that has been reached by the reveals held, without waiting for more.
func (e *Ending) Audit() {
	if e.report == nil || e.audited != e.digest {
		e.audited = e.digest
		e.report = e.reveals.Audit()
		e.record = e.reveals.Record()
	}
}

// ToSave returns the reveals to keep on disk, and takes them to be saved. There are none
// until the device's own are out, so that after a restart any reveal shows that they are.
func (e *Ending) ToSave(now time.Time) [][]byte {
	e.changed = false
	e.savedAt = now
	if e.revealedAt.IsZero() {
		return e.saved
	}
	return e.reveals.All()
}

// Reached reports whether the device has applied the game's last message.
func (e *Ending) Reached() bool { return e.reveals != nil }

// ReachedAt returns when it did, or the zero time.
func (e *Ending) ReachedAt() time.Time { return e.reachedAt }

// Revealed reports whether the device has given its secrets away, in this run or an earlier one.
func (e *Ending) Revealed() bool { return !e.revealedAt.IsZero() || len(e.saved) > 0 }

// WantsReveals reports whether the ending has been reached, and the audit lacks some.
func (e *Ending) WantsReveals() bool { return e.Reached() && e.reveals.Missing() != 0 }

// All returns the reveals held, or nil until the ending is reached.
func (e *Ending) All() [][]byte {
	if !e.Reached() {
		return nil
	}
	return e.reveals.All()
}

// Digest names those for a status, or is nil until the ending is reached.
func (e *Ending) Digest() *protocol.Hash {
	if !e.Reached() {
		return nil
	}
	return new(e.digest)
}

// Verdict returns the last audit's report and the game's record, or nil.
func (e *Ending) Verdict() (report *protocol.Report, record []byte) { return e.report, e.record }
