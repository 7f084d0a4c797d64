package match

import (
	"crypto/rand"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// seatRequests are what spare devices, this one included, ask for: the seat of a device that is unreachable.
type seatRequests struct {
	part    Part           // as it is saved; each request of this device adds its secrets
	askedIn *protocol.Hash // the table key's state at the last of those, or nil
	draws   draws
}

// applicant returns the player whose request stands, or nil. Only the latest can.
func (r *seatRequests) applicant(s situation, ps players) *player {
	if len(ps) == 0 || s.state != Playing || r.askedElsewhere(s) {
		return nil
	}
	if p := ps[len(ps)-1]; p.spare && !s.machine.Granted(p.Application()) {
		return p
	}
	return nil
}

// askedElsewhere reports whether the device made its request under another table key.
// A spare fetches the log again after a restart, and whoever had shown it a game of
// puppets could then pick, for a request that it knows, a key that gives any number.
func (r *seatRequests) askedElsewhere(s situation) bool {
	keyed := s.machine.Keyed()
	return r.askedIn != nil && keyed != protocol.Hash{} && keyed != *r.askedIn
}

// own returns this device's request, or nil.
func (r *seatRequests) own(s situation, ps players) *status.Application {
	p := r.applicant(s, ps)
	if p == nil {
		return nil
	}
	return &status.Application{Request: p.Application(), Name: s.config.Name, Shares: r.draws.shares(p.Application())}
}

// ask makes a request. It returns the player for that, or nil if the same request already stands.
func (r *seatRequests) ask(s situation, ps players, seat game.Seat) (spare *player, effects effect.List, err error) {
	underWay := s.state == Playing && !s.behind() && s.machine.Step().Phase != game.Dealing
	switch {
	case !underWay || ps.me() != nil:
		return nil, effects, api.ErrNotNow
	case !s.seats().Has(seat):
		return nil, effects, api.ErrBadTarget
	case s.membership.reachable.Has(seat):
		return nil, effects, api.ErrSeatHeld
	case s.machine.MixesGhosts(seat, s.key):
		return nil, effects, api.ErrGhostSaw
	}
	for _, p := range ps {
		// A device that has had another seat, or may yet be given one, would know two cards.
		mayKnowCard := !p.spare || s.machine.Granted(p.Application()) || s.machine.Approvals(p.Application()) != 0
		if p.Seat() != seat && mayKnowCard {
			return nil, effects, api.ErrNotNow
		}
	}
	if p := r.applicant(s, ps); p != nil && p.Seat() == seat {
		return nil, effects, nil
	}
	secrets, err := protocol.NewSecrets(rand.Reader, seat, true)
	if err != nil {
		return nil, effects, err
	}
	r.part.Secrets = append(r.part.Secrets, secrets)
	r.askedIn = new(s.machine.Keyed())
	effects.Save(partCell.Put(r.part), askedInCell.Put(*r.askedIn))
	spare, err = newPlayer(s.deal, secrets)
	return spare, effects, err
}

// standing returns the requests, this device's included, for seats that are unreachable.
func (r *seatRequests) standing(s situation, ps players) (all []status.Application) {
	unreachable := s.seats() &^ s.membership.reachable
	if s.state != Playing || unreachable == 0 || s.machine.Step().Phase == game.Dealing {
		return nil
	}
	consider := func(from protocol.Key, a *status.Application) {
		if a == nil || a.Request.Key != from || !unreachable.Has(a.Request.Seat) || s.machine.Granted(a.Request) {
			return
		}
		if s.machine.MixesGhosts(a.Request.Seat, from) {
			return
		}
		clean := *a
		clean.Name, _ = game.CleanName(a.Name) // a watcher need not have one
		all = append(all, clean)
	}
	consider(s.key, r.own(s, ps))
	for _, p := range s.attendance.Peers {
		if standing := s.standingIn(p.Status); standing != nil {
			consider(p.Key, standing.Application)
		}
	}
	return all
}

// barredSeats returns those that the device cannot be given, because of what a ghost was told.
func barredSeats(s situation) (barred game.Seats) {
	for seat := range s.seats().All() {
		if s.machine.MixesGhosts(seat, s.key) {
			barred = barred.With(seat)
		}
	}
	return barred
}

// advance does what is due for the numbers of the requests that stand.
func (r *seatRequests) advance(s situation, ps players) effect.List {
	return r.draws.advance(s, ps, r.standing(s, ps))
}

// show returns this device's request, and the others' whose number is known.
func (r *seatRequests) show(s situation, ps players) (shown []api.SeatRequest) {
	for _, a := range r.standing(s, ps) {
		request := a.Request
		id, mine := r.draws.number(request), request.Key == s.key
		if mine || id != (protocol.Hash{}) {
			shown = append(shown, api.SeatRequest{Seat: request.Seat, Name: a.Name, ID: id, Approvals: s.machine.Approvals(request), Mine: mine})
		}
	}
	markAlike(shown)
	return shown
}

// markAlike finds the requests that people could not tell apart. Names do not
// count: anyone can copy one, and could then keep the real spare out.
func markAlike(requests []api.SeatRequest) {
	for i, r := range requests {
		requests[i].Alike = slices.ContainsFunc(requests, func(other api.SeatRequest) bool {
			return other.ID != r.ID && other.ID.Digits() == r.ID.Digits()
		})
	}
}

// approve votes for another device's request, if the person can have told it by its number.
func (r *seatRequests) approve(s situation, ps players, id protocol.Hash) error {
	offered := slices.ContainsFunc(r.show(s, ps), func(shown api.SeatRequest) bool { return shown.ID == id && !shown.Mine && !shown.Alike })
	me := ps.spokesman(s.deal)
	if !offered || me == nil {
		return api.ErrNotNow
	}
	i := slices.IndexFunc(r.draws.queue, func(w *draw) bool { return r.draws.number(w.request) == id })
	approved := me.Approve(r.draws.queue[i].request)
	if !approved {
		return api.ErrNotNow
	}
	return nil
}
