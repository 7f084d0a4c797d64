package screen

import (
	"time"

	"lupus/p2p/api"
)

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

// command returns the command that an action stands for, or nil.
func (a Action) command() api.Command {
	switch a.Verb {
	case DoLeave:
		return api.Leave{}
	case DoPlayAgain:
		return api.PlayAgain{}
	case DoAddBot:
		return api.AddBot{}
	case DoPause:
		return api.Pause{}
	case DoResume:
		return api.Resume{}
	case DoHurry:
		return api.Hurry{}
	case DoProlong:
		return api.Prolong{}
	case DoToLobby:
		return api.ToLobby{}
	case DoSkip:
		return api.Skip{}
	case DoAbandon:
		return api.Abandon{}
	case DoGiveUp:
		return api.GiveUp{}
	case DoReadmit:
		return api.Readmit{}
	case DoGoOn:
		return api.GoOn{}
	case DoAccept:
		return api.Accept{Offer: a.ID}
	case DoArrange:
		return api.Arrange{From: int(a.Seat), To: int(a.To)}
	case DoRemove:
		return api.Remove{Member: int(a.Seat)}
	case DoCallRehearsal:
		return api.Rehearse{}
	case DoReady:
		return api.Ready{Step: a.Step}
	case DoChoose:
		return api.Choose{Step: a.Step, Target: a.Seat}
	case DoDone:
		return api.Done{Step: a.Step}
	case DoRename:
		return api.Rename{Name: a.Text}
	case DoAskForSeat:
		return api.AskForSeat{Seat: a.Seat}
	case DoApprove:
		return api.Approve{Request: a.ID}
	case DoConfigure:
		if a.Settings != nil {
			return api.Configure{Settings: *a.Settings}
		}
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
	m.ask(a.command(), func(err error) {
		m.complain(err)
		if err == nil && a.Verb == DoChoose {
			m.picked = pickedNow(a.Step)
		}
	})
}
