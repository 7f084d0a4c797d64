//go:build !linux && !js

package lan

import "net"

func listAdapters() ([]adapter, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	var adapters []adapter
	routed := routedAddr()
	for _, iface := range interfaces {
		addrs, err := iface.Addrs()
		if err != nil {
			continue // it has just gone away
		}
		for _, addr := range addrs {
			if subnet, ok := addr.(*net.IPNet); ok && subnet.IP.To4() != nil {
				adapters = append(adapters, adapter{
					Interface: iface, prefix: prefixOf(subnet.IP, subnet.Mask), kind: kindOf(iface), routed: subnet.IP.Equal(routed),
				})
			}
		}
	}
	return adapters, nil
}

// routedAddr returns this device's address on its default route, or nil. To connect
// a UDP socket sends nothing, and the address is one that is kept for examples.
func routedAddr() net.IP {
	conn, err := net.Dial("udp4", "203.0.113.1:9")
	if err != nil {
		return nil
	}
	defer conn.Close()
	return conn.LocalAddr().(*net.UDPAddr).IP
}
