package protocol

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"testing/cryptotest"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// A trace is all that one Villager and anyone on the network can tell of a game.
type trace struct {
	messages []string    // slot and size
	opened   []string    // a small number, or "random"
	views    []game.View // before each step
}

// watch plays on until a phase, and adds what it shows to the trace.
func (tr *trace) watch(tb *table, villager game.Seat, until game.Phase) {
	small := make([]uint32, 128)
	for i := range small {
		small[i] = uint32(i)
	}
	for tb.Step().Phase != until {
		tr.views = append(tr.views, tb.at(villager).View())
		step, logged := tb.step, len(tb.applied)
		tb.next()
		for _, raw := range tb.applied[logged:] {
			tr.messages = append(tr.messages, fmt.Sprint(parsed(raw).Slot, len(raw)))
		}
		if o, ok := step.task.(*opening); ok {
			for _, c := range tb.deal.key.Combine(o.batch, among(&o.shares, step.counted)) {
				tr.opened = append(tr.opened, describe(c, small))
			}
		}
	}
}

// wantOnlyZeros is for games in which every vote is for the first suspect. It allows
// each night's set of the dead too.
func (tr *trace) wantOnlyZeros(t *testing.T) {
	t.Helper()
	allowed := []string{"0", "random"}
	for _, round := range tr.views[len(tr.views)-1].Board.Rounds {
		allowed = append(allowed, fmt.Sprint(uint32(round.Deaths)))
	}
	if i := slices.IndexFunc(tr.opened, func(v string) bool { return !slices.Contains(allowed, v) }); i >= 0 {
		t.Errorf("the table opened the number %s", tr.opened[i])
	}
}

func describe(c sealed.Clear, small []uint32) string {
	if m, ok := c.Among(small); ok {
		return fmt.Sprint(m)
	}
	return "random"
}

// A world is a deal and two nights' acts. Seat 0 is a Villager, and seat 1 is
// lynched on the day between.
type world struct {
	cards         []game.Card
	first, second game.Acts
}

func (w world) trace(t *testing.T, rules game.Rules) (tr trace) {
	tb := newTable(t, 1, rules).stack(w.cards)
	tr.watch(tb.intend(w.first), 0, game.Debate)
	tb.mind = pickOn(1)
	tr.watch(tb, 0, game.Evening)
	tr.watch(tb.intend(w.second), 0, game.Debate)
	tb.mind = pickOn(game.NoSeat)
	tr.watch(tb, 0, game.LynchVote)
	return tr
}

func TestHiddenWorldsLookAlike(t *testing.T) {
	const (
		v, w, s = game.Villager, game.Werewolf, game.Seer
		b, h, o = game.Bodyguard, game.Werehamster, game.Owl
	)
	guarded := []game.Card{v, v, v, v, v, w, w, s, b, h}
	for _, c := range []struct {
		name   string
		rules  game.Rules
		worlds []world
	}{
		{"a quiet night by shield, by Werehamster or by no pick", rulesFor(10, b, h), []world{
			{guarded, nil, game.Acts{w: 2, b: 2}},
			{guarded, nil, game.Acts{w: 9, b: 2, s: 5}},
			{guarded, nil, nil},
		}},
		{"the Seer alive or dead, and the pack elsewhere", rulesFor(8), []world{
			{[]game.Card{v, v, v, v, v, w, w, s}, game.Acts{w: 2, s: 5}, game.Acts{s: 6}},
			{[]game.Card{v, w, s, w, v, v, v, v}, game.Acts{w: 2, s: 4}, nil},
		}},
		{"the Owl dead or its mark lapsed", rulesFor(9, o), []world{
			{[]game.Card{v, v, o, v, v, v, w, w, s}, game.Acts{w: 2}, game.Acts{w: 3}},
			{[]game.Card{v, v, v, v, o, v, w, w, s}, game.Acts{w: 2, o: 2}, game.Acts{w: 3, o: 3}},
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			first := c.worlds[0].trace(t, c.rules)
			first.wantOnlyZeros(t)
			for _, world := range c.worlds[1:] {
				other := world.trace(t, c.rules)
				want(t, "same messages", slices.Equal(first.messages, other.messages), true)
				want(t, "same values opened", slices.Equal(first.opened, other.opened), true)
				want(t, "same views", reflect.DeepEqual(first.views, other.views), true)
			}
		})
	}
}

func TestNumberOfWolvesStaysHidden(t *testing.T) {
	tb := eight(t)
	villagers := tb.dealt(game.Villager)
	tb.night(nil).lynch(villagers[0]).night(nil).mind = pickOn(villagers[1])
	var tr trace
	tr.watch(tb.until(game.Counting), villagers[2], game.Evening)
	want(t, "values opened: five votes, and whether a wolf is left", len(tr.opened), 6)
	tr.wantOnlyZeros(t)
}

func TestOnlyPartnersCanReadAWhisper(t *testing.T) {
	tb := eight(t).until(game.DeadOfNight)
	pack := game.Holders(tb.cards, game.Werewolf)
	for _, beat := range tb.tonight().whispers {
		for _, w := range among(&beat, tb.all) {
			for _, p := range tb.players {
				_, readable := tb.unsealWhisper(w, p.identity, tb.all)
				allowed := p.Seat() == w.from || pack.Has(p.Seat()) && pack.Has(w.from)
				want(t, fmt.Sprintf("seat %d reads seat %d", p.Seat(), w.from), readable, allowed)
			}
		}
	}
}

func TestGhostWolfHearsNothing(t *testing.T) {
	tb := eight(t)
	ghost, wolf := tb.dealt(game.Werewolf)[0], tb.dealt(game.Werewolf)[1]
	tb.night(nil).lynch(ghost).until(game.SecondBeat)
	_, readable := tb.unsealWhisper(tb.tonight().whispers[0][wolf], tb.at(ghost).identity, tb.all)
	want(t, "the ghost reads its old partner", readable, false)
}

func TestSecretsAreNeverPrinted(t *testing.T) {
	s := Secrets{Seat: 3, Identity: "AGE-SECRET-KEY-1"}
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%x"} {
		want(t, verb, fmt.Sprintf(verb, s), "secrets of seat 3")
	}
}

// Over many nights, a second whisper that always names one seat takes many values.
func TestSecondWhisperIsUnderAFreshPad(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	tb := eight(t).until(game.FirstBeat)
	p, seen := tb.at(0), map[byte]bool{}
	for range 200 {
		first := whisper{body: p.whisper(game.AtFirst, 3), step: tb.step.number, at: game.AtFirst}
		second := whisper{body: padWhisper(5, tb.contentsOf(first, p.identity)), at: game.AtFinal, padIn: &first}
		pick, _ := tb.unsealWhisper(second, p.identity, tb.all)
		want(t, "the pick", pick, 5)
		seen[second.body[0]] = true
	}
	want(t, "over a hundred values", len(seen) > 100, true)
	want(t, "with no pad", padWhisper(5, nil)[0], padWhisper(6, nil)[0])
}
