package screen

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// A Commander is the part of a [*p2p.Device] that takes commands at a table.
type Commander interface {
	Leave() error
	PlayAgain() error

	Accept(offer protocol.Hash) error
	Configure(api.Settings) error
	Arrange(from, to int) error
	AddBot() error
	Remove(member int) error
	Rehearse() error

	Ready(step int) error
	Choose(step int, target game.Seat) error
	Done(step int) error

	Pause() error
	Resume() error
	Hurry() error
	Abandon() error
	GoOn() error
	AskForSeat(game.Seat) error
	Approve(id protocol.Hash) error
}

// Extras are the commands that a [Commander] may lack, since the first release's had none of them.
type Extras interface {
	ToLobby() error
	Rename(name string) error
	Prolong() error
	Skip() error
	Readmit() error
	Mark(step int, target game.Seat) error
	GiveUp() error
}

func extra(command func(Extras) error) func(Commander) error {
	return func(c Commander) error {
		if e, ok := c.(Extras); ok {
			return command(e)
		}
		return api.ErrNotNow
	}
}

// The verbs that are commands at a table, with the fields of [Action] that each
// reads. A front end in which they are typed may make their actions itself.
const (
	DoLeave         Verb = "leave"
	DoPlayAgain     Verb = "play-again"
	DoToLobby       Verb = "to-lobby"
	DoRename        Verb = "rename" // Text
	DoSkip          Verb = "skip"
	DoAccept        Verb = "accept"    // ID
	DoConfigure     Verb = "configure" // Settings
	DoArrange       Verb = "arrange"   // Seat, To
	DoAddBot        Verb = "add-bot"
	DoRemove        Verb = "remove" // Seat
	DoReadmit       Verb = "readmit"
	DoCallRehearsal Verb = "call-rehearsal"
	DoReady         Verb = "ready"  // Step
	DoChoose        Verb = "choose" // Step, Seat
	DoDone          Verb = "done"   // Step
	DoPause         Verb = "pause"
	DoResume        Verb = "resume"
	DoHurry         Verb = "hurry"
	DoProlong       Verb = "prolong"
	DoAbandon       Verb = "abandon"
	DoGiveUp        Verb = "give-up"
	DoGoOn          Verb = "go-on"
	DoAskForSeat    Verb = "ask-for-seat" // Seat
	DoApprove       Verb = "approve"      // ID
)

// Give gives a device the command that an action stands for, and waits for the
// answer. It refuses any other action with [p2p.ErrNotNow].
func (a Action) Give(to Commander) error {
	if command := a.command(); command != nil {
		return command(to)
	}
	return api.ErrNotNow
}

func (a Action) command() func(Commander) error {
	switch a.Verb {
	case DoLeave:
		return Commander.Leave
	case DoPlayAgain:
		return Commander.PlayAgain
	case DoAccept:
		return func(c Commander) error { return c.Accept(a.ID) }
	case DoConfigure:
		return only(a.Settings != nil, func(c Commander) error { return c.Configure(*a.Settings) })
	case DoArrange:
		return func(c Commander) error { return c.Arrange(int(a.Seat), int(a.To)) }
	case DoAddBot:
		return Commander.AddBot
	case DoRemove:
		return func(c Commander) error { return c.Remove(int(a.Seat)) }
	case DoCallRehearsal:
		return Commander.Rehearse
	case DoReady:
		return func(c Commander) error { return c.Ready(a.Step) }
	case DoChoose:
		return func(c Commander) error { return c.Choose(a.Step, a.Seat) }
	case DoDone:
		return func(c Commander) error { return c.Done(a.Step) }
	case DoPause:
		return Commander.Pause
	case DoResume:
		return Commander.Resume
	case DoHurry:
		return Commander.Hurry
	case DoProlong:
		return extra(Extras.Prolong)
	case DoToLobby:
		return extra(Extras.ToLobby)
	case DoRename:
		return extra(func(e Extras) error { return e.Rename(a.Text) })
	case DoSkip:
		return extra(Extras.Skip)
	case DoAbandon:
		return Commander.Abandon
	case DoGiveUp:
		return extra(Extras.GiveUp)
	case DoReadmit:
		return extra(Extras.Readmit)
	case DoGoOn:
		return Commander.GoOn
	case DoAskForSeat:
		return func(c Commander) error { return c.AskForSeat(a.Seat) }
	case DoApprove:
		return func(c Commander) error { return c.Approve(a.ID) }
	}
	return nil
}

// doubleTap is how long Ready ignores taps after an ending: it appears where Play again was.
const doubleTap = 600 * time.Millisecond

// give sends a command, and puts away what led up to it.
func (m *Model) give(a Action) {
	if m.stale(a) {
		return
	}
	m.moving = ""
	if a.Verb != DoConfigure { // the deck editor stays for the next change
		m.dismiss()
	} else if t := m.snapshot.Table; t != nil && !t.Practice {
		m.rememberTable(*a.Settings)
	}
	switch l := lobbyOf(m.snapshot); {
	case a.Verb == DoAccept && time.Since(m.leftEnding) < doubleTap:
		return
	case a.Verb == DoArrange && (a.Seat == a.To || l == nil || l.Me < 0):
		return
	case a.Verb == DoArrange:
		a.To = landing(l, a.Seat, a.To)
	}
	m.call(func(d Device) error { return a.Give(d) }, func(err error) {
		m.complain(err)
		if err == nil && a.Verb == DoChoose {
			m.picked = pickedNow(a.Step)
		}
	})
}
