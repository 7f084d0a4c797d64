package protocol

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol/internal/rulestest"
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

var houseGames = flag.Int("house.games", 26, "games in TestAnyRulesAgreeWithTheReferee")

// The seats are on three devices, which makes a large game cheaper. In two games of three, people share them and leave.
func TestAnyRulesAgreeWithTheReferee(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	for seed := range *houseGames {
		players := game.MinPlayers + seed%(game.MaxPlayers-game.MinPlayers+1)
		rng := rand.New(rand.NewPCG(uint64(seed), 13))
		rules := rulestest.Any(rng, players)
		t.Run(fmt.Sprintf("%d %+v", seed, rules), func(t *testing.T) {
			t.Parallel()
			devices, leaving := "abc", 0.0
			if seed%3 != 0 {
				devices, leaving = "aBCABc", 0.1
			}
			tb := newTable(t, byte(seed), rules).onDevices(strings.Repeat(devices, players)[:players])
			w := newTwin(tb, herd(bot.New(bot.Wild, rng), rng), 0.03)
			w.leaving = leaving
			w.play()
		})
	}
}

// herd has most voters go for one player, or a quick day would seldom lynch.
func herd(others game.Player, rng *rand.Rand) mind {
	return func(v *game.View) game.Seat {
		if first := v.Choices().Lowest(); v.Phase == game.LynchVote && rng.IntN(3) > 0 {
			return first
		}
		return others.Choose(v)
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
	if testing.Short() {
		t.Skip("a long simulation")
	}
	for _, c := range []struct {
		rules  game.Rules
		copied game.Card
	}{
		{rulesFor(16, game.Medium, game.Bodyguard, game.Owl, game.Freemason, game.Werehamster, game.Mythomaniac), game.Werewolf},
		{rulesFor(24, game.Suggested(game.MaxPlayers)...), game.Seer},
	} {
		t.Run(fmt.Sprint(c.rules.Players()), func(t *testing.T) {
			tb := newTable(t, 3, c.rules)
			newTwin(tb, wolfHunter(tb, c.copied), 0).play()
			want(t, "the Mythomaniac's last role", tb.board.Ending.Roles[tb.the(game.Mythomaniac)], c.copied)
		})
	}
}

// wolfHunter picks at random by night, sparing the Mythomaniac and the role that he
// copies, and lynches a wolf each day.
func wolfHunter(tb *table, copied game.Card) mind {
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
	absence float64    // the chance that a seat misses a step
	leaving float64    // the chance that someone leaves the village in a step
	told    game.Seats // at the latest reminder
}

func newTwin(tb *table, bot mind, absence float64) *twin {
	referee := must(game.NewReferee(tb.until(game.Evening).board.Clone(), tb.cards))
	return &twin{table: tb, referee: referee, bot: bot, rng: rand.New(tb.random), absence: absence}
}

func (w *twin) play() {
	for b := w.referee.Board(); b.Ending == nil; {
		w.playNight()
		if b.Ending == nil {
			w.playDay()
		}
	}
	w.agree(game.Over)
	report := w.reveals().Audit()
	wantVerdict(w.t, report, Verified)
	if story := w.referee.Story(report.Names); !reflect.DeepEqual(report.Story, &story) {
		w.t.Errorf("the audit tells\n%s\nand the referee\n%s", must(json.Marshal(report.Story)), must(json.Marshal(story)))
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
		if got := w.at(s).View(); !reflect.DeepEqual(got, game.View{Board: board, Phase: p, Seat: s, Hand: &hand}) {
			w.t.Fatalf("night %d, %s: seat %d sees %+v, want %+v", board.Night(), p, s, got.Hand, hand)
		}
	}
}

// perhapsLeave has any seat leave, dead or alive, unless that would close the step or leave too few to vote.
func (w *twin) perhapsLeave() {
	if w.leaving == 0 || w.rng.Float64() >= w.leaving {
		return
	}
	s, staying := game.Seat(w.rng.IntN(len(w.seats))), w.all&^w.referee.Leavers()
	closesStep := w.Step().Waiting == game.SeatsOf(s)
	refereeIsAhead := w.Step().Kind == Listen && w.Step().Phase != game.Dusk // it has named the dawn's leavers already
	if staying.Has(s) && (staying&w.board.Alive).Len() > 3 && !closesStep && !refereeIsAhead {
		w.departing(s)
		w.referee.Leave(game.SeatsOf(s))
	}
}

// poll plays one step that some of the seats miss. It returns the others, and their choices.
func (w *twin) poll(seats game.Seats) (present game.Seats, choices []game.Vote) {
	chosen := map[game.Seat]game.Seat{}
	w.perhapsLeave()
	for s := range (seats &^ w.referee.Leavers()).All() {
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
	w.agree(game.Evening)
	w.perhapsLeave()
	night := w.referee.Nightfall(w.format.deadSet)
	night.Play(func(step game.Step) (in game.Input) {
		switch step.Kind {
		case game.Reminder:
			in.Present = w.remind(step, night.Awake())
		case game.Beat:
			w.agree(step.Phase)
			in.Present, in.Picks = w.poll(night.Awake())
			in.Picks = slices.DeleteFunc(in.Picks, func(v game.Vote) bool { return v.Target == game.NoSeat })
		case game.Turn:
			w.agree(step.Phase)
			w.untilTurn(step.Stage)
			in.Present, _ = w.poll(night.Awake())
		case game.Dawn:
			dawn := w.playUntil(func() bool { return w.board.Today().Dawned }).board.Today()
			in.Lot = func(int) int { return max(0, slices.Index(dawn.Deaths.List(), dawn.Welcome)) }
		}
		return in
	})
	w.playShot()
}

// remind returns the seats that know their role once a reminder is over.
func (w *twin) remind(step game.Step, awake game.Seats) game.Seats {
	asked := awake &^ w.referee.Board().Today().Deaths
	if step.Stage == game.AtRecall {
		w.until(game.Dusk)
		asked &^= w.told
	}
	var heard game.Seats
	if asked&^w.referee.Leavers() != 0 {
		w.untilKind(Listen)
		heard, _ = w.poll(asked)
	}
	if heard != 0 {
		w.next() // opens the roles
	}
	w.told = awake&^asked | heard
	return w.told
}

func (w *twin) playShot() {
	if hunter := w.referee.Board().Shooter(); hunter != game.NoSeat {
		w.agree(game.LastShot)
		w.referee.Shoot(w.pollOne(hunter))
	}
	w.playGhosts()
}

func (w *twin) pollOne(s game.Seat) game.Seat {
	if _, cast := w.poll(game.SeatsOf(s)); cast != nil {
		return cast[0].Target
	}
	return game.NoSeat
}

func (w *twin) playDay() {
	r, b := w.referee, w.referee.Board()
	w.agree(game.Debate)
	w.perhapsLeave()
	for b.Nominator() != game.NoSeat {
		if r.Leavers().Has(b.Nominator()) {
			r.Nominate(game.NoSeat)
			continue
		}
		w.agree(game.Nomination)
		target := w.pollOne(b.Nominator())
		if w.Step().Phase == game.Accusation {
			unmarked := b.Clone()
			unmarked.Nominate(target)
			for unmarked.Nominator() != game.NoSeat {
				unmarked.Nominate(game.NoSeat) // the rest have left
			}
			w.agreeOn(unmarked, game.Accusation)
		}
		r.Nominate(target)
	}
	for i, suspect := range b.Today().Suspects {
		if !b.Rules.QuickDay && !r.Leavers().Has(suspect) {
			w.agree(game.FirstDefence + game.Phase(i))
		}
	}
	w.agree(game.LynchVote)
	var cutOff game.Seats
	for s := range b.LynchVoters().All() {
		if b.Rules.QuickDay && !w.voters.Has(s) && w.rng.Float64() < 5*w.absence {
			cutOff = cutOff.With(s)
			w.leave(s)
		}
	}
	_, votes := w.poll(b.LynchVoters() &^ cutOff)
	w.gone = nil
	if !w.board.Today().Voted {
		w.agree(game.Counting)
	}
	r.Lynch(cutOff|r.Leavers(), votes)
	for s := range cutOff.All() {
		w.post(w.at(s), Back, nil)
	}
	w.playShot()
}
