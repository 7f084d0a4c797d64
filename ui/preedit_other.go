//go:build !linux || android || mobile || wayland

package ui

// askToCommit has no way to, other than on X.
func (*app) askToCommit() bool { return false }
