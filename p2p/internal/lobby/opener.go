package lobby

import (
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/status"
)

// The opener sets the rules by asking for them in its status, until the state says that they have
// been answered. So a request outlasts a lost frame and a change of keeper, and counts only once.

// A rulesRequest is the last that this device made as the opener.
type rulesRequest struct {
	status.RulesRequest
	until time.Time
}

// hosts reports whether the device opened the table for others, and has not taken a seat since.
func (k *knowledge) hosts() bool { return k.me == k.state.Opener && !k.hasPlace() }

// Hosts reports whether the device is the opener, and has no seat. There must be a state.
func (m *Member) Hosts() bool { return m.known.hosts() }

// askForRules has the opener ask whoever keeps the lobby, which may be itself.
func (m *Member) askForRules(chosen api.Settings) error {
	s := m.known.state
	d := s.Copy()
	if err := d.configure(chosen); err != nil {
		return err
	}
	number := s.Settings.Answered
	if last := m.known.asked.Number; follows(last, number) {
		number = last
	}
	request := status.RulesRequest{Game: s.Game, Number: number + 1, Settings: chosen}
	m.known.asked = rulesRequest{request, m.known.here.Now.Add(RulesRequestLasts)}
	return nil
}

// RulesRequest returns what this device, as the opener, still asks of the keeper, or nil. There must be a state.
func (m *Member) RulesRequest() *status.RulesRequest {
	if !m.known.hosts() {
		return nil
	}
	return m.known.openRulesRequest(&m.known.state.Draft)
}

// openRulesRequest returns the opener's request, if it is for a draft's lobby and that has yet to answer it.
func (k *knowledge) openRulesRequest(d *Draft) *status.RulesRequest {
	var r *status.RulesRequest
	if s := k.here.StatusOf(d.Opener); s != nil {
		r = s.RulesRequest
	}
	if k.me == d.Opener && k.here.Now.Before(k.asked.until) {
		r = new(k.asked.RulesRequest)
	}
	if r == nil || k.state.Started() || r.Game != d.Game || !follows(r.Number, d.Settings.Answered) {
		return nil
	}
	return r
}

// answerOpener gives a draft the rules that the opener asks for. Those that it cannot have are answered too.
func (k *keeper) answerOpener(d *Draft) {
	r := k.known.openRulesRequest(d)
	if r == nil || d.PlaceOf(d.Opener) >= 0 {
		return
	}
	d.Settings.Answered = r.Number
	_ = d.configure(r.Settings) // the opener sees the result in the state
}

// follows reports whether one request's number comes after another's. Numbers wrap
// around, so that no keeper can use them up for those who come after it.
func follows(later, earlier uint32) bool { return int32(later-earlier) > 0 }
