package p2p

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// This file is the people at a simulated evening. Each knows only their own screen,
// and does what it offers.

// A guest is a person and their device.
type guest struct {
	*phone
	joiner   api.Joiner
	gone     bool          // home, for good
	patience time.Duration // with a wait, before they do what the screen offers

	seatedAfter *match.Match // the last game after which a lobby had the phone's people as it should
	misseatedAt time.Time    // since when one has not

	lookedAt time.Time
	reason   api.Reason // on the screen
	since    time.Time
	stepAt   time.Time // when the screen's game last took a step
	step     int
	out      map[*phone]time.Time // when each other was last out of this one's reach
}

// atScreen reports whether the guest could look at the screen and tap.
func (g *guest) atScreen() bool { return !g.gone && g.awake() }

// act does whatever the guest would on seeing a screen.
func (e *evening) act(g *guest, s api.Snapshot) {
	switch t := s.Table; {
	case g.node.session == nil:
		e.sitDown(g)
	case t == nil:
	case s.Elsewhere != nil:
		e.left[g.node.key] = true
		g.tap(api.Leave{})
	case t.Lobby != nil:
		e.actInLobby(g, t)
	default:
		e.actInGame(g, t)
	}
}

func (e *evening) sitDown(g *guest) {
	if l := e.laptop; l.awake() && l.node.session != nil {
		id, contact := l.node.session.id, lan.Peer{ID: l.id, Addrs: l.node.addrs}
		_ = g.do(func(n *node) error {
			if n.session == nil {
				n.join(id, g.joiner, []lan.Peer{contact})
			}
			return nil
		})
	}
}

// tap sends a command. A slow phone gets to it later, and any may refuse.
func (g *guest) tap(c api.Command) { _ = g.send(c) }

func (e *evening) actInLobby(g *guest, t *api.Table) {
	l, fedUp := t.Lobby, e.now.Sub(g.since) >= g.patience
	switch keeps := l.Me >= 0 && l.Me == l.Keeper; {
	case !e.calm && e.rng.IntN(40) == 0:
		e.tally[g.changeMind()]++
	case l.Me < 0:
	case t.Wait.Reason == api.Absent && fedUp:
		g.tap(api.Remove{Member: t.Wait.Members[0]})
		e.tally["places freed"]++
		g.since = e.now
	case t.Wait.Reason == api.CutOff && fedUp && e.calm && g.installed():
		if i := slices.IndexFunc(l.Members, func(m api.Member) bool { return m.Absent }); i >= 0 {
			g.tap(api.Remove{Member: i})
		}
	case e.now.Before(e.dealAt):
	case !e.seatsAgain(g):
	case keeps && (len(l.Members) < game.MinPlayers || t.Wait.Reason == api.BotsWait):
		g.tap(api.AddBot{})
	case l.Problem == nil && !l.Members[l.Me].Accepted && e.everyoneSits(l):
		g.tap(api.Accept{Offer: l.Offer})
		if !e.calm && e.rng.IntN(4) == 0 {
			e.after(e.upTo(time.Second), func() { e.thinkAgain(g) }) // about when the deal would start
		}
	}
}

func (e *evening) thinkAgain(g *guest) {
	if g.atScreen() && g.lobby() != nil {
		e.tally[g.changeMind()]++
	}
}

// changeMind has a person in a lobby change the rules, hand the lobby on or take Ready
// back, if their screen offers that. It returns which.
func (p *phone) changeMind() string {
	l, rng := p.lobby(), p.room.rng
	switch {
	case l.Opener:
		settings := l.Settings
		settings.Reveal = !settings.Reveal
		_ = p.configure(settings) // the deal may have begun
		return "in a lobby: the laptop changes the rules"
	case l.Me < 0:
	case l.Me == l.Keeper && rng.IntN(3) > 0:
		heir := rng.IntN(len(l.Members))
		if p.room.onHandOver != nil {
			p.room.onHandOver(p.node.lobbyState().Places[heir])
		}
		_ = p.send(api.HandOver{Member: heir}) // not everyone can have it
		return "in a lobby: the keeper hands it on"
	case l.Members[l.Me].Accepted:
		_ = p.send(api.Withdraw{}) // it may be too late
		return "in a lobby: Ready is taken back"
	}
	return "in a lobby: nothing to change"
}

// everyoneSits counts heads against the lobby, for the evening's last game.
func (e *evening) everyoneSits(l *api.Lobby) bool { return !e.calm || l.Devices >= len(e.players()) }

func (e *evening) actInGame(g *guest, t *api.Table) {
	shown, v := t.Game, &t.Game.View
	switch choices := v.Choices().List(); {
	case shown.Result != nil:
		if shown.Result.Settled {
			e.noteVerdict(shown)
			e.company.checkCards(g.phone)
			g.tap(api.ToLobby{})
		}
	case shown.Presence.CanGiveUp:
		if e.now.Sub(g.since) >= match.GiveUpAfter+g.patience && (!g.watches() || g.match().HasPlayed()) {
			g.tap(api.GiveUp{})
			e.tally["devices that gave up"]++
		}
	case t.Wait.Reason == api.Connecting || t.Wait.Reason == api.CatchingUp:
	case e.company.passRound(g.phone, shown):
	case v.Seat == game.NoSeat:
		if lost := shown.Presence.Missing; lost != 0 && e.rng.IntN(8) == 0 {
			g.tap(api.AskForSeat{Seat: lost.Lowest()})
		}
	case slices.ContainsFunc(shown.Requests, func(r api.SeatRequest) bool { return r.Approvals&shown.Voice != shown.Voice }) && e.rng.IntN(2) == 0:
		g.tap(api.Approve{Request: shown.Requests[0].ID})
	case t.Wait.Reason == api.Missing && e.now.Sub(g.since) >= g.patience/4 && !shown.Presence.WentOn:
		g.tap(api.GoOn{})
	case shown.Moved || shown.Choice != game.NoSeat:
	case v.Phase == game.Evening && v.Board.Alive.Has(v.Seat):
		g.tap(api.Ready{Step: shown.Step})
	case v.Phase == game.Debate && shown.Hurrying&shown.Voice != shown.Voice:
		g.tap(e.impatience(v))
	case v.Speaker() == v.Seat:
		g.tap(api.Done{Step: shown.Step})
	case len(choices) > 0 && (shown.Sharing == nil || v.Turn() == v.Seat):
		target := choices[e.rng.IntN(min(len(choices), 2))]
		g.tap(api.Choose{Step: shown.Step, Target: target})
	}
}

// impatience returns what people call for in a debate. A large table stops after its
// first night, which is its costliest.
func (e *evening) impatience(v *game.View) api.Command {
	if v.Board.Alive.Len() > 2*game.UsualPlayers {
		return api.Abandon{}
	}
	return api.Hurry{}
}

func (e *evening) noteVerdict(g *api.Game) {
	r := g.Result.Report
	if r.Verdict == protocol.Failed {
		e.fail("a game ends with the faults %v", r.Faults)
	}
	if !e.judged[g.ID] {
		e.judged[g.ID] = true
		e.tally["games "+string(r.Verdict)]++
	}
}
