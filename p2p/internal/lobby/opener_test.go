package lobby

import (
	"math"
	"testing"

	"lupus/p2p/api"
	"lupus/p2p/internal/status"
)

func TestAKeeperGrantsOnlyTheOpenersNewRequestForThisLobby(t *testing.T) {
	for name, c := range map[string]struct {
		from     int
		change   func(*Draft, *status.RulesRequest)
		granted  bool
		answered uint32
	}{
		"the opener's":             {opener, func(*Draft, *status.RulesRequest) {}, true, 8},
		"a member's":               {3, func(*Draft, *status.RulesRequest) {}, false, 7},
		"another watcher's":        {newcomer, func(*Draft, *status.RulesRequest) {}, false, 7},
		"from an opener that sits": {3, func(d *Draft, _ *status.RulesRequest) { d.Opener = key(3) }, false, 7},
		"repeated":                 {opener, func(_ *Draft, r *status.RulesRequest) { r.Number = 7 }, false, 7},
		"overtaken":                {opener, func(_ *Draft, r *status.RulesRequest) { r.Number = 6 }, false, 7},
		"for the last lobby":       {opener, func(d *Draft, _ *status.RulesRequest) { d.Game++ }, false, 7},
		"with no game in it":       {opener, func(_ *Draft, r *status.RulesRequest) { r.Settings.Pace = "headlong" }, false, 8},
		"after the highest number": {opener, func(d *Draft, r *status.RulesRequest) { d.Settings.Answered, r.Number = math.MaxUint32, 1 }, true, 1},
	} {
		t.Run(name, func(t *testing.T) {
			d, r := withOpener(usualLobby()), status.RulesRequest{Game: 1, Number: 8, Settings: api.Settings{Reveal: true}}
			d.Settings.Answered = 7
			c.change(&d, &r)
			f := at(t, 0, signed(d))
			says := f.comes(c.from, f.State()).Status
			says.RulesRequest = &r
			if c.from == newcomer {
				says.PlaceRequest = nil
			}
			f.turn()
			if s := f.State().Settings; s.Reveal != c.granted || s.Answered != c.answered {
				t.Errorf("the settings are %+v", s)
			}
		})
	}
}

func TestAKeepersOwnChangeIsNotUndoneByTheOpenersLastRequest(t *testing.T) {
	f := at(t, 0, signed(withOpener(usualLobby())))
	f.peer(opener).Status.RulesRequest = &status.RulesRequest{Game: 1, Number: 1, Settings: api.Settings{Reveal: true}}
	f.turn()
	f.expect("configuring", f.Configure(api.Settings{QuickDay: true}), nil)
	f.turn()
	if s := f.State().Settings; s.Reveal || !s.QuickDay {
		t.Errorf("the settings are %+v", s)
	}
}

func TestTheOpenerAsksUntilItIsAnsweredOrTimeIsUp(t *testing.T) {
	f := at(t, opener, signed(withOpener(lobbyOf(0, 1, 2, 3, 4, 5))))
	f.expect("too few seats", f.Configure(api.Settings{Players: 5}), api.ErrTableFull)
	f.expect("asking", f.Configure(api.Settings{Reveal: true}), nil)
	f.expect("asking for more", f.Configure(api.Settings{Reveal: true, QuickDay: true}), nil)
	for answered, asks := range []bool{true, true, false} {
		d := f.nextEditBy(0)
		d.Settings.Answered = uint32(answered)
		f.adopt(signed(d))
		if r := f.RulesRequest(); (r != nil) != asks {
			t.Errorf("with %d answered it asks for %+v", answered, r)
		}
	}
	f.expect("asking in vain", f.Configure(api.Settings{}), nil)
	f.after(RulesRequestLasts)
	if r := f.RulesRequest(); r != nil {
		t.Errorf("it still asks for %+v", r)
	}
	f.expect("asking too late", f.Configure(api.Settings{}), nil)
	f.adopt(started(f.State().Copy()))
	if r := f.RulesRequest(); r != nil {
		t.Errorf("in the game it asks for %+v", r)
	}
	f.expect("in a game", f.Configure(api.Settings{}), api.ErrNotNow)

	watcher := at(t, newcomer, signed(withOpener(usualLobby())))
	watcher.expect("another watcher", watcher.Configure(api.Settings{}), api.ErrNotKeeper)
}
