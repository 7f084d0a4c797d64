//go:build !linux && !js

package lan

import "net"

func listAdapters() ([]adapter, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	var adapters []adapter
	for _, iface := range interfaces {
		addrs, err := iface.Addrs()
		if err != nil {
			continue // it has just gone away
		}
		for _, addr := range addrs {
			if subnet, ok := addr.(*net.IPNet); ok && subnet.IP.To4() != nil {
				adapters = append(adapters, adapter{iface, prefixOf(subnet.IP, subnet.Mask), kindOf(iface)})
			}
		}
	}
	return adapters, nil
}
