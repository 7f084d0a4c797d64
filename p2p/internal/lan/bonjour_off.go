//go:build !(cgo && (darwin || bonjour))

package lan

var systemDiscovery discovery = mdns{}
