package lobby

import (
	"slices"
	"strings"

	"lupus/game"
	"lupus/protocol"
)

// maxRemembered is how many seats a device remembers the order of: a full table, and
// as many again who have lost their places.
const maxRemembered = 2 * game.MaxPlayers

// A sitter tells one place from another. A filler goes by its name, since it may pass
// from one device to the next.
type sitter struct {
	device protocol.Key
	filler string
}

func sitterAt(p Place) sitter {
	if p.Filler {
		return sitter{filler: p.Member.Name}
	}
	return sitter{device: p.Member.Key}
}

// A ring is the order in which people sit, with those who have lost their places still
// in it. Every member keeps one, since any may become the keeper.
type ring []sitter

// updated returns the order of some places, with each device that only r has behind
// the neighbour that it had.
func (r ring) updated(places []Place) ring {
	var next ring
	for _, p := range places {
		next = append(next, sitterAt(p))
	}
	at := 0
	for _, s := range r {
		if i := slices.Index(next, s); i >= 0 {
			at = i + 1
		} else if s.filler == "" && len(next) < maxRemembered {
			next = slices.Insert(next, at, s)
			at++
		}
	}
	return next
}

// placeFor returns the index at which a device should sit: where it sat before, or last.
func (r ring) placeFor(k protocol.Key, places []Place) int {
	own := slices.Index(r, sitter{device: k})
	if own < 0 {
		return len(places)
	}
	for _, neighbour := range slices.Backward(r[:own]) {
		if i := slices.IndexFunc(places, func(p Place) bool { return sitterAt(p) == neighbour }); i >= 0 {
			return i + 1
		}
	}
	return 0
}

// freeName returns a clean name with a number after it, if another place has one like
// it. The number is written on the state, so that it stays with its owner wherever they sit.
func (d *Draft) freeName(name string, own int) string {
	var others []string
	for i, p := range d.Places {
		if i != own {
			others = append(others, p.Member.Name)
		}
	}
	for letters := []rune(name); len(letters) > 0; letters = letters[:len(letters)-1] {
		shown := game.Distinguish(append(others, strings.TrimSpace(string(letters))))[len(others)]
		if len(letters) < len([]rune(name)) && shown == strings.TrimSpace(string(letters)) {
			others = append(others, shown) // a name cut short still needs its number
			shown = game.Distinguish(append(others, shown))[len(others)]
		}
		if clean, err := game.CleanName(shown); err == nil {
			return clean
		}
	}
	return name
}
