package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strings"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/ui/term"
	"lupus/ui/words"
)

func (p *program) host(ctx context.Context, _ []string) error {
	f := &p.flags
	if f.noSeat && (f.practice || f.bot || f.bots != 0) {
		return term.Misuse(p.Say("cli.misuse.no-seat"))
	}
	if f.oneDevice && (f.practice || f.bot || f.noSeat) {
		return term.Misuse(p.Say("cli.misuse.one-device"))
	}
	players, people := 0, 1+len(f.with)
	if f.practice {
		players = min(max(f.bots+people, game.UsualPlayers), game.MaxPlayers)
	}
	settings, err := p.settings(players, api.Normal)
	if err != nil {
		return err
	}
	if settings.GhostsSee && (f.oneDevice || f.practice && people > 1) {
		return term.Misuse("--ghosts see: " + p.Error(api.ErrGhostsAlone))
	}
	seats := cmp.Or(settings.Players, game.MaxPlayers)
	if err := p.checkRoom(seats); err != nil {
		return err
	}
	if most := seats - people; f.bots < 0 || f.bots > most {
		return term.Misuse(p.Say("cli.misuse.bots", words.Count(most)))
	}
	if f.practice {
		f.bots = settings.Players - people
	}
	opts, err := p.options(api.Joiner{Bot: f.bot, Watch: f.noSeat})
	if err != nil {
		return err
	}
	return p.Host(ctx, opts, api.Opening{Settings: settings, Bots: f.bots, Practice: f.practice, OnePhone: f.oneDevice, NoSeat: f.noSeat})
}

func (p *program) demo(ctx context.Context, _ []string) error {
	f := &p.flags
	f.practice = true
	f.bot = true
	f.name = bot.Name(0)
	f.table.Pace = cmp.Or(f.table.Pace, string(api.Instant))
	return p.host(ctx, nil)
}

func (p *program) join(ctx context.Context, code []string) error {
	return p.goToTable(ctx, api.Joiner{Bot: p.flags.bot}, code)
}

func (p *program) watch(ctx context.Context, code []string) error {
	return p.goToTable(ctx, api.Joiner{Watch: true}, code)
}

func (p *program) goToTable(ctx context.Context, joiner api.Joiner, code []string) error {
	opts, err := p.options(joiner)
	switch {
	case err != nil:
		return err
	case len(code) == 0:
		return p.JoinNearby(ctx, opts)
	}
	return p.JoinCode(ctx, opts, strings.Join(code, " "))
}

func (p *program) list(ctx context.Context, _ []string) error {
	return p.ListNearby(ctx, p.flags.wait)
}

func (p *program) sim(context.Context, []string) error {
	settings, err := p.settings(game.UsualPlayers, api.Instant)
	if err != nil {
		return err
	}
	s := term.Simulation{Seed: p.flags.seed, Sealed: p.flags.sealed}
	settings = settings.Draw(settings.Players, rand.New(rand.NewPCG(s.Seed, 0)))
	s.Rules, err = settings.Rules(settings.Players)
	if err != nil {
		return err
	}
	s.Strategy, err = p.strategy()
	if err != nil {
		return err
	}
	usual := 1000
	if s.Sealed {
		usual = 10
	}
	s.Games, err = p.games(usual)
	if err != nil {
		return err
	}
	return p.Simulate(s)
}

func (p *program) verify(_ context.Context, args []string) error {
	if len(args) != 1 {
		return term.Misuse(p.Say("cli.misuse.verify"))
	}
	return p.Verify(args[0])
}
