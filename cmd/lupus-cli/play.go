package main

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p"
	"lupus/ui/words"
)

// An arrival brings a session's device to a table.
type arrival func(context.Context, *session) error

func (c *client) host(ctx context.Context, _ []string) error {
	f := &c.flags
	players := 0
	if f.practice {
		players = min(max(f.bots+1, game.MinPlayers), game.MaxPlayers)
	}
	settings, err := c.settings(players, p2p.Normal)
	if err != nil {
		return err
	}
	if most := cmp.Or(settings.Players, game.MaxPlayers) - 1; f.bots < 0 || f.bots > most {
		return misuse(c.Say("cli.misuse.bots", words.Count(most)))
	}
	if f.practice {
		f.bots = settings.Players - 1
	}
	return c.attend(ctx, p2p.Visitor{Bot: f.bot}, func(_ context.Context, s *session) error {
		return s.device.Host(p2p.Opening{Visitor: s.visitor, Settings: settings, Bots: f.bots, Practice: f.practice})
	})
}

func (c *client) demo(ctx context.Context, _ []string) error {
	f := &c.flags
	f.practice, f.bot, f.name = true, true, bot.Name(0)
	f.pace = cmp.Or(f.pace, string(p2p.Instant))
	return c.host(ctx, nil)
}

func (c *client) join(ctx context.Context, code []string) error {
	return c.attend(ctx, p2p.Visitor{Bot: c.flags.bot}, visit(code))
}

func (c *client) watch(ctx context.Context, code []string) error {
	return c.attend(ctx, p2p.Visitor{Watch: true}, visit(code))
}

func visit(code []string) arrival {
	return func(ctx context.Context, s *session) error {
		if len(code) == 0 {
			return s.find(ctx)
		}
		return s.device.JoinCode(ctx, strings.Join(code, " "), s.visitor)
	}
}

// attend checks the flags that all players share, and sits at a table until it
// is time to go.
func (c *client) attend(ctx context.Context, visitor p2p.Visitor, arrive arrival) (err error) {
	f := &c.flags
	s := &session{client: c, visitor: visitor}
	if s.visitor.Strategy, err = c.strategy(); err != nil {
		return err
	}
	if s.gamesLeft, err = c.games(1); err != nil {
		return err
	}
	if f.name != "" || f.given("name") {
		if s.visitor.Name, err = game.CleanName(f.name); err != nil {
			return misuse("--name: " + c.Error(err))
		}
	} else if visitor.Bot {
		s.visitor.Name = bot.Name(rand.IntN(game.MaxPlayers))
	}
	if f.record != "" {
		if err := checkWritable(f.record); err != nil {
			return misuse("--record " + c.aboutPath(f.record, err))
		}
	}

	ownFolder := f.data == "" && !f.practice && !visitor.Bot && !visitor.Watch
	if ownFolder {
		s.device, err = c.openOwnDevice()
	} else {
		s.device, err = c.openDevice(f.data, f.practice)
	}
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, s.device.Close()) }()

	ctx, interrupt := c.signals(ctx)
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
		if err := arrive(ctx, s); err != nil {
			return err
		}
	}
	err = s.run(ctx)
	if errors.Is(err, context.Canceled) && (ownFolder || f.data != "") {
		s.console.print(c.Say("cli.ask.seat-kept"))
	}
	return err
}
