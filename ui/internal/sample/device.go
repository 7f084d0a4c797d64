package sample

import (
	"context"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"sync"

	"lupus/p2p/api"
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
	sound    api.SetSound
}

// NewDevice returns a device that is offline, and at no table.
func NewDevice() *Device { return &Device{changed: make(chan struct{}, 1)} }

func (d *Device) locked(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

// Show replaces the snapshot.
func (d *Device) Show(s api.Snapshot) {
	d.locked(func() { d.snapshot = s })
	d.changed <- struct{}{}
}

// Refuse has every command fail from now on.
func (d *Device) Refuse(err error) { d.locked(func() { d.refusal = err }) }

// Deafen has every join wait until it is given up.
func (d *Device) Deafen() { d.locked(func() { d.deaf = true }) }

// Stall holds up every command until resume is called.
func (d *Device) Stall() (resume func()) {
	stall := make(chan struct{})
	d.locked(func() { d.stall = stall })
	return func() { close(stall) }
}

// Told returns the commands that the device has had since it was last asked.
func (d *Device) Told() (told []string) {
	d.locked(func() { told, d.told = d.told, nil })
	return told
}

// Sound returns the stance that the device was last given.
func (d *Device) Sound() (s api.Sound) {
	d.locked(func() { s = d.sound.Sound })
	return s
}

// Voices returns those that came with it.
func (d *Device) Voices() (v api.Voices) {
	d.locked(func() { v = d.sound.Voices })
	return v
}

func (d *Device) tell(command string) (err error) {
	var stall chan struct{}
	d.locked(func() {
		d.told = append(d.told, command)
		err = d.refusal
		stall = d.stall
	})
	if stall != nil {
		<-stall
	}
	return err
}

func (d *Device) join(ctx context.Context, command string, v api.Joiner) error {
	var deaf bool
	d.locked(func() { deaf = d.deaf })
	if deaf {
		<-ctx.Done()
		return ctx.Err()
	}
	return d.tell(fmt.Sprintf("%s as %s, watch %t", command, v.Name, v.Watch))
}

func (d *Device) Snapshot() (s api.Snapshot) {
	d.locked(func() { s = d.snapshot })
	return s
}

// Configured is how a device writes down new settings.
func Configured(s api.Settings) string { return fmt.Sprintf("configure %+v", s) }

func (d *Device) PastRecord(id string) ([]byte, error) {
	return []byte("record"), d.tell("record " + id)
}

func (d *Device) Log() ([]byte, error)     { return []byte("log"), nil }
func (d *Device) Changed() <-chan struct{} { return d.changed }
func (d *Device) Close() error             { return nil }

// Do writes down a command, unless it is one that a front end sends by itself.
func (d *Device) Do(ctx context.Context, c api.Command) error {
	switch c := c.(type) {
	case api.Browse, api.Wake:
		return nil
	case api.SetSound:
		d.locked(func() { d.sound = c })
		return nil
	case api.Join:
		return d.join(ctx, fmt.Sprint("join ", c.Table[0]), c.Joiner)
	case api.JoinCode:
		return d.join(ctx, "join "+c.Code, c.Joiner)
	}
	return d.tell(describe(c))
}

// describe puts a command in the words that tests expect of [Device.Told].
func describe(c api.Command) string {
	switch c := c.(type) {
	case api.Host:
		if c.Opening.NoSeat {
			return "host for others"
		}
		if c.Opening.OnePhone {
			return "host on one phone as " + c.Opening.Name
		}
		return fmt.Sprintf("host as %s, practice %t, bots %d", c.Opening.Name, c.Opening.Practice, c.Opening.Bots)
	case api.Configure:
		return Configured(c.Settings)
	case api.AddPlayer:
		return "add " + c.Name
	case api.Rename:
		return "rename " + c.Name
	case api.DeletePast:
		return fmt.Sprint("delete ", c.IDs)
	case api.Accept:
		return fmt.Sprint("accept ", c.Offer[0])
	case api.Arrange:
		return fmt.Sprint("arrange ", c.From, c.To)
	case api.HandOver:
		return fmt.Sprint("hand over ", c.Member)
	case api.Remove:
		return fmt.Sprint("remove ", c.Member)
	case api.Ready:
		return fmt.Sprint("ready ", c.Step)
	case api.Choose:
		return fmt.Sprint("choose ", c.Step, c.Target)
	case api.Mark:
		return fmt.Sprint("mark ", c.Step, c.Target)
	case api.Done:
		return fmt.Sprint("done ", c.Step)
	case api.AskForSeat:
		return fmt.Sprint("ask for ", c.Seat)
	case api.Depart:
		return fmt.Sprint("depart ", c.Seat)
	case api.OfferSeat:
		return fmt.Sprint("offer ", c.Seat, c.On)
	case api.LetGo:
		return fmt.Sprint("let go ", c.Seat)
	case api.Approve:
		return fmt.Sprint("approve ", c.Request[0])
	}
	// The others have no arguments: PlayAgain is "play again".
	return strings.ToLower(wordBreak.ReplaceAllString(reflect.TypeOf(c).Name(), "$1 $2"))
}

var wordBreak = regexp.MustCompile(`([a-z])([A-Z])`)
