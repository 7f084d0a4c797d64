package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// seatedAt returns the phone that plays a seat.
func (y *party) seatedAt(seat game.Seat) *phone {
	here := y.present()
	return here[slices.IndexFunc(here, func(p *phone) bool { return p.game().View.Seat == seat })]
}

// secondNight plays on to the first night that has ghosts, and returns the two.
func (y *party) secondNight() (first, second game.Seat) {
	y.playTo(2, game.FirstBeat)
	ghosts := (game.AllSeats(y.board().Rules.Players()) &^ y.board().Alive).List()
	return ghosts[0], ghosts[1]
}

// guess has a ghost guess tonight, and returns what the table should learn of that.
func (y *party) guess(ghost game.Seat) game.Guess {
	y.t.Helper()
	g := game.Guess{Ghost: ghost, Night: y.board().Night(), Target: y.board().Alive.Lowest()}
	y.expect("guessing", y.seatedAt(ghost).choose(g.Target), nil)
	return g
}

func (p *phone) holdsGuesses(want ...game.Guess) bool {
	g := p.game()
	return g != nil && g.Result != nil && slices.Equal(g.Result.Guesses, want)
}

func (y *party) expectGuesses(want ...game.Guess) {
	y.t.Helper()
	for _, p := range y.present() {
		if !p.holdsGuesses(want...) {
			y.t.Fatalf("%s holds the guesses %v, want %v", p.name, p.game().Result.Guesses, want)
		}
	}
}

func (p *phone) boast(guesses ...game.Guess) match.Boast {
	b := match.Boast{Guesses: guesses}
	b.Signature = protocol.Sign(p.node.signer, b.Digest(p.match().Name()))
	return b
}

func (p *phone) hearBoasts(from *phone, boasts ...match.Boast) {
	p.deliver(from.id, frame.NewIn(p.match().Name(), frame.Guesses, boasts))
	p.room.run(10 * time.Millisecond)
}

func TestGhostsGuessesReachALaptopsWholeTableAndAreKept(t *testing.T) {
	y, laptop := forOthers(t, 8)
	y.deal()
	first, second := y.secondNight()
	want := []game.Guess{y.guess(first), y.guess(second)}
	late := y.newBrowser("Late", laptop)
	y.expect("coming to watch", late.joinAndWait(laptop, api.Joiner{Watch: true}), nil)
	late.frozen = true
	a := newArchiver(t.TempDir(), nil)
	y.watch = func(p *phone) {
		if p == laptop {
			a.follow(p.node)
		}
		if g := p.game(); g != nil && audited(g) && !p.holdsGuesses(want...) {
			t.Fatalf("%s has settled with the guesses %v", p.name, g.Result.Guesses)
		}
	}
	// The first to be sent are lost, so that the verdict comes before them.
	lostUntil := y.now.Add(5 * time.Second)
	y.tap = func(_, _ *phone, data []byte) bool { return !is(frame.Guesses, data) || y.now.After(lostUntil) }
	y.abandon()
	y.watch = nil
	y.expectGuesses(want...)
	if kept := archived(&a, laptop.node).Past; len(kept) != 1 || !slices.Equal(kept[0].Guesses, want) {
		t.Errorf("the laptop has kept %+v", kept)
	}

	y.seatedAt(first).closeTab()
	y.seatedAt(second).closeTab()
	late.frozen = false
	y.await(30*time.Second, "the guesses of those who have gone", func() bool { return late.holdsGuesses(want...) })

	y.tap = func(_, _ *phone, data []byte) bool { return !is(frame.Guesses, data) }
	reloaded := y.seatedAt(y.board().Alive.Lowest())
	reloaded.closeTab()
	reloaded.start()
	y.await(30*time.Second, "the guesses after a reload", func() bool { return reloaded.holdsGuesses(want...) })
}

func TestAWatcherPassesOnGuessesThatOnlyItHas(t *testing.T) {
	y := dealt(t)
	watcher := y.admit(api.Joiner{Watch: true})
	seat, _ := y.secondNight()
	want, ghost := y.guess(seat), y.seatedAt(seat)
	y.tap = func(from, to *phone, data []byte) bool {
		return from != ghost || to == watcher || !is(frame.Guesses, data)
	}
	y.abandon()
	y.expectGuesses(want)
}

func TestNoGuessIsToldOrTakenBeforeTheDeviceHasRevealed(t *testing.T) {
	y := dealt(t)
	seat, otherSeat := y.secondNight()
	ghost, other, laggard := y.seatedAt(seat), y.seatedAt(otherSeat), y.seatedAt(y.board().Alive.Lowest())
	want := y.guess(seat)
	ghost.hearBoasts(other, other.boast(game.Guess{Ghost: otherSeat, Night: 2, Target: want.Target}))

	// One player is kept from the ending, and another says that it has revealed.
	y.tap = func(from, to *phone, data []byte) bool {
		s, isStatus := from.statusIn(data)
		tells := is(frame.Guesses, data) || isStatus && s.Game != nil && s.Game.Guessed != nil
		if state := ghost.match().State(); from == ghost && tells && (state == match.Playing || state == match.Owing) {
			t.Fatalf("the ghost tells of its guesses while %s", state)
		}
		if from == other && to == ghost && isStatus && s.Game != nil {
			s.Game.Guessed = new(game.Seats)
			y.after(0, func() { ghost.deliver(other.id, frame.New(frame.Status, s)) })
			return false
		}
		return to != laggard || !forVoters(data) && !is(frame.Excerpt, data)
	}
	for _, p := range y.present() {
		y.expect("abandoning", p.send(api.Abandon{}), nil)
	}
	y.await(time.Minute, "the ending", func() bool { return ghost.match().State() == match.Owing })
	y.run(5 * time.Second)
	if state := ghost.match().State(); state != match.Owing {
		t.Fatalf("the ghost has not waited for the player who lacks the ending: it is %s", state)
	}
	y.tap = nil
	y.see(time.Minute, "the audit", audited)
	y.expectGuesses(want)
}

func TestOnlyASeatsLastHolderBoastsAndOnlyOfWhatWasPossible(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	moved := y.board().Today().Deaths.Lowest()
	old := y.phones[moved]
	old.kill()
	y.moveSeat(moved, y.admit(api.Joiner{Name: "Spare"}))
	y.secondNight()
	lynched, alive := y.board().Rounds[0].Lynched, y.board().Alive.List()
	spares := y.guess(moved)
	y.tap = func(_, _ *phone, data []byte) bool { return !is(frame.Guesses, data) }
	old.start()
	y.await(time.Minute, "the old device's return", func() bool { return old.game() != nil && old.game().View.Board.Night() == 2 })
	y.abandon()

	ghost, living, hearer := y.seatedAt(lynched), y.seatedAt(alive[0]), y.seatedAt(alive[1])
	fair := game.Guess{Ghost: lynched, Night: 2, Target: alive[0]}
	at := func(night int, target game.Seat) game.Guess {
		return game.Guess{Ghost: lynched, Night: night, Target: target}
	}
	altered := ghost.boast(fair)
	altered.Guesses = []game.Guess{at(2, alive[1])}
	elsewhere := ghost.boast(fair)
	elsewhere.Signature = protocol.Sign(ghost.node.signer, elsewhere.Digest(protocol.Hash{1}))
	for name, boasts := range map[string][]match.Boast{
		"for another's seat":        {living.boast(fair)},
		"for a seat that has moved": {old.boast(spares)},
		"of the living":             {living.boast(game.Guess{Ghost: alive[0], Night: 2, Target: alive[1]})},
		"of no seat":                {ghost.boast(game.Guess{Ghost: 99, Night: 2, Target: alive[1]})},
		"that was altered":          {altered},
		"of another game":           {elsewhere},
		"of nothing":                {ghost.boast()},
		"of a night while alive":    {ghost.boast(at(1, alive[0]))},
		"of night 0":                {ghost.boast(at(0, alive[0]))},
		"of a night to come":        {ghost.boast(at(3, alive[0]))},
		"of two guesses in a night": {ghost.boast(fair, at(2, alive[1]))},
		"at a ghost":                {ghost.boast(at(2, moved))},
		"at an empty seat":          {ghost.boast(at(2, 8))},
		"behind a false one":        {altered, ghost.boast(fair)},
		"among too many":            slices.Repeat([]match.Boast{ghost.boast(fair)}, game.MaxPlayers+1),
	} {
		y.run(time.Second)
		hearer.hearBoasts(ghost, boasts...)
		if !hearer.holdsGuesses() {
			t.Fatalf("a boast %s is taken", name)
		}
	}

	y.run(time.Second)
	hearer.hearBoasts(ghost, altered)
	hearer.hearBoasts(ghost, ghost.boast(fair))
	if !hearer.holdsGuesses() {
		t.Fatal("one device has had two frames checked at once")
	}
	hearer.hearBoasts(living, ghost.boast(fair), ghost.boast(fair), ghost.boast(at(2, alive[1])))
	if !hearer.holdsGuesses(fair) {
		t.Fatalf("after three boasts of one ghost, it holds %v", hearer.game().Result.Guesses)
	}

	y.tap = nil
	y.run(10 * time.Second)
	both := []game.Guess{spares, fair}
	slices.SortFunc(both, func(a, b game.Guess) int { return int(a.Ghost - b.Ghost) })
	y.expectGuesses(both...)
	y.expectResult(protocol.Abandoned, protocol.Verified)
}

func TestAGhostBoastsOfNoOtherAndAFalseStatusEarnsFewFrames(t *testing.T) {
	y := gather(t, brisk, 9)
	y.deal()
	y.spared = y.holding(game.Werewolf) // for a third night
	first, second := y.secondNight()
	want := y.guess(second)
	y.playTo(3, game.FirstBeat)
	y.abandon()
	y.run(time.Second)
	ghost, liar := y.seatedAt(first), y.seatedAt(y.board().Alive.Lowest())
	liar.hearBoasts(ghost, ghost.boast(
		game.Guess{Ghost: first, Night: 2, Target: want.Target}, game.Guess{Ghost: second, Night: 3, Target: y.board().Alive.Lowest()},
	))
	y.expectGuesses(want)

	frames := 0
	y.tap = func(from, to *phone, data []byte) bool {
		if from == ghost && to == liar && is(frame.Guesses, data) {
			frames++
		}
		s, isStatus := from.statusIn(data)
		if from == liar && isStatus {
			s.Game.Guessed = new(game.Seats)
			y.after(0, func() { to.deliver(liar.id, frame.New(frame.Status, s)) })
		}
		return from != liar || !isStatus
	}
	y.run(20 * time.Second)
	if frames == 0 || frames > 10 {
		t.Errorf("in 20 s a device that says it lacks the guesses is sent them %d times", frames)
	}
}
