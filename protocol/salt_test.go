package protocol

import (
	"bytes"
	"slices"
	"testing"

	"lupus/game"
)

// withSalt has a voter commit and share as usual, but with any salt.
func (tb *table) withSalt(s game.Seat, salt Hash) *table {
	p, pledge := tb.at(s), tb.pledgeOf(s, salt[:])
	tb.post(p, Commit, slices.Concat(pledge[:], tb.honest(p)[len(pledge):]))
	tb.untilKind(Share).post(p, Share, slices.Concat(salt[:], tb.honest(p)[len(salt):]))
	return tb.untilKind(Shuffle)
}

// Whoever commits last knows the game's id beforehand, even with every other key but one.
func TestAGamesNumberDependsOnEachVotersHiddenSalt(t *testing.T) {
	honest := three(t).untilKind(Shuffle)
	for s := range honest.voters.All() {
		other := three(t).withSalt(s, Hash{1})
		want(t, "the game's id", other.GameID(), honest.GameID())
		want(t, "the same digits", other.Number().Digits() == honest.Number().Digits(), false)
	}

	tb := three(t).untilKind(Share)
	want(t, "the number before the salts", tb.Number(), Hash{})
	for s := range tb.voters.All() {
		shows := func(raw []byte) bool { return bytes.Contains(raw, tb.at(s).salt()) }
		want(t, "a commit shows a salt", slices.ContainsFunc(tb.applied, shows), false)
		want(t, "a salt is the seed", Hash(tb.at(s).salt()) == Hash(tb.at(s).seed), false)
	}
}

// The last to share knows the number beforehand, and must have nothing left to choose.
func TestTheLastToShareCannotSteerTheNumber(t *testing.T) {
	const cheat = 7
	tb := eight(t).untilKind(Share)
	p := tb.at(cheat)
	salt := p.salt()
	p.seed[0]++ // for another dealing
	tb.post(p, Share, slices.Concat(salt, tb.honest(p)[len(salt):]))
	want(t, "the number", tb.untilKind(Shuffle).Number(), eight(t).untilKind(Shuffle).Number())

	for name, body := range map[string]func(tb *table) []byte{
		"another salt": func(tb *table) []byte { return slices.Concat(tb.at(0).salt(), tb.honest(tb.at(cheat))[len(salt):]) },
		"no salt":      func(*table) []byte { return nil },
	} {
		t.Run(name, func(t *testing.T) {
			tb := eight(t).untilKind(Share)
			fault := tb.fault(cheat, BadMessage)
			tb.post(tb.at(cheat), Share, body(tb))
			tb.next()
			tb.wantFaults(Misdealt, fault)
			want(t, "the number", tb.Number(), Hash{})
		})
	}
}

func TestAReleasedFormatsNumberIsItsID(t *testing.T) {
	for _, format := range []int{1, 2} {
		tb := eight(t).inFormat(format).untilKind(Shuffle)
		want(t, "the number", tb.Number(), tb.GameID())
	}
}
