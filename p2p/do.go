package p2p

import (
	"context"

	"lupus/p2p/api"
)

var _ api.Device = (*Device)(nil)

// Do carries out a command. Its effect on this device is in the snapshot by the time it returns.
func (d *Device) Do(ctx context.Context, c api.Command) error {
	switch c := c.(type) {
	case api.Browse:
		return d.Browse(c.On)
	case api.Wake:
		d.Wake()
		return nil
	case api.Host:
		return d.Host(c.Opening)
	case api.Join:
		return d.Join(ctx, c.Table, c.Joiner)
	case api.JoinCode:
		return d.JoinCode(ctx, c.Code, c.Joiner)
	case api.Leave:
		return d.Leave()
	case api.DeletePast:
		return d.DeletePast(c.IDs...)
	case api.SetSound:
		return d.SetSound(c.Sound)
	case api.Rename:
		return d.Rename(c.Name)
	case api.Accept:
		return d.Accept(c.Offer)
	case api.Arrange:
		return d.Arrange(c.From, c.To)
	case api.Configure:
		return d.Configure(c.Settings)
	case api.AddBot:
		return d.AddBot()
	case api.Remove:
		return d.Remove(c.Member)
	case api.Readmit:
		return d.Readmit()
	case api.Rehearse:
		return d.Rehearse()
	case api.PlayAgain:
		return d.PlayAgain()
	case api.ToLobby:
		return d.ToLobby()
	case api.Ready:
		return d.Ready(c.Step)
	case api.Choose:
		return d.Choose(c.Step, c.Target)
	case api.Mark:
		return d.Mark(c.Step, c.Target)
	case api.Done:
		return d.Done(c.Step)
	case api.Pause:
		return d.Pause()
	case api.Resume:
		return d.Resume()
	case api.Hurry:
		return d.Hurry()
	case api.Prolong:
		return d.Prolong()
	case api.Abandon:
		return d.Abandon()
	case api.GoOn:
		return d.GoOn()
	case api.GiveUp:
		return d.GiveUp()
	case api.Skip:
		return d.Skip()
	case api.AskForSeat:
		return d.AskForSeat(c.Seat)
	case api.Approve:
		return d.Approve(c.Request)
	}
	return api.ErrNotNow
}
