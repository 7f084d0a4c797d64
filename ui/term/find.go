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

const (
	lookEvery = time.Second // long enough for a second table to answer as well
	hintAfter = 5           // looks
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
	a := audience{reader: newConsole(c.Stdout)}
	if c.JSON {
		a = audience{script: c.Stdout}
	}
	for _, t := range tables {
		a.announce(newEvent("table", with("code", t.Code), with("id", fmt.Sprintf("%x", t.ID)), with("keeper", t.Keeper),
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

// find waits for a table nearby, and goes to it.
func (s *session) find(ctx context.Context) error {
	if err := s.do(api.Browse{On: true}); err != nil {
		return err
	}
	s.chronicle.narrate(s.Say("cli.find.looking"))
	for looks := 1; ; looks++ {
		tables, err := look(ctx, s.device, lookEvery)
		if err != nil {
			return err
		}
		if len(tables) > 0 {
			table, err := s.chooseTable(ctx, tables)
			if err != nil {
				return err
			}
			// A listing outlives its table for a while.
			if err := s.device.Do(ctx, api.Join{Table: table.ID, Joiner: s.Visitor}); !errors.Is(err, api.ErrNoAnswer) {
				return cmp.Or(err, s.do(api.Browse{On: false}))
			}
		}
		if looks == hintAfter {
			s.console.print(noTableLines(s.Catalog, s.device.Snapshot().Hindrance)...)
		}
	}
}

// chooseTable asks which of several tables to go to. With nobody to ask, it
// takes the only one with a free seat and otherwise will not guess.
func (s *session) chooseTable(ctx context.Context, tables []api.Listing) (api.Listing, error) {
	if !s.attended {
		open := slices.DeleteFunc(slices.Clone(tables), func(t api.Listing) bool {
			return t.Version != protocol.WireVersion || !s.Visitor.Watch && (t.Playing || t.Seated >= t.Capacity)
		})
		if len(open) > 0 {
			tables = open
		}
	}
	if len(tables) == 1 {
		return tables[0], nil
	}
	question, codes := []string{s.Say("cli.find.which")}, []string{}
	for i, t := range tables {
		question, codes = append(question, numbered(game.Seat(i), listingLine(s.Catalog, t))), append(codes, t.Code)
	}
	if !s.attended {
		return api.Listing{}, Misuse(s.Say("cli.find.several", words.Text("Codes", commas(codes))))
	}
	for {
		answer, err := s.ask(ctx, question...)
		if err != nil {
			return api.Listing{}, err
		}
		if n, _ := strconv.Atoi(fold(answer)); 1 <= n && n <= len(tables) {
			return tables[n-1], nil
		}
		s.console.print(s.Say("cli.order.number", words.Count(len(tables))))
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
