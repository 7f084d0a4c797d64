package main

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/spf13/pflag"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/term"
)

// flags holds every command's flags as typed.
type flags struct {
	given func(name string) bool

	name, deck, pace, strategy, data, record, adapter string
	bot, gentle, noWiseOldMan, practice, sealed       bool
	wolves, day, site                                 string
	timers                                            [len(protocol.Timers{})]string
	noGentle, reveal, noSeat                          bool
	players, bots, games                              int
	seed                                              uint64
	wait                                              time.Duration
}

// define returns all the flags, for a command to take its own from.
func (f *flags) define() *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.StringVar(&f.name, "name", "", "")
	set.StringVar(&f.deck, "deck", "suggested", "")
	set.StringVar(&f.pace, "pace", "", "")
	set.StringVar(&f.strategy, "strategy", string(bot.Smart), "")
	set.StringVar(&f.data, "data", "", "")
	set.StringVar(&f.record, "record", "", "")
	set.StringVar(&f.adapter, "adapter", "", "")
	set.StringVar(&f.site, "site", p2p.BuiltSite, "")
	set.StringVar(&f.wolves, "wolves", "", "")
	set.StringVar(&f.day, "day", "full", "")
	for t := range f.timers {
		set.StringVar(&f.timers[t], protocol.Timer(t).String(), "", "")
	}
	set.BoolVar(&f.reveal, "reveal", false, "")
	set.BoolVar(&f.noGentle, "no-gentle", false, "")
	set.BoolVar(&f.bot, "bot", false, "")
	set.BoolVar(&f.gentle, "gentle", false, "")
	set.BoolVar(&f.noWiseOldMan, "no-wise-old-man", false, "")
	set.BoolVar(&f.noSeat, "no-seat", false, "")
	set.BoolVar(&f.practice, "practice", false, "")
	set.BoolVar(&f.sealed, "sealed", false, "")
	set.IntVar(&f.players, "players", 0, "")
	set.IntVar(&f.bots, "bots", 0, "")
	set.IntVar(&f.games, "games", 0, "")
	set.Uint64Var(&f.seed, "seed", 1, "")
	set.DurationVar(&f.wait, "wait", 3*time.Second, "")
	return set
}

// settings checks the flags that describe a table. Without --players it seats
// the given number, and without --pace it keeps the given pace.
func (p *program) settings(players int, pace api.Pace) (s api.Settings, err error) {
	f := &p.flags
	if f.given("players") {
		players = f.players
		if players < game.MinPlayers || players > game.MaxPlayers {
			return s, term.Misuse("--players: " + p.Error(game.ErrPlayers))
		}
	}
	s = api.Settings{Players: players, Gentle: f.gentle, NoGentle: f.noGentle, NoWiseOldMan: f.noWiseOldMan, Reveal: f.reveal}
	s.Pace, err = term.OneOf(p.Catalog, "--pace", cmp.Or(f.pace, string(pace)), api.Paces())
	if err != nil {
		return s, err
	}
	if err := cmp.Or(term.SetDeck(p.Catalog, &s, f.deck), p.houseRules(&s)); err != nil {
		return s, err
	}
	_, err = s.Rules(cmp.Or(players, game.MaxPlayers))
	if _, wolves := errors.AsType[*game.WolvesError](err); wolves {
		return s, term.Misuse("--wolves: " + p.Error(err))
	} else if err != nil {
		return s, term.Misuse("--deck: " + p.Error(err))
	}
	return s, nil
}

func (p *program) houseRules(s *api.Settings) (err error) {
	f := &p.flags
	if f.gentle && f.noGentle {
		return term.Misuse(p.Say("cli.misuse.gentle"))
	}
	for t, typed := range f.timers {
		if t := protocol.Timer(t); f.given(t.String()) {
			s.Timers[t], err = term.ReadTimer(p.Catalog, t, typed)
			if err != nil {
				return err
			}
		}
	}
	if f.given("wolves") {
		err = term.SetWolves(p.Catalog, s, f.wolves)
	}
	return cmp.Or(err, term.SetDay(p.Catalog, s, "--day", f.day))
}

func (p *program) strategy() (bot.Strategy, error) {
	return term.OneOf(p.Catalog, "--strategy", p.flags.strategy, bot.Strategies())
}

// games returns --games, or the given number without it.
func (p *program) games(usual int) (int, error) {
	switch {
	case !p.flags.given("games"):
		return usual, nil
	case p.flags.games < 1:
		return 0, term.Misuse(p.Say("cli.misuse.games"))
	}
	return p.flags.games, nil
}

// stay checks the flags that all who come to a table share.
func (p *program) stay(visitor api.Joiner) (s term.Stay, err error) {
	f := &p.flags
	s = term.Stay{Visitor: visitor, Data: f.data, Record: f.record}
	s.Visitor.Strategy, err = p.strategy()
	if err != nil {
		return s, err
	}
	s.Games, err = p.games(0)
	if err != nil {
		return s, err
	}
	p.Site, err = p2p.ParseSite(f.site)
	if err != nil {
		return s, term.Misuse("--site: " + p.Error(err))
	}
	if f.name != "" || f.given("name") {
		s.Visitor.Name, err = game.CleanName(f.name)
		if err != nil {
			return s, term.Misuse("--name: " + p.Error(err))
		}
	} else if visitor.Bot {
		s.Visitor.Name = bot.Name(rand.IntN(game.MaxPlayers))
	}
	return s, nil
}
