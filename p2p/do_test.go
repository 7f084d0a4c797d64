package p2p

import (
	"context"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"testing"
	"time"

	"lupus/p2p/api"
)

// everyCommand ends with the one that leaves the table.
var everyCommand = []api.Command{
	api.Browse{}, api.Wake{}, api.Host{}, api.Join{}, api.JoinCode{}, api.SetSound{}, api.DeletePast{},
	api.Accept{}, api.Arrange{}, api.Configure{}, api.AddBot{}, api.Remove{}, api.Readmit{}, api.Rehearse{},
	api.Withdraw{}, api.HandOver{}, api.Rename{}, api.PlayAgain{}, api.ToLobby{},
	api.Ready{}, api.Choose{}, api.Mark{}, api.Done{}, api.Pause{}, api.Resume{}, api.Hurry{}, api.Prolong{},
	api.Abandon{}, api.GoOn{}, api.GiveUp{}, api.Skip{}, api.AskForSeat{}, api.Approve{},
	api.AddPlayer{}, api.OfferSeat{}, api.Depart{}, api.LetGo{}, api.TakeTurn{}, api.SkipTurn{}, api.PutDown{}, api.SetCode{}, api.Unlock{},
	api.Leave{},
}

func TestEveryCommandHasAHandler(t *testing.T) {
	declared := regexp.MustCompile(`(?m)^func \((\w+)\) command\(\)`).FindAllStringSubmatch(string(readFile(t, "api", "command.go")), -1)
	if len(declared) != len(everyCommand) {
		t.Errorf("%d commands are declared, and %d tried", len(declared), len(everyCommand))
	}
	for _, d := range declared {
		if !slices.ContainsFunc(everyCommand, func(c api.Command) bool { return reflect.TypeOf(c).Name() == d[1] }) {
			t.Errorf("add api.%s to everyCommand", d[1])
		}
	}

	// Only in a game does a command pass every handler.
	d := openOffline(t, t.TempDir())
	noError(t, d.Do(t.Context(), api.Host{Opening: api.Opening{Joiner: api.Joiner{Name: "Mina"}, Bots: 4, Practice: true}}))
	noError(t, d.Do(t.Context(), api.Accept{Offer: d.Snapshot().Table.Lobby.Offer}))
	until(t, d, "the game", func(s api.Snapshot) bool { return s.Table.Game != nil })
	type unknown struct{ api.Pause }
	if err := d.Do(t.Context(), unknown{}); !errors.Is(err, errNoHandler) {
		t.Errorf("an unknown command: got %v", err)
	}
	for _, c := range everyCommand {
		if err := d.Do(t.Context(), c); errors.Is(err, errNoHandler) {
			t.Errorf("%T has no handler", c)
		}
	}
}

func TestAWaitEndsWithTheNodesChangeItsLimitOrItsContext(t *testing.T) {
	d := openOffline(t, t.TempDir())
	isBrowsing := func(n *node) (bool, error) { return n.browsing, api.ErrTableFull }
	if err := d.await(t.Context(), time.Millisecond, isBrowsing); !errors.Is(err, api.ErrNoAnswer) {
		t.Errorf("past its limit: got %v", err)
	}
	ended, end := context.WithCancel(t.Context())
	end()
	if err := d.await(ended, time.Hour, isBrowsing); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: got %v", err)
	}
	answer := make(chan error)
	go func() { answer <- d.await(t.Context(), time.Hour, isBrowsing) }()
	noError(t, d.onNode(func(n *node) error { return n.do(api.Browse{On: true}) }))
	if err := <-answer; !errors.Is(err, api.ErrTableFull) {
		t.Errorf("after the change: got %v", err)
	}
}
