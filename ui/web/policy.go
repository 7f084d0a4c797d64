package web

import (
	"fmt"
	"net/http"
	"strings"
)

// The ports on which a device may listen, as docs/internals/network.md fixes them.
const firstPort, lastPort = 24680, 24711

// policy lets the page run its own files and dial other devices. A policy cannot
// name a range of addresses, so only the port of a dial is confined.
var policy = strings.Join([]string{
	"default-src 'none'",
	"script-src 'self' 'wasm-unsafe-eval'",
	"worker-src blob:", // the page keeps its worker's script, to start it again with no device in reach
	"style-src 'self'",
	"img-src 'self' data:",
	"media-src blob:",
	"connect-src 'self'" + dials(),
	"base-uri 'none'",
	"form-action 'none'",
	"frame-ancestors 'none'",
}, "; ")

func dials() string {
	var sources strings.Builder
	for port := firstPort; port <= lastPort; port++ {
		fmt.Fprintf(&sources, " ws://*:%[1]d http://*:%[1]d", port)
	}
	return sources.String()
}

// confine sets the headers of every answer.
func confine(h http.Header) {
	h.Set("Content-Security-Policy", policy)
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
}
