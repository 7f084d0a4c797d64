package term

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A shell carries out the lines that are typed at a table. Its commands are listed
// in [shell.commands].
type shell struct {
	*words.Catalog
	device  api.Device
	streams *streams
	joiner  api.Joiner

	reporter   *reporter
	invitation *invitation
	secrets    *secrets
	keypad     *keypad
	saver      *saver

	shown    api.Snapshot // commands apply to what the person saw, and not to what has come since
	requests seenRequests

	warned     string // the command on this line, if it has drawn a warning
	confirming string // the one on the line before, which this line may repeat
}

// follow notes a snapshot that the person is being shown.
func (sh *shell) follow(snap api.Snapshot) {
	was := facts.Game(&sh.shown)
	sh.shown = snap
	sh.followHolder(was, snap.Table.Game)
	sh.requests = sh.requests.after(snap.Table.Game)
}

func (sh *shell) page() screen.Page { return pageOf(sh.Catalog, sh.shown) }

func (sh *shell) do(c api.Command) error { return do(sh.device, c) }

func (sh *shell) print(lines ...string) { sh.streams.console.print(lines...) }

// enter carries out a typed line. A refusal is printed: it returns only an error
// that ends the session.
func (sh *shell) enter(ctx context.Context, line string) error {
	usedUp := sh.invitation.answer(line)
	if usedUp {
		return nil
	}
	if console := sh.streams.console; console.revealing() {
		console.cover()
		if fold(line) == "" {
			return nil
		}
	}
	sh.confirming = sh.warned
	sh.warned = ""
	err := sh.dispatch(ctx, strings.TrimSpace(line))
	if err == nil || errors.Is(err, errLeft) || errors.Is(err, context.Canceled) {
		return err
	}
	refusal := "! " + explain(sh.Catalog, err).line
	if sharingOf(sh.shown.Table.Game) != nil {
		sh.secrets.showRefusal(refusal)
	} else {
		sh.print(refusal)
	}
	return nil
}

func (sh *shell) dispatch(ctx context.Context, line string) error {
	word, arg := splitCommand(line)
	wantsCode := sh.keypad.asking != nil
	if word == "" && !wantsCode {
		word = sh.defaultCommand()
	}
	var cmd command
	all := sh.commands(ctx)
	if i := slices.IndexFunc(all, func(c command) bool { return c.isCalled(word) }); i >= 0 {
		cmd = all[i]
	}
	switch {
	case wantsCode && cmd.game == nil:
		return sh.keypad.answer(sh.Catalog, line)
	case word == "":
		return nil
	}
	if g := sh.shown.Table.Game; g != nil {
		return sh.dispatchInGame(g, cmd, arg, line)
	}
	if cmd.lobby == nil {
		return sh.refuse(cmd)
	}
	return cmd.lobby(sh.shown.Table.Lobby, arg)
}

// dispatchInGame tells a command from a player's name, which is a pick. The command
// is zero if the line begins with none.
func (sh *shell) dispatchInGame(g *api.Game, cmd command, arg, line string) error {
	meansPlayer := len(matches(g.Names, line)) > 0
	isWholeName := named(g.Names, line) >= 0
	turnIsTaken := cmd.usage == "me" && !isCovered(g)
	switch {
	case meansPlayer && (cmd.game == nil || !cmd.takes(arg) || turnIsTaken): // "Go Eun" is not "go on"
		return sh.pick(g, line)
	case isWholeName && sh.isChoosing():
		return failure(sh.Say("cli.shell.name-or-command"))
	case cmd.game != nil:
		return cmd.game(g, arg)
	case isNobody(line):
		return sh.pass(g, "")
	}
	return sh.refuse(cmd)
}

// refuse says that a command is not for now, or that there is none. It does not
// repeat the line, which may be a mistyped pick.
func (sh *shell) refuse(cmd command) error {
	if cmd.usage == "" {
		return failure(sh.Say("cli.shell.unknown"))
	}
	return api.ErrNotNow
}

// aliases are other spellings of commands.
var aliases = map[string]string{"?": "help", "defense": "defence"}

// splitCommand returns a line's first word as commands are compared, and the rest as typed.
func splitCommand(line string) (word, arg string) {
	word = line
	if space := strings.IndexFunc(line, unicode.IsSpace); space >= 0 {
		word, arg = line[:space], strings.TrimSpace(line[space:])
	}
	word = strings.TrimPrefix(fold(word), "/")
	return cmp.Or(aliases[word], word), arg
}

// defaultCommand returns the command that an empty line stands for, if any.
func (sh *shell) defaultCommand() string {
	switch page := sh.page(); {
	case page.Lobby != nil:
		return "accept"
	case page.End != nil:
		return "" // playing again takes a word, since Enter may be meant for the last phase
	case isCovered(sh.shown.Table.Game) && sh.shown.Table.Game.Sharing.Queue != 0:
		return "" // it may be the last person's
	case page.Game.Prompt == screen.GetReady:
		return "ready"
	case page.Game.Prompt == screen.Defend:
		return "done"
	case hasNote(page.Game):
		return "note"
	}
	return ""
}

func (sh *shell) isChoosing() bool {
	g := sh.page().Game
	return g != nil && g.Choices != 0
}

// warn prints what a command would cost. The next line may repeat the command, to confirm it.
func (sh *shell) warn(command string, lines ...string) {
	sh.warned = command
	sh.print(lines...)
}

// confirmed reports whether the line before was the same command, and drew a warning.
func (sh *shell) confirmed(command string) bool { return sh.confirming == command }
