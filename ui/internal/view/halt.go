package view

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A halt shows a game that stands still.
type halt struct{ play }

// content returns what takes the phase's place.
func (h halt) content(why screen.Holdup) screen.Content {
	switch why {
	case screen.Split:
		return h.split()
	case screen.Connecting:
		return h.arriving(h.Say("app.wait.reaching"))
	case screen.CatchingUp:
		return h.arriving(h.Say("app.wait.behind"))
	case screen.CutOff:
		return h.cutOff()
	case screen.MustWake:
		return h.mustWake()
	case screen.Paused:
		return h.paused()
	}
	return h.missing()
}

func (h halt) title(why screen.Holdup) string {
	switch why {
	case screen.Split:
		return h.Say("app.wait.split")
	case screen.Connecting:
		return h.Say("app.wait.connecting")
	case screen.CatchingUp:
		return h.Say("app.wait.catching-up")
	case screen.Paused:
		return h.Say("app.wait.paused")
	}
	return h.Say("app.wait.title")
}

func (h halt) split() screen.Content {
	content := screen.Content{Alarm: h.Split(h.game.Split)}
	label, leave := h.Say("app.leave.title"), screen.DoLeave.Action()
	if h.table.Stranded > 0 {
		leave = screen.OpenLeave.Action()
	}
	if facts.Cheated(h.game) {
		content.Buttons = []screen.Button{secondary(label, leave), primary(h.Say("app.end.again"), screen.DoPlayAgain.Action())}
	} else {
		content.Buttons = []screen.Button{primary(label, leave)}
	}
	return content
}

// arriving shows the names alone, which are all that cannot be out of date.
func (h halt) arriving(doing string) screen.Content {
	ring := &screen.Ring{Dial: h.working()}
	for s := range game.AllSeats(len(h.game.Names)).All() {
		ring.Seats = append(ring.Seats, screen.Seat{Number: s, Name: h.Player(s), Mine: h.mine().Has(s)})
	}
	return screen.Content{Ring: ring, Announcement: announce(h.Say("app.moment"), doing)}
}

func (h halt) cutOff() screen.Content {
	return screen.Content{
		Ring:         h.ring(screen.Dial{}, 0),
		Announcement: announce(h.Say("app.wait.cut-off"), h.Departures(h.game.Presence), h.cutOffAdvice()),
		Buttons:      append([]screen.Button{h.reconnect()}, h.offerToGiveUp()...),
	}
}

// cutOffAdvice never has a browser scan or reload. Its seat is stored under the address
// that it came from, and unless that is a site, its page can only be loaded from there.
func (v *viewer) cutOffAdvice() string {
	if v.state.Site != nil && v.state.Site.Barrier == screen.Denied {
		return v.Say("visitor.denied") + " " + v.Say("visitor.denied-seated")
	}
	if !v.snapshot.Online && !v.state.Guest {
		return v.Error(api.ErrNoNetwork)
	}
	return v.Say("app.wait.cut-off-advice")
}

func (v *viewer) reconnect() screen.Button {
	return secondary(v.Say("app.join.again"), screen.OpenByCode.Action())
}

func (h halt) mustWake() screen.Content {
	presence := h.game.Presence
	asleep := presence.Unreachable &^ presence.Left &^ presence.GaveUp
	return screen.Content{
		Ring:         h.ring(screen.Dial{}, asleep),
		Announcement: announce(h.MustWake(presence.MustWake), h.Departures(presence), h.wakeAdvice(asleep), h.othersMayGiveUp()),
		Buttons:      append([]screen.Button{h.reconnect()}, h.offerToGiveUp()...),
	}
}

// wakeAdvice names the sleepers if some others wear their mark, and cannot be woken, or if one
// of them wears that of a leaver.
func (h halt) wakeAdvice(asleep game.Seats) string {
	switch {
	case asleep == 0:
		return ""
	case asleep == h.game.Presence.Unreachable && asleep&h.game.Departures.Gone() == 0:
		return h.Say("app.wait.wake")
	}
	return h.AboutAll("app.wait.wake-named", asleep)
}

// offerToGiveUp returns the button that leads to giving up, or counts down to that.
func (h halt) offerToGiveUp() []screen.Button {
	switch presence := h.game.Presence; {
	case presence.CanGiveUp:
		return []screen.Button{danger(h.Say("app.give-up.do"), screen.OpenGiveUp.Action())}
	case presence.GiveUpIn.Length > 0:
		return []screen.Button{danger(h.Say("app.give-up.soon", words.Text("Time", h.countdown(presence.GiveUpIn).Figure)), screen.Action{})}
	}
	return nil
}

// othersMayGiveUp tells the room, from a device with no seat, what its players are now offered.
func (h halt) othersMayGiveUp() string {
	return only(h.table.Watching && h.game.Presence.CanGiveUp, h.Say("app.give-up.anyone"))
}

func (h halt) paused() screen.Content {
	presence := h.game.Presence
	return screen.Content{
		Ring:         h.ring(h.countdown(h.game.Clock), presence.Missing),
		Announcement: announce(h.About("app.wait.paused-by", h.game.PausedBy), h.hint(h.Say("app.wait.anyone"))),
		Aside:        h.WhyMissing(presence),
		Buttons:      only(h.seated(), []screen.Button{primary(h.Say("app.wait.resume"), screen.DoResume.Action())}),
	}
}

func (h halt) missing() screen.Content {
	presence := h.game.Presence
	silent := presence.Missing &^ presence.Left &^ presence.GaveUp
	who, advice := h.WhyMissing(presence), only(silent != 0, h.hint(h.flatBattery()))
	if len(h.game.Requests) > 0 {
		// The request needs the room, and the ring shows who is missing.
		who = h.hint(who)
		advice = ""
	}
	mayVote := h.hasVoice() && !presence.NoSay && !presence.WentOn
	return screen.Content{
		Ring:         h.ring(h.countdown(presence.Patience), presence.Missing),
		Announcement: announce(who, advice),
		Buttons: only(h.seated(), []screen.Button{
			secondary(h.Say("app.wait.keep"), screen.DoPause.Action()),
			primary(h.votes(h.Say("app.wait.go-on"), presence.GoingOn), only(mayVote, screen.DoGoOn.Action())),
		}),
	}
}

// flatBattery says how a seat can move. The button stays in the menu, since most phones are only locked.
func (h halt) flatBattery() string {
	if h.game.MayDepart { // and so devices may be shared
		return h.Say("going.lend.advice")
	}
	return h.Say("app.wait.spare")
}
