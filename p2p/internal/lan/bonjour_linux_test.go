//go:build cgo && bonjour

package lan

import (
	"os"
	"slices"
	"testing"
)

// The devices on other hosts stay with zeroconf.
func init() {
	if os.Getenv(roleVar) != "" {
		systemDiscovery = mdns{}
	}
}

func TestBonjourAndZeroconfFindEachOther(t *testing.T) {
	t.Setenv("AVAHI_COMPAT_NOWARN", "1")
	r := newRoom(t)
	if r.discovery != (bonjour{}) {
		t.Fatalf("discovery is by %T", r.discovery)
	}
	r.Browse(Eager) // with no daemon yet
	startAvahi(t, r.here)

	echo := play(t, r.there, "echo")
	r.awaitSightings(r.sighting())
	if err := echo.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	r.Browse(Off)
	r.awaitSightings()

	// This device keeps nobody, so a link shows that the other read its advert.
	r.Advertise(&table)
	play(t, r.there, "seek")
	r.awaitLink(idFor(remote), true)
}

func TestBonjourReadsARecordCutAnywhere(t *testing.T) {
	txt := formatTXT(idFor(local), table)
	record := packTXT(txt)
	for end := range len(record) + 1 {
		got := unpackTXT(record[:end])
		if !slices.Equal(got, txt[:len(got)]) || (len(got) == len(txt)) != (end == len(record)) {
			t.Errorf("the first %d bytes give %q", end, got)
		}
	}
}
