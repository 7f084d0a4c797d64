package protocol

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"lupus/game"
)

// quickVote returns five seats at a quick day's vote, their wolf, and the two
// others that sit highest. Everyone turns on the wolf, who votes for nobody.
func quickVote(t *testing.T, format int) (tb *table, wolf game.Seat, two game.Seats) {
	rules := rulesFor(5)
	rules.QuickDay = true
	tb = newTable(t, 1, rules).inFormat(format).until(game.LynchVote)
	wolf = tb.the(game.Werewolf)
	tb.mind = func(v *game.View) game.Seat { return (v.Choices() & game.SeatsOf(wolf)).Lowest() }
	return tb, wolf, game.SeatsOf(tb.all.Without(wolf).List()[2:]...)
}

func (tb *table) cutOff(seats game.Seats) *table {
	for s := range seats.All() {
		tb.leave(s)
	}
	return tb
}

func (tb *table) counted() game.Round {
	return *tb.playUntil(func() bool { return tb.board.Today().Voted }).board.Today()
}

func TestAQuickDayLeavesOutThoseAwayFromFormat3(t *testing.T) {
	tb, wolf, two := quickVote(t, 3)
	day := tb.cutOff(two).counted()
	want(t, "lynched", day.Lynched, wolf)
	want(t, "left out", day.Away, two)
	want(t, "for nobody", day.ForNobody, game.SeatsOf(wolf))

	report := verify(t, tb.until(game.Over).reveals(tb.gone...).Record())
	wantVerdict(t, report, Verified)
	var read game.Story
	want(t, "error", json.Unmarshal(must(json.Marshal(report.Story)), &read), nil)
	want(t, "the story lists them", slices.Equal(read.Rounds[0].Day.Away, two.List()), true)
}

func TestAQuickDayOfFormat2CountsThoseAwayForNobody(t *testing.T) {
	tb, wolf, two := quickVote(t, 2)
	day := tb.cutOff(two).counted()
	want(t, "lynched", day.Lynched, game.NoSeat)
	want(t, "for nobody", day.ForNobody, two.With(wolf))

	report := verify(t, tb.until(game.Evening).giveUp().reveals(tb.gone...).Record())
	wantVerdict(t, report, Verified)
	want(t, "the story has a new key", strings.Contains(string(must(json.Marshal(report.Story))), `"away"`), false)
}

func TestASilentSeatInReachCountsForNobody(t *testing.T) {
	tb, wolf, two := quickVote(t, NewestFormat)
	tb.silent = two
	day := tb.counted()
	want(t, "left out", day.Away, 0)
	want(t, "for nobody", day.ForNobody, two.With(wolf))
}

func TestOneDeviceThatReachesASeatKeepsItInTheCount(t *testing.T) {
	tb, wolf, two := quickVote(t, NewestFormat)
	tb.cutOff(two).each(tb.move)
	tb.post(tb.at(wolf), TimeUp, encode(game.SeatsOf(two.Lowest())))
	want(t, "left out", tb.counted().Away, game.SeatsOf(two.Lowest()))
}

func TestALoggedVoteStandsThoughItsSeatGoesAway(t *testing.T) {
	for name, body := range map[string][]byte{"an abstention": nil, "junk": {1}} {
		tb, wolf, two := quickVote(t, NewestFormat)
		voter := two.Lowest()
		tb.post(tb.at(voter), Vote, body)
		day := tb.cutOff(two).counted()
		want(t, "away after "+name, tb.away, two)
		want(t, "left out after "+name, day.Away, two.Without(voter))
		want(t, "for nobody after "+name, day.ForNobody, game.SeatsOf(wolf, voter))
	}
}

// Or a seat could watch the votes being opened, and then choose whether to count.
func TestComingBackWhileTheVotesAreOpenedIsTooLate(t *testing.T) {
	tb, wolf, two := quickVote(t, NewestFormat)
	tb.cutOff(two).until(game.Counting).call(two.Lowest(), Back)
	day := tb.counted()
	want(t, "left out", day.Away, two)
	want(t, "lynched", day.Lynched, wolf)
}
