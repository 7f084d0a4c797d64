package presence

import (
	"slices"
	"testing"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

const nothing = frame.Types

// expectSent lets time pass, and checks whether device 2 is sent a status, a keepalive or nothing.
func (f *fixture) expectSent(when string, after time.Duration, mine status.Status, game Game, want frame.Type) {
	f.t.Helper()
	f.now = f.now.Add(after)
	f.SendStatus(f.now, mine, game)
	got := []frame.Type{nothing}
	for _, o := range f.Effects().Outgoing {
		if t, _ := frame.TypeOf(o.Frame); o.To == key(2) {
			got = append(got, t)
		}
	}
	if !slices.Equal(slices.Compact([]frame.Type{nothing, want}), got) {
		f.t.Fatalf("%s: it sends frames of the types %v, want %d", when, got[1:], want)
	}
}

func TestAStatusGoesWhenItChangesAndAKeepaliveBetween(t *testing.T) {
	f, mine := gathered(t, 1, 2), status.Status{Table: ourTable}
	f.expectSent("at first", 0, mine, nil, frame.Status)
	f.expectSent("soon after", status.Every-1, mine, nil, nothing)
	f.expectSent("in time", 1, mine, nil, frame.Keepalive)
	mine.Lobby.Edit++
	f.expectSent("a change at once", statusGap-1, mine, nil, nothing)
	f.expectSent("a moment later", 1, mine, nil, frame.Status)
	f.HearStatusRequest(key(2))
	f.expectSent("asked at once", 0, mine, nil, nothing)
	f.expectSent("asked", statusGap, mine, nil, frame.Status)

	f.say(2, status.Status{Table: ourTable, Lag: status.LagOf(time.Second)})
	mine.Lobby.Edit++
	f.expectSent("to a slow device", time.Second, mine, nil, nothing)
	f.expectSent("after its lag", statusGap, mine, nil, frame.Status)

	f.expectSent("on leaving", 0, status.Status{}, nil, frame.Status)
	f.expectSent("having left", time.Minute, status.Status{}, nil, nothing)
}

func TestAStrangerIsToldOnlyThatThisIsNotItsTable(t *testing.T) {
	f, mine := seated(t, 1), status.Status{Table: ourTable}
	f.speak(2)
	f.HearStatusRequest(key(2))
	f.expectSent("before it is admitted", 0, mine, nil, nothing)
	f.say(2, status.Status{Table: [16]byte{2}})
	f.SendStatus(f.now, mine, nil)
	if told := f.sentTo(2, frame.Status); len(told) != 1 || !slices.Equal(told[0], frame.New(frame.Status, status.Status{})) {
		t.Errorf("at another table, it is told %x", told)
	}
	f.expectSent("again", time.Minute, mine, nil, nothing)
}

// An owedHead is a game in which every peer needs the present head, or none does.
type owedHead bool

func (owedHead) CountdownFor(protocol.Key) *status.Countdown { return nil }
func (o owedHead) OwesHead(protocol.Key, status.Head) bool   { return bool(o) }

func TestAHeadThatHasMovedGoesByKeepalive(t *testing.T) {
	f, mine := gathered(t, 1, 2), status.Status{Table: ourTable, Game: &status.Standing{}}
	f.expectSent("at first", 0, mine, owedHead(true), frame.Status)
	f.expectSent("unmoved", time.Second, mine, owedHead(true), nothing)
	mine.Game.Head.Length++
	f.expectSent("to one that can wait", 0, mine, owedHead(false), nothing)
	f.expectSent("to one that cannot", 0, mine, owedHead(true), frame.Keepalive)
	mine.Game.Head.Length++
	f.expectSent("with the next keepalive", status.Every, mine, owedHead(false), frame.Keepalive)
}

func TestAKeepaliveStandsOnlyForTheStatusThatItNames(t *testing.T) {
	f := gathered(t, 1, 2)
	f.say(2, status.Status{Table: ourTable, Stamp: status.Stamp{1}, Game: &status.Standing{Voter: true}})
	f.after(time.Minute) // it is remembered through a silence
	s, known := f.HearKeepalive(f.now, key(2), status.Keepalive{Stamp: status.Stamp{1}, Head: &status.Head{Length: 7}})
	if !known || !s.Game.Voter || s.Game.Head.Length != 7 {
		t.Errorf("it stands for %+v", s)
	}
	for range 3 {
		_, known = f.HearKeepalive(f.now, key(2), status.Keepalive{Stamp: status.Stamp{2}})
	}
	if asked := len(f.sentTo(2, frame.StatusRequest)); known || asked != 1 {
		t.Errorf("another is known: %v, and asked for %d times", known, asked)
	}
}
