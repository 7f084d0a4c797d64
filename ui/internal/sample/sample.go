// Package sample makes up tables, and a device to show them, for the tests of
// the screens and of what draws them.
package sample

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/past"
	"lupus/protocol"
)

// A Cast is the names at a table. The player under test is the first.
type Cast []string

// Some casts. The crowd is the largest table, with the longest names.
var (
	Eight  = Cast{"Mina", "Joon", "Sora", "Luca", "지민", "Ana", "민수", "Theo"}
	Twelve = slices.Concat(Eight, Cast{"Yuna", "Omar", "Beatrice", "Zoë"})
	Crowd  = func() (c Cast) {
		long := []string{"Maximiliana Woodward", "남궁하늘별님구름햇님보다사랑스러우리", "Bartholomew Ashworth", "WWWWWWWWWWWWWWWWWWWW"}
		for i := range game.MaxPlayers {
			c = append(c, fmt.Sprintf("%s %d", long[i%len(long)], i/len(long)+1))
		}
		return c
	}()
)

// Every table's join code, and the address of its page.
const (
	Code    = "G08-Q06"
	Address = "http://192.168.100.123:24680/"
	URL     = Address + "t/0123456789"
	Scan    = "192.168.100.123:24680/0123456789"
	SiteURL = "https://example.org/lupus/#" + Scan
)

// Lobby returns what the keeper, who is the first player, sees before the deal.
func (c Cast) Lobby(changes ...func(*api.Lobby)) api.Snapshot {
	l := &api.Lobby{Rules: House(0).rules(max(len(c), game.MinPlayers)), Offer: protocol.Hash{7}}
	for i, name := range c {
		l.Members = append(l.Members, api.Member{Name: name, Accepted: i%2 == 1, Reachable: i != 4})
	}
	Hosting(1)(l)
	for _, change := range changes {
		change(l)
	}
	return api.Snapshot{Online: true, Table: &api.Table{ID: api.TableID{1}, Code: Code, URL: URL, Address: Address, Lobby: l}}
}

// Hosting is a change for [Cast.Lobby]: the keeper's device runs bots in the last seats.
func Hosting(bots int) func(*api.Lobby) {
	return func(l *api.Lobby) { seatBots(l, bots, l.Members[0].Name, len(l.Members)-bots) }
}

// Unattended is a change for [Cast.Lobby]: the last seats are bots, each on a device of its own.
func Unattended(bots int) func(*api.Lobby) {
	return func(l *api.Lobby) { seatBots(l, bots, "", len(l.Members)) }
}

// Guests is a change for [Cast.Lobby]: the last seats are people in browsers, served by the keeper's device.
func Guests(n int) func(*api.Lobby) {
	return func(l *api.Lobby) {
		Hosting(0)(l)
		for i := len(l.Members) - n; i < len(l.Members); i++ {
			l.Members[i].Browser = true
			l.Members[i].Via = l.Members[0].Name
		}
		if 1+n >= l.Quorum {
			l.Crowds = []string{l.Members[0].Name}
		}
	}
}

// AtLaptop returns what a guest sees at a table that follows the README: one laptop, with the
// second seat or none, has served every phone, and the first player's device runs some bots.
func (c Cast) AtLaptop(seated bool, bots int) api.Snapshot {
	return c.Lobby(Hosting(bots), func(l *api.Lobby) {
		var laptop string
		if seated {
			laptop = c[1]
		}
		for i := range l.Members {
			m := &l.Members[i]
			m.Reachable = true
			m.Browser = m.Name != laptop
			if m.Browser {
				m.Via = laptop
			}
		}
		l.Crowds = []string{laptop}
		if len(c) < game.MinPlayers {
			l.Problem = api.ErrSeatsEmpty
		}
	})
}

// FromSite is a change for [Cast.Lobby]: the second and third seats are people whose page came from a site.
func FromSite(l *api.Lobby) {
	for i := 1; i <= 2; i++ {
		l.Members[i].Browser = true
		l.Members[i].FromSite = true
	}
}

// WithSite has the device admit a site.
func WithSite(s api.Snapshot) api.Snapshot {
	s.Table.SiteURL = SiteURL
	return s
}

// ForOthers returns a table that was opened for others, at which nobody has sat down.
func ForOthers() api.Snapshot {
	return Watching(Eight.Lobby(func(l *api.Lobby) {
		l.Members = nil
		l.Me = -1
		l.Keeper = -1
		l.Opener = true
		l.Devices = 0
		l.Quorum = 0
		l.Problem = api.ErrSeatsEmpty
	}))
}

func seatBots(l *api.Lobby, bots int, holder string, devices int) {
	l.Devices = devices
	l.Quorum = devices/2 + 1
	for i := range l.Members {
		m := &l.Members[i]
		m.Bot = i >= len(l.Members)-bots
		m.Holder = ""
		if m.Bot {
			m.Holder = holder
		}
	}
}

// A Moment is a point in a game: a phase, in the round that began with a night.
type Moment struct {
	Night int
	Phase game.Phase
	Turns int // nominations cast
	House House
}

// Ending is the moment at which a side has won.
var Ending = Moment{Phase: game.Over}

// At returns what the first player, dealt a card, sees at a moment. The public
// side of the game's first rounds is the same whatever the card.
func (c Cast) At(card game.Card, m Moment, changes ...func(*api.Game)) api.Snapshot {
	ref, step := c.playTo(card, m)
	view := ref.View(0, m.Phase)
	g := &api.Game{
		Number: 1, ID: protocol.Hash{4}, Phrase: protocol.Hash{4, 0, 9, 9}, Names: c,
		Voters: game.AllSeats(len(c)), Quorum: len(c)/2 + 1, Voice: game.SeatsOf(0), View: view, Step: step, MayDepart: true,
		Choice: game.NoSeat, PausedBy: game.NoSeat, Presence: api.Presence{Spare: 2},
		Clock: api.Clock{Length: time.Minute, Stopped: 41 * time.Second},
	}
	switch m.Phase {
	case game.Dealing:
		g.View.Hand = nil
		g.Clock = api.Clock{}
		g.Shuffled = game.AllSeats(3)
		g.Waiting = game.SeatsOf(3)
	case game.Evening:
		g.Waiting = view.Board.Alive & 0b1010_0101
	case game.LynchVote:
		g.Waiting = view.Board.LynchVoters() & 0b1010_0101
	case game.Over:
		story := ref.Story(c)
		report := &protocol.Report{Verdict: protocol.Verified, Names: c, Devices: c.devices(), Story: &story}
		g.Result = &api.Result{Outcome: protocol.Won, Report: report, Record: []byte("record"), Settled: true}
	}
	for _, change := range changes {
		change(g)
	}
	g.Askable = askable(g)
	return api.Snapshot{Online: true, Table: &api.Table{ID: api.TableID{1}, Code: Code, URL: URL, Address: Address, Game: g, Wait: WaitOf(g)}}
}

// devices returns the seats of each, where the first player's also runs the last two.
func (c Cast) devices() []game.Seats {
	people := game.AllSeats(len(c) - 2)
	var all []game.Seats
	for s := range people.All() {
		all = append(all, game.SeatsOf(s))
	}
	all[0] |= game.AllSeats(len(c)) &^ people
	return all
}

// playTo plays a game in which the Villagers, who sit last, die in turn.
func (c Cast) playTo(card game.Card, m Moment) (ref *game.Referee, step int) {
	rules := m.House.dealing(card, len(c))
	cards := rules.Deck.Cards()
	slices.Reverse(cards)
	mine := slices.Index(cards, card)
	cards[0], cards[mine] = cards[mine], cards[0]
	ref, err := game.NewReferee(game.NewBoard(rules, 2, 0), cards)
	if err != nil {
		panic(err)
	}
	b, rng := ref.Board(), rand.New(rand.NewPCG(1, 2))
	// reached counts a step, and reports whether the moment is in one of its phases, or the game is over.
	reached := func(phases ...game.Phase) bool {
		step++
		isMoment := b.Night() == m.Night && slices.Contains(phases, m.Phase)
		return isMoment || b.Ending != nil
	}
	last := func(back int) game.Seat { return b.Alive.List()[b.Alive.Len()-1-back] }
	everyone := func(voters game.Seats, target func() game.Seat) (votes []game.Vote) {
		for s := range voters.All() {
			votes = append(votes, game.Vote{Voter: s, Target: target()})
		}
		return votes
	}
	for !reached(game.Dealing, game.Evening) {
		night := ref.Nightfall(true)
		picks := everyone(b.Alive, func() game.Seat { return last(1) })
		plot := plotOf(ref, m.House&Chain != 0)
		input := func(step game.Step) game.Input {
			return game.Input{Present: b.Alive, Picks: picks, Acts: plot.in(night.Plan, step.Stage), Lot: rng.IntN}
		}
		night.PlayUntil(game.FirstBeat, input)
		if reached(game.Dusk, game.FirstBeat) {
			break
		}
		night.PlayUntil(game.SecondBeat, input)
		if reached(game.SecondBeat, game.DeadOfNight) {
			break
		}
		if rules.HasThirdBeat() {
			night.PlayUntil(game.ThirdBeat, input)
			if reached(game.ThirdBeat, game.SmallHours) {
				break
			}
		}
		night.Play(input)
		if b.Shooter() != game.NoSeat {
			if reached(game.LastShot) {
				break
			}
			ref.Shoot(last(0))
		}
		if reached(game.Debate) {
			break
		}
		for turn := 0; b.Nominator() != game.NoSeat; turn++ {
			nominating := reached(game.Nomination)
			if nominating && turn == m.Turns {
				return ref, step
			}
			ref.Nominate(last(rng.IntN(3)))
		}
		if reached(game.Accusation, game.FirstDefence, game.SecondDefence, game.LynchVote, game.Counting) {
			break
		}
		ref.Lynch(0, everyone(b.LynchVoters(), func() game.Seat {
			switch {
			case !rules.QuickDay:
				return b.Today().Suspects[rng.IntN(2)]
			case b.MakesLovers() && m.House&Chain != 0:
				return game.NoSeat
			}
			return last(rng.IntN(8) / 7)
		}))
		if b.Shooter() != game.NoSeat {
			ref.Shoot(game.NoSeat)
		}
	}
	return ref, step
}

// The moments of the first round. The Welcome card is then at the last seat, so
// the first player is the third to nominate.
var (
	Dealing   = Moment{Phase: game.Dealing}
	Dealt     = Moment{Phase: game.Evening}
	FirstBeat = Moment{Night: 1, Phase: game.FirstBeat}
	Debate    = Moment{Night: 1, Phase: game.Debate}
	MyTurn    = Moment{Night: 1, Phase: game.Nomination, Turns: 2}
	LateTurn  = Moment{Night: 1, Phase: game.Nomination, Turns: 7}
	Defence   = Moment{Night: 1, Phase: game.FirstDefence}
	LynchVote = Moment{Night: 1, Phase: game.LynchVote}
	Lynched   = Moment{Night: 1, Phase: game.Evening}
)

// FirstRound goes from the deal to the first lynch, and then skips to the ending.
var FirstRound = []Moment{
	Dealt, {Night: 1, Phase: game.Dusk}, FirstBeat, FirstBeat, {Night: 1, Phase: game.SecondBeat}, {Night: 1, Phase: game.DeadOfNight},
	Debate, MyTurn, LateTurn, Defence, LynchVote, Lynched, Ending,
}

// These are changes for [Cast.At].

func AsWatcher(g *api.Game) {
	g.Voice = 0
	g.Presence.NoSay = true
	g.View.Seat = game.NoSeat
	g.View.Hand = nil
}

func AsGhost(g *api.Game) { g.View.Board.Alive = g.View.Board.Alive.Without(0) }
func AtDawn(g *api.Game)  { g.Clock.Stopped = g.Clock.Length }
func Paused(g *api.Game)  { g.PausedBy = 1 }

func ForFamily(g *api.Game) { g.Telling.Family = true }

func Cheated(g *api.Game) {
	g.Split = &api.Split{Sides: [2]api.Side{{Seats: game.SeatsOf(2)}, {Seats: game.SeatsOf(2)}}, Cheats: game.SeatsOf(2)}
}

func Stalled(g *api.Game) {
	g.Presence.MustWake = 1
	g.Presence.Unreachable = game.SeatsOf(1, 2, 3, 4)
	g.Presence.GiveUpIn = api.Clock{Length: time.Minute, Stopped: 42 * time.Second}
}

func Missing(g *api.Game) {
	g.Presence.Unreachable = game.SeatsOf(3)
	g.Presence.Missing = game.SeatsOf(3)
	g.Presence.Patience = api.Clock{Length: time.Minute, Stopped: 20 * time.Second}
}

func Abandoned(g *api.Game) {
	g.View.Board.Ending = nil
	g.Result.Outcome = protocol.Abandoned
	report := g.Result.Report
	report.Outcome = protocol.Abandoned
	report.Story.Winner = nil
	report.Story.Winners = nil
}

func WithGuests(g *api.Game) {
	g.Result.Report.Guests = []protocol.Served{{Seat: 1, Via: 2}, {Seat: 3, Via: 2}, {Seat: 5, Via: game.NoSeat}, {Seat: 6, Via: game.NoSeat, Site: true}}
}

func Requested(mine bool) func(*api.Game) {
	return func(g *api.Game) {
		g.Requests = []api.SeatRequest{{Seat: 3, Name: g.Names[3], ID: protocol.Hash{9, 9}, Approvals: game.SeatsOf(1), Mine: mine}}
	}
}

// Rivalled adds a second request for the seat that has been [Requested], which may show the same number.
func Rivalled(alike bool) func(*api.Game) {
	return func(g *api.Game) {
		g.Requests[0].Alike = alike
		g.Requests = append(g.Requests, api.SeatRequest{Seat: 3, Name: g.Names[3], ID: protocol.Hash{8}, Alike: alike})
	}
}

// Nearby returns Home with one table in reach.
func Nearby(c Cast) api.Snapshot {
	return api.Snapshot{Online: true, Nearby: []api.Listing{
		{ID: api.TableID{5}, Version: protocol.WireVersion, Keeper: c[2], Seated: 5, Capacity: game.MaxPlayers},
	}}
}

// Seventeen is the smallest table at which all of the rulebook's cards are dealt.
var Seventeen = slices.Concat(Twelve, Cast{"Kai", "Noor", "Ivo", "Hana", "Pia"})

// Full is the largest table, with ordinary names.
var Full = slices.Concat(Seventeen, Cast{"Mary Jane", "박서준", "Alexander", "Tom", "Uncle Bob", "Isabella", "Li"})

// Holding gives the player the hand that a card would have by a moment, and
// leaves the public side alone. One who can copy a wolf does so on night 2. One whom a bite
// turns is shown turned in the second round only, and has just been told.
func (c Cast) Holding(card game.Card, m Moment) func(*api.Game) {
	m.House &^= Quick // which has no Owl
	ref, _ := c.playTo(card, m)
	hand := *ref.View(0, m.Phase).Hand
	afterNightTwo := m.Night > 2 || m.Night == 2 && !m.Phase.AtNight()
	if game.Does[game.Become](card.Power(game.OnPick)) && afterNightTwo {
		hand.Learn(game.Finding{Night: 2, About: 3, Is: game.IsWerewolf})
		hand.Partners = ref.Group(game.Werewolf)
	}
	if turn, ok := game.EffectOf[game.Become](card.Power(game.IfBitten)); ok && m.Night == 2 {
		hand.Remind(turn.Card, m.Night)
		hand.Partners = ref.Group(turn.Card)
	}
	return func(g *api.Game) { g.View.Hand = &hand }
}

// WithPast adds an evening to a snapshot: two games, one that is damaged and one that a cheat stopped.
func (c Cast) WithPast(s api.Snapshot) api.Snapshot {
	late := time.Date(2026, 10, 31, 22, 30, 0, 0, time.Local)
	report := func(card game.Card) *protocol.Report {
		result := c.At(card, Ending).Table.Game.Result
		result.Report.Outcome = result.Outcome
		return result.Report
	}
	split := report(game.Villager)
	split.Verdict = protocol.Failed
	split.Outcome = protocol.Split
	split.Story = nil
	split.Faults = []protocol.Fault{{Seat: 2, Step: 9, Night: 1, Offence: protocol.SignedTwice}}
	s.Past = []past.Game{
		{ID: "c", Ended: late, Report: report(game.Werewolf)},
		{ID: "b", Ended: late.Add(-time.Hour), Report: report(game.Seer)},
		{ID: "a", Ended: late.Add(-2 * time.Hour), Err: past.ErrDamaged},
		{ID: "0", Ended: late.Add(-3 * time.Hour), Report: split},
	}
	return s
}

// Watching has the device want no seat.
func Watching(s api.Snapshot) api.Snapshot {
	s.Table.Watching = true
	return s
}

// Speaking has the device play the table's sound.
func Speaking(s api.Snapshot) api.Snapshot {
	s.Table.Speaks = true
	return s
}
