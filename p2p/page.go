//go:build !js

package p2p

import (
	"net/http"
	"net/netip"
)

// A Page is what a device serves to browsers.
type Page = http.Handler

// watchingPage has the node told of each browser that asks for the page.
func (w *network) watchingPage(c Config) Config {
	if page := c.Page; page != nil {
		c.Page = http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
			from, _ := netip.ParseAddrPort(r.RemoteAddr)
			w.tell(func(n *node) { n.visitedFrom(from.Addr()) })
			page.ServeHTTP(rw, r)
		})
	}
	return c
}
