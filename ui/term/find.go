package term

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

// ListNearby prints the tables that answer within the given time.
func (c *Client) ListNearby(ctx context.Context, wait time.Duration) (err error) {
	d, err := c.openDevice("", false)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, d.Close()) }()
	if err := d.Do(ctx, api.Browse{On: true}); err != nil {
		return err
	}
	tables, err := look(ctx, d, wait)
	if err != nil {
		return err
	}
	if len(tables) == 0 {
		newConsole(c.Stderr).print(noTableLines(c.Catalog, d.Snapshot().Hindrance)...)
	}
	out := output{reader: newConsole(c.Stdout)}
	if c.JSON {
		out = output{script: c.Stdout}
	}
	for _, t := range tables {
		out.announce(newEvent("table", with("code", t.Code), with("id", fmt.Sprintf("%x", t.ID)), with("keeper", t.Keeper),
			with("seated", t.Seated), with("capacity", t.Capacity), with("playing", t.Playing), with("version", t.Version)),
			listingLine(c.Catalog, t))
	}
	return nil
}

// look returns the tables that a browsing device knows of after a while.
func look(ctx context.Context, d api.Device, while time.Duration) ([]api.Listing, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(while):
	}
	snap := d.Snapshot()
	if !snap.Online {
		return nil, api.ErrNoNetwork
	}
	return snap.Nearby, nil
}

// findNearby waits for a table nearby, and goes to it.
func (a *arrival) findNearby(ctx context.Context) error {
	if err := do(a.device, api.Browse{On: true}); err != nil {
		return err
	}
	a.streams.output.narrate(a.Say("cli.find.looking"))
	for looks := 1; ; looks++ {
		tables, err := look(ctx, a.device, lookEvery)
		if err != nil {
			return err
		}
		if len(tables) > 0 {
			table, err := a.chooseTable(ctx, tables)
			if err != nil {
				return err
			}
			err = a.device.Do(ctx, api.Join{Table: table.ID, Joiner: a.joiner})
			gone := errors.Is(err, api.ErrNoAnswer) // a listing outlives its table for a while
			if !gone {
				stopErr := do(a.device, api.Browse{On: false})
				return cmp.Or(err, stopErr)
			}
		}
		if looks == hintAfterLooks {
			a.streams.console.print(noTableLines(a.Catalog, a.device.Snapshot().Hindrance)...)
		}
	}
}

// admits reports whether a table has a place for the joiner now.
func (a *arrival) admits(t api.Listing) bool {
	hasSeat := !t.Playing && t.Seated < t.Capacity
	return t.Version == protocol.WireVersion && (hasSeat || a.joiner.Watch)
}

// chooseTable asks which of several tables to go to. With nobody to ask, it
// takes the only one with a free seat and otherwise will not guess.
func (a *arrival) chooseTable(ctx context.Context, tables []api.Listing) (api.Listing, error) {
	if !a.streams.attended {
		open := slices.DeleteFunc(slices.Clone(tables), func(t api.Listing) bool { return !a.admits(t) })
		if len(open) > 0 {
			tables = open
		}
	}
	if len(tables) == 1 {
		return tables[0], nil
	}
	question := []string{a.Say("cli.find.which")}
	var codes []string
	for i, t := range tables {
		question = append(question, numbered(game.Seat(i), listingLine(a.Catalog, t)))
		codes = append(codes, t.Code)
	}
	if !a.streams.attended {
		return api.Listing{}, Misuse(a.Say("cli.find.several", words.Text("Codes", commas(codes))))
	}
	for {
		answer, err := a.ask(ctx, question...)
		if err != nil {
			return api.Listing{}, err
		}
		if n, _ := strconv.Atoi(fold(answer)); 1 <= n && n <= len(tables) {
			return tables[n-1], nil
		}
		a.streams.console.print(a.Say("cli.shell.number", words.Count(len(tables))))
	}
}

func listingLine(c *words.Catalog, t api.Listing) string {
	title, state := c.Listing(t)
	return fmt.Sprintf("%s  %s: %s", cmp.Or(words.Plain(t.Code), "?"), title, state)
}

// noTableLines gives the cause if it is known, and otherwise the likely ones.
func noTableLines(c *words.Catalog, cause error) []string {
	if cause != nil {
		return []string{c.Error(cause)}
	}
	lines := []string{c.Say("cli.find.none")}
	for _, cause := range c.NoTableCauses(runtime.GOOS) {
		lines = append(lines, "  - "+cause)
	}
	return append(lines, c.Say("cli.find.use-code"))
}
