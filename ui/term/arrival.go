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

// An arrival brings a device to a table, and asks the person what it needs to on the way.
type arrival struct {
	*words.Catalog
	device  api.Device
	streams *streams
	joiner  api.Joiner // has a name before a route is taken, unless it watches
}

// A route is one way to a table: hosting it, its code, or looking for it.
type route func(*arrival, context.Context) error

// arrive takes a route, unless the device has kept a place at a table.
func (a *arrival) arrive(ctx context.Context, by route) error {
	if a.device.Snapshot().Table != nil {
		return nil
	}
	if err := a.askName(ctx); err != nil {
		return err
	}
	return by(a, ctx)
}

// ask waits for the person's answer to a question.
func (a *arrival) ask(ctx context.Context, question ...string) (string, error) {
	a.streams.console.pin(question, "")
	defer a.streams.console.pin(nil, "")
	select {
	case line, ok := <-a.streams.lines:
		if !ok {
			return "", failure(a.Say("cli.error.no-input"))
		}
		return line, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func isYes(answer string) bool {
	return slices.Contains([]string{"", "y", "yes", "네", "예", "ㅇ"}, fold(answer))
}

func isNo(answer string) bool {
	return slices.Contains([]string{"n", "no", "아니요", "아니오", "ㄴ"}, fold(answer))
}

// offerToResume leaves the table that the device came back to, if the person
// does not want it.
func (a *arrival) offerToResume(ctx context.Context) error {
	t := a.device.Snapshot().Table
	if t == nil {
		return nil
	}
	var names []string
	if t.Game != nil {
		names = t.Game.Names
	} else {
		names = memberNames(t.Lobby)
	}
	question := a.Say("cli.ask.resume", words.Text("Names", a.List(names)))
	if t.Watching {
		question = a.Say("cli.ask.resume-table")
	}
	for {
		answer, err := a.ask(ctx, question)
		switch {
		case err != nil || isYes(answer):
			return err
		case isNo(answer):
			return do(a.device, api.Leave{})
		}
	}
}

// askName settles the name of a player who gave none. It is the account's,
// unless there is someone at a terminal to give a better one.
func (a *arrival) askName(ctx context.Context) error {
	if a.joiner.Name != "" || a.joiner.Watch {
		return nil
	}
	a.joiner.Name = accountName()
	if !a.streams.typedByHand {
		return nil
	}
	for {
		answer, err := a.ask(ctx, a.Say("cli.ask.name", words.Name(a.joiner.Name)))
		if err != nil || answer == "" {
			return err
		}
		name, err := game.CleanName(answer)
		if err == nil {
			a.joiner.Name = name
			return nil
		}
		a.streams.console.print(a.Error(err))
	}
}

// accountName returns the user's login name, or a bot's if that will not do for a player.
func accountName() string {
	account, err := user.Current()
	if err != nil {
		return bot.Name(0)
	}
	name, err := game.CleanName(account.Username)
	if err != nil {
		return bot.Name(0)
	}
	return name
}
