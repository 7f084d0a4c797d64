//go:build !js

package lan

import "testing"

func TestSightingsAreBoundedAndAge(t *testing.T) {
	var seen sightings
	for i := range maxSightings + 1 {
		if news := seen.note(Sighting{Peer: Peer{ID: ID{byte(i)}}}); news != (i < maxSightings) {
			t.Fatalf("sighting %d: news is %v", i, news)
		}
	}
	for range missedRounds {
		seen.age()
	}
	if len(seen) != maxSightings {
		t.Fatalf("only %d are left before their time", len(seen))
	}
	if seen.note(Sighting{}) || !seen.note(Sighting{Advert: Advert{Version: 2}}) {
		t.Error("a repeat is news, or a change is not")
	}
	seen.age()
	if len(seen) != 1 || seen[0].Advert.Version != 2 {
		t.Errorf("left with %v, want only the one heard again", seen)
	}
}
