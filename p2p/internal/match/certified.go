package match

import (
	"cmp"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
)

// A certifiedLog proves each of its entries by itself.
type certifiedLog struct{ *certlog.Log }

func headOf(a certlog.Ack) status.Head {
	return status.Head{Length: uint64(a.At.Index - certlog.Origin.Index), Term: a.At.Term, Hash: [8]byte(a.Hash[:])}
}

func (l certifiedLog) Head() status.Head { return headOf(l.Log.Head()) }

func (l certifiedLog) Term() uint32 { return l.Head().Term }

func (l certifiedLog) Commit(r ordering.Report) {
	l.Observe(r.Seen, r.LeaderCerts)
	l.Log.Commit(r.Committed)
}

// Lacks is also true of a head that is level with this one and differs. Of two
// logs that have forked, it is the earlier that can find out who is to blame.
func (l certifiedLog) Lacks(h status.Head) bool {
	own := l.Head()
	order := cmp.Or(cmp.Compare(h.Term, own.Term), cmp.Compare(h.Length, own.Length))
	return order > 0 || order == 0 && h.Hash != own.Hash
}

func (l certifiedLog) Request() []byte { return wire.Encode(l.Log.Head()) }

func (l certifiedLog) Answer(request []byte) []byte {
	head, err := wire.Decode[certlog.Ack](request)
	if err != nil {
		return nil
	}
	return wire.Encode(l.Excerpt(head))
}

func (l certifiedLog) Unasked(h status.Head) []byte {
	if h.Length >= l.Len() {
		return nil
	}
	e := l.Excerpt(l.At(certlog.Origin.Index + uint32(h.Length)).Ack)
	return wire.Encode(e)
}

func (l certifiedLog) Take(reply []byte, _ bool) bool {
	had := l.Len()
	if e, err := wire.Decode[certlog.Excerpt](reply); err == nil {
		l.Offer(e)
	}
	return l.Len() > had
}

func (l certifiedLog) Split() *api.Split {
	equivocations := l.Equivocations()
	if len(equivocations) == 0 {
		return nil
	}
	first := equivocations[0]
	s := &api.Split{Index: uint64(first.Statements[0].LogEnd().At.Index)}
	for i, w := range first.Statements {
		s.Sides[i] = api.Side{Hash: w.LogEnd().Hash, Seats: game.SeatsOf(first.Voter)}
	}
	for _, p := range equivocations {
		s.Cheats = s.Cheats.With(p.Voter)
	}
	return s
}

func (l certifiedLog) Proof() ([]byte, int) {
	return wire.Encode(l.Equivocations()), len(l.Equivocations())
}

func (l certifiedLog) HearProof(proof []byte) {
	equivocations, _ := wire.Decode[[]certlog.Equivocation](proof) // junk accuses nobody
	l.HearEquivocations(equivocations)
}
