package lan

import (
	"encoding/binary"
	"net"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// A netDevice is what the kernel says of an interface, which need have no address.
type netDevice struct {
	adapter
	bridge int // the index of the one that it is a port of
}

// classify adds what netlink says of each adapter. Android forbids that, and
// there names are all there is to go by.
func classify(adapters []adapter) {
	if runtime.GOOS == "android" {
		return
	}
	devices, routed := netDevices(), defaultRoutes()
	for i := range adapters {
		a := &adapters[i]
		a.kind = devices[a.Index].kind
		a.routed = slices.Contains(routed, a.Index)
		if a.kind != "bridge" {
			continue
		}
		a.direction = inward
		for _, port := range devices {
			if port.bridge != a.Index || !port.isUplink() {
				continue
			}
			a.direction = outward
			if port.is(wireless) {
				a.kind = "wifi"
			}
		}
	}
}

// isUplink reports whether a bridge's port leads off this machine, and not to a
// container or a virtual machine. Inside a container, the way out is a veth too,
// and only its name tells.
func (port netDevice) isUplink() bool {
	if port.kind == "veth" {
		return port.is(wireless) || port.is([]string{"eth", "en"})
	}
	return !slices.Contains([]string{"tun", "dummy", "netkit"}, port.kind)
}

// netDevices returns every interface, by index. Hardware has no kind, unless it is "wifi".
func netDevices() map[int]netDevice {
	devices := make(map[int]netDevice)
	for _, m := range dump(unix.RTM_GETLINK, unix.RTM_NEWLINK, unix.SizeofIfInfomsg) {
		index, attrs := cInt(m[4:]), m[unix.SizeofIfInfomsg:]
		d := netDevice{bridge: cInt(attribute(attrs, unix.IFLA_MASTER))}
		d.Interface = net.Interface{Index: index, Name: cString(attribute(attrs, unix.IFLA_IFNAME))}
		d.kind = cString(attribute(attribute(attrs, unix.IFLA_LINKINFO), unix.IFLA_INFO_KIND))
		if _, err := os.Stat("/sys/class/net/" + d.Name + "/phy80211"); err == nil {
			d.kind = "wifi"
		}
		devices[index] = d
	}
	return devices
}

// defaultRoutes returns the index of each interface that has one, even behind a VPN's.
func defaultRoutes() (indexes []int) {
	for _, m := range dump(unix.RTM_GETROUTE, unix.RTM_NEWROUTE, unix.SizeofRtMsg) {
		if family, prefixLength := m[0], m[1]; family == unix.AF_INET && prefixLength == 0 {
			indexes = append(indexes, cInt(attribute(m[unix.SizeofRtMsg:], unix.RTA_OIF)))
		}
	}
	return indexes
}

// dump returns the bodies of the kernel's answers, or none if it refuses.
func dump(request int, answer uint16, headerSize int) (bodies [][]byte) {
	data, _ := syscall.NetlinkRIB(request, unix.AF_UNSPEC)
	messages, _ := syscall.ParseNetlinkMessage(data)
	for _, m := range messages {
		if m.Header.Type == answer && len(m.Data) >= headerSize {
			bodies = append(bodies, m.Data)
		}
	}
	return bodies
}

// attribute finds a value in a list of netlink's. Package syscall cannot read one that is nested.
func attribute(list []byte, wanted uint16) []byte {
	for len(list) >= unix.SizeofRtAttr {
		size, kind := int(binary.NativeEndian.Uint16(list)), binary.NativeEndian.Uint16(list[2:])
		if size < unix.SizeofRtAttr || size > len(list) {
			break
		}
		if kind&^unix.NLA_F_NESTED == wanted {
			return list[unix.SizeofRtAttr:size]
		}
		padded := (size + unix.RTA_ALIGNTO - 1) &^ (unix.RTA_ALIGNTO - 1)
		list = list[min(padded, len(list)):]
	}
	return nil
}

func cInt(value []byte) int {
	if len(value) < 4 {
		return 0
	}
	return int(binary.NativeEndian.Uint32(value))
}

func cString(value []byte) string { return strings.TrimRight(string(value), "\x00") }
