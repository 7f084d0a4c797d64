package main

import (
	"context"
	"io"
	"reflect"
	"strings"
	"testing"

	"lupus/game/bot"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui/term"
	"lupus/ui/words"
)

// A knocker is a device that notes where it is sent, and is not let in.
type knocker struct {
	api.Device
	code   string
	joiner api.Joiner
}

func (*knocker) Snapshot() api.Snapshot { return api.Snapshot{} }
func (*knocker) Close() error           { return nil }

func (k *knocker) Do(_ context.Context, c api.Command) error {
	join := c.(api.JoinCode)
	k.code, k.joiner = join.Code, join.Joiner
	return api.ErrNoAnswer
}

func TestFlagsReachTheDevice(t *testing.T) {
	var device knocker
	var opened p2p.Config
	c := &term.Client{
		Catalog: words.New(words.English),
		Stdin:   strings.NewReader(""), Stdout: io.Discard, Stderr: io.Discard,
		Open: func(config p2p.Config) (api.Device, error) {
			opened = config
			return &device, nil
		},
		Signals: context.WithCancel,
	}
	exit := run(t.Context(), c, strings.Fields("join abc 123 --name Mina --bot --strategy wild --data state --adapter lo --site Example.org/a"))
	want := knocker{code: "abc 123", joiner: api.Joiner{Name: "Mina", Bot: true, Strategy: bot.Wild}}
	if !reflect.DeepEqual(device, want) || opened.Dir != "state" || opened.Adapter != "lo" || opened.Site.URL() != "https://example.org/a/" || exit != 1 {
		t.Errorf("got %+v with %+v and exit code %d", device, opened, exit)
	}
}
