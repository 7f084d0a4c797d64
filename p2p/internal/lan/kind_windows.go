package lan

import (
	"net"

	"golang.org/x/sys/windows"
)

// kindOf asks Windows, which gives its hotspot and virtual adapters names such as "Ethernet 2".
func kindOf(iface net.Interface) string {
	const mobileGSM, mobileCDMA = 243, 244 // IANA's numbers
	row := windows.MibIfRow2{InterfaceIndex: uint32(iface.Index)}
	if err := windows.GetIfEntry2Ex(windows.MibIfEntryNormalWithoutStatistics, &row); err != nil {
		return ""
	}
	switch row.Type {
	case windows.IF_TYPE_IEEE80211:
		return "wifi"
	case windows.IF_TYPE_TUNNEL:
		return "tunnel"
	case mobileGSM, mobileCDMA:
		return "cellular"
	}
	return windows.UTF16ToString(row.Description[:]) // such as "VirtualBox Host-Only Ethernet Adapter"
}
