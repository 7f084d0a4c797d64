package screen

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// A Holdup is a reason why a table stands still. Those not named here have the
// string of their [p2p.Reason].
type Holdup string

// The holdups that halt a game, and so take its phase's place.
const (
	Split      Holdup = "split" // devices were told different logs, and the game has stopped for good
	Connecting Holdup = Holdup(api.Connecting)
	CutOff     Holdup = Holdup(api.CutOff)
	CatchingUp Holdup = Holdup(api.CatchingUp)
	MustWake   Holdup = "must-wake" // [p2p.TooFew]
	Paused     Holdup = Holdup(api.Paused)
	Missing    Holdup = Holdup(api.Missing)
)

func holdupOf(t *api.Table) Holdup {
	switch {
	case t.Game != nil && t.Game.Split != nil:
		return Split
	case t.Wait.Reason == api.TooFew:
		return MustWake
	}
	return Holdup(t.Wait.Reason)
}

// haltsOf returns what halts a table's game, gravest first.
func haltsOf(t *api.Table) []Holdup {
	switch h := holdupOf(t); {
	case h == MustWake && t.Game.PausedBy != game.NoSeat:
		return []Holdup{MustWake, Paused}
	case h == Paused && t.Game.Presence.Missing != 0:
		return []Holdup{Paused, Missing}
	case slices.Contains([]Holdup{Split, Connecting, CutOff, CatchingUp, MustWake, Paused, Missing}, h):
		return []Holdup{h}
	}
	return nil
}

// Arriving reports whether the device has yet to learn how its table stands. What its
// snapshot says of the phase and of the others may then be long out of date.
func Arriving(t *api.Table) bool {
	h := holdupOf(t)
	return h == Connecting || h == CatchingUp
}

// seesOthers reports whether the device can tell who is at the table. One that reaches
// nobody is more likely to be away itself.
func seesOthers(t *api.Table) bool { return !Arriving(t) && holdupOf(t) != CutOff }

// halt returns what takes the phase's place while the game stands still.
func (p play) halt(h Holdup) (title string, scene Scene) {
	presence := p.game.Presence
	switch h {
	case Split:
		title, scene = p.Say("app.wait.split"), p.split()
	case Connecting:
		title, scene = p.Say("app.wait.connecting"), p.arriving(p.Say("app.wait.reaching"))
	case CatchingUp:
		title, scene = p.Say("app.wait.catching-up"), p.arriving(p.Say("app.wait.behind"))
	case CutOff:
		title, scene = p.Say("app.wait.title"), Scene{
			Ring:         p.ring(Dial{}, 0),
			Announcement: announce(p.Say("app.wait.cut-off"), p.Departures(presence), p.cutOffAdvice()),
			Buttons:      append([]Button{p.reconnect()}, p.offerToGiveUp()...),
		}
	case MustWake:
		asleep := presence.Unreachable &^ presence.Left &^ presence.GaveUp
		title, scene = p.Say("app.wait.title"), Scene{
			Ring:         p.ring(Dial{}, asleep),
			Announcement: announce(p.MustWake(presence.MustWake), p.Departures(presence), p.wakeAdvice(asleep), p.othersMayGiveUp()),
			Buttons:      append([]Button{p.reconnect()}, p.offerToGiveUp()...),
		}
	case Paused:
		title, scene = p.Say("app.wait.paused"), Scene{
			Ring:         p.ring(p.countdown(p.game.Clock), presence.Missing),
			Announcement: announce(p.About("app.wait.paused-by", p.game.PausedBy), p.hint(p.Say("app.wait.anyone"))),
			Aside:        p.WhyMissing(presence),
			Buttons:      only(p.seated(), []Button{primary(p.Say("app.wait.resume"), DoResume.action())}),
		}
	case Missing:
		title, scene = p.Say("app.wait.title"), p.missing()
	}
	return title, scene
}

// wakeAdvice names the sleepers if some others wear their mark, and cannot be woken.
func (p play) wakeAdvice(asleep game.Seats) string {
	switch asleep {
	case 0:
		return ""
	case p.game.Presence.Unreachable:
		return p.Say("app.wait.wake")
	}
	return p.AboutAll("app.wait.wake-named", asleep)
}

// arriving shows the names alone, which are all that cannot be out of date.
func (p play) arriving(doing string) Scene {
	ring := &Ring{Dial: p.working()}
	for s := range game.AllSeats(len(p.game.Names)).All() {
		ring.Seats = append(ring.Seats, Seat{Number: s, Name: p.Player(s), Mine: s == p.me})
	}
	return Scene{Ring: ring, Announcement: announce(p.Say("app.moment"), doing)}
}

// cutOffAdvice never has a browser scan or reload. Its seat is stored under the address
// that it came from, and unless that is a site, its page can only be loaded from there.
func (f *frame) cutOffAdvice() string {
	if f.site != nil && f.site.barrier == Denied {
		return f.Say("visitor.denied") + " " + f.Say("visitor.denied-seated")
	}
	if !f.snapshot.Online && !f.guest {
		return f.Error(api.ErrNoNetwork)
	}
	return f.Say("app.wait.cut-off-advice")
}

func (f *frame) reconnect() Button { return secondary(f.Say("app.join.again"), openByCode.action()) }

func (p play) missing() Scene {
	presence := p.game.Presence
	silent := presence.Missing &^ presence.Left &^ presence.GaveUp
	who, advice := p.WhyMissing(presence), only(silent != 0, p.hint(p.Say("app.wait.spare")))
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
	Table    []Notice
	Requests []Request
	Warnings []string
	Abandon  *Item // while some want to
}

func (p play) notices() Notices {
	n := Notices{Table: p.movedOn(), Requests: p.requests()}
	if p.table.Wait.Reason == api.Slow {
		n.Table = append(n.Table, Notice{Text: p.Say("app.wait.slow")})
	}
	if late := p.tooLate(); late != "" {
		n.Warnings = append(n.Warnings, late)
	}
	if p.table.Missed {
		n.Warnings = append(n.Warnings, p.Say("app.wait.missed"))
	}
	for _, f := range p.game.Faults {
		n.Warnings = append(n.Warnings, p.Fault(f))
	}
	if votes := p.game.Abandoning; votes != 0 && p.hasVoice() && !LacksMajority(p.table) {
		n.Abandon = new(p.viewItem(p.votes(p.Say("app.abandon.title"), votes), "", openAbandon.action()))
	}
	return n
}

func (p play) tooLate() string { return only(p.game.TooLate, p.Say("app.wait.too-late")) }

func (p play) abandon() Sheet {
	title, votes := p.Say("app.abandon.title"), p.game.Abandoning
	if LacksMajority(p.table) {
		return Sheet{
			Title:    title,
			Question: &Question{Text: p.Say("app.abandon.too-few", words.Count(p.game.Quorum)), Detail: p.Say("app.give-up.instead")},
			Buttons:  append(p.offerToGiveUp(), primary(p.Say("app.wait.keep"), doDismiss.action())),
		}
	}
	return Sheet{
		Title: title,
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
