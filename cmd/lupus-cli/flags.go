package main

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/spf13/pflag"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/term"
	"lupus/ui/words"
)

// flags holds every command's flags as typed.
type flags struct {
	given func(name string) bool // whether a flag is on the command line

	// What the table plays.
	table   term.SettingFlags
	players int

	// Who comes to it.
	name, strategy        string
	with                  []string
	bot, noSeat, practice bool
	oneDevice             bool
	bots                  int
	voice                 string

	// Where they keep it, and for how long.
	data, record, adapter, site string
	games                       int

	seed   uint64        // for sim
	sealed bool          // for sim
	wait   time.Duration // for list
}

// define returns all the flags, for a command to take its own from.
func (f *flags) define() *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.StringVar(&f.name, "name", "", "")
	set.StringArrayVar(&f.with, "with", nil, "")
	set.StringVar(&f.table.Setup, "setup", "", "")
	set.StringVar(&f.table.Deck, "deck", "suggested", "")
	set.StringVar(&f.table.Pace, "pace", "", "")
	set.StringVar(&f.strategy, "strategy", string(bot.Smart), "")
	set.StringVar(&f.voice, "voice", "", "")
	set.StringVar(&f.data, "data", "", "")
	set.StringVar(&f.record, "record", "", "")
	set.StringVar(&f.adapter, "adapter", "", "")
	set.StringVar(&f.site, "site", p2p.BuiltSite, "")
	set.StringVar(&f.table.Wolves, "wolves", "", "")
	set.StringVar(&f.table.Day, "day", "full", "")
	set.StringVar(&f.table.Tie, "tie", "spare", "")
	set.StringVar(&f.table.Ghosts, "ghosts", "blind", "")
	for t := range f.table.Timers {
		set.StringVar(&f.table.Timers[t], protocol.Timer(t).String(), "", "")
	}
	set.BoolVar(&f.table.Reveal, "reveal", false, "")
	set.BoolVar(&f.table.NoGentle, "no-gentle", false, "")
	set.BoolVar(&f.bot, "bot", false, "")
	set.BoolVar(&f.table.Gentle, "gentle", false, "")
	set.BoolVar(&f.table.NoWiseOldMan, "no-wise-old-man", false, "")
	set.BoolVar(&f.noSeat, "no-seat", false, "")
	set.BoolVar(&f.practice, "practice", false, "")
	set.BoolVar(&f.oneDevice, "one-device", false, "")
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
func (p *program) settings(players int, pace api.Pace) (api.Settings, error) {
	f := &p.flags
	if f.given("players") {
		players = f.players
		if players < game.MinPlayers || players > game.MaxPlayers {
			return api.Settings{}, term.Misuse("--players: " + p.Error(game.ErrPlayers))
		}
	}
	table := f.table
	table.Players = players
	table.Given = f.given
	table.Pace = cmp.Or(table.Pace, string(pace))
	if !f.given("wolves") {
		table.Wolves = term.Usual
	}
	for t := range table.Timers {
		if !f.given(protocol.Timer(t).String()) {
			table.Timers[t] = term.Usual
		}
	}
	return p.Settings(table)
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

// options checks the flags that all who come to a table share.
func (p *program) options(joiner api.Joiner) (opts term.Options, err error) {
	f := &p.flags
	opts = term.Options{Joiner: joiner, Data: f.data, Record: f.record}
	opts.Joiner.Strategy, err = p.strategy()
	if err != nil {
		return opts, err
	}
	opts.Games, err = p.games(0)
	if err != nil {
		return opts, err
	}
	if f.given("voice") {
		opts.Voice, err = term.ParseVoice(p.Catalog, "--voice", f.voice)
		if err != nil {
			return opts, err
		}
	}
	p.Site, err = p2p.ParseSite(f.site)
	if err != nil {
		return opts, term.Misuse("--site: " + p.Error(err))
	}
	if f.name != "" || f.given("name") {
		opts.Joiner.Name, err = game.CleanName(f.name)
		if err != nil {
			return opts, term.Misuse("--name: " + p.Error(err))
		}
	} else if joiner.Bot {
		opts.Joiner.Name = bot.Name(rand.IntN(game.MaxPlayers))
	}
	opts.Joiner.With, err = p.sharers(joiner)
	return opts, err
}

// sharers checks the names of --with.
func (p *program) sharers(joiner api.Joiner) (names []string, err error) {
	if len(p.flags.with) > 0 && (joiner.Bot || joiner.Watch) {
		return nil, term.Misuse(p.Say("cli.misuse.with"))
	}
	if err := p.checkRoom(game.MaxPlayers); err != nil {
		return nil, err
	}
	for _, typed := range p.flags.with {
		name, err := term.SharerName(p.Catalog, typed)
		if err != nil {
			return nil, term.Misuse("--with: " + p.Error(err))
		}
		names = append(names, name)
	}
	return names, nil
}

// checkRoom refuses more people on this device than a table has seats.
func (p *program) checkRoom(seats int) error {
	if len(p.flags.with) >= seats {
		return term.Misuse(p.Say("cli.misuse.with-many", words.Count(seats-1)))
	}
	return nil
}
