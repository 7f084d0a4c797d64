package protocol

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"slices"

	"filippo.io/age"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// Secrets are what a device makes for one seat in one deal, and must not lose.
type Secrets struct {
	_        struct{} `cbor:",toarray"`
	Seat     game.Seat
	Spare    bool // for a seat that is to move here, not one in the charter
	Seed     [32]byte
	Identity string // age's
}

// NewSecrets returns fresh secrets for a seat. Outside a simulation, random is
// [crypto/rand.Reader].
func NewSecrets(random io.Reader, seat game.Seat, spare bool) (Secrets, error) {
	id, err := age.GenerateX25519Identity()
	if err != nil {
		return Secrets{}, err
	}
	s := Secrets{Seat: seat, Spare: spare, Identity: id.String()}
	_, err = io.ReadFull(random, s.Seed[:])
	return s, err
}

// Format keeps secrets out of logs and errors.
func (s Secrets) Format(f fmt.State, _ rune) { fmt.Fprintf(f, "secrets of seat %d", s.Seat) }

// Errors of [Player.Choose] and [Player.Move].
var (
	ErrNoMove    = errors.New("this seat has no move to make now")
	ErrMoved     = errors.New("this seat has already made its move")
	ErrBadTarget = errors.New("that player cannot be chosen")
)

// A Player is one device's part in one seat. It answers "what do I send now?"
// and "what do I see?" for the machine it was made with.
type Player struct {
	m        *Machine
	signer   ed25519.PrivateKey
	self     Application
	spare    bool
	seed     sealed.Seed
	identity *age.X25519Identity

	share *sealed.Share // remembered by keyShare
	sight sight

	intent       intent
	pendingCalls map[Kind]int      // sent in each step until they count, or [Machine.occasion] differs from this
	lettingGo    map[game.Seat]int // the same for [LetGo], by the seat that it is about
	approving    []approval        // at most one for each seat; the first is sent next
	offering     bool              // see [Player.Offer]
	timeUp       *timeUp           // sent only while its own slot is open
	signed       map[Slot][]byte   // all that this device has signed for the seat; no slot is signed twice
}

// An intent is what the person has decided about one step's move.
type intent struct {
	began  int // the step's [Step.Began], which a reopening leaves as it is
	choice game.Seat
	final  bool // set by [Player.Move]
}

// An approval is an [Approve] call that has yet to count. It is dropped when the
// approvals against that seat are next cleared, whether or not it was among them.
type approval struct {
	Application
	lapses int
}

type timeUp struct {
	slot        Slot
	unreachable game.Seats
}

// NewPlayer seats a device's secrets beside a machine.
func NewPlayer(m *Machine, signer ed25519.PrivateKey, s Secrets) (*Player, error) {
	id, err := age.ParseX25519Identity(s.Identity)
	if err != nil {
		return nil, errors.New("the secrets hold no age identity") // err could quote it
	}
	mayHold := m.all.Has(s.Seat) && (s.Spare || m.charter.Members[s.Seat].Key == KeyOf(signer))
	if !mayHold {
		return nil, fmt.Errorf("seat %d is not this device's", s.Seat)
	}
	return &Player{
		m: m, signer: signer, spare: s.Spare, seed: s.Seed, identity: id,
		self:         Application{Seat: s.Seat, Key: KeyOf(signer), Recipient: id.Recipient().String()},
		pendingCalls: map[Kind]int{}, lettingGo: map[game.Seat]int{}, signed: map[Slot][]byte{},
	}, nil
}

// Application returns the player's seat and public keys, with which a spare
// device asks for the seat.
func (p *Player) Application() Application { return p.self }

// Seat returns the seat that the player holds, held, or asks for.
func (p *Player) Seat() game.Seat { return p.self.Seat }

// holderIndex returns the player's index among its seat's holders, or -1 until the seat has moved to it.
func (p *Player) holderIndex() int {
	if !p.spare {
		return 0
	}
	return p.m.holderIndex(p.self)
}

// Seated reports whether the seat's moves are this player's to make.
func (p *Player) Seated() bool { return p.holderIndex() == len(p.m.seats[p.Seat()].holders)-1 }

// slot returns the player's next slot of a kind, and whether it is open to it.
func (p *Player) slot(k Kind) (Slot, bool) {
	slot := Slot{Seat: p.Seat(), Step: p.m.step.number, Kind: k, Round: p.m.round(p.Seat(), k)}
	return slot, p.mayUse(slot)
}

// mayUse reports whether a slot of the player's seat is open, and is this player's to sign.
func (p *Player) mayUse(slot Slot) bool {
	switch {
	case !p.m.Wants(slot):
		return false
	case slot.Kind.fromOriginalDevice():
		return !p.spare
	case slot.Kind.votersOnly():
		return p.HasVoice()
	}
	return p.Seated()
}

// byHand reports whether a kind of move waits for the person, or for the clock.
func byHand(k Kind) bool {
	return k == Ready || k == Whisper || k == Nominate || k == Defend || k == Vote || k == Shoot
}

// Choice returns the seat's pick, nomination or vote in the present step, and
// whether the step's move is made and can no longer change.
func (p *Player) Choice() (choice game.Seat, moved bool) {
	s := p.m.step
	if !byHand(s.kind) || p.m.outcome != Undecided {
		return game.NoSeat, false
	}
	if p.intent.began != s.began {
		p.intent = intent{began: s.began, choice: game.NoSeat}
		if s.phase == game.SecondBeat && p.Seated() {
			p.intent.choice = p.ownFirstPick()
		}
	}
	slot, _ := p.slot(s.kind)
	return p.intent.choice, p.intent.final || p.signed[slot] != nil || s.posted.Has(p.Seat())
}

// Owes reports whether the present step waits for a move by hand that the player has yet to make.
func (p *Player) Owes() bool { return p.mayMove() == nil }

func (p *Player) mayMove() error {
	_, moved := p.Choice()
	if moved {
		return ErrMoved
	}
	if _, open := p.slot(p.m.step.kind); !open || !byHand(p.m.step.kind) {
		return ErrNoMove
	}
	return nil
}

// Choose sets the seat's pick, nomination, vote or shot, which is [game.NoSeat] to
// pass. It can be changed until [Player.Move].
func (p *Player) Choose(target game.Seat) error {
	if err := p.mayMove(); err != nil {
		return err
	}
	v := game.View{Board: p.m.board, Phase: p.m.step.phase, Seat: p.Seat()}
	passes := target == game.NoSeat && v.MayPass()
	if !passes && !v.Choices().Has(target) {
		return ErrBadTarget
	}
	p.intent.choice = target
	return nil
}

// Move makes the seat's move in the present step with its choice as it stands:
// ready, a whisper, a nomination, the end of a defence, a vote or a shot. All
// other moves make themselves.
func (p *Player) Move() error {
	err := p.mayMove()
	if err == nil {
		p.intent.final = true
	}
	return err
}

// TimeUp votes to close the present step without the moves that are missing, and
// not to wait for the given seats again until they are back.
func (p *Player) TimeUp(unreachable game.Seats) {
	if slot, open := p.slot(TimeUp); open {
		p.timeUp = &timeUp{slot, unreachable & p.m.all}
	}
}

// Call makes a [Pause], [Resume], [Depart], [Hurry], [Prolong] or [Abandon] call, and reports
// whether there is any point in it now. The last three are only for one that [Player.HasVoice].
func (p *Player) Call(k Kind) bool {
	_, open := p.slot(k)
	open = open && slices.Contains(requestableCalls, k)
	if open {
		p.pendingCalls[k] = p.m.occasion(k)
	}
	return open
}

var requestableCalls = []Kind{Pause, Resume, Depart, Hurry, Prolong, Abandon}

// Approve votes to move a seat to the device that applied for it, and reports
// whether the player can. Only [Charter.Voters] approve.
func (p *Player) Approve(a Application) bool {
	_, open := p.slot(Approve)
	valid := p.m.all.Has(a.Seat) && a.Check() == nil && !p.m.bars(a)
	open = open && valid
	if open {
		p.approving = slices.DeleteFunc(p.approving, func(b approval) bool { return b.Seat == a.Seat })
		p.approving = append(p.approving, approval{a, p.m.handovers.lapses[a.Seat]})
	}
	return open
}
