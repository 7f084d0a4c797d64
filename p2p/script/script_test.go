package script

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

var start = time.Unix(1000, 0)

// party returns a table of nine at dawn: the wolves have killed the Hunter at seat 3, and the Witch a lover at 5.
func party(t *testing.T) *game.Board {
	deck, err := game.NewDeck(9, 0, game.Hunter, game.Cupid, game.Witch)
	if err != nil {
		t.Fatal(err)
	}
	b := game.NewBoard(game.NewRules(deck), 0, 0)
	b.Nightfall()
	b.Dawn(game.SeatsOf(3, 5), 0, func(int) int { return 1 })
	b.Grieve(game.SeatsOf(5, 6))
	b.Unmask(func(s game.Seat) game.Card {
		if s == 3 {
			return game.Hunter
		}
		return game.Villager
	})
	return &b
}

func (s Script) String() string {
	var all []string
	for _, c := range s {
		all = append(all, strings.TrimSuffix(fmt.Sprint(c.Kind, " ", int(c.Seat)), " -1"))
	}
	return strings.Join(all, ", ")
}

// tableAt returns a table whose step has begun at the start.
func tableAt(b *game.Board, phase game.Phase, pace api.Pace) *api.Table {
	g := &api.Game{View: game.View{Board: *b, Phase: phase}, Pace: pace}
	scenes := TempoOf(g).LeadIn(b, phase)
	g.Scenes = api.Clock{Length: scenes, Deadline: start.Add(scenes)}
	g.Clock = api.Clock{Length: time.Minute, Deadline: start.Add(scenes + time.Minute)}
	return &api.Table{Game: g}
}

// watch looks at a table only when it says that something changes.
func watch(table *api.Table) (seen []string) {
	for now := start; ; {
		p := At(table, now)
		what := "nothing"
		if p.Present != nil {
			what = Script{*p.Present}.String()
		}
		if p.Turned > 0 {
			what += fmt.Sprint(" #", p.Turned)
		}
		seen = append(seen, fmt.Sprint(now.Sub(start).Seconds(), " ", what))
		if p.Lasts == 0 {
			return seen
		}
		now = now.Add(p.Lasts)
	}
}

func wantSeen(t *testing.T, table *api.Table, want ...string) {
	t.Helper()
	if got := watch(table); !slices.Equal(got, want) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
}

func TestABiteAGriefAndAShotAreToldOneAtATime(t *testing.T) {
	b := party(t)
	wantSeen(t, tableAt(b, game.LastShot, api.Normal), "0 dawn", "4 death 3", "9 death 5", "14 grief 6", "19 shown 3", "24 aim 3")
	b.Shoot(1)
	wantSeen(t, tableAt(b, game.Debate, api.Normal), "0 shot 1", "4 debate", "54 last-seconds", "59 nothing")
	wantSeen(t, tableAt(b, game.Debate, api.Brisk), "0 shot 1", "2 debate", "52 last-seconds", "57 nothing")
	wantSeen(t, tableAt(b, game.Debate, api.Instant), "0 debate", "50 last-seconds", "55 nothing")
}

func TestVotesTurnOverOneByOne(t *testing.T) {
	b := party(t)
	b.Shoot(game.NoSeat)
	for b.Nominator() != game.NoSeat {
		b.Nominate(b.Nominator() % 2)
	}
	b.NameSuspects(game.NoSeat)
	wantSeen(t, tableAt(b, game.FirstDefence, api.Normal), "0 suspects", "6 defend 0")
	wantSeen(t, tableAt(b, game.SecondDefence, api.Normal), "0 defend 1")
	wantSeen(t, tableAt(b, game.Counting, api.Normal), "0 nothing")
	b.Lynch(0, []game.Vote{{Voter: 2, Target: 1}, {Voter: 4, Target: 1}}, func(game.Seat) game.Card { return game.Villager })
	wantSeen(t, tableAt(b, game.Evening, api.Normal), "0 votes", "3 votes #1", "3.9 votes #2", "4.8 lynch 1", "9.8 evening")
}

func TestTheRoomLearnsOfADeathOnlyFromItsScene(t *testing.T) {
	b := party(t)
	table := tableAt(b, game.LastShot, api.Normal)
	for at, dead := range map[int]game.Seats{0: 0, 4: game.SeatsOf(3), 9: game.SeatsOf(3, 5), 14: game.SeatsOf(3, 5, 6)} {
		known := At(table, start.Add(time.Duration(at)*time.Second)).Board(*b)
		if known.Alive != game.AllSeats(9)&^dead || (known.Welcome == 5) != dead.Has(5) {
			t.Errorf("after %d s, %v live and %d has the Welcome card", at, known.Alive.List(), known.Welcome)
		}
	}

	b.Shoot(1) // the devices are still following it up
	if p := At(tableAt(b, game.LastShot, api.Normal), start); p.Present != nil || !p.Board(*b).Alive.Has(1) {
		t.Errorf("before its scene, the room knows of the shot: %v", p.Told)
	}
}

func TestTheWiseOldManHasTimeBeforeEachBeat(t *testing.T) {
	deck, _ := game.NewDeck(8, 0)
	b := game.NewBoard(game.NewRules(deck), 0, 0)
	b.Nightfall()
	wantSeen(t, tableAt(&b, game.Dusk, api.Normal), "0 nightfall")
	wantSeen(t, tableAt(&b, game.FirstBeat, api.Normal), "0 nightfall", "5 call", "9 first-pick")
	wantSeen(t, tableAt(&b, game.SecondBeat, api.Normal), "0 call", "4 final-pick")
	if got := (Tempo{api.Normal, protocol.BothVoices}).LeadIn(&b, game.FirstBeat); got != 14*time.Second {
		t.Errorf("in two languages it takes %v", got)
	}
}

func TestAHoldupNamesOnlyThoseWhoCanUnlockAPhone(t *testing.T) {
	table := tableAt(party(t), game.LastShot, api.Instant)
	table.Wait.Reason = api.Missing
	table.Game.Bots = game.SeatsOf(4)
	table.Game.Presence = api.Presence{Unreachable: game.SeatsOf(1, 2, 3, 4), Missing: game.SeatsOf(2, 3, 4), Left: game.SeatsOf(2)}
	if c := At(table, start).Present; c.Kind != Wake || c.Sleepers != game.SeatsOf(3) {
		t.Errorf("got %+v", c)
	}
}

func TestAPardonTakesTheLynchsPlace(t *testing.T) {
	for _, quick := range []bool{false, true} {
		deck, _ := game.NewDeck(9, 0, game.Prince)
		b := game.NewBoard(game.Rules{Deck: deck, QuickDay: quick}, 0, 0)
		b.Nightfall()
		b.Dawn(0, 0, nil)
		// The devices may take steps of the night after its dawn.
		wantSeen(t, tableAt(&b, game.DeadOfNight, api.Normal), "0 nothing")
		if !quick {
			b.NameSuspects(1)
		}
		b.Lynch(b.Alive, []game.Vote{{Voter: 4, Target: 1}}, func(game.Seat) game.Card { return game.Prince })
		table := tableAt(&b, game.Evening, api.Normal)
		if seen := strings.Join(watch(table), ", "); !strings.Contains(seen, "pardoned 1") || strings.Contains(seen, "spared") || strings.Contains(seen, "lynch") {
			t.Errorf("the room is told %s", seen)
		}
	}
}
