//go:build !js && !(cgo && (darwin || bonjour))

package lan

var systemDiscovery discovery = mdns{}
