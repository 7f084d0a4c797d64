package term

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"

	"lupus/p2p"
	"lupus/p2p/api"
)

// do gives a device a command that waits for no other device, and so needs no interrupting.
func do(d api.Device, c api.Command) error { return d.Do(context.Background(), c) }

// openDevice opens the device that keeps its state in dir, or in memory if dir
// is empty.
func (c *Client) openDevice(dir string, offline bool) (api.Device, error) {
	d, err := c.Open(p2p.Config{Dir: dir, Offline: offline, Adapter: c.Adapter, Site: c.Site})
	if err != nil {
		return nil, c.openError(dir, err)
	}
	return d, nil
}

// openOwnDevice opens the first of the user's folders that no other copy has
// open, so that several people can play from one account. An offline device
// has folders of its own, since it could not go back to a table on the network.
func (c *Client) openOwnDevice(offline bool) (api.Device, error) {
	base, err := c.DataDir("lupus-cli")
	if err != nil {
		return nil, failure(c.Say("cli.error.no-home"))
	}
	if offline {
		base = filepath.Join(base, "one-device")
	}
	for n := 1; ; n++ {
		dir := filepath.Join(base, strconv.Itoa(n))
		d, err := c.Open(p2p.Config{Dir: dir, Offline: offline, Adapter: c.Adapter, Site: c.Site})
		if err == nil {
			return d, nil
		}
		if !errors.Is(err, api.ErrInUse) {
			return nil, c.openError(dir, err)
		}
	}
}

// openError words why a device did not open. A path that cannot be used is a wrong
// call. A folder that is full, damaged or in use is not.
func (c *Client) openError(dir string, err error) error {
	if dir == "" || errors.Is(err, api.ErrNoAdapter) {
		return err // the folder has no part in it
	}
	line := aboutPath(c.Catalog, dir, err)
	_, badPath := errors.AsType[*fs.PathError](err)
	badContents := errors.Is(err, api.ErrDiskFull) || errors.Is(err, api.ErrDamaged)
	if badPath && !badContents {
		return Misuse(line)
	}
	return failure(line)
}
