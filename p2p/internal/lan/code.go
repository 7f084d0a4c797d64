package lan

import (
	"encoding/binary"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"unicode"
)

// A join code is six digits of Crockford's base 32. Five hold the low 20 bits of
// an address and which of the 32 ports it listens on; the rest is that of the
// reader's own subnet, or one of 18 private ones. The sixth is a check.
const (
	alphabet   = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength = 6
	digitBits  = 5
	hostBits   = 20
	portBits   = 5
)

// ErrBadCode means that a join code was mistyped.
var ErrBadCode = errors.New("that is not a join code")

// Code returns the join code, such as K7M-4QP, for an address given to
// [Handler.Listening]. It returns "" for an address at which no device listens.
func Code(addr netip.AddrPort) string {
	if !addr.Addr().Is4() || !ourPort(addr.Port()) {
		return ""
	}
	value := number(addr.Addr())<<portBits | uint32(addr.Port()-FirstPort)
	digits := make([]byte, codeLength)
	for i := codeLength - 2; i >= 0; i-- {
		digits[i] = byte(value % (1 << digitBits))
		value >>= digitBits
	}
	digits[codeLength-1] = syndrome(digits)
	for i, d := range digits {
		digits[i] = alphabet[d]
	}
	return string(digits[:codeLength/2]) + "-" + string(digits[codeLength/2:])
}

// CheckCode returns [ErrBadCode] for a mistyped code. Letter case, width, spaces
// and dashes do not matter, and O, I and L are read as 0, 1 and 1.
func CheckCode(code string) error {
	_, _, err := parseCode(code)
	return err
}

// Locate returns the addresses that a join code may stand for, likeliest first.
// It fails with [ErrBadCode], [ErrNoNetwork] or [ErrOtherNetwork].
func (m *mesh) Locate(code string) ([]netip.AddrPort, error) { return m.netState.get().locate(code) }

func (s *netState) locate(code string) ([]netip.AddrPort, error) {
	host, port, err := parseCode(code)
	if err != nil {
		return nil, err
	}
	if len(s.adapters) == 0 {
		return nil, ErrNoNetwork
	}
	var addrs []netip.AddrPort
	for _, subnet := range s.likelySubnets() {
		// A subnet wider than /12 leaves up to four bits to be guessed.
		unknown := min(max(32-hostBits-subnet.Bits(), 0), 4)
		for guess := range uint32(1) << unknown {
			high := number(subnet.Addr())>>hostBits ^ guess
			ip := address(high<<hostBits | host)
			if addr := netip.AddrPortFrom(ip, port); s.near(ip) && !slices.Contains(addrs, addr) {
				addrs = append(addrs, addr)
			}
		}
	}
	if addrs == nil {
		return nil, ErrOtherNetwork
	}
	direct := slices.DeleteFunc(slices.Clone(addrs), func(a netip.AddrPort) bool { return !s.faces(a.Addr()) })
	return append(direct, slices.DeleteFunc(addrs, func(a netip.AddrPort) bool { return s.faces(a.Addr()) })...), nil
}

var commonestSubnet = netip.MustParsePrefix("192.168.0.0/16")

// likelySubnets returns the device's own subnets, and then all that a home's router may lead to.
func (s *netState) likelySubnets() (subnets []netip.Prefix) {
	for _, a := range s.adapters {
		subnets = append(subnets, a.prefix)
	}
	return append(subnets, commonestSubnet, netip.MustParsePrefix("172.16.0.0/12"), netip.MustParsePrefix("10.0.0.0/8"))
}

func parseCode(code string) (host uint32, port uint16, err error) {
	var digits []byte
	for _, r := range code {
		if unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
			continue
		}
		d := strings.IndexRune(alphabet, fold(r))
		if d < 0 || len(digits) == codeLength {
			return 0, 0, ErrBadCode
		}
		digits = append(digits, byte(d))
	}
	if len(digits) != codeLength || syndrome(digits) != 0 {
		return 0, 0, ErrBadCode
	}
	var value uint32
	for _, d := range digits[:codeLength-1] {
		value = value<<digitBits | uint32(d)
	}
	return value >> portBits, FirstPort + uint16(value%portCount), nil
}

// fold returns the digit that r was meant to be.
func fold(r rune) rune {
	if '！' <= r && r <= '～' { // full-width ASCII
		r -= '！' - '!'
	}
	r = unicode.ToUpper(r)
	switch r {
	case 'O':
		return '0'
	case 'I', 'L':
		return '1'
	}
	return r
}

// syndrome evaluates the digits as a polynomial at x, in the field GF(2)[x] /
// (x⁵+x²+1). It is zero for a valid code. Each place has a different weight and
// none is zero, so changing one digit or swapping two always shows.
func syndrome(digits []byte) (sum byte) {
	const modulus = 0b100101
	for _, d := range digits {
		sum <<= 1
		if sum >= 1<<digitBits {
			sum ^= modulus
		}
		sum ^= d
	}
	return sum
}

func number(ip netip.Addr) uint32 { return binary.BigEndian.Uint32(ip.AsSlice()) }

func address(n uint32) netip.Addr {
	return netip.AddrFrom4([4]byte(binary.BigEndian.AppendUint32(nil, n)))
}
