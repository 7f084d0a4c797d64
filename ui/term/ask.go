package term

import (
	"context"
	"os/user"
	"slices"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// ask waits for the person's answer to a question.
func (s *session) ask(ctx context.Context, question ...string) (string, error) {
	s.console.pin(question, "")
	defer s.console.pin(nil, "")
	select {
	case line, ok := <-s.lines:
		if !ok {
			return "", failure(s.Say("cli.error.no-input"))
		}
		return line, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func yes(answer string) bool {
	return slices.Contains([]string{"", "y", "yes", "네", "예", "ㅇ"}, fold(answer))
}

func no(answer string) bool {
	return slices.Contains([]string{"n", "no", "아니요", "아니오", "ㄴ"}, fold(answer))
}

// offerToResume leaves the table that the device came back to, if the person
// does not want it.
func (s *session) offerToResume(ctx context.Context) error {
	t := s.device.Snapshot().Table
	if t == nil {
		return nil
	}
	var names []string
	if t.Game != nil {
		names = t.Game.Names
	} else {
		names = memberNames(t.Lobby)
	}
	question := s.Say("cli.ask.resume", words.Text("Names", s.List(names)))
	if t.Watching {
		question = s.Say("cli.ask.resume-table")
	}
	for {
		answer, err := s.ask(ctx, question)
		switch {
		case err != nil || yes(answer):
			return err
		case no(answer):
			return s.do(api.Leave{})
		}
	}
}

// askName settles the name of a player who gave none. It is the account's,
// unless there is someone at a terminal to give a better one.
func (s *session) askName(ctx context.Context) error {
	if s.Visitor.Name != "" || s.Visitor.Watch {
		return nil
	}
	s.Visitor.Name = bot.Name(0)
	if account, err := user.Current(); err == nil {
		if name, err := game.CleanName(account.Username); err == nil {
			s.Visitor.Name = name
		}
	}
	if _, typing := terminal(s.Stdin); !typing {
		return nil
	}
	for {
		answer, err := s.ask(ctx, s.Say("cli.ask.name", words.Name(s.Visitor.Name)))
		if err != nil || answer == "" {
			return err
		}
		name, err := game.CleanName(answer)
		if err == nil {
			s.Visitor.Name = name
			return nil
		}
		s.console.print(s.Error(err))
	}
}
