package protocol

import (
	"slices"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// An Outgoing is a signed message that the log still lacks.
type Outgoing struct {
	Slot  Slot
	Bytes []byte
	Fresh bool // signed just now: save it before it is sent
}

// Recall gives a restarted player a message that its device signed under this
// charter, so that it never signs another for the same slot. It passes over the
// messages of the device's other seats.
func (p *Player) Recall(raw []byte) error {
	msg, err := parseSigned[message](raw)
	if err == nil && msg.Slot.Seat == p.Seat() {
		p.signed[msg.Slot] = raw
	}
	return err
}

// Outbox signs whatever is due, and returns every message of the player's that
// is neither logged nor stale.
func (p *Player) Outbox() []Outgoing {
	p.dropSettledCalls()
	var out []Outgoing
	for _, slot := range p.openSlots() {
		if raw := p.signed[slot]; raw != nil {
			out = append(out, Outgoing{Slot: slot, Bytes: raw})
			continue
		}
		body, due := p.compose(slot)
		if due {
			p.signed[slot] = p.sign(slot, body)
			out = append(out, Outgoing{Slot: slot, Bytes: p.signed[slot], Fresh: true})
		}
	}
	return out
}

func (p *Player) openSlots() (slots []Slot) {
	for _, k := range [...]Kind{Back, p.m.step.kind, TimeUp, Pause, Resume, Hurry, Prolong, Abandon, Approve, Depart} {
		if slot, open := p.slot(k); open {
			slots = append(slots, slot)
		}
	}
	for about := range p.m.departures.LongAway.All() {
		if slot := p.letGoSlot(about); p.mayUse(slot) {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (p *Player) sign(slot Slot, body []byte) []byte {
	return signed(p.signer, "message", p.m.step.openedAt, message{Format: p.m.charter.Format, Slot: slot, Body: body})
}

// dropSettledCalls forgets the calls that have counted or lost their point. It cannot go
// by open slots alone: since the last outbox, a pause may have been both logged and
// lifted, or an approval both logged and voided.
func (p *Player) dropSettledCalls() {
	for k, occasion := range p.pendingCalls {
		if _, open := p.slot(k); !open || occasion != p.m.occasion(k) {
			delete(p.pendingCalls, k)
		}
	}
	for about, occasion := range p.lettingGo {
		if !p.mayUse(p.letGoSlot(about)) || occasion != p.m.occasion(LetGo) {
			delete(p.lettingGo, about)
		}
	}
	p.approving = slices.DeleteFunc(p.approving, func(a approval) bool {
		lapsed := a.lapses != p.m.handovers.lapses[a.Seat]
		counted := p.m.Approvals(a.Application).Has(p.Seat())
		return lapsed || counted || p.m.Granted(a.Application) || p.m.bars(a.Application)
	})
}

// compose returns the body for an open slot, if the player has one to send yet.
func (p *Player) compose(slot Slot) (body []byte, due bool) {
	switch k := slot.Kind; {
	case k == Back:
		return nil, !p.offering || p.m.away.Has(p.Seat())
	case k == LetGo:
		_, pending := p.lettingGo[game.Seat(slot.Round)]
		return nil, pending
	case k == TimeUp && p.timeUp != nil && p.timeUp.slot == slot:
		return encode(p.timeUp.unreachable), true
	case k == Approve && len(p.approving) > 0:
		return encode(p.approving[0].Application), true
	case k != p.m.step.kind:
		_, pending := p.pendingCalls[k]
		return nil, pending
	}
	choice, moved := p.Choice()
	if byHand(slot.Kind) && !moved {
		return nil, false
	}
	return p.move(choice)
}

// move returns the body of the present step's move.
func (p *Player) move(choice game.Seat) (body []byte, due bool) {
	m, ctx := p.m, p.m.context(p.Seat())
	switch t := m.step.task.(type) {
	case committing:
		body = append(p.pledge(), encode(commitBody{Commitment: m.commitment(p.Seat(), p.seed), Recipient: p.self.Recipient})...)
	case sharing:
		dealing, shares := sealed.Deal(ctx, p.seed, m.quorum, len(m.seats))
		body = append(p.salt(), dealing...)
		for to := range m.voters.All() {
			body = append(body, m.sealShare(p.Seat(), to, shares[to])...)
		}
	case *shuffling:
		body = p.shuffleOrComplain(ctx)
	case *opening:
		share := p.keyShare()
		if share == nil {
			return nil, false
		}
		body = m.deal.key.Open(ctx, *share, t.batch)
	case *blinding:
		body = sealed.Blind(ctx, p.seed, t.batch)
	case *choosing:
		row := t.menus[p.Seat()].Find(p.act(t.at))
		body = append(m.deal.key.Choose(ctx, p.seed, t.sealed[p.Seat()], row), p.veils(ctx, len(t.told))...)
	case whispering:
		body = p.whisper(t.at, choice)
	case *naming:
		if choice != game.NoSeat {
			body = []byte{byte(choice)}
		}
	case *voting:
		options := m.options(p.Seat())
		if row := slices.Index(options, choice); row >= 0 {
			body = m.deal.key.Choose(ctx, p.seed, lynchMenu(len(options)), row)
		}
	case *listening:
		body = p.veils(ctx, 1)
	case *haunting:
		body = p.veils(ctx, t.packing.values())
	case *greeting:
		body = append(p.veils(ctx, len(m.seats[p.Seat()].notes)), p.escrow(ctx)...)
	}
	return body, true
}

func (p *Player) whisper(at game.Stage, pick game.Seat) []byte {
	switch me := p.Seat(); {
	case p.m.padded(at):
		return padWhisper(pick, p.openFirstWhispers()[me])
	case at == game.AtThird:
		return p.m.sealWhisper(at, me, pick, game.SeatsOf(me))
	default:
		return p.m.sealWhisper(at, me, pick, p.group())
	}
}

func (p *Player) shuffleOrComplain(ctx sealed.Context) []byte {
	m := p.m
	veilAndEscrow := append(p.veils(ctx, 1), p.escrow(ctx)...)
	if !m.voters.Has(p.Seat()) {
		return veilAndEscrow
	}
	if p.keyShare() != nil {
		return slices.Concat([]byte{shuffles}, m.deal.key.Shuffle(ctx, p.seed, m.deal.deck), veilAndEscrow)
	}
	dealers := m.voters.List()
	unfair := slices.IndexFunc(dealers, func(s game.Seat) bool { return !m.dealtFairly(s, p.Seat(), p.identity) })
	return append([]byte{complains}, encode(complaint{Dealer: dealers[unfair], Identity: p.identity.String()})...)
}

// keyShare returns a voter's share of the table key, or nil if its envelopes do not
// add up to that. A good share is worked out only once.
func (p *Player) keyShare() *sealed.Share {
	if p.share != nil {
		return p.share
	}
	var parts []sealed.Share
	for from := range p.m.voters.All() {
		part, ok := p.m.unsealShare(from, p.Seat(), p.identity)
		if !ok {
			return nil
		}
		parts = append(parts, part)
	}
	if sum, ok := sealed.SumShares(parts); ok && p.m.deal.key.Holds(int(p.Seat()), sum) {
		p.share = &sum
	}
	return p.share
}
