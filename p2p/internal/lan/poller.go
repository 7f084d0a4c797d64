package lan

import (
	"context"
	"fmt"
	"net/netip"
	"net/url"
	"time"
)

const (
	// A batch waits this long for the answer to the one before. A browser that is
	// checking proofs hears no answers, and its heartbeats must leave all the same.
	sendOverlap = time.Second
	maxSends    = 64 // unanswered
)

// A Post makes an HTTP request, and returns the body of a successful answer.
type Post func(ctx context.Context, url string, body []byte) ([]byte, error)

// A poller is a browser's end of a link over HTTP. Any request that fails ends it.
type poller struct {
	*shuttle
	post   Post
	ticket string
}

func newPoller(post Post, addr netip.AddrPort, ticket string) *poller {
	p := &poller{newShuttle(netip.AddrPortFrom(netip.IPv4Unspecified(), 0), addr), post, ticket}
	go p.poll()
	go p.send()
	return p
}

func (p *poller) url(path string) string {
	return fmt.Sprintf("http://%s%s?ticket=%s", p.remote, path, url.QueryEscape(p.ticket))
}

func (p *poller) poll() {
	defer p.Close()
	for {
		batch, err := p.post(p.ctx, p.url(pollPath), nil)
		if err == nil {
			err = p.give(batch)
		}
		if err != nil {
			return
		}
	}
}

func (p *poller) send() {
	unanswered := make(chan struct{}, maxSends)
	for turn := 0; ; turn++ {
		unanswered <- struct{}{} // Close ends every request, and so makes room
		batch, err := p.take(p.ctx)
		if err != nil {
			return
		}
		answered := make(chan struct{})
		go func() {
			if _, err := p.post(p.ctx, fmt.Sprintf("%s&turn=%d", p.url(sendPath), turn), batch); err != nil {
				p.Close()
			}
			<-unanswered
			close(answered)
		}()
		pause(p.ctx, sendOverlap, answered)
	}
}
