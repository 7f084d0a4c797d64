package p2p

import (
	"context"
	"errors"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// A command goes down this file until something takes it: the device, its node, the lobby, the match.

// errNoHandler is the answer to a command that this file has left out.
var errNoHandler = errors.New("the device does not know that command")

// Do carries out a command. Its effect on this device is in the snapshot by the time it returns.
// Ending ctx stops the wait for a table to answer.
func (d *Device) Do(ctx context.Context, c api.Command) error {
	switch c := c.(type) {
	case api.Browse:
		if c.On {
			if _, err := d.network.open(); err != nil {
				return err
			}
		}
	case api.Wake:
		d.toNode.post(func(n *node) { n.roster.Woke() })
		d.network.with(transport.Refresh)
		return nil
	case api.Host:
		return d.host(c.Opening)
	case api.Join:
		return d.join(ctx, c.Table, c.Joiner)
	case api.JoinCode:
		return d.joinCode(ctx, c.Code, c.Joiner)
	case api.DeletePast:
		return d.onNode(func(*node) error { return d.archiver.delete(c.IDs) })
	}
	return d.onNode(func(n *node) error { return n.do(c) })
}

// do carries out any command that needs no socket and no archive.
func (n *node) do(c api.Command) error {
	switch c := c.(type) {
	case api.Browse:
		n.browsing = c.On
	case api.Leave:
		n.leave(nil)
	case api.SetSound:
		n.voices = c.Voices
		n.setSound(c.Sound)
	default:
		if n.lobbyState() == nil {
			return api.ErrNotNow
		}
		return n.session.do(n.now(), c)
	}
	return nil
}

func (n *node) setSound(s api.Sound) {
	switch {
	case s == api.Mute:
		n.roster.Mute()
	case s == api.TakeOver && n.lobbyState() != nil:
		n.roster.TakeOver()
	default:
		n.roster.Volunteer()
	}
}

// qualifyForSound brings the device's bid up to date with its voices and the table's.
func (n *node) qualifyForSound() {
	if state := n.lobbyState(); state != nil {
		n.roster.Qualify(n.voices.Lacks(state.Settings.Voice), state.Opener == n.key)
	}
}

func (s *session) do(now time.Time, c api.Command) error {
	switch c := c.(type) {
	case api.Accept:
		return s.lobby.Consent.Accept(c.Offer)
	case api.Withdraw:
		return s.lobby.Consent.Withdraw()
	case api.PlayAgain:
		return s.lobby.Consent.PlayAgain()
	case api.ToLobby:
		return s.lobby.Consent.ToLobby()
	case api.Rename:
		return s.rename(c.Name)
	case api.Arrange:
		return s.lobby.Arrange(c.From, c.To)
	case api.Configure:
		return s.configure(c.Settings)
	case api.AddPlayer:
		return s.addPlayer(c.Name)
	case api.HandOver:
		return s.lobby.HandOver(c.Member)
	case api.AddBot:
		return s.lobby.AddBot()
	case api.Remove:
		return s.remove(c.Member)
	case api.Readmit:
		return s.lobby.Readmit()
	case api.Rehearse:
		return s.lobby.Rehearse(now)
	}
	if s.match == nil {
		return api.ErrNotNow
	}
	return doInGame(match.Controls{Match: s.match}, c)
}

func (s *session) rename(typed string) error {
	name, err := game.CleanName(typed)
	if err != nil {
		return err
	}
	if err := s.lobby.Consent.Rename(name); err != nil {
		return err
	}
	s.joiner.Name = name
	return nil
}

func (s *session) configure(chosen api.Settings) error {
	if s.onePhone && chosen.GhostsSee {
		return api.ErrGhostsAlone
	}
	return s.lobby.Configure(chosen)
}

func (s *session) addPlayer(typed string) error {
	name, err := game.CleanName(typed)
	if err != nil {
		return err
	}
	return s.lobby.Consent.AddSharer(name)
}

// remove may take the device's own person off it, and a sharer then takes their place.
func (s *session) remove(member int) error {
	err := s.lobby.Remove(member)
	s.joiner.Name = s.lobby.Consent.Name()
	return err
}

func doInGame(m match.Controls, c api.Command) error {
	switch c := c.(type) {
	case api.Ready:
		return m.BeReady(c.Step)
	case api.Done:
		return m.Move(c.Step, protocol.Defend)
	case api.Choose:
		return m.Choose(c.Step, c.Target)
	case api.Mark:
		return m.Mark(c.Step, c.Target)
	case api.Pause:
		return m.Call(protocol.Pause)
	case api.Resume:
		return m.Call(protocol.Resume)
	case api.Hurry:
		return m.Call(protocol.Hurry)
	case api.Prolong:
		return m.Call(protocol.Prolong)
	case api.Abandon:
		return m.Call(protocol.Abandon)
	case api.GoOn:
		return m.GoOn()
	case api.GiveUp:
		return m.GiveUp()
	case api.Skip:
		return m.Skip()
	case api.AskForSeat:
		return m.AskForSeat(c.Seat, c.Code)
	case api.Approve:
		return m.Approve(c.Request)
	case api.Depart:
		return m.Depart(c.Seat)
	case api.OfferSeat:
		return m.OfferSeat(c.Seat, c.On)
	case api.LetGo:
		return m.LetGo(c.Seat)
	}
	return doWhenShared(m, c)
}

func doWhenShared(m match.Controls, c api.Command) error {
	switch c := c.(type) {
	case api.TakeTurn:
		return m.TakeTurn(c.Step, c.Seat)
	case api.SkipTurn:
		return m.SkipTurn(c.Step, c.Seat)
	case api.PutDown:
		m.PutDown()
		return nil
	case api.SetCode:
		return m.SetCode(c.Seat, c.Code)
	case api.Unlock:
		return m.Unlock(c.Seat, c.Code)
	}
	return errNoHandler
}
