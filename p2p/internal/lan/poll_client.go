package lan

import (
	"context"
	"fmt"
	"net/netip"
	"net/url"
)

// A Post makes an HTTP request, and returns the body of a successful answer.
type Post func(ctx context.Context, url string, body []byte) ([]byte, error)

// A pollClient is a browser's end of a link over HTTP. Any request that fails ends it.
type pollClient struct {
	*batchPipe
	post   Post
	ticket string
}

func newPollClient(post Post, addr netip.AddrPort, ticket string) *pollClient {
	p := &pollClient{newBatchPipe(netip.AddrPortFrom(netip.IPv4Unspecified(), 0), addr), post, ticket}
	go p.poll()
	go p.send()
	return p
}

func (p *pollClient) url(path string) string {
	return fmt.Sprintf("http://%s%s?ticket=%s", p.remote, path, url.QueryEscape(p.ticket))
}

func (p *pollClient) poll() {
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

func (p *pollClient) send() {
	unanswered := make(chan struct{}, maxSends)
	for seq := 0; ; seq++ {
		unanswered <- struct{}{} // Close ends every request, and so makes room
		batch, err := p.take(p.ctx)
		if err != nil {
			return
		}
		answered := make(chan struct{})
		go func() {
			if _, err := p.post(p.ctx, fmt.Sprintf("%s&turn=%d", p.url(sendPath), seq), batch); err != nil {
				p.Close()
			}
			<-unanswered
			close(answered)
		}()
		sleep(p.ctx, sendOverlap, answered)
	}
}
