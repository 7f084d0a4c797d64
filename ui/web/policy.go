package web

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
)

// The ports on which a device may listen, as docs/internals/network.md fixes them.
const firstPort, lastPort = 24680, 24711

// policy lets the page run the loader and the styles that are in its document, and
// dial other devices. No script, style or picture may come straight from an address,
// where a cache could answer: the loader checks each file, and makes a blob of it.
// A policy cannot name a range of addresses, so only the port of a dial is confined.
func (e edition) policy() string {
	// A site adds its service worker, and the manifest with its icon.
	own := "'none'"
	workers, images := "blob:", "data:"
	if e.site {
		own = "'self'"
		workers = "'self' blob:"
		images = "'self' data:"
	}
	return strings.Join([]string{
		"default-src 'none'",
		fmt.Sprintf("script-src '%s' blob: 'wasm-unsafe-eval'", integrity(bytes.NewReader(e.loader()))),
		fmt.Sprintf("style-src '%s'", integrity(bytes.NewReader(e.styles()))),
		"worker-src " + workers,
		"img-src " + images,
		"manifest-src " + own,
		"media-src blob:",
		"connect-src 'self' blob:" + dials(),
		"base-uri 'none'",
		"form-action 'none'",
	}, "; ")
}

func dials() string {
	var sources strings.Builder
	for port := firstPort; port <= lastPort; port++ {
		fmt.Fprintf(&sources, " ws://*:%[1]d http://*:%[1]d", port)
	}
	return sources.String()
}

// confine sets the headers of every answer from a device.
func confine(h http.Header, policy string) {
	h.Set("Content-Security-Policy", policy+"; frame-ancestors 'none'")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
}
