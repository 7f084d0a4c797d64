//go:build !js

package lan

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

func netStateAt(prefixes ...string) *netState {
	s := &netState{port: FirstPort}
	for _, prefix := range prefixes {
		s.adapters = append(s.adapters, adapterAt("wlan0", prefix))
	}
	return s
}

func ExampleCode() {
	fmt.Println(Code(netip.MustParseAddrPort("192.168.1.23:24680")))
	// Output: G08-Q06
}

func TestCodeLeadsBackToItsAddress(t *testing.T) {
	for _, c := range []struct {
		here  *netState
		addr  string
		among int // the first few
	}{
		{netStateAt("192.168.1.5/24"), "192.168.1.23:24680", 1},
		{netStateAt("192.168.1.5/24"), "192.168.2.23:24711", 1},
		{netStateAt("172.20.10.2/28"), "172.20.10.1:24681", 1},
		{netStateAt("172.16.0.9/12"), "172.31.255.254:24680", 1},
		{netStateAt("10.1.2.3/8"), "10.200.7.8:24680", 16},
		{netStateAt("100.64.1.2/10"), "100.127.7.8:24680", 4},
		{netStateAt("198.51.100.7/24"), "198.51.100.9:24680", 1},
		{netStateAt("10.0.0.2/24", "192.168.1.5/24", "192.168.1.6/24"), "192.168.1.23:24680", 1},
		{netStateAt("192.168.68.22/24"), "10.0.0.21:24680", 2},
		{netStateAt("10.0.0.21/24"), "192.168.68.22:24680", 2},
		{netStateAt("192.168.1.5/24"), "10.250.0.1:24680", 17},
	} {
		addr := netip.MustParseAddrPort(c.addr)
		got, err := c.here.locate(Code(addr))
		if len(got) > 18+c.among || !slices.Contains(got[:min(c.among, len(got))], addr) {
			t.Errorf("%s is located at %v, %v", addr, got, err)
		}
	}
}

func TestCodeThatLeadsNowhere(t *testing.T) {
	code := Code(netip.MustParseAddrPort("10.1.0.7:24680"))
	if _, err := netStateAt("127.0.0.1/16").locate(code); !errors.Is(err, ErrOtherNetwork) {
		t.Errorf("got %v, want ErrOtherNetwork", err)
	}
	if _, err := netStateAt().locate(code); !errors.Is(err, ErrNoNetwork) {
		t.Errorf("got %v, want ErrNoNetwork", err)
	}
	for _, addr := range []string{"10.0.0.7:24679", "10.0.0.7:24712", "[fe80::1]:24680"} {
		if code := Code(netip.MustParseAddrPort(addr)); code != "" {
			t.Errorf("%s has the code %s", addr, code)
		}
	}
}

func TestCodeIsReadAsPeopleTypeIt(t *testing.T) {
	addr := netip.MustParseAddrPort("192.168.0.1:24681")
	code := Code(addr)
	wide := strings.Map(func(r rune) rune { return r - '!' + '！' }, strings.ToLower(code))
	typed := []string{strings.ToLower(code), wide, " " + code + "\n"}
	for _, swap := range [][2]string{{"-", ""}, {"-", "–"}, {"-", "−"}, {"-", "\u3000"}, {"-", "\u200b"}, {"0", "o"}, {"1", "I"}, {"1", "l"}} {
		typed = append(typed, strings.ReplaceAll(code, swap[0], swap[1]))
	}
	for _, text := range typed {
		if got, err := netStateAt("192.168.0.2/24").locate(text); err != nil || got[0] != addr {
			t.Errorf("%q is located at %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", code[:6], code + "0", "0" + code, "UUU-UUU", "민수", "\xff"} {
		if err := CheckCode(text); !errors.Is(err, ErrBadCode) {
			t.Errorf("%q: got %v, want ErrBadCode", text, err)
		}
	}
}

func TestEverySlipIsCaught(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		code := strings.ReplaceAll(Code(netip.AddrPortFrom(address(rng.Uint32()), FirstPort+uint16(rng.IntN(portCount)))), "-", "")
		var slips []string
		for i := range code {
			for _, digit := range alphabet {
				slips = append(slips, code[:i]+string(digit)+code[i+1:])
			}
			for j := range i {
				slips = append(slips, code[:j]+code[i:i+1]+code[j+1:i]+code[j:j+1]+code[i+1:])
			}
		}
		for _, slip := range slips {
			if accepted := CheckCode(slip) == nil; accepted != (slip == code) {
				t.Fatalf("%s for %s: accepted is %v", slip, code, accepted)
			}
		}
	}
}

func FuzzCode(f *testing.F) {
	f.Add(Code(netip.MustParseAddrPort("10.1.2.3:24690")))
	f.Add("ｏｏｏ—ooo")
	here := netStateAt("10.1.2.3/8")
	f.Fuzz(func(t *testing.T, text string) {
		addrs, err := here.locate(text)
		if !errors.Is(err, CheckCode(text)) {
			t.Fatalf("locate says %v, and CheckCode %v", err, CheckCode(text))
		}
		for _, addr := range addrs {
			if again, _ := here.locate(Code(addr)); !here.near(addr.Addr()) || !slices.Equal(again, addrs) {
				t.Fatalf("%q gave %s", text, addr)
			}
		}
	})
}
