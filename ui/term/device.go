package term

import (
	"errors"
	"path/filepath"
	"strconv"

	"lupus/p2p"
	"lupus/p2p/api"
)

// openDevice opens the device that keeps its state in dir, or in memory if dir
// is empty.
func (c *Client) openDevice(dir string, offline bool) (api.Device, error) {
	d, err := c.Open(p2p.Config{Dir: dir, Offline: offline, Adapter: c.Adapter, Site: c.Site})
	if err != nil && dir != "" && !errors.Is(err, api.ErrNoAdapter) {
		return nil, failure(c.aboutPath(dir, err))
	}
	return d, err
}

// openOwnDevice opens the first of the user's folders that no other copy has
// open, so that several people can play from one account.
func (c *Client) openOwnDevice() (api.Device, error) {
	base, err := c.DataDir("lupus-cli")
	if err != nil {
		return nil, failure(c.Say("cli.error.no-home"))
	}
	for n := 1; ; n++ {
		dir := filepath.Join(base, strconv.Itoa(n))
		switch d, err := c.Open(p2p.Config{Dir: dir, Adapter: c.Adapter, Site: c.Site}); {
		case err == nil || errors.Is(err, api.ErrNoAdapter):
			return d, err
		case !errors.Is(err, api.ErrInUse):
			return nil, failure(c.aboutPath(dir, err))
		}
	}
}
