package term

import (
	"cmp"
	"strconv"
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (s *session) accept(l *api.Lobby, _ string) error {
	return s.do(api.Accept{Offer: l.Offer})
}

func (s *session) move(l *api.Lobby, arg string) error {
	fields := strings.Fields(arg)
	if len(fields) < 2 {
		return failure(s.Say("cli.order.move"))
	}
	last := len(fields) - 1
	from, err := s.who(memberNames(l), strings.Join(fields[:last], " "))
	if err != nil {
		return err
	}
	to, err := s.who(memberNames(l), fields[last])
	if err != nil {
		return err
	}
	return s.do(api.Arrange{From: from, To: to})
}

func (s *session) remove(l *api.Lobby, arg string) error {
	member, err := s.who(memberNames(l), arg)
	if err != nil {
		return err
	}
	m := l.Members[member]
	bars := !m.Bot && !m.Absent && l.Me == l.Keeper && member != l.Me
	if order := "remove " + m.Name; bars && s.typing && !s.confirmed(order) {
		s.warn(order, s.Say("cli.order.remove-again", words.Name(m.Name)))
		return nil
	}
	return s.do(api.Remove{Member: member})
}

func (s *session) readmit(l *api.Lobby, _ string) error {
	if l.Removed == 0 {
		return failure(s.Say("cli.order.no-removed"))
	}
	return s.do(api.Readmit{})
}

func (s *session) addBots(_ *api.Lobby, arg string) error {
	n, _ := strconv.Atoi(cmp.Or(fold(arg), "1"))
	if n < 1 || n >= game.MaxPlayers {
		return failure(s.Say("cli.order.number", words.Count(game.MaxPlayers-1)))
	}
	for range n {
		if err := s.do(api.AddBot{}); err != nil {
			return err
		}
	}
	return nil
}

// configure makes an order of a change to the table's settings.
func (s *session) configure(change func(to *api.Settings, arg string) error) func(*api.Lobby, string) error {
	return func(l *api.Lobby, arg string) error {
		settings := l.Settings
		if err := change(&settings, arg); err != nil {
			return err
		}
		return s.do(api.Configure{Settings: settings})
	}
}

func (s *session) setPlayers(to *api.Settings, arg string) error {
	to.Players, _ = strconv.Atoi(fold(arg))
	if fold(arg) != "any" && (to.Players < game.MinPlayers || to.Players > game.MaxPlayers) {
		return game.ErrPlayers
	}
	return nil
}

func (s *session) setPace(to *api.Settings, arg string) (err error) {
	to.Pace, err = OneOf(s.Catalog, "pace", arg, api.Paces())
	return err
}

func (s *session) setGentle(to *api.Settings, arg string) (err error) {
	to.Gentle, err = s.toggle("gentle", arg, to.Gentle || s.shown.Table.Lobby.Rules.Gentle)
	to.NoGentle = !to.Gentle
	return err
}

func (s *session) setReveal(to *api.Settings, arg string) (err error) {
	to.Reveal, err = s.toggle("reveal", arg, to.Reveal)
	return err
}

func (s *session) setUp(to *api.Settings, arg string) error {
	u, err := OneOf(s.Catalog, "setup", arg, screen.SetUps())
	u.Apply(to)
	return err
}

func (s *session) setTimer(t protocol.Timer) func(*api.Lobby, string) error {
	return s.configure(func(to *api.Settings, arg string) (err error) {
		to.Timers[t], err = ReadTimer(s.Catalog, t, arg)
		return err
	})
}

func (s *session) setWiseOldMan(to *api.Settings, arg string) error {
	on, err := s.toggle("wise", arg, !to.NoWiseOldMan)
	to.NoWiseOldMan = !on
	return err
}

// toggle reads "on" or "off". With neither, it flips the switch.
func (s *session) toggle(what, arg string, was bool) (bool, error) {
	if arg == "" {
		return !was, nil
	}
	state, err := OneOf(s.Catalog, what, arg, []string{"on", "off"})
	return state == "on", err
}
