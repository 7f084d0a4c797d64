package ui

import (
	"context"
	"fmt"
	"sync"

	"lupus/game"
	"lupus/p2p"
	"lupus/protocol"
)

// A fake is a device that shows what it is given, and writes down what it is told.
type fake struct {
	changed chan struct{}

	mu       sync.Mutex
	snapshot p2p.Snapshot
	told     []string
	refusal  error // the answer to every command
	deaf     bool  // no table answers a join
	sound    p2p.Sound
}

func (f *fake) set(change func(*fake)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(f)
}

func (f *fake) tell(command string) (err error) {
	f.set(func(f *fake) { f.told, err = append(f.told, command), f.refusal })
	return err
}

func (f *fake) knock(ctx context.Context, command string, v p2p.Visitor) error {
	var deaf bool
	f.set(func(f *fake) { deaf = f.deaf })
	if deaf {
		<-ctx.Done()
		return ctx.Err()
	}
	return f.tell(fmt.Sprintf("%s as %s, watch %t", command, v.Name, v.Watch))
}

func (f *fake) Snapshot() (s p2p.Snapshot) {
	f.set(func(f *fake) { s = f.snapshot })
	return s
}

func (f *fake) Host(o p2p.Opening) error {
	return f.tell(fmt.Sprintf("host as %s, practice %t, bots %d", o.Name, o.Practice, o.Bots))
}

func (f *fake) Join(ctx context.Context, id p2p.TableID, v p2p.Visitor) error {
	return f.knock(ctx, fmt.Sprint("join ", id[0]), v)
}

func (f *fake) JoinCode(ctx context.Context, code string, v p2p.Visitor) error {
	return f.knock(ctx, "join "+code, v)
}

func (f *fake) PastRecord(id string) ([]byte, error) { return []byte("record"), f.tell("record " + id) }

func (f *fake) DeletePast(ids ...string) error     { return f.tell(fmt.Sprint("delete ", ids)) }
func (f *fake) Changed() <-chan struct{}           { return f.changed }
func (f *fake) Wake()                              {}
func (f *fake) Close() error                       { return nil }
func (f *fake) Browse(bool) error                  { return nil }
func (f *fake) Leave() error                       { return f.tell("leave") }
func (f *fake) PlayAgain() error                   { return f.tell("play again") }
func (f *fake) Accept(o protocol.Hash) error       { return f.tell(fmt.Sprint("accept ", o[0])) }
func (f *fake) Configure(s p2p.Settings) error     { return f.tell(fmt.Sprint("configure ", s)) }
func (f *fake) Arrange(from, to int) error         { return f.tell(fmt.Sprint("arrange ", from, to)) }
func (f *fake) AddBot() error                      { return f.tell("add bot") }
func (f *fake) Remove(member int) error            { return f.tell(fmt.Sprint("remove ", member)) }
func (f *fake) Ready(step int) error               { return f.tell(fmt.Sprint("ready ", step)) }
func (f *fake) Choose(step int, s game.Seat) error { return f.tell(fmt.Sprint("choose ", step, s)) }
func (f *fake) Done(step int) error                { return f.tell(fmt.Sprint("done ", step)) }
func (f *fake) Pause() error                       { return f.tell("pause") }
func (f *fake) Resume() error                      { return f.tell("resume") }
func (f *fake) Hurry() error                       { return f.tell("hurry") }
func (f *fake) Abandon() error                     { return f.tell("abandon") }
func (f *fake) GoOn() error                        { return f.tell("go on") }
func (f *fake) AskForSeat(s game.Seat) error       { return f.tell(fmt.Sprint("ask for ", s)) }
func (f *fake) Approve(id protocol.Hash) error     { return f.tell(fmt.Sprint("approve ", id[0])) }
