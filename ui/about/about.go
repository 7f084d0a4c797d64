// Package about says which release this is, and whose work it contains.
package about

import (
	_ "embed"
	"fmt"
	"strings"

	"lupus/protocol"
)

var (
	// The scripts in packaging/ read the same file.
	//go:embed VERSION
	release string

	// `make notices` writes it.
	//go:embed NOTICES.txt
	notices string
)

// Release returns the release's number, such as "1.2.3".
func Release() string { return strings.TrimSpace(release) }

// WireVersion names the release and its protocol. Devices need only the same
// protocol to share a table.
func Version() string { return fmt.Sprintf("%s, protocol %d", Release(), protocol.WireVersion) }

// A Notice is the copyright and licence that must travel with a work.
type Notice struct {
	Work string
	Text string
}

// Notices returns those of Lupus, its fonts and every library that is linked on
// any platform.
func Notices() []Notice {
	var all []Notice
	for _, section := range strings.Split(notices, "\n>>> ")[1:] {
		work, text, _ := strings.Cut(section, "\n")
		all = append(all, Notice{strings.TrimSpace(work), strings.TrimSpace(text)})
	}
	return all
}
