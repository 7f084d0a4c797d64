package p2p

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
)

// dial connects to the device that a code stands for. It keeps trying every
// address until the time is up, since that device may be restarting.
func (d *Device) dial(ctx context.Context, code string) (lan.Peer, error) {
	network, err := d.network.open()
	if err != nil {
		return lan.Peer{}, err
	}
	addrs, err := network.Locate(code)
	if errors.Is(err, lan.ErrNoNetwork) {
		return lan.Peer{}, api.ErrNoNetwork
	} else if err != nil {
		return lan.Peer{}, fmt.Errorf("%w: %w", api.ErrNoAnswer, err)
	}
	var dialling sync.WaitGroup
	defer dialling.Wait()
	limited, cancel := context.WithTimeout(ctx, joinTimeout)
	defer cancel()
	answers := make(chan lan.Peer, len(addrs))
	for i, addr := range addrs {
		pause := time.Duration(min(i, 1))*redialEvery + time.Duration(i)*dialStagger
		dialling.Go(func() {
			for sleep(limited, pause) {
				contact, err := network.Dial(limited, addr)
				if err == nil {
					answers <- contact
					return
				}
				pause = redialEvery
			}
		})
	}
	select {
	case contact := <-answers:
		return contact, nil
	case <-limited.Done():
		return lan.Peer{}, cmp.Or(ctx.Err(), api.ErrNoAnswer)
	}
}

// sleep waits for d, and reports false if ctx ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
