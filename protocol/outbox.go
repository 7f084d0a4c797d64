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
	p.dropMetWishes()
	var out []Outgoing
	for _, k := range [...]Kind{Back, p.m.step.kind, TimeUp, Pause, Resume, Hurry, Prolong, Abandon, Approve} {
		slot, open := p.slot(k)
		if !open {
			continue
		}
		if raw := p.signed[slot]; raw != nil {
			out = append(out, Outgoing{slot, raw, false})
		} else if body, due := p.compose(slot); due {
			p.signed[slot] = p.sign(slot, body)
			out = append(out, Outgoing{slot, p.signed[slot], true})
		}
	}
	return out
}

func (p *Player) sign(slot Slot, body []byte) []byte {
	return signed(p.signer, "message", p.m.step.opened, message{Format: p.m.charter.Format, Slot: slot, Body: body})
}

// dropMetWishes cannot go by open slots alone: since the last outbox, a pause may
// have been both logged and lifted, or an approval both logged and voided.
func (p *Player) dropMetWishes() {
	for k, occasion := range p.wishes {
		if _, open := p.slot(k); !open || occasion != p.m.occasion(k) {
			delete(p.wishes, k)
		}
	}
	p.approving = slices.DeleteFunc(p.approving, func(a approval) bool {
		return a.lapses != p.m.handovers.lapses[a.Seat] || p.m.Approvals(a.Application).Has(p.Seat()) ||
			p.m.Granted(a.Application) || p.m.doublesAVoice(a.Application)
	})
}

// compose returns the body for an open slot, if the player has one to send yet.
func (p *Player) compose(slot Slot) (body []byte, due bool) {
	switch k := slot.Kind; {
	case k == Back:
		return nil, true
	case k == TimeUp && p.timeUp != nil && p.timeUp.slot == slot:
		return encode(p.timeUp.unreachable), true
	case k == Approve && len(p.approving) > 0:
		return encode(p.approving[0].Application), true
	case k != p.m.step.kind:
		_, wished := p.wishes[k]
		return nil, wished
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
		for to := range m.voices.All() {
			body = append(body, m.sealShare(p.Seat(), to, shares[to])...)
		}
	case *shuffling:
		body = p.shuffleOrComplain(ctx)
	case *opening:
		if !p.holdsShare() {
			return nil, false
		}
		body = m.deal.key.Open(ctx, *p.share, t.batch)
	case *blinding:
		body = sealed.Blind(ctx, p.seed, t.batch)
	case *turning:
		row := t.menus[p.Seat()].Find(p.act(t.at))
		body = append(m.deal.key.Choose(ctx, p.seed, t.sealed[p.Seat()], row), p.veils(ctx, len(t.told))...)
	case beating:
		body = p.whisper(t.at, choice)
	case *naming:
		if choice != game.NoSeat {
			body = []byte{byte(choice)}
		}
	case *voting:
		options := m.options(p.Seat())
		if row := slices.Index(options, choice); row >= 0 {
			body = m.deal.key.Choose(ctx, p.seed, ballot(len(options)), row)
		}
	case *greeting:
		body = append(p.veils(ctx, len(m.seats[p.Seat()].notes)), p.escrow(ctx)...)
	}
	return body, true
}

func (p *Player) whisper(at game.Stage, pick game.Seat) []byte {
	switch me := p.Seat(); {
	case p.m.padded(at):
		return padWhisper(pick, p.hearFirst()[me])
	case at == game.AtThird:
		return p.m.sealWhisper(at, me, pick, game.SeatsOf(me))
	default:
		return p.m.sealWhisper(at, me, pick, p.group())
	}
}

func (p *Player) shuffleOrComplain(ctx sealed.Context) []byte {
	m, own := p.m, append(p.veils(ctx, 1), p.escrow(ctx)...)
	switch {
	case !m.voices.Has(p.Seat()):
		return own
	case p.holdsShare():
		return slices.Concat([]byte{shuffles}, m.deal.key.Shuffle(ctx, p.seed, m.deal.deck), own)
	}
	dealers := m.voices.List()
	unfair := slices.IndexFunc(dealers, func(s game.Seat) bool { return !m.dealtFairly(s, p.Seat(), p.identity) })
	return append([]byte{complains}, encode(complaint{Dealer: dealers[unfair], Identity: p.identity.String()})...)
}

// holdsShare reports whether a voice's envelopes add up to its share of the table key.
func (p *Player) holdsShare() bool {
	if p.share != nil {
		return true
	}
	var parts []sealed.Share
	for from := range p.m.voices.All() {
		part, ok := p.m.unsealShare(from, p.Seat(), p.identity)
		if !ok {
			return false
		}
		parts = append(parts, part)
	}
	if sum, ok := sealed.SumShares(parts); ok && p.m.deal.key.Holds(int(p.Seat()), sum) {
		p.share = &sum
	}
	return p.share != nil
}
