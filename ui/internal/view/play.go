package view

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A play is what the views of a game share. All that it reads is public, but for secret.go.
type play struct {
	*viewer
	audience
	table *api.Table
	game  *api.Game
	place script.Place
	board *game.Board // as the room knows it, which lags behind the game's until the scenes have played
	phase game.Phase
	me    game.Seat // NoSeat for a watcher
}

func (v *viewer) play() play {
	t := v.state.ShownTable()
	g := asLived(t.Game)
	public := &g.View
	place := script.At(t, v.now)
	if place.Lasts > 0 {
		v.expireBy(v.now.Add(place.Lasts))
	}
	return play{v, audience{g}, t, g, place, new(place.Board(public.Board)), public.Phase, public.Seat}
}

func (p play) seated() bool { return p.me != game.NoSeat }
func (p play) ghost() bool  { return p.seated() && !p.board.Alive.Has(p.me) }

// telling reports whether a scene is playing, or about to.
func (p play) telling() bool { return p.place.Scene() != nil || len(p.place.Untold) > 0 }

func (p play) atDawn() bool {
	readsNotes := p.shared() && p.game.Sharing.Queue != 0
	return p.phase == game.Debate && (readsNotes || p.game.Clock.Length-p.game.Clock.Left(p.now) < DawnTime)
}

// hasVoice reports whether this device's vote counts in what takes a majority.
func (p play) hasVoice() bool { return p.game.Voice != 0 }

// isAmong reports whether this device has cast one of some votes.
func (p play) isAmong(votes game.Seats) bool { return votes&p.game.Voice != 0 }

// choices returns whom this seat can still choose in this step.
func (p play) choices() game.Seats {
	switch {
	case p.telling() || p.hasLeft() || !p.personal():
		return 0
	case p.ghost() && p.phase.AtNight() && !p.board.Rules.GhostsSee:
		return p.board.Alive
	case p.game.Moved || p.game.SatOut:
		return 0
	}
	return p.game.View.Choices()
}

func (p play) choose(target game.Seat) screen.Action {
	if p.state.Rehearsal != nil {
		return screen.Action{Verb: screen.DoPretend, Seat: target}
	}
	return p.move(screen.DoChoose, target)
}

// pass is the button that chooses nobody.
func (p play) pass(id string) screen.Button {
	return secondary(p.Say(id), only(p.choices() != 0, p.choose(game.NoSeat)))
}

func (p play) ghostRules() string {
	id := "app.ghost.rules"
	if !p.personal() {
		id = "turns.ghost.rules"
	}
	if !p.board.Rules.GhostsNominate() {
		id += "-quick"
	}
	return p.Say(id)
}

// seats returns the table as everyone sees it, with each seat dressed for the content at hand.
func (p play) seats(dress func(game.Seat, *screen.Seat)) (seats []screen.Seat) {
	dealt, gone := p.phase != game.Dealing, p.game.Departures.Gone()
	for s := range game.AllSeats(len(p.game.Names)).All() {
		seat := screen.Seat{Number: s, Name: p.Player(s), Mine: p.mine().Has(s)}
		wear(&seat, screen.GhostMark, !p.board.Alive.Has(s))
		wear(&seat, screen.WelcomeMark, dealt && s == p.board.Welcome)
		wear(&seat, screen.WiseMark, dealt && s == p.board.WiseOldMan)
		wear(&seat, screen.BotMark, p.game.Bots.Has(s))
		wear(&seat, screen.LeftMark, gone.Has(s))
		wearShared(&seat, only(!p.game.OneDevice, p.game.Shared))
		wear(&seat, screen.AsleepMark, facts.SeesOthers(p.table) && (p.game.Presence.Unreachable&^gone).Has(s))
		dress(s, &seat)
		seats = append(seats, seat)
	}
	for _, c := range p.place.Told {
		if c.ShowsCard() {
			seats[c.Seat].Card = p.shownCard(c.Card)
		}
	}
	return seats
}

func (p play) roster() []screen.Seat {
	var tally game.Tally
	if p.phase == game.Nomination || p.phase == game.Accusation {
		tally = game.Count(p.board.Today().Nominations)
	}
	return p.seats(func(s game.Seat, seat *screen.Seat) { seat.Tokens = tally[s] })
}

// ring returns the table with some of its seats called.
func (p play) ring(dial screen.Dial, called game.Seats) *screen.Ring {
	return &screen.Ring{Dial: dial, Seats: p.seats(func(s game.Seat, seat *screen.Seat) { seat.Called = called.Has(s) })}
}

// RoomyTable is the most players whose ring leaves a phone room for hints.
const RoomyTable = 16

func (p play) cramped() bool { return len(p.game.Names) > RoomyTable && p.display.Short }

// hint returns a line that the player can do without, if there is room for it.
func (p play) hint(line string) string { return only(!p.cramped(), line) }

// votes adds to a proposal how near it is to being carried, once anyone is for it.
func (p play) votes(proposal string, in game.Seats) string {
	if in == 0 {
		return proposal
	}
	return p.tallied(proposal, in)
}

func (p play) tallied(proposal string, in game.Seats) string {
	return p.Say("app.votes", words.Text("What", proposal), words.Number("Votes", in.Len()), words.Number("Quorum", p.game.Quorum))
}

// newsOf returns the latest news, if it is of an event.
func (p play) newsOf(e screen.Event) *screen.News {
	n := p.state.News.Latest
	n.Age = p.now.Sub(p.state.News.At)
	return only(n.Event == e && !p.state.Settings.Still, &n)
}
