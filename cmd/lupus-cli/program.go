package main

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lupus/ui/about"
	"lupus/ui/term"
	"lupus/ui/words"
)

// A program turns a command line into a call of its client.
type program struct {
	*term.Client
	flags flags
}

// run carries out a command line and returns the exit code.
func run(ctx context.Context, c *term.Client, args []string) int {
	p := &program{Client: c}
	err := p.execute(ctx, args)
	return c.Exit(err)
}

func (p *program) execute(ctx context.Context, args []string) error {
	if typed := languageFlag(args); typed != "" {
		if err := term.Speak(p.Catalog, "--lang", typed); err != nil {
			return err
		}
	}
	root := p.rootCommand()
	root.SetArgs(args)
	return root.ExecuteContext(ctx)
}

// languageFlag finds --lang ahead of the other flags, whose help and errors
// are in that language.
func languageFlag(args []string) string {
	early := pflag.NewFlagSet("", pflag.ContinueOnError)
	early.ParseErrorsAllowlist.UnknownFlags = true
	early.SetOutput(io.Discard)
	early.BoolP("help", "h", false, "")
	language := early.String("lang", "", "")
	_ = early.Parse(args) // the full parse reports what is wrong
	return *language
}

func (p *program) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "lupus-cli",
		Long:          p.Say("cli.about"),
		Example:       "  lupus-cli host --players 10\n  lupus-cli join\n  lupus-cli host --practice\n  lupus-cli demo",
		Version:       about.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return term.Misuse(p.Say("cli.misuse.command", words.Text("Command", args[0])))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)
	root.SetFlagErrorFunc(p.flagError)
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.Replace(name, "defense", "defence", 1))
	})
	root.CompletionOptions.HiddenDefaultCmd = true
	root.PersistentFlags().String("lang", "", p.Say("cli.flag.lang"))
	root.PersistentFlags().BoolVar(&p.JSON, "json", false, p.Say("cli.flag.json"))

	const ( // the flags that several commands share
		rules  = "players setup deck wolves day tie reveal ghosts gentle no-gentle no-wise-old-man "
		timers = "pace debate beat nomination defence vote "
		seat   = "name with bot strategy "
		follow = "data record games adapter site voice "
	)
	root.AddCommand(
		p.command("host", p.host, rules+seat+follow+timers+"bots practice no-seat one-device"),
		p.command("join [CODE]", p.join, seat+follow),
		p.command("watch [CODE]", p.watch, follow),
		p.command("list", p.list, "wait adapter"),
		p.command("demo", p.demo, rules+timers+"strategy record voice"),
		p.command("sim", p.sim, rules+"strategy games seed sealed"),
		p.command("verify FILE", p.verify, ""),
	)
	return root
}

// command makes a subcommand with the named flags. If use names an argument,
// run gets every word that is not a flag, since a code may be typed with spaces.
func (p *program) command(use string, run func(ctx context.Context, args []string) error, flagNames string) *cobra.Command {
	name, argument, _ := strings.Cut(use, " ")
	cmd := &cobra.Command{
		Use:   use,
		Short: p.Say("cli.command." + name),
		RunE: func(cmd *cobra.Command, args []string) error {
			if argument == "" && len(args) > 0 {
				return term.Misuse(p.Say("cli.misuse.argument", words.Text("Argument", args[0]), words.Text("Command", cmd.CommandPath())))
			}
			p.flags.given = cmd.Flags().Changed
			p.Adapter = p.flags.adapter
			return run(cmd.Context(), args)
		},
	}
	all := p.flags.define()
	for _, flagName := range strings.Fields(flagNames) {
		flag := all.Lookup(flagName)
		flag.Usage = p.Say("cli.flag." + flagName)
		cmd.Flags().AddFlag(flag)
	}
	return cmd
}

func (p *program) flagError(cmd *cobra.Command, err error) error {
	cause := words.Plain(err.Error()) + "."
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if e.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		cause = p.Say("cli.misuse.flag", words.Text("Flag", dashes+e.GetSpecifiedName()))
	} else if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		cause = p.Say("cli.misuse.no-value", words.Text("Flag", "--"+e.GetFlag().Name))
	} else if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause = p.Say("cli.misuse.value", words.Text("Flag", "--"+e.GetFlag().Name), words.Text("Value", e.GetValue()))
	}
	return term.Misuse(cause + " " + p.Say("cli.misuse.see-help", words.Text("Command", cmd.CommandPath())))
}
