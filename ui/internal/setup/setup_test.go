package setup

import (
	"reflect"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

func custom(specials ...game.Card) api.Settings {
	return api.Settings{Custom: true, Specials: specials}
}

func TestEdits(t *testing.T) {
	vote := func(seconds int) protocol.Timers { return protocol.Timers{protocol.VoteTimer: seconds} }
	for name, c := range map[string]struct {
		before Table
		edit   Edit
		want   api.Settings
	}{
		"a small table is gentle until flipped": {Table{Size: 5}, GentleNight.Flip(), api.Settings{NoGentle: true}},
		"a large one is not":                    {Table{Size: 8}, GentleNight.Flip(), api.Settings{Gentle: true}},
		"gentle again":                          {Table{api.Settings{NoGentle: true}, 5}, GentleNight.Flip(), api.Settings{Gentle: true}},
		"no Wise Old Man":                       {Table{Size: 8}, WiseOldMan.Flip(), api.Settings{NoWiseOldMan: true}},
		"cards shown":                           {Table{Size: 8}, Reveal.Flip(), api.Settings{Reveal: true}},
		"a quick day drops the Owl": {
			Table{custom(game.Owl, game.Medium), 12}, QuickDay.Set(true),
			api.Settings{Custom: true, Specials: []game.Card{game.Medium}, QuickDay: true},
		},
		"a full day keeps it": {Table{custom(game.Owl), 12}, QuickDay.Set(false), custom(game.Owl)},
		"a drawn deck is kept whole": {
			Table{api.Settings{Mix: api.SurpriseMix, Drawn: game.Deck{6, 1, 1}.Cards()}, 8}, Card(game.Witch, true),
			api.Settings{Custom: true, Specials: []game.Card{game.Witch}, Wolves: 1},
		},
		"the suggested deck again":      {Table{custom(game.Owl), 12}, Mix(api.SuggestedMix), api.Settings{}},
		"a card joins the suggested":    {Table{Size: 12}, Card(game.Witch, true), custom(append(game.Suggested(12), game.Witch)...)},
		"a card is not added twice":     {Table{custom(game.Owl), 12}, Card(game.Owl, true), custom(game.Owl)},
		"a card leaves":                 {Table{custom(game.Owl, game.Medium), 12}, Card(game.Owl, false), custom(game.Medium)},
		"one timer":                     {Table{Size: 8}, Timer(protocol.VoteTimer, 20), api.Settings{Timers: vote(20)}},
		"a preset keeps size and timer": {Table{api.Settings{Players: 9, Wolves: 3, Timers: vote(20)}, 9}, Classic.Apply, api.Settings{Players: 9, Timers: vote(20)}},
	} {
		specials := slices.Clone(c.before.Settings.Specials)
		if got := c.before.With(c.edit); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
		if !slices.Equal(specials, c.before.Settings.Specials) {
			t.Errorf("%s: the edit changed the lobby's own cards", name)
		}
	}
}

func TestSizeCountsEmptySeats(t *testing.T) {
	for _, c := range []struct{ seated, players, want int }{{1, 0, game.MinPlayers}, {7, 0, 7}, {7, 10, 10}} {
		l := &api.Lobby{Members: make([]api.Member, c.seated), Settings: api.Settings{Players: c.players}}
		if got := Of(l).Size; got != c.want {
			t.Errorf("%d seated of %d: size %d, want %d", c.seated, c.players, got, c.want)
		}
	}
}

// What this package shows must be what the device then deals.
func TestEveryPresetReadsAsItIsPlayed(t *testing.T) {
	for _, p := range Presets() {
		for size := game.MinPlayers; size <= game.MaxPlayers; size++ {
			table := Table{Table{Size: size}.With(p.Apply), size}
			rules, err := table.Settings.Rules(size)
			if err != nil {
				t.Fatalf("%s at %d: %v", p, size, err)
			}
			for _, card := range game.Specials() {
				if table.Has(card) != rules.Deck.Has(card) {
					t.Errorf("%s at %d is wrong about the %v", p, size, card)
				}
			}
			if cards := rules.Deck.Unadvised(); len(cards) > 0 {
				t.Errorf("%s at %d would warn of %v", p, size, cards)
			}
			wise := WiseOldMan.On(table) && table.CanHaveWiseOldMan()
			if table.Wolves() != rules.Deck.Wolves() || GentleNight.On(table) != rules.Gentle || wise != rules.WiseOldMan {
				t.Errorf("%s at %d is played as %+v", p, size, rules)
			}
			for _, other := range Presets() {
				if other.Describes(table) != (other == p) {
					t.Errorf("%s at %d: described by %s is %t", p, size, other, other != p)
				}
			}
		}
	}
}

func TestAPresetIsItsMixWithItsOwnWolves(t *testing.T) {
	party := Table{Table{}.With(Party.Apply), 8}
	for name, edit := range map[string]Edit{"fixed cards": Deck(party.Specials()...), "fixed wolves": Wolves(2), "ghosts": GhostsSee.Set(true)} {
		if Party.Describes(Table{party.With(edit), 8}) {
			t.Errorf("%s do not count", name)
		}
	}
}

func TestTheNearestDeckKeepsAWolfThatTakesNoPlace(t *testing.T) {
	crowded := Table{custom(game.Elder, game.Lycan, game.Prince, game.Jester, game.ShadowWolf), 5}
	mended := Table{crowded.With(crowded.Nearest()), 5}
	if err := mended.Check(); err != nil || mended.Has(game.Jester) || len(mended.Specials()) != 4 || mended.Nearest() != nil {
		t.Errorf("got %v, %v", mended.Specials(), err)
	}
}

func TestStepsOfWolves(t *testing.T) {
	most := game.MostWolves(8)
	with := func(wolves int) Table { return Table{api.Settings{Wolves: wolves}, 8} }
	if with(1).FewerWolves() != nil || with(most).MoreWolves() != nil {
		t.Error("a step leaves the range")
	}
	if usual := with(0); usual.With(usual.MoreWolves()).Wolves != game.UsualWolves(8)+1 {
		t.Error("a step does not start from the usual number")
	}
	if crowded := with(most + 2); crowded.Check() == nil || crowded.With(crowded.FewerWolves()).Wolves != most {
		t.Error("too many wolves do not step down to the most that fit")
	}
}

func TestStepsOfTimers(t *testing.T) {
	const debate = protocol.DebateTimer
	with := func(seconds int) Table { return Table{api.Settings{Timers: protocol.Timers{debate: seconds}}, 8} }
	for _, c := range []struct{ from, shorter, longer int }{{100, 90, 120}, {120, 90, 150}} {
		table := with(c.from)
		shorter, longer := table.With(table.Shorter(debate)).Timers[debate], table.With(table.Longer(debate)).Timers[debate]
		if shorter != c.shorter || longer != c.longer {
			t.Errorf("from %d: %d and %d, want %d and %d", c.from, shorter, longer, c.shorter, c.longer)
		}
	}
	fewest, most := debate.Range()
	if with(fewest).Shorter(debate) != nil || with(most).Longer(debate) != nil {
		t.Error("a step leaves the range")
	}
	if set := with(most); with(0).UsualNumbers() != nil || set.With(set.UsualNumbers()).Timers[debate] != 0 {
		t.Error("the usual numbers are not offered just when they differ")
	}
	if quick := (Table{api.Settings{QuickDay: true}, 8}); quick.Uses(protocol.DefenceTimer) || !quick.Uses(debate) {
		t.Error("a quick day has a debate, and no defence")
	}
}

func TestFamilyComesAndGoesWhole(t *testing.T) {
	family := Table{Table{Size: 9}.With(Party.Apply, Family.Apply), 9}
	if want := (api.Settings{Family: true, Gentle: true, Pace: api.Relaxed}); !reflect.DeepEqual(family.Settings, want) {
		t.Errorf("got %+v, want %+v", family.Settings, want)
	}
	if got, want := family.With(Classic.Apply), (api.Settings{Pace: api.Normal}); !reflect.DeepEqual(got, want) {
		t.Errorf("back at Classic: got %+v, want %+v", got, want)
	}
	brisk := Table{family.With(Pace(api.Brisk)), 9}
	if Family.Describes(brisk) || Classic.Describes(brisk) || brisk.With(Classic.Apply).Pace != api.Brisk {
		t.Error("a pace of the table's own choosing does not count, or does not stay")
	}
}
