//go:build !js

package lan

// awaitInput has nothing to wait for where sockets are read on threads of their own.
func awaitInput() {}
