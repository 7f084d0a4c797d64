package lobby

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// nextEditBy returns the member's state as a device would sign it next, having made itself the keeper if need be.
func (f *fixture) nextEditBy(device int) Draft {
	d := f.State().Copy()
	d.Edit++
	if d.Keeper != key(device) {
		d.passTo(key(device))
	}
	if f.State().Started() {
		d.Game++
		for i := range d.Places {
			d.Places[i].Signature = nil
		}
	}
	return d
}

// plays has devices say that they vote in a start's game.
func (f *fixture) plays(start *State, devices ...int) {
	for _, i := range devices {
		f.comes(i, start).Status.Game = &status.Standing{Charter: start.Name, Voter: true}
	}
}

const taken = NoObjection

// expectChoice sends the member a state, and checks that it takes it, or reports why not.
func (f *fixture) expectChoice(from int, s *State, want Objection) {
	f.t.Helper()
	f.hear(from, s.Raw)
	refusals := f.Ready().Refusals
	has := f.State() != nil && bytes.Equal(f.State().Raw, s.Raw)
	if has != (want == taken) || !has && !slices.Equal(refusals, []Refusal{{key(from), want}}) {
		f.t.Fatalf("taken: %v, refusals: %v; want the objection %q", has, refusals, want)
	}
}

// A choiceCase changes a fixture, and returns a state and its sender.
type choiceCase struct {
	want Objection
	send func(f *fixture) (from int, s *State)
}

func runChoices(t *testing.T, begin func(*testing.T) *fixture, cases map[string]choiceCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			f := begin(t)
			from, s := c.send(f)
			f.expectChoice(from, s, c.want)
		})
	}
}

// claim has a device send a lobby that it keeps, after a change to the fixture.
func claim(device int, want Objection, change func(f *fixture, s *State)) choiceCase {
	return choiceCase{want, func(f *fixture) (int, *State) {
		s := signed(f.nextEditBy(device))
		if change != nil {
			change(f, s)
		}
		return device, s
	}}
}

func inLobby(t *testing.T) *fixture { return at(t, me, signed(withOpener(usualLobby()))) }

func TestWhichLobbyADeviceTakesBetweenGames(t *testing.T) {
	edited := func(change func(*Draft)) func(*fixture) (int, *State) {
		return func(f *fixture) (int, *State) {
			d := f.nextEditBy(0)
			change(&d)
			return 0, signed(d)
		}
	}
	splitBy := func(f *fixture, device int) { f.last = &Game{Cheats: []protocol.Key{key(device)}} }
	runChoices(t, inLobby, map[string]choiceCase{
		"its keeper's next":   claim(0, taken, nil),
		"its keeper's former": {Outranked, edited(func(d *Draft) { d.Edit -= 2 })},
		"another table's":     {OtherTable, edited(func(d *Draft) { d.Table[0]++ })},
		"another opener's":    {OtherTable, edited(func(d *Draft) { d.Opener = key(1) })},
		"an unsound one":      {Unsound, func(*fixture) (int, *State) { return 0, &State{Raw: []byte("junk")} }},

		"the successor's":           claim(1, taken, func(f *fixture, _ *State) { f.silentFor(KeeperSilence, 0) }),
		"the successor's, too soon": claim(1, Unbacked, func(f *fixture, _ *State) { f.silentFor(KeeperSilence-time.Second, 0) }),
		"one who is not next":       claim(3, Unbacked, func(f *fixture, _ *State) { f.silentFor(KeeperSilence, 0) }),
		"the keeper's, when it is thought gone": claim(0, taken, func(f *fixture, _ *State) {
			f.silentFor(KeeperSilence, 0, opener)
			f.comes(1, nil)
			f.comes(3, nil)
			f.comes(4, nil)
		}),

		"any member's":                   claim(3, Unbacked, nil),
		"one that only its sender names": claim(3, Unbacked, func(f *fixture, s *State) { f.comes(3, s) }),
		"one that two members back":      claim(3, taken, func(f *fixture, s *State) { f.comes(4, s) }),
		"one that a stranger backs":      claim(3, Unbacked, func(f *fixture, s *State) { f.comes(newcomer, s) }),
		"with nobody else to ask":        claim(3, taken, func(f *fixture, _ *State) { f.leave(0, 1, 4, opener) }),
		"one that the opener sends":      {taken, func(f *fixture) (int, *State) { return opener, signed(f.nextEditBy(3)) }},
		"one that a stranger sends, and a member backs": {Unbacked, func(f *fixture) (int, *State) {
			s := signed(f.nextEditBy(3))
			f.comes(3, s)
			return newcomer, s
		}},
		"one that a cheat backs": claim(3, Unbacked, func(f *fixture, s *State) {
			f.comes(4, s)
			splitBy(f, 4)
		}),

		"a cheat's, passed on": {Distrusted, func(f *fixture) (int, *State) {
			splitBy(f, 0)
			f.silentFor(0, 1, 4, opener)
			return 3, signed(f.nextEditBy(0))
		}},
		"the keeper's, passed on by a cheat": {Distrusted, func(f *fixture) (int, *State) {
			splitBy(f, 3)
			f.silentFor(0, 0, 1, 4, opener)
			return 3, signed(f.nextEditBy(0))
		}},
		"a removed device's": {Distrusted, func(f *fixture) (int, *State) {
			own := f.State().Copy()
			s := signed(f.nextEditBy(3))
			own.ban(key(3))
			f.adopt(signed(own))
			return 3, s
		}},
	})
}

func TestWhichStartADeviceTakes(t *testing.T) {
	mine, without := started(withOpener(usualLobby())), started(withOpener(lobbyOf(0, 1, 3, 4, 5)))
	anew := mine.Copy()
	anew.passTo(key(3))
	// inAnother has the device follow another deal with its nonce, in which no card is dealt yet.
	inAnother := func(f *fixture, edit uint32) {
		d := withOpener(usualLobby())
		d.Edit = edit
		d.Nonce[0]++
		f.adopt(started(d))
		f.follows(f.State())
	}
	runChoices(t, inLobby, map[string]choiceCase{
		"its own, from the keeper":        {taken, func(*fixture) (int, *State) { return 0, mine }},
		"its own, signed anew":            {SignedAnew, func(*fixture) (int, *State) { return 3, signed(anew) }},
		"its own, passed on by another":   {taken, func(*fixture) (int, *State) { return 4, signed(anew) }},
		"one without it, from the keeper": {Unbacked, func(*fixture) (int, *State) { return 0, without }},
		"one without it, from the opener": {Unbacked, func(*fixture) (int, *State) { return opener, without }},
		"one without it, that two back": {taken, func(f *fixture) (int, *State) {
			f.comes(1, without)
			return 0, without
		}},
		"its own, though it has a later lobby": {taken, func(f *fixture) (int, *State) {
			later := f.nextEditBy(0)
			later.Game++
			f.adopt(signed(later))
			return 0, mine
		}},
		"the higher of two deals": {taken, func(f *fixture) (int, *State) {
			inAnother(f, mine.Edit-1)
			return 0, mine
		}},
		"the lower of two deals": {InGame, func(f *fixture) (int, *State) {
			inAnother(f, mine.Edit+1)
			return 0, mine
		}},
		"the higher of two, once cards are dealt": {InGame, func(f *fixture) (int, *State) {
			inAnother(f, mine.Edit-1)
			f.last.Dealt = true
			return 0, mine
		}},
	})
}

func TestWhichLobbyADeviceTakesAfterADeal(t *testing.T) {
	inGame := func(t *testing.T) *fixture {
		f := at(t, me, started(usualLobby()))
		f.follows(f.State())
		return f
	}
	runChoices(t, inGame, map[string]choiceCase{
		"while it plays":            claim(0, InGame, nil),
		"while it watches":          claim(0, InGame, func(f *fixture, _ *State) { f.last.Seated = false }),
		"once most have deserted":   claim(0, taken, func(f *fixture, _ *State) { f.last.Deserted = true }),
		"the keeper's, after":       claim(0, taken, func(f *fixture, _ *State) { f.ended(f.State()) }),
		"anyone's, after":           claim(3, Unbacked, func(f *fixture, _ *State) { f.ended(f.State()) }),
		"anyone's, having given up": claim(3, taken, func(f *fixture, _ *State) { f.ended(f.State()).GivenUp = true }),
		"that of the spare who took the next seat": {taken, func(f *fixture) (int, *State) {
			f.ended(f.State()).Holders[1] = key(newcomer)
			f.comes(newcomer, f.State()).Member = true
			f.leave(0)
			d := lobbyOf(newcomer, 2, 3, 4)
			d.Game = 2
			return newcomer, signed(d)
		}},
		"while it plays, a game that most others are at": {InGame, func(f *fixture) (int, *State) {
			other := started(lobbyOf(0, 1, 3, 4, 5))
			f.plays(other, 0, 1, 3)
			return 0, other
		}},
	})
}

// The keeper has shown the device a later lobby, and plays on without it.
func TestADeviceWithNoSeatFindsTheTablesGame(t *testing.T) {
	hidden := started(lobbyOf(0, 1, 3, 4, 5))
	misled := func(t *testing.T) *fixture {
		later := lobbyOf(0, 1, 2, 3, 4, 5, 6, 7, 8)
		later.Game = 7
		f := at(t, me, signed(later))
		f.silentFor(0, 4, 5, 6, 7, 8)
		f.plays(hidden, 0, 1, 3)
		return f
	}
	with := func(want Objection, change func(*fixture)) choiceCase {
		return choiceCase{want, func(f *fixture) (int, *State) {
			change(f)
			return 1, hidden
		}}
	}
	comeBack := func(f *fixture, devices ...int) {
		for _, i := range devices {
			f.comes(i, f.State())
		}
	}
	runChoices(t, misled, map[string]choiceCase{
		"three of five are at it":  with(taken, func(*fixture) {}),
		"while it watches another": with(taken, func(f *fixture) { f.last = &Game{Playing: true} }),
		"two of five are":          with(Outranked, func(f *fixture) { f.silentFor(0, 3) }),
		"one is a stranger":        with(Outranked, func(f *fixture) { f.peer(3).Member = false }),
		"one is a former member": with(taken, func(f *fixture) {
			f.peer(3).Member = false
			f.peer(3).Former = true
		}),
		"one has no vote":        with(Outranked, func(f *fixture) { f.peer(3).Status.Game.Voter = false }),
		"one has seen it end":    with(Outranked, func(f *fixture) { f.peer(3).Status.Game.Reveals = &protocol.Hash{} }),
		"one is in another game": with(Outranked, func(f *fixture) { f.peer(3).Status.Game.Charter[0]++ }),
		"one has another state":  with(Outranked, func(f *fixture) { f.peer(3).Status.Lobby.Edit++ }),
		"one has no place in it": with(Outranked, func(f *fixture) {
			f.silentFor(0, 3)
			f.plays(hidden, 6)
		}),
		"fewer back its own":       with(taken, func(f *fixture) { comeBack(f, 6, 7) }),
		"as many back its own":     with(Outranked, func(f *fixture) { comeBack(f, 6, 7, 8) }),
		"it has seen that one end": with(Outranked, func(f *fixture) { f.ended(hidden) }),
		"one device and its bots": {Outranked, func(f *fixture) (int, *State) {
			d := lobbyOf(1)
			for range 4 {
				f.expect("adding a bot", d.addBot(), nil)
			}
			f.plays(started(d), 1)
			return 1, started(d)
		}},
	})
}

func TestAWatcherChecksOneStateASecondFromEachSender(t *testing.T) {
	f, other := at(t, newcomer, started(usualLobby())), started(lobbyOf(0, 1, 3, 4, 6))
	f.follows(f.State()).Dealt = true
	f.plays(other, 0, 1, 3)
	f.hear(1, []byte("junk"))
	f.hear(1, other.Raw)
	if f.State().Name == other.Name {
		t.Fatal("it has checked two at once")
	}
	f.after(watcherParsesEvery)
	f.expectChoice(1, other, taken)
}

func TestALobbyThatNobodyOpposesIsTakenInTheEnd(t *testing.T) {
	elsewhere := signed(lobbyOf(7))
	for name, c := range map[string]struct {
		fourth func(*fixture)
		taken  bool
	}{
		"another goes by a third keeper":                   {func(f *fixture) { f.comes(4, elsewhere) }, true},
		"another has been silent for long":                 {func(f *fixture) { f.silentFor(CutOffSilence, 4) }, true},
		"another goes by its keeper":                       {func(*fixture) {}, false},
		"another has just fallen silent":                   {func(f *fixture) { f.silentFor(0, 4) }, false},
		"another has just been seated":                     {func(f *fixture) { f.comes(4, nil) }, false},
		"another is still in a game":                       {func(f *fixture) { f.peer(4).Status.Lobby.Game-- }, false},
		"another has given up too, and goes by its keeper": {func(f *fixture) { f.last = &Game{GivenUp: true} }, false},
		"another is still in the game that it gave up": {func(f *fixture) {
			f.peer(4).Status.Lobby.Game--
			f.last = &Game{GivenUp: true}
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			d := lobbyOf(0, 2, 3, 4)
			d.Game = 2
			f := at(t, me, signed(d))
			f.comes(0, elsewhere)
			c.fourth(f)
			s := signed(f.nextEditBy(3))
			f.expectChoice(3, s, Unbacked)
			f.after(unopposedFor - time.Second)
			f.hear(3, s.Raw)
			if f.State().Keeper == key(3) {
				t.Fatal("taken too soon")
			}
			f.after(time.Second)
			if got := f.State().Keeper == key(3); got != c.taken {
				t.Errorf("taken: %v", got)
			}
		})
	}
}

func TestAKeeperWhomNobodyFollowsTakesALowerLobby(t *testing.T) {
	theirs := signed(withOpener(usualLobby()))
	keptBy := func(device int) Draft {
		d := theirs.Copy()
		d.passTo(key(device))
		return d
	}
	alone := func(t *testing.T) *fixture {
		f := at(t, me, theirs)
		f.adopt(signed(keptBy(me)))
		return f
	}
	with := func(want Objection, from int, change func(*fixture)) choiceCase {
		return choiceCase{want, func(f *fixture) (int, *State) {
			change(f)
			return from, theirs
		}}
	}
	runChoices(t, alone, map[string]choiceCase{
		"that two back":           with(taken, 0, func(f *fixture) { f.silentFor(0, 3, 4, opener) }),
		"that the opener backs":   with(taken, opener, func(f *fixture) { f.silentFor(0, 0, 1, 3, 4) }),
		"that one backs":          with(Outranked, 0, func(f *fixture) { f.silentFor(0, 1, 3, 4, opener) }),
		"if a member follows it":  with(Outranked, 0, func(f *fixture) { f.comes(4, f.State()) }),
		"if a stranger does":      with(taken, 0, func(f *fixture) { f.comes(newcomer, f.State()) }),
		"if it is not the keeper": with(Outranked, 0, func(f *fixture) { f.adopt(signed(keptBy(3))) }),
		"if its game has started": with(Outranked, 0, func(f *fixture) { f.adopt(started(keptBy(me))) }),
		"that is its own of before": {Outranked, func(f *fixture) (int, *State) {
			before, now := signed(keptBy(me)), keptBy(me)
			now.Game++
			f.adopt(signed(now))
			f.comes(1, before)
			return 0, before
		}},
		"that is a start": {Outranked, func(f *fixture) (int, *State) {
			start, now := started(withOpener(lobbyOf(0, 1, 3, 4, 5))), keptBy(me)
			now.Game++
			f.adopt(signed(now))
			f.comes(1, start)
			return 0, start
		}},
	})
}

func TestTheHighestOfSeveralStatesIsTaken(t *testing.T) {
	for _, order := range [][]int{{3, 4}, {4, 3}} {
		f := inLobby(t)
		states := map[int]*State{3: signed(f.nextEditBy(3))}
		higher := f.nextEditBy(4)
		higher.Epoch++
		states[4] = signed(higher)
		for _, from := range order {
			f.expectChoice(from, states[from], Unbacked)
		}
		f.comes(0, states[3])
		f.comes(1, states[4])
		f.turn()
		if f.State().Keeper != key(4) {
			t.Errorf("heard from %v, it goes by %d", order, deviceOf(f.State().Keeper))
		}
	}
}

func TestAStateThatWasNotTakenIsAnsweredAndThenForgotten(t *testing.T) {
	f := inLobby(t)
	s := signed(f.nextEditBy(3))
	f.expectChoice(3, s, Unbacked)
	f.turn()
	if to := f.sent(frame.LobbyState); !slices.Equal(to, []int{3}) {
		t.Errorf("it sends its own to %v", to)
	}
	f.after(candidateLasts)
	f.comes(4, s)
	f.turn()
	if f.State().Keeper != key(0) {
		t.Error("it has taken a state that nobody offers any more")
	}
}

func TestNeitherALowerStateIsAnsweredNorOneThatComesInAGame(t *testing.T) {
	lobby, game := inLobby(t), at(t, me, started(usualLobby()))
	lower := lobby.State().Copy()
	lower.Edit--
	lobby.expectChoice(3, signed(lower), Outranked)
	game.follows(game.State())
	game.expectChoice(3, signed(game.nextEditBy(3)), InGame)
	for _, f := range []*fixture{lobby, game} {
		f.turn()
		if to := f.sent(frame.LobbyState); to != nil {
			t.Errorf("it sends its own to %v", to)
		}
	}
}

func TestAStateIsTakenOnlyOnce(t *testing.T) {
	f := inLobby(t)
	f.expectChoice(0, started(f.State().Copy()), taken)
	f.adopt(signed(f.nextEditBy(0)))
	f.turn()
	if f.State().Started() {
		t.Error("it has gone back to the start")
	}
}

func TestRefusalsAreReportedOnlyNowAndThen(t *testing.T) {
	f := inLobby(t)
	f.hear(0, f.State().Raw) // is no refusal
	for range 60 {
		f.hear(3, []byte("junk"))
		f.after(time.Second)
	}
	if refusals := f.Ready().Refusals; len(refusals) != 2 {
		t.Errorf("in a minute: %v", refusals)
	}
}

func TestWhichStateANewcomerTakes(t *testing.T) {
	lobby, game := signed(lobbyOf(0, 6)), started(lobbyOf(1, 2, 3, 4, 7))
	type offer struct {
		from  int
		state *State
	}
	for name, c := range map[string]struct {
		offers      []offer
		unreached   bool
		now, inTime *State
	}{
		"one of three contacts": {offers: []offer{{0, lobby}}, inTime: lobby},
		"two that agree":        {offers: []offer{{1, game}, {0, lobby}, {2, lobby}}, unreached: true, now: lobby, inTime: lobby},
		"all have spoken":       {offers: []offer{{0, lobby}, {1, game}, {2, signed(lobbyOf(2))}}, now: game, inTime: game},
		"one is not reached":    {offers: []offer{{0, lobby}, {1, game}, {2, signed(lobbyOf(2))}}, unreached: true, inTime: game},
	} {
		t.Run(name, func(t *testing.T) {
			f := at(t, newcomer, nil)
			for contact := range 3 {
				f.comes(contact, nil)
			}
			if c.unreached {
				f.silentFor(0, 3)
			}
			for _, o := range c.offers {
				f.comes(o.from, o.state)
				f.hear(o.from, o.state.Raw)
			}
			has := func(want *State) bool {
				if want == nil || f.State() == nil {
					return want == f.State()
				}
				return f.State().Rank == want.Rank
			}
			if !has(c.now) {
				t.Errorf("at once it has %+v", f.State())
			}
			f.after(contactTime)
			if !has(c.inTime) {
				t.Errorf("in time it has %+v", f.State())
			}
		})
	}
}
