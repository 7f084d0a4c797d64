package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/match/countdown"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// sharing decides whose secrets a device may show, and whose moves it takes. On a device with one
// person that is always theirs. On a shared one it is the holder's: who has taken their turn, or given their code.
type sharing struct {
	turns turns
	locks locks

	look look
	at   time.Time // of the last advance
}

// locks are saved under these field names.
type locks struct {
	Codes codes
	Lent  bool // the only person has chosen a code, to pass the device to a newcomer, and has not had it back
}

// A look is a sharer's time with the device outside their turn. The zero value is none.
type look struct {
	seat  game.Seat
	until time.Time
}

// on reports whether the device is shared. It stays so when a sharer goes, who may be the one holding it.
func (sh *sharing) on(s situation) bool {
	return sh.locks.Lent || s.charter.MayShare() && s.machine.PeopleOn(s.key).Len() > 1
}

func (sh *sharing) queue(s situation, ps players) queue {
	if !sh.on(s) {
		return queue{}
	}
	return sh.turns.queue(s, ps, sh.locks.Codes.seats())
}

// onStage returns the person here who is to nominate, speak or shoot, or nil. All of that is done in the open.
func onStage(s situation, ps players) *player {
	v := s.machine.View()
	return ps.people().at(v.Turn())
}

// unlockable returns those who could have the device by their code.
func (sh *sharing) unlockable(s situation, ps players) game.Seats {
	seats := ps.people().seats() & sh.locks.Codes.seats()
	if s.replaying || sh.queue(s, ps).seats != 0 {
		return 0
	}
	if p := onStage(s, ps); p != nil {
		return seats & game.SeatsOf(p.Seat())
	}
	return seats
}

// owner returns the person who has proved that the device is in their hands, or nil.
func (sh *sharing) owner(s situation, ps players) *player {
	if !sh.on(s) {
		return ps.me()
	}
	if s.now().Before(sh.look.until) && sh.unlockable(s, ps).Has(sh.look.seat) {
		return ps.at(sh.look.seat)
	}
	return nil
}

// holder returns the person whose secrets may be shown, or nil.
func (sh *sharing) holder(s situation, ps players) *player {
	if p := sh.owner(s, ps); p != nil {
		return p
	}
	return ps.at(sh.turns.holder(s, sh.queue(s, ps)))
}

// addressed returns the person to whom the screen speaks, or nil if the device has none.
func (sh *sharing) addressed(s situation, ps players) *player {
	if p := sh.holder(s, ps); p != nil {
		return p
	}
	if p := onStage(s, ps); p != nil {
		return p
	}
	people := ps.people()
	staying := people.seats() &^ s.machine.Departures().Departed
	for _, seats := range []game.Seats{sh.queue(s, ps).seats, people.owing(), staying & s.alive(), staying} {
		if seats != 0 {
			return people.at(seats.Lowest())
		}
	}
	return ps.me()
}

// mover returns the person whose choice the device takes now. It is nil, with no error, if the device has none.
func (sh *sharing) mover(s situation, ps players) (*player, error) {
	if p := sh.holder(s, ps); p != nil {
		return p, nil
	}
	if p := onStage(s, ps); p != nil || !sh.on(s) {
		return p, nil
	}
	return nil, api.ErrCovered
}

func (sh *sharing) putDown() {
	sh.look = look{}
	sh.turns.holding = false
}

// timing adds what the turns ask of the countdown. At a table of one device it waits for them, and a beat ends
// with the last. A watcher there waits for that device.
func (sh *sharing) timing(s situation, ps players, in *countdown.Input) {
	if !s.charter.OnOneDevice() {
		return
	}
	paced := pace.Of(s.charter) != api.Instant
	if !s.voter {
		in.Held = paced && slices.ContainsFunc(in.Peers, func(p countdown.Peer) bool { return p.Votes > 0 && hasNotStarted(p, in) })
		return
	}
	pending := sh.queue(s, ps).seats != 0
	in.Held = pending && paced
	in.Skipping = in.Skipping || !pending && in.Step.Kind == protocol.Whisper
}

// hasNotStarted reports whether a peer's countdown stands at the step's full length, for all that is known.
func hasNotStarted(p countdown.Peer, in *countdown.Input) bool {
	return p.Clock == nil || p.Clock.Step != in.Step.Began || p.Clock.Left >= in.Length
}

// watch covers the device if it may have changed hands: in a pause, or while it slept.
func (sh *sharing) watch(s situation, ps players) {
	slept := s.now().Sub(sh.at) >= pace.Grace+s.attendance.Lag
	sh.at = s.now()
	if slept {
		sh.putDown()
	}
	if s.machine.Step().PausedBy != game.NoSeat {
		sh.turns.holding = false
	}
	if sh.owner(s, ps) == nil {
		sh.look = look{}
	}
}

// advance ends the turns whose time is up. The device must have caught up.
func (sh *sharing) advance(s situation, ps players) (effects effect.List) {
	for q := sh.queue(s, ps); sh.turns.isUp(s, q); q = sh.queue(s, ps) {
		effects.Add(sh.turns.finish(q, ps))
	}
	return effects
}

// setCode takes a first code from whoever holds the device, and a new one only from one who has given the old.
func (sh *sharing) setCode(s situation, ps players, seat game.Seat, typed string) (effects effect.List, err error) {
	digits, err := api.CleanCode(typed)
	if err != nil {
		return effects, err
	}
	allowed := sh.holder(s, ps)
	if sh.locks.Codes.seats().Has(seat) {
		allowed = sh.owner(s, ps)
	}
	if allowed == nil || allowed.Seat() != seat {
		return effects, api.ErrCovered
	}
	if !s.charter.MayShare() {
		return effects, api.ErrOldGame
	}
	sh.locks.Lent = sh.locks.Lent || !sh.on(s)
	return sh.keepCode(seat, digits), nil
}

// welcome keeps the code of one whose seat is to move here. While an earlier request for it may yet
// be granted it must be the same, or another sharer could put in their own as the table approves.
func (sh *sharing) welcome(s situation, seat game.Seat, typed string, askedBefore bool) (effects effect.List, err error) {
	digits, err := api.CleanCode(typed)
	switch {
	case !sh.on(s):
		return effects, api.ErrNoCode
	case err != nil:
		return effects, err
	}
	sh.putDown()
	if !askedBefore || !sh.locks.Codes.seats().Has(seat) {
		return sh.keepCode(seat, digits), nil
	}
	err = sh.locks.Codes.try(s.now(), seat, digits)
	effects.Save(locksCell.Put(sh.locks))
	return effects, err
}

func (sh *sharing) keepCode(seat game.Seat, digits string) (effects effect.List) {
	sh.locks.Codes = sh.locks.Codes.with(seat, digits)
	effects.Save(locksCell.Put(sh.locks))
	return effects
}

func (sh *sharing) unlock(s situation, ps players, seat game.Seat, typed string) (effects effect.List, err error) {
	digits, err := api.CleanCode(typed)
	switch {
	case err != nil:
		return effects, err
	case !ps.people().seats().Has(seat):
		return effects, api.ErrBadTarget
	case sh.locks.Codes.seats().Has(seat) && !sh.unlockable(s, ps).Has(seat):
		return effects, api.ErrNotNow
	}
	sh.putDown()
	err = sh.locks.Codes.try(s.now(), seat, digits)
	if err == nil {
		sh.look = look{seat, s.now().Add(lookLasts)}
		sh.locks.Lent = false
	}
	effects.Save(locksCell.Put(sh.locks))
	return effects, err
}

// show returns nil unless the device is shared. clock makes a clock that runs with the countdown.
func (sh *sharing) show(s situation, ps players, clock func(length, left time.Duration) api.Clock) *api.Sharing {
	if !sh.on(s) || ps.me() == nil {
		return nil
	}
	q, people := sh.queue(s, ps), ps.people().seats()&^s.machine.Departures().Departed
	shown := &api.Sharing{
		Seats: people, Coded: people & sh.locks.Codes.seats(), Holder: game.NoSeat,
		Queue: q.seats, Unlockable: people & sh.unlockable(s, ps),
	}
	if p := sh.holder(s, ps); p != nil {
		shown.Holder = p.Seat()
	}
	if sh.owner(s, ps) != nil {
		shown.Until = sh.look.until
	}
	if q.seats == 0 || s.clock.Left > s.clock.Length {
		return shown
	}
	shown.Turn = &api.Turn{Seat: q.first(), For: q.errand, Length: pace.Turn(s.charter, q.errand), Begun: sh.turns.begun(q)}
	if left, outOf := sh.turns.left(s, q); outOf > 0 {
		shown.Turn.Clock = clock(outOf, left)
	}
	return shown
}

// sharedDevices returns the people on each device that has several now.
func sharedDevices(s situation) (all []game.Seats) {
	people := s.staying()
	for seat := range people.All() {
		if together := s.heldBy(s.machine.Holder(seat), people); together.Len() > 1 && together.Lowest() == seat {
			all = append(all, together)
		}
	}
	return all
}
