package screen

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// dawnTime is how much of the debate goes to the night's news.
const dawnTime = 12 * time.Second

func (p play) dawn() Scene {
	today := p.board.Today()
	told := p.Dawn(today)
	advice := only(p.hasNote(), p.Say("app.debate.note"))
	dead := today.Deaths | game.Killed(today.AfterDawn)
	if dead.Has(p.me) {
		advice = p.ghostRules()
	}
	ring := p.ring(p.countdown(p.game.Clock), dead)
	ring.News = p.newsOf(DayBroke)
	return Scene{
		Ring: ring, Call: p.wiseCall(), Buttons: p.hurry(),
		Announcement: announce(told[0], p.Aftermaths(today.AfterDawn), p.hint(told[1]), advice), // the ring shows who has the Welcome card
	}
}

// debate is a dim clock: people should be looking at each other.
func (p play) debate() Scene {
	dial := p.countdown(p.slowed(p.game.Clock))
	dial.Dim = true
	advice := p.Say("app.debate.talk")
	if p.prompt() == Haunt {
		advice = p.ghostRules()
	}
	return Scene{Ring: p.ring(dial, 0), Announcement: announce(slices.Concat([]string{""}, p.LastBlow(p.board.Today()), []string{advice})...), Buttons: p.hurry()}
}

// Until its last moments the debate's clock moves in strides. That draws the eye
// less, and spares the battery.
const (
	stride      = 5 * time.Second
	lastMoments = 15 * time.Second
)

// slowed returns a clock that is held at the start of its stride, and has the
// next frame drawn at the end of it.
func (p play) slowed(c api.Clock) api.Clock {
	left := c.Left(p.now)
	if !c.Running() || left <= lastMoments {
		return c
	}
	next := (left - 1).Truncate(stride)
	p.before(p.now.Add(left - next))
	return api.Clock{Length: c.Length, Stopped: min(next+stride, c.Length)}
}

func (p play) hurry() []Button {
	vote := func(id string, votes game.Seats, v Verb, open bool) Button {
		return secondary(p.votes(p.Say(id), votes), only(open && !votes.Has(p.me), v.action()))
	}
	return only(p.hasVoice(), []Button{
		vote("app.debate.minute", p.game.Prolonging, DoProlong, p.game.Minutes < protocol.MaxMinutes),
		vote("app.debate.end", p.game.Hurrying, DoHurry, true),
	})
}
