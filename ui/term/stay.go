package term

import (
	"cmp"
	"context"
	"errors"

	"lupus/p2p/api"
)

// A Stay says who comes to a table, and what they keep of it.
type Stay struct {
	Visitor api.Joiner // a person without a name is asked for one
	Data    string     // the device's folder; by default a person's own, and for others none
	Record  string     // where each finished game's record goes, if anywhere
	Games   int        // to stay for; at 0 a person is offered another, and anyone else stays for one
}

// Host opens a table, with the stay's visitor as its keeper or, with no seat, as a watcher.
func (c *Client) Host(ctx context.Context, stay Stay, o api.Opening) error {
	return c.attend(ctx, stay, o, func(s *session, _ context.Context) error {
		o.Joiner = s.Visitor
		return s.do(api.Host{Opening: o})
	})
}

// JoinCode goes to the table with a code.
func (c *Client) JoinCode(ctx context.Context, stay Stay, code string) error {
	return c.attend(ctx, stay, api.Opening{}, func(s *session, ctx context.Context) error {
		return s.device.Do(ctx, api.JoinCode{Code: code, Joiner: s.Visitor})
	})
}

// JoinNearby waits for a table on the network, and goes to it.
func (c *Client) JoinNearby(ctx context.Context, stay Stay) error {
	return c.attend(ctx, stay, api.Opening{}, (*session).find)
}

// An arrival brings a session's device to a table.
type arrival func(*session, context.Context) error

// attend sits at a table until it is time to go. A device that has kept a seat
// goes back to it, and does not arrive anew.
func (c *Client) attend(ctx context.Context, stay Stay, o api.Opening, arrive arrival) (err error) {
	if stay.Record != "" {
		if err := checkWritable(stay.Record); err != nil {
			return Misuse("--record " + c.aboutPath(stay.Record, err))
		}
	}

	s := &session{Client: c, Stay: stay}
	// Guests in browsers may have no other way to each other, so a host with no
	// seat can come back as a player can, if someone is there to be asked.
	_, typing := terminal(c.Stdin)
	missed := !stay.Visitor.Watch || o.NoSeat && typing && !c.JSON
	ownFolder := stay.Data == "" && !o.Practice && !stay.Visitor.Bot && missed
	if ownFolder {
		s.device, err = c.openOwnDevice()
	} else {
		s.device, err = c.openDevice(stay.Data, o.Practice)
	}
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, s.device.Close()) }()

	ctx, interrupt := c.Signals(ctx)
	defer interrupt() // before the device closes, so that a second signal kills
	defer s.connect(interrupt)()

	if ownFolder {
		if err := s.offerToResume(ctx); err != nil {
			return err
		}
	}
	if s.device.Snapshot().Table == nil {
		if err := s.askName(ctx); err != nil {
			return err
		}
		if err := arrive(s, ctx); err != nil {
			return err
		}
	}
	err = s.run(ctx)
	if errors.Is(err, context.Canceled) && (ownFolder || stay.Data != "") {
		kept := c.Say("cli.ask.seat-kept")
		if stay.Visitor.Watch {
			kept = c.Say("cli.ask.table-kept")
		}
		s.console.print(kept)
	}
	return err
}
