package term

import (
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

// The first two seats share the device in these tests.
var pair = game.SeatsOf(0, 1)

// coveredFor is a change that covers the device for someone's turn or, with no errand, for nobody's.
func coveredFor(seat game.Seat, errand api.Errand) func(*api.Game) {
	return func(g *api.Game) {
		g.Shared = []game.Seats{pair}
		g.Sharing = &api.Sharing{Seats: pair, Coded: pair, Holder: game.NoSeat, Unlockable: pair}
		g.View.Seat = seat
		g.View.Hand = nil
		g.Moved = g.View.Phase.AtNight() || g.View.Phase == game.LynchVote
		if errand != "" {
			g.Sharing.Turn = &api.Turn{Seat: seat, For: errand}
			g.Sharing.Queue = pair &^ pair.Below(seat)
			g.Sharing.Unlockable = 0
		}
	}
}

// heldFor is a change that gives the first seat the device, for a turn or, with no errand, by its code.
func heldFor(errand api.Errand) func(*api.Game) {
	return func(g *api.Game) {
		hand := g.View.Hand
		coveredFor(0, errand)(g)
		g.View.Hand = hand
		g.Moved = false
		g.Sharing.Holder = 0
	}
}

func withoutCodes(g *api.Game) { g.Sharing.Coded = 0 }

// A desk is a session at a terminal, which a test drives key by key.
type desk struct {
	*testing.T
	*fake
	session *session
	display *display
}

func newDesk(t *testing.T, columns int, l words.Language) desk {
	display, console := newDisplay(t, columns, 24)
	streams := &streams{console: console, output: output{reader: console}, lines: make(chan string), typedByHand: true, attended: true}
	device := newFake()
	return desk{t, device, newSession(words.New(l), device, streams, Options{}), display}
}

func (d desk) show(table *api.Table) {
	d.change(func(s *api.Snapshot) { s.Table = table })
	d.refresh()
}

func (d desk) refresh() {
	if err := d.session.refresh(); err != nil {
		d.Fatal(err)
	}
}

func (d desk) press(keys string) {
	for _, key := range keys {
		d.session.streams.console.edit(key)
	}
}

func (d desk) enter(lines ...string) {
	for _, line := range lines {
		d.press(line)
		if err := d.session.shell.enter(d.Context(), d.session.streams.console.enter()); err != nil {
			d.Fatal(err)
		}
		d.refresh()
	}
}

func (d desk) shows(wanted ...string) {
	d.Helper()
	for _, want := range wanted {
		if !strings.Contains(d.display.String(), want) {
			d.Errorf("%q is not in:\n%s", want, d.display)
		}
	}
}

func (d desk) hides(unwanted string) {
	d.Helper()
	if strings.Contains(d.display.String(), unwanted) {
		d.Errorf("%q is in:\n%s", unwanted, d.display)
	}
}

// The next person finds the same screen and scrollback, blank rows included, whatever the last one held, typed or was refused.
func TestATurnLeavesNothingForTheNext(t *testing.T) {
	turns := []struct {
		night  int
		phase  game.Phase
		errand api.Errand
	}{
		{0, game.Evening, api.ReadCard}, {1, game.FirstBeat, api.Pick}, {1, game.SecondBeat, api.Pick}, {1, game.ThirdBeat, api.Pick},
		{1, game.Debate, api.ReadNote}, {2, game.FirstBeat, api.Pick}, {2, game.Debate, api.ReadNote},
	}
	for _, turn := range turns {
		m := sample.Moment{Night: turn.night, Phase: turn.phase, House: sample.HouseCards}
		cover := sample.Seventeen.At(game.Villager, m, coveredFor(1, turn.errand)).Table
		for language, columns := range map[words.Language]int{words.English: 80, words.Korean: 40} {
			var first string
			for i, card := range game.Cards() {
				d := newDesk(t, columns, language)
				d.show(sample.Seventeen.At(game.Villager, m, sample.Seventeen.Holding(card, m), heldFor(turn.errand)).Table)
				d.shows(d.session.Narrator(sample.Seventeen).About("cli.secret.for", 0))
				d.enter([]string{"", "o", "1", "3", "nonsense"}[i%5])
				d.press(sample.Seventeen[i%9])
				d.show(cover)
				d.hides("⟦")
				left := strings.Join(d.display.lines, "\n")
				if i == 0 {
					first = left
				} else if left != first {
					t.Fatalf("%+v: after the %s:\n%s\nand after the first card:\n%s", turn, card, left, first)
				}
			}
		}
	}
}

func TestALateKeyTakesNobodysTurn(t *testing.T) {
	d, s := newDesk(t, 80, words.English), newScript(game.Werewolf)
	s.dusk()
	d.show(s.at(game.FirstBeat, heldFor(api.Pick)))
	d.shows("For Mina only", "Joon", "Mina's turn")
	d.press("So")
	d.show(s.at(game.FirstBeat, coveredFor(1, api.Pick)))
	d.press("ra")
	d.shows("Pass to Joon", "> **")
	d.enter("", "", "", "joon", "2", "note", "card")
	d.shows("It is for Joon to type me")
	d.gave(t, nil)
	d.enter(" ＭＥ ")
	d.gave(t, api.TakeTurn{Step: int(game.FirstBeat), Seat: 1})
	d.enter("skip")
	d.gave(t, api.SkipTurn{Step: int(game.FirstBeat), Seat: 1})
}

func TestACoverWarnsBeforeATurnGetsShorter(t *testing.T) {
	d, s := newDesk(t, 80, words.English), newScript(game.Villager)
	s.dusk()
	leaving := func(left time.Duration) *api.Table {
		return s.at(game.FirstBeat, coveredFor(1, api.Pick), func(g *api.Game) {
			g.Sharing.Turn.Length = 10 * time.Second
			g.Sharing.Turn.Clock = api.Clock{Length: 16 * time.Second, Stopped: left}
		})
	}
	d.show(leaving(12 * time.Second))
	d.shows("Joon 0:12")
	d.hides("running")
	d.show(leaving(9 * time.Second))
	d.shows("Joon's time is running")
}

func TestOneTurnShowsThePartnersPicksAfterTheFirst(t *testing.T) {
	d, s := newDesk(t, 80, words.English), newScript(game.Werewolf)
	s.dusk()
	d.show(s.at(game.FirstBeat, heldFor(api.Pick)))
	d.enter("ada")
	d.gave(t, api.Choose{Step: int(game.FirstBeat), Target: 6})
	d.show(s.at(game.FirstBeat, heldFor(api.Pick), func(g *api.Game) {
		g.Sharing.Turn.Final = true
		g.Choice = 6
		g.View.Hand.FirstPicks = []game.Vote{{Voter: 1, Target: 4}}
	}))
	d.shows(d.session.Say("note.picked", words.Name("Joon"), words.Text("Target", "Sora")), "You picked Ada", "Pick again")
}

func TestACodeIsTypedTwiceAndNeverShown(t *testing.T) {
	d, s := newDesk(t, 80, words.English), newScript(game.Seer)
	d.show(s.at(game.Evening, heldFor(api.ReadCard), withoutCodes))
	d.shows("Your card: Seer", "Mina: choose a code of 4 digits")
	d.press("4711")
	d.shows("> ****")
	d.enter("", "4712")
	d.shows("The two codes differ")
	d.enter("2")
	d.shows("four digits")
	d.gave(t, nil)
	d.enter("47 11", "card", "４７１１\u00a0")
	d.gave(t, api.SetCode{Seat: 0, Code: "4711"})
	d.enter("")
	d.gave(t, api.Ready{Step: int(game.Evening)})
	d.hides("47")

	s.dusk()
	s.dawn(4)
	d.show(s.at(game.Debate, coveredFor(0, "")))
	d.enter("look ada")
	d.shows("Ada does not play on this device")
	d.show(s.at(game.Debate, coveredFor(0, ""), func(g *api.Game) { g.Names = append([]string{"Mina", "Joon", "Jo"}, testNames[3:]...) }))
	d.enter("look jo", "0815")
	d.gave(t, api.Unlock{Seat: 1, Code: "0815"})

	d.enter("look joon")
	d.press("08")
	s.nominate(6, game.NoSeat)
	d.show(s.at(game.LynchVote, coveredFor(0, api.Vote)))
	d.hides("type your code")
	d.enter("0815")
	d.gave(t, nil)
}

func TestAScriptIsToldOfTurnsAndOfNoSecret(t *testing.T) {
	withRig(t, func(r *rig) {
		s := newScript(game.Seer)
		r.client.JSON = true
		r.join(mina, atLobby(func(l *api.Lobby) { l.Members[0].Sharers, l.Members[1].Sharers = pair, pair }))
		r.says(`"shared":[[0,1]]`)
		r.show(s.at(game.Evening, coveredFor(0, api.ReadCard), withoutCodes))
		r.says(`{"event":"shared","devices":[[0,1]],"here":[0,1]}`, `{"event":"turn","seat":0,"for":"card","step":1,"has_code":false}`)
		r.show(s.at(game.Evening, heldFor(api.ReadCard), withoutCodes))
		r.enter("4711", "4711")
		r.gave(t, api.SetCode{Seat: 0, Code: "4711"})
		r.show(s.at(game.Evening, coveredFor(1, api.ReadCard)))
		want := `{"event":"holder","seat":0}
{"event":"turn","seat":1,"for":"card","step":1,"has_code":true}
{"event":"holder","seat":null}
`
		if got := r.says(); got != want {
			t.Errorf("got:\n%swant:\n%s", got, want)
		}
		prose := r.stderr.String()
		if !strings.Contains(prose, "cannot be wiped") || !strings.Contains(prose, "For Mina only:\nYour card: Seer") || strings.Contains(prose, "4711") {
			t.Errorf("a person reads:\n%s", prose)
		}
	})
}

func TestSharersComeAndGoInTheLobby(t *testing.T) {
	d := newDesk(t, 200, words.English)
	d.show(atLobby(func(l *api.Lobby) {
		for _, seats := range []game.Seats{game.SeatsOf(0, 2), game.SeatsOf(4, 5)} {
			for s := range seats.All() {
				l.Members[s].Sharers = seats
			}
		}
		l.Devices, l.Quorum = 6, 4
		l.Unseated = []string{}
	}))
	d.shows("Mina (here, organiser)", "민수 (here)", "Sora and Sol share a phone, which knows each", "Mina and 민수 share a phone, but do not sit together", "6 devices: at least 4 must stay awake")
	d.hides("nobody")
	if n := strings.Count(d.display.String(), "do not sit together"); n != 1 {
		t.Errorf("that they sit apart is said %d times", n)
	}
	d.enter("with  Mary   Jane ")
	d.gave(t, api.AddPlayer{Name: "Mary Jane"})
	d.enter("with Ivo，Uma", "remove sol")
	d.shows("several names", "Sora and Sol share a")
	d.gave(t, nil)
	d.enter("remove 3")
	d.gave(t, api.Remove{Member: 2})
}

func TestAnUnsharedDeviceStillPicksByTheLettersOfASharersCommand(t *testing.T) {
	d, s := newDesk(t, 80, words.English), newScript(game.Villager)
	s.dusk()
	withMei := func(g *api.Game) { g.Names = append([]string{"Mina", "Joon", "Mei"}, testNames[3:]...) }
	for _, table := range []*api.Table{s.at(game.FirstBeat, withMei), s.at(game.FirstBeat, withMei, heldFor(api.Pick))} {
		d.show(table)
		d.enter("me")
		d.gave(t, api.Choose{Step: int(game.FirstBeat), Target: 2})
	}
}

func TestTheOpenMovesNameTheirPerson(t *testing.T) {
	d, s := newDesk(t, 80, words.English), newScript(game.Villager)
	s.dusk()
	s.dawn(4)
	s.nominate(6, 1)
	d.show(s.at(game.Nomination, coveredFor(1, "")))
	d.shows("Joon's turn.", "Your turn to nominate")
	d.enter("sol")
	d.gave(t, api.Choose{Step: int(game.Nomination), Target: 5})
	d.hides("now plays")
}
