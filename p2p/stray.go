package p2p

import (
	"slices"

	"lupus/protocol"
)

// A stray is a device that lost its place while it was out of reach. From its
// side it may be we who strayed, so it is still dialled and its sheet is still
// heard: otherwise the two halves of a partitioned lobby would never meet again.

func (t *table) strayed(k protocol.Key) bool { return slices.Contains(t.Strays, k) }

// noteStrays compares the table's devices with those it had before, and forgets
// the strays that have come back, left or been removed.
func (t *table) noteStrays(before []protocol.Key) {
	strays := slices.Clone(t.Strays)
	for _, k := range before {
		if t.knows(k) {
			continue
		}
		if since := t.missing[k]; !since.IsZero() {
			strays = append(strays, k)
		}
		delete(t.missing, k)
	}
	strays = slices.DeleteFunc(strays, func(k protocol.Key) bool {
		p := t.peer(k)
		left := p != nil && p.status != nil && p.status.Table != t.ID
		return left || t.knows(k) || slices.Contains(t.sheet.Removed, k)
	})
	if strays = strays[max(len(strays)-maxStrays, 0):]; !slices.Equal(strays, t.Strays) {
		t.Strays = strays
		t.saveStay()
	}
}
