//go:build !linux || android || mobile

package main

// hasDisplay is true wherever an app cannot be started without one.
func hasDisplay() bool { return true }
