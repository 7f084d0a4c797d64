package p2p

import (
	"bytes"
	"slices"

	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/lan"
)

// A mailing is one frame and all who are to have it.
type mailing struct {
	frame []byte
	to    []lan.ID
}

// send hands frames to the links, and one that goes to many only once, since a relay can copy it.
func send(links lan.Links, outgoing []effect.Outgoing) {
	for _, m := range mailings(outgoing) {
		links.SendToAll(m.to, m.frame)
	}
}

// mailings joins equal frames, as far as each device still gets its own in order.
func mailings(outgoing []effect.Outgoing) (all []mailing) {
	next := map[lan.ID]int{} // the first mailing that comes after all of a device's so far
	for _, out := range outgoing {
		to := lan.ID(out.To)
		i := slices.IndexFunc(all[next[to]:], func(m mailing) bool { return bytes.Equal(m.frame, out.Frame) })
		if i < 0 {
			i = len(all) - next[to]
			all = append(all, mailing{frame: out.Frame})
		}
		i += next[to]
		all[i].to = append(all[i].to, to)
		next[to] = i + 1
	}
	return all
}
