package p2p

import (
	"os"
	"path/filepath"
	"runtime"
)

// DataDir returns the platform's usual folder for a program's state. It avoids
// those that follow a user between machines, since a seat's key must stay on one.
func DataDir(app string) (string, error) {
	dir, err := stateDir()
	return filepath.Join(dir, app), err
}

func stateDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // LocalAppData
	case "darwin":
		return os.UserConfigDir() // Application Support
	}
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}
