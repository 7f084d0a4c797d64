package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A room listens to a table screen, whose voice takes a while over each line.
type room struct {
	*rig
	lineTime time.Duration

	saying   *screen.Speech
	since    time.Time
	said     []string // to their end
	captions []string
}

func withRoom(t *testing.T, lineTime time.Duration, body func(*room)) {
	withRig(t, func(r *rig) {
		r.display = screen.Display{Large: true}
		r.model.SetAudio(screen.Audio{Plays: true, Voices: words.Languages()})
		body(&room{rig: r, lineTime: lineTime})
	})
}

func (r *room) listen(d time.Duration) {
	const tick = 100 * time.Millisecond
	for range d / tick {
		if s := r.shown.Sound.Speech; s == nil || r.saying == nil || s.Number != r.saying.Number {
			r.saying = s
			r.since = time.Now()
		}
		if ts := r.shown.Page.TableScreen; ts != nil && ts.Game != nil {
			r.captions = slices.Compact(append(r.captions, strings.Join(ts.Game.Content.Captions, " ")))
		}
		r.wait(tick)
		if s := r.saying; s != nil && time.Since(r.since) >= r.lineTime {
			r.said = append(r.said, s.Text)
			r.do(s.Done)
		}
	}
}

func (r *room) play(steps []sample.Step, tempo script.Tempo) {
	for _, step := range steps {
		r.show(step.Snapshot(tempo, time.Now()))
		if tempo.Pace != api.Instant {
			r.listen(step.Scenes(tempo) + step.Takes)
		}
	}
	r.listen(time.Minute - time.Second)
}

// A fact is something that a room must be told: a line with a name, and one of some words.
type fact struct {
	name  string
	words []string
}

var (
	died    = []string{"died", "dead", "did not live"}
	grieved = []string{"dies", "died of grief"}
	wasShot = []string{"shot", "shoots", "fires"}
)

// factsOf lists a story's deaths, verdicts and winner and, if asked, its turns.
func factsOf(story game.Story, turns bool) (all []fact) {
	name := func(s game.Seat) string { return story.Seats[s].Name }
	turn := func(s game.Seat, words ...string) {
		if turns {
			all = append(all, fact{name(s) + ",", words})
		}
	}
	after := func(deaths []game.Death) {
		for _, d := range deaths {
			if d.Cause == game.Shot {
				turn(d.By, "shot", "gun")
				all = append(all, fact{name(d.Seat), wasShot})
			} else {
				all = append(all, fact{name(d.Seat), grieved})
			}
		}
	}
	for _, r := range story.Rounds {
		for _, s := range r.Night.Deaths {
			all = append(all, fact{name(s), died})
		}
		after(r.Night.After)
		if r.Day == nil {
			continue
		}
		if !story.QuickDay {
			for i := range story.Seats {
				turn(game.Seat((int(r.Night.Welcome)+len(story.Seats)-1+i)%len(story.Seats)), "nominate", "name")
			}
			for _, s := range r.Day.Suspects {
				turn(s, "defend", "say", "speak")
			}
		}
		if turns {
			all = append(all, fact{"", []string{"Vote", "vote.", "vote,"}})
		}
		if s := r.Day.Pardoned; s != nil {
			all = append(all, fact{name(*s), []string{"Prince"}})
		} else if r.Day.Lynched == game.NoSeat {
			all = append(all, fact{"", []string{"Nobody is lynched", "Nobody was lynched", "spares", "No verdict"}})
		} else {
			all = append(all, fact{name(r.Day.Lynched), []string{"lynch"}})
		}
		after(r.Day.After)
	}
	winner := map[game.Side]string{game.Village: "village wins", game.Wolves: "Werewolves win", game.Hamster: "Werehamster wins", game.Lovers: "lovers win", game.Fool: "Jester wins"}
	return append(all, fact{"", []string{winner[*story.Winner]}})
}

// wantTold checks that the lines hold each fact, in order.
func wantTold(t *testing.T, what string, lines []string, facts []fact) {
	t.Helper()
	rest := lines
	for _, f := range facts {
		i := slices.IndexFunc(rest, func(line string) bool {
			return strings.Contains(line, f.name) && slices.ContainsFunc(f.words, func(w string) bool { return strings.Contains(line, w) })
		})
		if i < 0 {
			t.Fatalf("%s lacks %v:\n%s", what, f, strings.Join(lines, "\n"))
		}
		rest = rest[i+1:]
	}
}

var wholeGames = []struct {
	cast  sample.Cast
	house sample.House
}{{sample.Eight, 0}, {sample.Twelve, 0}, {sample.Twelve, sample.HouseCards | sample.Shown}, {sample.Twelve, sample.AllHouse}}

func TestTheVoiceAndTheTableScreenTellAWholeGame(t *testing.T) {
	for seed, g := range wholeGames {
		withRoom(t, 2*time.Second, func(r *room) {
			steps, story := g.cast.Whole(g.house, uint64(seed))
			r.play(steps, script.Tempo{Pace: api.Normal})
			wantTold(t, "the voice", r.said, factsOf(story, true))
			wantTold(t, "the table screen", r.captions, factsOf(story, true))
		})
	}
}

func TestAVoiceThatIsOvertakenStillTellsEveryDeathAndVerdict(t *testing.T) {
	for seed, g := range wholeGames {
		withRoom(t, time.Second, func(r *room) {
			steps, story := g.cast.Whole(g.house, uint64(seed))
			r.play(steps, script.Tempo{Pace: api.Instant})
			facts := factsOf(story, false)
			wantTold(t, "the voice", r.said, facts)
			if len(r.said) != len(facts)+1 { // and the last line, which nothing overtakes
				t.Errorf("it says more than the %d facts: %q", len(facts), r.said)
			}
		})
	}
}

func TestATableCanHearBothLanguagesAndAFamilysWords(t *testing.T) {
	withRoom(t, time.Second, func(r *room) {
		told := func(g *api.Game) { g.Telling = protocol.Telling{Voice: protocol.BothVoices, Family: true} }
		r.show(sample.Speaking(sample.Twelve.At(game.Seer, sample.Lynched, sample.AsWatcher, told, sample.Playing)))
		r.listen(40 * time.Second)
		for what, lines := range map[string][]string{"said": r.said, "shown": r.captions} {
			if all := strings.Join(lines, " "); !strings.Contains(all, "banish") || !strings.Contains(all, "추방") || strings.Contains(all, "lynch") {
				t.Errorf("%s: %q", what, lines)
			}
		}
	})
}

func TestWithNoVoiceTheCaptionsAndChimesRemain(t *testing.T) {
	withRoom(t, time.Second, func(r *room) {
		r.model.SetAudio(screen.Audio{Plays: true})
		steps, story := sample.Twelve.Whole(0, 1)
		r.play(steps, script.Tempo{Pace: api.Brisk})
		wantTold(t, "the table screen", r.captions, factsOf(story, true))
		if r.said != nil || !slices.Contains(r.heard, "death") || !slices.Contains(r.heard, "ending") {
			t.Errorf("it says %q, and rings %q", r.said, r.heard)
		}
	})
}

// The sample deals the first player's card to the others in turn, and keeps what the table sees.
func TestSpeechScenesAndTimingAreTheSameWhateverTheCards(t *testing.T) {
	var villagers []string
	for _, card := range []game.Card{game.Villager, game.Werewolf, game.Seer, game.Bodyguard, game.Possessed} {
		withRoom(t, time.Second, func(r *room) {
			var timeline []string
			for _, m := range sample.FirstRound[:len(sample.FirstRound)-1] {
				r.show(sample.Speaking(sample.Seventeen.At(card, m, sample.AsWatcher, sample.Playing)))
				for range 25 {
					timeline = append(timeline, fmt.Sprint(time.Now(), encode(t, r.shown)))
					r.listen(time.Second)
				}
			}
			timeline = slices.Concat(timeline, r.said, r.heard)
			if card == game.Villager {
				villagers = timeline
			} else if !slices.Equal(timeline, villagers) {
				t.Errorf("the room can tell a %s from a Villager", card)
			}
		})
	}
}

func TestADeviceThatComesBackTellsOnlyThePresent(t *testing.T) {
	withRoom(t, time.Second, func(r *room) {
		steps, _ := sample.Twelve.Whole(0, 1)
		tempo := script.Tempo{Pace: api.Normal}
		r.show(steps[0].Snapshot(tempo, time.Now()))
		away := steps[0].Snapshot(tempo, time.Now())
		away.Table.Wait.Reason = api.Connecting
		r.show(away)
		r.show(steps[len(steps)-1].Snapshot(tempo, time.Now()))
		if r.shown.Page.TableScreen.Finale == nil {
			t.Error("it plays the ending's scenes")
		}
		r.listen(20 * time.Second)
		if len(r.said) != 1 {
			t.Errorf("it says %q", r.said)
		}
	})
}

func TestTheVoiceAsksASleeperToUnlockOnce(t *testing.T) {
	withRoom(t, time.Second, func(r *room) {
		for range 2 {
			r.show(sample.Speaking(sample.Twelve.At(game.Seer, sample.LynchVote, sample.AsWatcher, sample.Missing)))
			r.listen(5 * time.Second)
		}
		if !slices.Equal(r.said, []string{"Unlock your phone, Luca."}) {
			t.Errorf("it says %q", r.said)
		}
	})
}

func TestTheWiseOldManMakesTheNightsCallsHimself(t *testing.T) {
	withRoom(t, time.Second, func(r *room) {
		r.show(sample.Speaking(sample.Eight.At(game.Seer, sample.FirstBeat, sample.AsWatcher, sample.Playing)))
		r.sees("Night falls on the village.")
		r.listen(6 * time.Second)
		r.sees("Mina says")
		r.sees("The Seer looks out. Everyone, pick a name.")
		r.listen(10 * time.Second)
		if r.said != nil {
			t.Errorf("the voice says %q", r.said)
		}
	})
}

func TestAPhoneTellsItsOwnerFirstAndOffersNothingDuringAScene(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, s := range sample.Scenes() {
			r.show(sample.Twelve.InScene(game.Seer, s))
			g := r.shown.Page.Game
			if g.Content.Scene == nil || g.Content.Ring != nil || g.Content.Buttons != nil || g.Choices != 0 || r.shown.Buzz {
				t.Errorf("%s: %s", s.Name, encode(t, g))
			}
			r.lacks("⟦")
		}
		victim := func(g *api.Game) { g.View.Seat = g.View.Board.Today().Lynched }
		r.show(sample.Twelve.InScene(game.Seer, sample.Scene{Moment: sample.Lynched, Kind: script.Votes, Turned: 2}, victim))
		r.lacks("lynched")
		if g := r.shown.Page.Game; g.Seats[sample.Twelve.At(game.Seer, sample.Lynched).Table.Game.View.Board.Today().Lynched].Wears(screen.GhostMark) {
			t.Error("the ring gives the verdict away")
		}
		r.show(sample.Twelve.InScene(game.Seer, sample.Scene{Moment: sample.Lynched, Kind: script.Lynch}, victim))
		r.sees("You were lynched.")
	})
}

func TestAPhoneBuzzesOnceForItsTurnByDay(t *testing.T) {
	withRig(t, func(r *rig) {
		var buzzed []sample.Moment
		for _, m := range sample.FirstRound {
			r.show(sample.Eight.At(game.Seer, m))
			if r.shown.Buzz {
				buzzed = append(buzzed, m)
			}
			r.Redraw()
			if r.shown.Buzz {
				t.Errorf("%v buzzes twice", m)
			}
		}
		if !slices.Equal(buzzed, []sample.Moment{sample.MyTurn}) {
			t.Errorf("it buzzes at %v", buzzed)
		}
	})
}
