package sample

import (
	"context"
	"fmt"
	"sync"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// A Device shows what it is given, and writes down what it is told.
type Device struct {
	changed chan struct{}

	mu       sync.Mutex
	snapshot api.Snapshot
	told     []string
	refusal  error         // the answer to every command
	deaf     bool          // no table answers a join
	stall    chan struct{} // if not nil, each command waits for it to close
	sound    api.Sound
}

// NewDevice returns a device that is offline, and at no table.
func NewDevice() *Device { return &Device{changed: make(chan struct{}, 1)} }

func (d *Device) set(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

// Show replaces the snapshot.
func (d *Device) Show(s api.Snapshot) {
	d.set(func() { d.snapshot = s })
	d.changed <- struct{}{}
}

// Refuse has every command fail from now on.
func (d *Device) Refuse(err error) { d.set(func() { d.refusal = err }) }

// Deafen has every join wait until it is given up.
func (d *Device) Deafen() { d.set(func() { d.deaf = true }) }

// Stall holds up every command until resume is called.
func (d *Device) Stall() (resume func()) {
	stall := make(chan struct{})
	d.set(func() { d.stall = stall })
	return func() { close(stall) }
}

// Told returns the commands that the device has had since it was last asked.
func (d *Device) Told() (told []string) {
	d.set(func() { told, d.told = d.told, nil })
	return told
}

// Sound returns the stance that the device was last given.
func (d *Device) Sound() (s api.Sound) {
	d.set(func() { s = d.sound })
	return s
}

func (d *Device) tell(command string) (err error) {
	var stall chan struct{}
	d.set(func() { d.told, err, stall = append(d.told, command), d.refusal, d.stall })
	if stall != nil {
		<-stall
	}
	return err
}

func (d *Device) knock(ctx context.Context, command string, v api.Joiner) error {
	var deaf bool
	d.set(func() { deaf = d.deaf })
	if deaf {
		<-ctx.Done()
		return ctx.Err()
	}
	return d.tell(fmt.Sprintf("%s as %s, watch %t", command, v.Name, v.Watch))
}

func (d *Device) Snapshot() (s api.Snapshot) {
	d.set(func() { s = d.snapshot })
	return s
}

// Configured is how a device writes down new settings.
func Configured(s api.Settings) string { return fmt.Sprintf("configure %+v", s) }

func (d *Device) Host(o api.Opening) error {
	if o.NoSeat {
		return d.tell("host for others")
	}
	return d.tell(fmt.Sprintf("host as %s, practice %t, bots %d", o.Name, o.Practice, o.Bots))
}

func (d *Device) Join(ctx context.Context, id api.TableID, v api.Joiner) error {
	return d.knock(ctx, fmt.Sprint("join ", id[0]), v)
}

func (d *Device) JoinCode(ctx context.Context, code string, v api.Joiner) error {
	return d.knock(ctx, "join "+code, v)
}

func (d *Device) PastRecord(id string) ([]byte, error) {
	return []byte("record"), d.tell("record " + id)
}

func (d *Device) Log() ([]byte, error)               { return []byte("log"), nil }
func (d *Device) DeletePast(ids ...string) error     { return d.tell(fmt.Sprint("delete ", ids)) }
func (d *Device) Changed() <-chan struct{}           { return d.changed }
func (d *Device) Wake()                              {}
func (d *Device) Close() error                       { return nil }
func (d *Device) Browse(bool) error                  { return nil }
func (d *Device) Leave() error                       { return d.tell("leave") }
func (d *Device) PlayAgain() error                   { return d.tell("play again") }
func (d *Device) Accept(o protocol.Hash) error       { return d.tell(fmt.Sprint("accept ", o[0])) }
func (d *Device) Configure(s api.Settings) error     { return d.tell(Configured(s)) }
func (d *Device) Arrange(from, to int) error         { return d.tell(fmt.Sprint("arrange ", from, to)) }
func (d *Device) AddBot() error                      { return d.tell("add bot") }
func (d *Device) Remove(member int) error            { return d.tell(fmt.Sprint("remove ", member)) }
func (d *Device) Ready(step int) error               { return d.tell(fmt.Sprint("ready ", step)) }
func (d *Device) Choose(step int, s game.Seat) error { return d.tell(fmt.Sprint("choose ", step, s)) }
func (d *Device) Done(step int) error                { return d.tell(fmt.Sprint("done ", step)) }
func (d *Device) Pause() error                       { return d.tell("pause") }
func (d *Device) Resume() error                      { return d.tell("resume") }
func (d *Device) Hurry() error                       { return d.tell("hurry") }
func (d *Device) ToLobby() error                     { return d.tell("to lobby") }
func (d *Device) Rename(name string) error           { return d.tell("rename " + name) }
func (d *Device) Skip() error                        { return d.tell("skip") }
func (d *Device) Prolong() error                     { return d.tell("prolong") }
func (d *Device) Abandon() error                     { return d.tell("abandon") }
func (d *Device) GiveUp() error                      { return d.tell("give up") }
func (d *Device) Readmit() error                     { return d.tell("readmit") }
func (d *Device) Mark(step int, s game.Seat) error   { return d.tell(fmt.Sprint("mark ", step, s)) }
func (d *Device) GoOn() error                        { return d.tell("go on") }
func (d *Device) AskForSeat(s game.Seat) error       { return d.tell(fmt.Sprint("ask for ", s)) }
func (d *Device) Approve(id protocol.Hash) error     { return d.tell(fmt.Sprint("approve ", id[0])) }
func (d *Device) Rehearse() error                    { return d.tell("rehearse") }

func (d *Device) SetSound(s api.Sound) error {
	d.set(func() { d.sound = s })
	return nil
}
