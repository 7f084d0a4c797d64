package view

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/screen"
)

func (d day) dawn() screen.Content {
	today := d.board.Today()
	told := d.Dawn(today)
	advice := only(d.hasNote(), d.Say("app.debate.note"))
	if !d.personal() { // each has had a turn to read theirs
		advice = d.Say("app.debate.talk")
	}
	dead := today.Deaths | game.Killed(today.AfterDawn)
	if dead&d.readers() != 0 {
		advice = d.ghostRules()
	}
	ring := d.ring(d.countdown(d.game.Clock), dead)
	return screen.Content{
		Ring: ring, Buttons: d.hurry(),
		Announcement: announce(told[0], d.Aftermaths(today.AfterDawn), d.hint(told[1]), advice), // the ring shows who has the Welcome card
	}
}

// debate is a dim clock: people should be looking at each other.
func (d day) debate() screen.Content {
	dial := d.countdown(d.slowed(d.game.Clock))
	dial.Dim = true
	advice := d.Say("app.debate.talk")
	if d.prompt() == screen.Haunt {
		advice = d.ghostRules()
	}
	return screen.Content{
		Ring:         d.ring(dial, 0),
		Announcement: announce(slices.Concat([]string{""}, d.LastBlow(d.board.Today()), []string{advice})...),
		Buttons:      d.hurry(),
	}
}

// slowed returns a clock that is held at the start of its [Stride]. The screen lasts until the end of that.
func (d day) slowed(c api.Clock) api.Clock {
	left := c.Left(d.now)
	if !c.Running() || left <= lastMoments {
		return c
	}
	next := (left - 1).Truncate(Stride)
	d.expireBy(d.now.Add(left - next))
	return api.Clock{Length: c.Length, Stopped: min(next+Stride, c.Length)}
}

func (d day) hurry() []screen.Button {
	vote := func(id string, votes game.Seats, v screen.Verb, open bool) screen.Button {
		return secondary(d.votes(d.Say(id), votes), only(open && !d.isAmong(votes), v.Action()))
	}
	return only(d.hasVoice(), []screen.Button{
		vote("app.debate.minute", d.game.Prolonging, screen.DoProlong, d.game.Minutes < protocol.MaxMinutes),
		vote("app.debate.end", d.game.Hurrying, screen.DoHurry, true),
	})
}
