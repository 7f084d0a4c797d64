package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lupus/p2p"
	"lupus/ui/about"
	"lupus/ui/words"
)

// A client is one run of the program.
type client struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	open           func(p2p.Config) (device, error)
	dataDir        func(app string) (string, error)
	signals        func(context.Context) (context.Context, context.CancelFunc) // caught only while at a table

	*words.Catalog
	flags flags
}

// run carries out a command line and returns the exit code.
func (c *client) run(ctx context.Context, args []string) int {
	c.Catalog = words.New("")
	err := c.execute(ctx, args)
	if err == nil {
		return exitOK
	}
	e := c.explain(err)
	if e.line != "" {
		fmt.Fprintln(c.stderr, "lupus-cli:", e.line)
	}
	return e.code
}

func (c *client) execute(ctx context.Context, args []string) error {
	if typed := languageFlag(args); typed != "" {
		if err := c.speak("--lang", typed); err != nil {
			return err
		}
	}
	root := c.rootCommand()
	root.SetArgs(args)
	return root.ExecuteContext(ctx)
}

// speak switches to the language that was typed for a flag or an order.
func (c *client) speak(what, typed string) error {
	language, ok := words.ParseLanguage(typed)
	if !ok {
		return notOneOf(c.Catalog, what, typed, words.Languages())
	}
	c.SetLanguage(language)
	return nil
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

func (c *client) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "lupus-cli",
		Long:          c.Say("cli.about"),
		Example:       "  lupus-cli host --players 10\n  lupus-cli join\n  lupus-cli host --practice\n  lupus-cli demo",
		Version:       about.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return misuse(c.Say("cli.misuse.command", words.Text("Command", args[0])))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetFlagErrorFunc(c.flagError)
	root.CompletionOptions.HiddenDefaultCmd = true
	root.PersistentFlags().String("lang", "", c.Say("cli.flag.lang"))
	root.PersistentFlags().BoolVar(&c.flags.json, "json", false, c.Say("cli.flag.json"))

	const rules, seat, follow = "players deck gentle no-wise-old-man ", "name bot strategy ", "data record games "
	root.AddCommand(
		c.command("host", c.host, rules+seat+follow+"bots pace practice"),
		c.command("join [CODE]", c.join, seat+follow),
		c.command("watch [CODE]", c.watch, follow),
		c.command("list", c.list, "wait"),
		c.command("demo", c.demo, rules+"strategy pace record"),
		c.command("sim", c.sim, rules+"strategy games seed sealed"),
		c.command("verify FILE", c.verify, ""),
	)
	return root
}

// command makes a subcommand with the named flags. If use names an argument,
// run gets every word that is not a flag, since a code may be typed with spaces.
func (c *client) command(use string, run func(ctx context.Context, args []string) error, flagNames string) *cobra.Command {
	name, argument, _ := strings.Cut(use, " ")
	cmd := &cobra.Command{
		Use:   use,
		Short: c.Say("cli.command." + name),
		RunE: func(cmd *cobra.Command, args []string) error {
			if argument == "" && len(args) > 0 {
				return misuse(c.Say("cli.misuse.argument", words.Text("Argument", args[0]), words.Text("Command", cmd.CommandPath())))
			}
			c.flags.given = cmd.Flags().Changed
			return run(cmd.Context(), args)
		},
	}
	all := c.flags.define()
	for _, flagName := range strings.Fields(flagNames) {
		flag := all.Lookup(flagName)
		flag.Usage = c.Say("cli.flag." + flagName)
		cmd.Flags().AddFlag(flag)
	}
	return cmd
}

func (c *client) flagError(cmd *cobra.Command, err error) error {
	cause := words.Plain(err.Error()) + "."
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if e.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		cause = c.Say("cli.misuse.flag", words.Text("Flag", dashes+e.GetSpecifiedName()))
	} else if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		cause = c.Say("cli.misuse.no-value", words.Text("Flag", "--"+e.GetFlag().Name))
	} else if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause = c.Say("cli.misuse.value", words.Text("Flag", "--"+e.GetFlag().Name), words.Text("Value", e.GetValue()))
	}
	return misuse(cause + " " + c.Say("cli.misuse.see-help", words.Text("Command", cmd.CommandPath())))
}
