package term

import (
	"cmp"
	"strconv"
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/setup"
	"lupus/ui/words"
)

func (sh *shell) accept(l *api.Lobby, _ string) error {
	return sh.do(api.Accept{Offer: l.Offer})
}

func (sh *shell) move(l *api.Lobby, arg string) error {
	fields := strings.Fields(arg)
	if len(fields) < 2 {
		return failure(sh.Say("cli.shell.move"))
	}
	last := len(fields) - 1
	from, err := sh.who(memberNames(l), strings.Join(fields[:last], " "))
	if err != nil {
		return err
	}
	to, err := sh.who(memberNames(l), fields[last])
	if err != nil {
		return err
	}
	return sh.do(api.Arrange{From: from, To: to})
}

// remove frees a place or takes a bot away at once. Barring someone who is here takes
// a person the command twice.
func (sh *shell) remove(l *api.Lobby, arg string) error {
	member, err := sh.who(memberNames(l), arg)
	if err != nil {
		return err
	}
	m := l.Members[member]
	isHere := member == l.Me || facts.OwnSharers(l).Has(game.Seat(member))
	bars := !m.Bot && !m.Absent && l.Me == l.Keeper && !isHere
	typed := "remove " + m.Name
	if bars && sh.streams.typedByHand && !sh.confirmed(typed) {
		var warning []string
		if m.Sharers != 0 {
			warning = append(warning, sh.Narrator(memberNames(l)).AboutAll("sharers.go-together", m.Sharers))
		}
		sh.warn(typed, append(warning, sh.Say("cli.shell.remove-again", words.Name(m.Name)))...)
		return nil
	}
	return sh.do(api.Remove{Member: member})
}

func (sh *shell) handOver(l *api.Lobby, arg string) error {
	member, err := sh.who(memberNames(l), arg)
	if err != nil {
		return err
	}
	return sh.do(api.HandOver{Member: member})
}

func (sh *shell) readmit(l *api.Lobby, _ string) error {
	if l.Removed == 0 {
		return failure(sh.Say("cli.shell.no-removed"))
	}
	return sh.do(api.Readmit{})
}

func (sh *shell) addBots(_ *api.Lobby, arg string) error {
	n, _ := strconv.Atoi(cmp.Or(fold(arg), "1"))
	if n < 1 || n >= game.MaxPlayers {
		return failure(sh.Say("cli.shell.number", words.Count(game.MaxPlayers-1)))
	}
	for range n {
		if err := sh.do(api.AddBot{}); err != nil {
			return err
		}
	}
	return nil
}

// setting makes a command that changes one of the table's settings.
func (sh *shell) setting(usage, korean string, read settingReader) command {
	cmd := command{usage: usage, korean: korean}
	cmd.lobby = func(l *api.Lobby, arg string) error {
		edit, err := read(sh.Catalog, cmd.name(), arg)
		if err != nil {
			return err
		}
		return sh.do(api.Configure{Settings: setup.Of(l).With(edit)})
	}
	return cmd
}
