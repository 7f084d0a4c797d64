package screen

import (
	"lupus/game"
	"lupus/p2p"
	"lupus/ui/words"
)

// A Holdup is a reason why a game stands still.
type Holdup string

// The holdups, gravest first.
const (
	Split      Holdup = "split"       // devices were told different logs, and the game has stopped for good
	MustWake   Holdup = "must-wake"   // too few devices are in reach
	CatchingUp Holdup = "catching-up" // this device is behind the table
	Paused     Holdup = "paused"
	Missing    Holdup = "missing" // the step waits for someone who cannot be reached
)

func holdupsOf(g *p2p.Game) (all []Holdup) {
	note := func(h Holdup, applies bool) {
		if applies {
			all = append(all, h)
		}
	}
	note(Split, g.Split != nil)
	note(MustWake, g.Presence.MustWake > 0)
	note(CatchingUp, g.Presence.CatchingUp)
	note(Paused, g.PausedBy != game.NoSeat)
	note(Missing, g.Presence.Missing != 0)
	return all
}

// halt returns what takes the phase's place while the game stands still.
func (p play) halt(h Holdup) (title string, scene Scene) {
	presence := p.game.Presence
	switch h {
	case Split:
		title, scene = p.Say("app.wait.split"), p.split()
	case MustWake:
		advice := p.Say("app.wait.wake")
		if !p.snapshot.Online {
			advice = p.Error(p2p.ErrNoNetwork)
		}
		title, scene = p.Say("app.wait.title"), Scene{
			Ring:         p.ring(Dial{}, presence.Unreachable),
			Announcement: announce(p.MustWake(presence.MustWake), advice),
			Buttons:      []Button{p.reconnect()},
		}
	case CatchingUp:
		title = p.Say("app.wait.catching-up")
		scene = Scene{Ring: p.ring(Dial{}, 0), Announcement: announce(p.Say("app.moment"), p.Say("app.wait.behind"))}
	case Paused:
		title, scene = p.Say("app.wait.paused"), Scene{
			Ring:         p.ring(p.countdown(p.game.Clock), presence.Missing),
			Announcement: announce(p.About("app.wait.paused-by", p.game.PausedBy), p.hint(p.Say("app.wait.anyone"))),
			Aside:        only(presence.Missing != 0, p.AboutAll("app.wait.missing", presence.Missing)),
			Buttons:      only(p.seated(), []Button{primary(p.Say("app.wait.resume"), DoResume.action())}),
		}
	case Missing:
		title, scene = p.Say("app.wait.title"), p.missing()
	}
	return title, scene
}

func (p play) reconnect() Button { return secondary(p.Say("app.join.again"), openByCode.action()) }

func (p play) missing() Scene {
	presence := p.game.Presence
	who, advice := p.AboutAll("app.wait.missing", presence.Missing), p.hint(p.Say("app.wait.spare"))
	if len(p.game.Requests) > 0 {
		who, advice = p.hint(who), "" // the request needs the room, and the ring shows who is missing
	}
	return Scene{
		Ring:         p.ring(p.countdown(presence.Patience), presence.Missing),
		Announcement: announce(who, advice),
		Buttons: only(p.seated(), []Button{
			secondary(p.Say("app.wait.keep"), DoPause.action()),
			primary(p.votes(p.Say("app.wait.go-on"), presence.GoingOn), only(p.hasVoice() && !presence.NoSay && !presence.GoingOn.Has(p.me), DoGoOn.action())),
		}),
	}
}

// Notices are the news that does not stop a game.
type Notices struct {
	Requests []Request
	Warnings []string
	Abandon  *Item // while some want to
}

func (p play) notices() Notices {
	n := Notices{Requests: p.requests()}
	if late := p.tooLate(); late != "" {
		n.Warnings = append(n.Warnings, late)
	}
	if p.table.Missed {
		n.Warnings = append(n.Warnings, p.Say("app.wait.missed"))
	}
	for _, f := range p.game.Faults {
		n.Warnings = append(n.Warnings, p.Fault(f))
	}
	if votes := p.game.Abandoning; votes != 0 && p.hasVoice() {
		n.Abandon = new(p.viewItem(p.votes(p.Say("app.abandon.title"), votes), "", openAbandon.action()))
	}
	return n
}

func (p play) tooLate() string { return only(p.game.TooLate, p.Say("app.wait.too-late")) }

func (p play) abandon() Sheet {
	votes := p.game.Abandoning
	return Sheet{
		Title: p.Say("app.abandon.title"),
		Question: &Question{
			Text:   p.Say("app.abandon.about", words.Count(p.game.Quorum)),
			Detail: only(votes != 0, p.AboutAll("app.abandon.in-favour", votes)),
		},
		Buttons: []Button{
			danger(p.Say("app.abandon.vote"), only(!votes.Has(p.me), DoAbandon.action())),
			primary(p.Say("app.abandon.play-on"), doDismiss.action()),
		},
	}
}
