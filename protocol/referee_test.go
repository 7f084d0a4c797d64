package protocol

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"lupus/game"
	"lupus/game/bot"
)

func TestSealedGamesAgreeWithTheReferee(t *testing.T) {
	gentle := rulesFor(9, game.Owl)
	gentle.Gentle = true
	for i, rules := range []game.Rules{
		rulesFor(8),
		gentle,
		rulesFor(10, game.Bodyguard, game.Werehamster),
		rulesFor(10, game.Medium, game.Mythomaniac),
		rulesFor(11, game.Freemason, game.Possessed),
	} {
		t.Run(fmt.Sprintf("%d with %s", rules.Players(), rules.Deck.Specials()), func(t *testing.T) {
			tb := newTable(t, byte(i), rules)
			newTwin(tb, bot.New(bot.Wild, rand.New(tb.random)).Choose, 0.06).play()
		})
	}
}

func TestGamesOnSharedDevicesAgreeWithTheReferee(t *testing.T) {
	for _, c := range []struct {
		format  int
		devices string
	}{{1, "AaaaBbCc"}, {2, "aaaAaaaa"}, {2, "AaaaaaaB"}, {2, "abBAabcc"}} {
		t.Run(fmt.Sprint(c.format, c.devices), func(t *testing.T) {
			tb := eight(t).inFormat(c.format).onDevices(c.devices)
			newTwin(tb, bot.New(bot.Wild, rand.New(tb.random)).Choose, 0.06).play()
		})
	}
}

// Left to chance, a large game takes ten rounds. These take three or four.
func TestLargeSealedGamesAgreeWithTheReferee(t *testing.T) {
	for _, c := range []struct {
		rules  game.Rules
		copied game.Card
	}{
		{rulesFor(16, game.Medium, game.Bodyguard, game.Owl, game.Freemason, game.Werehamster, game.Mythomaniac), game.Werewolf},
		{rulesFor(24, game.Specials()...), game.Seer},
	} {
		t.Run(fmt.Sprint(c.rules.Players()), func(t *testing.T) {
			tb := newTable(t, 3, c.rules)
			newTwin(tb, hunter(tb, c.copied), 0).play()
			want(t, "the Mythomaniac's last role", tb.board.Ending.Roles[tb.the(game.Mythomaniac)], c.copied)
		})
	}
}

// hunter picks at random by night, sparing the Mythomaniac and the role that he
// copies, and lynches a wolf each day.
func hunter(tb *table, copied game.Card) mind {
	rng, myth, models := rand.New(tb.random), tb.the(game.Mythomaniac), game.Holders(tb.cards, copied)
	return func(v *game.View) game.Seat {
		wolves := game.Holders(tb.cards, game.Werewolf) & v.Board.Alive
		switch {
		case !v.Phase.AtNight() && wolves == 0:
			return myth
		case !v.Phase.AtNight():
			return wolves.Lowest()
		case v.Hand.Role == game.Mythomaniac:
			return (models & v.Board.Alive).Lowest()
		}
		others := (v.Choices() &^ models).Without(myth).List()
		return others[rng.IntN(len(others))]
	}
}

// A twin plays one game twice, sealed and before the referee, and compares what
// every seat sees in every phase. The referee is told nothing by the machine
// but the lots.
type twin struct {
	*table
	referee *game.Referee
	bot     mind
	rng     *rand.Rand
	absence float64 // the chance that a seat misses a step
}

func newTwin(tb *table, bot mind, absence float64) *twin {
	referee := must(game.NewReferee(tb.until(game.Evening).board.Clone(), tb.cards))
	return &twin{tb, referee, bot, rand.New(tb.random), absence}
}

func (w *twin) play() {
	for b := w.referee.Board(); b.Ending == nil; {
		if w.playNight(); b.Ending == nil {
			w.playDay()
		}
	}
	w.agree(game.Over)
	report := w.reveals().Audit()
	wantVerdict(w.t, report, Verified)
	if story := w.referee.Story(report.Names); !reflect.DeepEqual(report.Story, &story) {
		w.t.Errorf("the audit tells\n%+v\nand the referee\n%+v", report.Story, story)
	}
}

func (w *twin) agree(p game.Phase) { w.agreeOn(*w.referee.Board(), p) }

func (w *twin) agreeOn(board game.Board, p game.Phase) {
	w.until(p)
	if got := w.View(); !reflect.DeepEqual(got, game.View{Board: board, Phase: p, Seat: game.NoSeat}) {
		w.t.Fatalf("%s: a watcher sees\n%+v\nwant\n%+v", p, got, board)
	}
	for s := range w.all.All() {
		hand := *w.referee.View(s, p).Hand
		if p == game.Dusk {
			hand.FirstPicks = nil // the referee has no moment between nightfall and the first notes
		}
		if got := w.at(s).View(); !reflect.DeepEqual(got, game.View{Board: board, Phase: p, Seat: s, Hand: &hand}) {
			w.t.Fatalf("night %d, %s: seat %d sees %+v, want %+v", board.Night(), p, s, got.Hand, hand)
		}
	}
}

// poll plays one step that some of the seats miss. It returns the others, and their choices.
func (w *twin) poll(seats game.Seats) (present game.Seats, choices []game.Vote) {
	chosen := map[game.Seat]game.Seat{}
	for s := range seats.All() {
		if w.rng.Float64() < w.absence {
			continue
		}
		present = present.With(s)
		if v := w.referee.View(s, w.Step().Phase); v.Choices() != 0 {
			chosen[s] = w.bot(&v)
			choices = append(choices, game.Vote{Voter: s, Target: chosen[s]})
		}
	}
	w.silent, w.mind = seats&^present, func(v *game.View) game.Seat { return chosen[v.Seat] }
	w.next()
	w.silent = 0
	return present, choices
}

func (w *twin) playNight() {
	var present game.Attendance
	var picks, final []game.Vote
	r := w.referee
	w.agree(game.Evening)
	dusk := r.Board().Clone()
	dusk.Nightfall()
	w.agreeOn(dusk, game.Dusk)
	present[game.AtDusk], _ = w.poll(dusk.Alive)
	r.Dusk(present[game.AtDusk])

	w.agree(game.FirstBeat)
	present[game.AtFirst], picks = w.poll(present[game.AtDusk])
	r.Confer(present[game.AtFirst], picks)
	w.agree(game.SecondBeat)
	present[game.AtFinal], final = w.poll(present[game.AtFirst])
	for _, v := range final {
		if v.Target != game.NoSeat {
			picks[slices.IndexFunc(picks, func(first game.Vote) bool { return first.Voter == v.Voter })] = v
		}
	}

	w.agree(game.DeadOfNight)
	if present[game.AtAim] = present[game.AtFinal]; dusk.Aims() {
		present[game.AtAim], _ = w.poll(present[game.AtFinal])
	}
	present[game.AtStrike], _ = w.poll(present[game.AtAim])
	dawn := w.until(game.Debate).board.Today()
	lot := func(int) int { return max(0, slices.Index(dawn.Deaths.List(), dawn.Welcome)) }
	r.Dawn(present, picks, r.Acts(present, picks), lot)
}

func (w *twin) playDay() {
	r, b := w.referee, w.referee.Board()
	w.agree(game.Debate)
	for b.Nominator() != game.NoSeat {
		w.agree(game.Nomination)
		target := game.NoSeat
		if _, cast := w.poll(game.SeatsOf(b.Nominator())); cast != nil {
			target = cast[0].Target
		}
		if w.Step().Phase == game.Accusation {
			unmarked := b.Clone()
			unmarked.Nominate(target)
			w.agreeOn(unmarked, game.Accusation)
		}
		r.Nominate(target)
	}
	w.agree(game.FirstDefence)
	w.agree(game.SecondDefence)
	w.agree(game.LynchVote)
	_, votes := w.poll(b.Voters())
	if w.board.Today().Lynched == game.NoSeat {
		w.agree(game.Counting)
	}
	r.Lynch(votes)
}
