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

// seatRequests are what other devices, and this one, ask for: a seat that is unreachable, or offered.
type seatRequests struct {
	part    Part           // as it is saved; each request of this device adds its secrets
	askedIn *protocol.Hash // the table key's state at the last of those, or nil
	draws   draws
}

// applicant returns the player whose request stands, or nil. Only the latest can.
func (r *seatRequests) applicant(s situation, ps players) *player {
	if len(ps) == 0 || s.state != Playing || r.part.Withdrawn || r.askedElsewhere(s) {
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

// askable returns the free seats, if the device could take one at all. One that
// has a person can if devices may be shared, and no bot plays for that person.
func (r *seatRequests) askable(s situation, ps players) game.Seats {
	mayShare := s.charter.MayShare() && !s.config.Bot
	if !s.underWay() || ps.me() != nil && !mayShare {
		return 0
	}
	return s.free() &^ s.holds
}

// mayAsk returns why the device cannot ask for a seat, if it cannot.
func (r *seatRequests) mayAsk(s situation, ps players, seat game.Seat) error {
	switch {
	case !s.underWay() || ps.me() != nil && s.config.Bot:
		return api.ErrNotNow
	case ps.me() != nil && !s.charter.MayShare():
		return api.ErrOldGame
	case !s.seats().Has(seat) || s.machine.Departures().Departed.Has(seat):
		return api.ErrBadTarget
	case !r.askable(s, ps).Has(seat):
		return api.ErrSeatHeld
	case s.machine.MixesGhosts(seat, s.key):
		return api.ErrGhostSaw
	case ps.me() != nil:
		return nil
	}
	for _, p := range ps {
		// With no cover between them, whoever holds a device that has had another seat, or may yet be given one, would know two cards.
		mayKnowCard := !p.spare || s.machine.Granted(p.Application()) || s.machine.Approvals(p.Application()) != 0
		if p.Seat() != seat && mayKnowCard {
			return api.ErrNotNow
		}
	}
	return nil
}

// mayYetGet reports whether a request of this device for a seat stands, or has another's approval.
func (r *seatRequests) mayYetGet(s situation, ps players, seat game.Seat) bool {
	var own game.Seats
	if voice := ps.voice(); voice != nil {
		own = game.SeatsOf(voice.Seat())
	}
	return slices.ContainsFunc(ps, func(p *player) bool {
		isBacked := s.machine.Approvals(p.Application())&^own != 0
		return p.spare && p.Seat() == seat && (p == r.applicant(s, ps) || isBacked)
	})
}

// withdraw takes the device's request back. If k have approved it already, the seat still moves.
func (r *seatRequests) withdraw() (effects effect.List) {
	r.part.Withdrawn = true
	effects.Save(partCell.Put(r.part))
	return effects
}

// ask makes a request. It returns the player for that, or nil if the same request already stands.
func (r *seatRequests) ask(s situation, ps players, seat game.Seat) (spare *player, effects effect.List, err error) {
	if p := r.applicant(s, ps); p != nil && p.Seat() == seat {
		return nil, effects, nil
	}
	secrets, err := protocol.NewSecrets(rand.Reader, seat, true)
	if err != nil {
		return nil, effects, err
	}
	r.part.Secrets = append(r.part.Secrets, secrets)
	r.part.Withdrawn = false
	r.askedIn = new(s.machine.Keyed())
	effects.Save(partCell.Put(r.part), askedInCell.Put(*r.askedIn))
	spare, err = newPlayer(s.deal, secrets)
	return spare, effects, err
}

// standing returns the requests, this device's included, for seats that are free.
func (r *seatRequests) standing(s situation, ps players) (all []status.Application) {
	free := s.free()
	if s.state != Playing || free == 0 || s.machine.Step().Phase == game.Dealing {
		return nil
	}
	consider := func(from protocol.Key, a *status.Application) {
		if a == nil || a.Request.Key != from || !free.Has(a.Request.Seat) || s.machine.Granted(a.Request) {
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

// advance does what is due for the numbers of the requests that stand. A neighbour's device is for its own
// request, and drops that once the seat's player is back.
func (r *seatRequests) advance(s situation, ps players) effect.List {
	effects := r.draws.advance(s, ps, r.standing(s, ps))
	p := r.applicant(s, ps)
	if p == nil || ps.me() == nil {
		return effects
	}
	if !s.free().Has(p.Seat()) {
		effects.Add(r.withdraw())
	} else if voice := ps.voice(); voice != nil && !s.machine.Approvals(p.Application()).Has(voice.Seat()) {
		voice.Approve(p.Application())
	}
	return effects
}

// show returns this device's request, and the others' whose number is known.
func (r *seatRequests) show(s situation, ps players) (shown []api.SeatRequest) {
	for _, a := range r.standing(s, ps) {
		request := a.Request
		id, mine := r.draws.number(request), request.Key == s.key
		if mine || id != (protocol.Hash{}) {
			shown = append(shown, api.SeatRequest{
				Seat: request.Seat, Name: a.Name, ID: id, Approvals: s.machine.Approvals(request), Mine: mine,
				Beside: s.machine.PeopleOn(request.Key).Without(request.Seat),
			})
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
	me := ps.voice()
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
