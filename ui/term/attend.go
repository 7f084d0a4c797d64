package term

import (
	"cmp"
	"context"
	"errors"

	"lupus/p2p/api"
	"lupus/protocol"
)

// Options say who comes to a table, and what they keep of it.
type Options struct {
	Joiner api.Joiner // a person without a name is asked for one
	Data   string     // the device's folder; by default a person's own, and for others none
	Record string     // where each finished game's record goes, if anywhere
	Games  int        // to stay for; at 0 a person is offered another, and anyone else stays for one

	Voice protocol.Voice // the languages to speak in; if empty, the terminal is silent
}

// Host opens a table, with the joiner as its keeper or, with no seat, as a watcher.
func (c *Client) Host(ctx context.Context, opts Options, opening api.Opening) error {
	opening.Settings.Voice = cmp.Or(opening.Settings.Voice, opts.Voice)
	return c.attend(ctx, opts, opening, func(a *arrival, _ context.Context) error {
		opening.Joiner = a.joiner
		return do(a.device, api.Host{Opening: opening})
	})
}

// JoinCode goes to the table with a code.
func (c *Client) JoinCode(ctx context.Context, opts Options, code string) error {
	return c.attend(ctx, opts, api.Opening{}, func(a *arrival, ctx context.Context) error {
		return a.device.Do(ctx, api.JoinCode{Code: code, Joiner: a.joiner})
	})
}

// JoinNearby waits for a table on the network, and goes to it.
func (c *Client) JoinNearby(ctx context.Context, opts Options) error {
	return c.attend(ctx, opts, api.Opening{}, (*arrival).findNearby)
}

// attend opens a device, brings it to a table by a route, and runs a session there
// until it is time to go. The opening is zero unless the device is to host.
func (c *Client) attend(ctx context.Context, opts Options, opening api.Opening, by route) (err error) {
	if opts.Record != "" {
		if err := checkWritable(opts.Record); err != nil {
			return Misuse("--record " + aboutPath(c.Catalog, opts.Record, err))
		}
	}

	var device api.Device
	ownFolder := c.needsOwnFolder(opts, opening)
	if ownFolder {
		device, err = c.openOwnDevice(opening.OnePhone)
	} else {
		device, err = c.openDevice(opts.Data, opening.Practice || opening.OnePhone)
	}
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, device.Close()) }()

	ctx, interrupt := c.Signals(ctx)
	defer interrupt() // before the device closes, so that a second signal kills
	streams, disconnect := c.connect(opts.Joiner, interrupt)
	defer disconnect()

	announcer := c.newAnnouncer(device, streams, opts.Voice)
	defer announcer.close()

	a := &arrival{Catalog: c.Catalog, device: device, streams: streams, joiner: opts.Joiner}
	if ownFolder {
		if err := a.offerToResume(ctx); err != nil {
			return err
		}
	}
	if err := a.arrive(ctx, by); err != nil {
		return err
	}
	opts.Joiner = a.joiner

	s := newSession(c.Catalog, device, streams, opts)
	s.announcer = announcer
	err = s.run(ctx)
	canResume := ownFolder || opts.Data != ""
	if canResume && errors.Is(err, context.Canceled) {
		kept := c.Say("cli.ask.seat-kept")
		if opts.Joiner.Watch {
			kept = c.Say("cli.ask.table-kept")
		}
		streams.console.print(kept)
	}
	return err
}

// needsOwnFolder reports whether a device that was given no folder should keep its
// state in one of the user's, so that it can come back to its table.
func (c *Client) needsOwnFolder(opts Options, opening api.Opening) bool {
	if opts.Data != "" || opening.Practice || opts.Joiner.Bot {
		return false
	}
	// Guests in browsers may have no other way to each other, so a host with no
	// seat can come back as a player can, if someone is there to be asked.
	personHosts := opening.NoSeat && isTerminal(c.Stdin) && !c.JSON
	return !opts.Joiner.Watch || personHosts
}
