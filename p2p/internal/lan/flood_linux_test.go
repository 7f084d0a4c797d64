package lan

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"os"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/miekg/dns"
)

// intrude makes a link to addr under any key, with no Network behind it.
func intrude(ctx context.Context, seed int, addr netip.AddrPort) (*link, error) {
	me, err := newIdentity(keyOf(seed))
	if err != nil {
		return nil, err
	}
	conn, err := net.DialTimeout("tcp4", addr.String(), connectTime)
	if err != nil {
		return nil, err
	}
	return me.outbound(ctx, newConnection(conn, overTCP), &netState{}, func(ID) bool { return true })
}

// flood is a stranger who, for a minute, opens idle connections to its argument,
// sends junk on others, and makes links under ever new keys to send on those.
func flood() {
	addr := netip.MustParseAddrPort(os.Args[1])
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	junk := make([]byte, 64<<10)
	_, _ = rand.NewChaCha8([32]byte{}).Read(junk)
	for i := 0; ctx.Err() == nil; i++ {
		time.Sleep(2 * time.Millisecond)
		go func() {
			if i%3 == 0 {
				if l, err := intrude(ctx, 100+i, addr); err == nil {
					for err == nil {
						_, err = l.stream.Write(appendFrame(nil, plainFrame, junk[:strangerAllowance.frame]))
					}
					l.session.Close()
				}
			} else if conn, err := net.DialTimeout("tcp4", addr.String(), connectTime); err == nil {
				_, _ = conn.Write(junk[:i%2*len(junk)])
				_, _ = conn.Read(make([]byte, 64))
				time.Sleep(time.Second)
				conn.Close()
			}
		}()
	}
}

func checkMemory(t *testing.T) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	if stats.Sys > 120<<20 {
		t.Errorf("the process has grown to %d MiB", stats.Sys>>20)
	}
}

func TestKeptPeerGetsThroughAFlood(t *testing.T) {
	r := newRoom(t)
	play(t, r.wifi.Host(2), "flood", listeningOn(r.here).String())
	r.await("a crowd", func(r *record) bool {
		clear(r.frames)
		return len(r.peers) >= maxStrangers/2
	})

	// It must get in by the listener, from an address that nobody expects.
	r.there.RefuseIncoming()
	r.Keep([]Peer{{ID: idFor(remote)}})
	play(t, r.there, "echo", listeningOn(r.here).String())
	for i := range 20 {
		r.ping(fmt.Sprint("ping ", i))
		r.with(func(r *record) { clear(r.frames) })
		time.Sleep(200 * time.Millisecond)
	}
	if links := r.linksTo(idFor(remote)); links != 1 {
		t.Errorf("the kept peer needed %d links", links)
	}
	checkMemory(t)
}

// babble is a stranger who multicasts bad mDNS packets for a minute.
func babble() {
	from := netip.AddrPortFrom(netip.MustParseAddr(os.Args[1]), 0)
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(from))
	if err != nil {
		panic(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 1200 {
		for _, packet := range badPackets(rng, i) {
			_, _ = conn.WriteToUDPAddrPort(packet, netip.MustParseAddrPort("224.0.0.251:5353"))
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func badPackets(rng *rand.Rand, serial int) (packets [][]byte) {
	const name = service + "." + domain
	header := func(name string, kind uint16) dns.RR_Header {
		return dns.RR_Header{Name: name, Rrtype: kind, Class: dns.ClassINET, Ttl: 100}
	}
	// advert pairs each of n instances with each of n addresses.
	advert := func(n int) *dns.Msg {
		m := new(dns.Msg)
		for i := range n {
			instance := fmt.Sprintf("%d-%d.%s", serial, i, name)
			m.Answer = append(m.Answer,
				&dns.SRV{Hdr: header(instance, dns.TypeSRV), Port: FirstPort, Target: "h."},
				&dns.A{Hdr: header("h.", dns.TypeA), A: net.IPv4(192, 168, 77, 200)})
		}
		txt := formatTXT(ID{byte(serial), byte(serial >> 8)}, Advert{})
		m.Answer = append(m.Answer, &dns.TXT{Hdr: header(m.Answer[0].Header().Name, dns.TypeTXT), Txt: txt})
		return m
	}
	question := dns.Question{Name: name, Qtype: dns.TypePTR, Qclass: dns.ClassINET}
	hollow := &dns.Msg{Question: []dns.Question{question}}
	for _, kind := range []uint16{dns.TypePTR, dns.TypeSRV, dns.TypeTXT, dns.TypeA} {
		hollow.Answer = append(hollow.Answer, &dns.RFC3597{Hdr: header(name, kind)})
	}
	for _, m := range []*dns.Msg{advert(1), advert(1200), hollow, {Question: slices.Repeat([]dns.Question{question}, 200)}} {
		m.Compress = true
		packet, err := m.Pack()
		if err != nil {
			panic(err)
		}
		garbled := slices.Clone(packet[:min(len(packet), 200)])
		garbled[rng.IntN(len(garbled))] = byte(rng.Uint32())
		packets = append(packets, packet, garbled)
	}
	return packets
}

func TestDiscoveryOutlastsJunk(t *testing.T) {
	r := newRoom(t)
	play(t, r.there, "echo")
	r.Advertise(&table)
	r.Browse(Eager)
	r.awaitSightings(r.sighting())

	babbler := r.wifi.Host(2)
	play(t, babbler, "babble", babbler.Addr().String())
	r.await("forged adverts", func(r *record) bool { return len(r.sightings) > 40 })
	r.with(func(heard *record) {
		if !reflect.DeepEqual(heard.sightings[0], r.sighting()) {
			t.Errorf("the first sighting is now %v", heard.sightings[0])
		}
	})
	// Answering every question would take 30 KB for each forged advert.
	var forged int
	r.with(func(r *record) { forged = len(r.sightings) })
	if sent := r.here.Sent(); sent > forged*10_000 {
		t.Errorf("sent %d bytes while hearing %d forged adverts", sent, forged)
	}
	checkMemory(t)
}
