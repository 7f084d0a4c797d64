//go:build linux

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"lupus/p2p/lantest"
)

func TestEightDevicesWithoutNetlink(t *testing.T) {
	wifi := lantest.New(t, 8)
	for i := 1; i <= 8; i++ {
		wifi.Host(i).ForbidNetlink()
		out, err := wifi.Host(i).Command("ip", "address").CombinedOutput()
		if err == nil || !strings.Contains(string(out), "netlink socket") {
			t.Fatalf("host %d can use netlink: %v\n%s", i, err, out)
		}
	}
	agree(t, "verified", launchBots(t, wifi, 8, 8, nil)...)
}

func TestAVPNHoldsTheDefaultRoute(t *testing.T) {
	wifi := lantest.New(t, 8)
	keeper, guest := wifi.Host(1), wifi.Host(2)
	keeper.StartVPN()
	guest.StartVPN()
	agree(t, "verified", launchBots(t, wifi, 8, 8, nil)...)
	if sent := keeper.Tunnelled() + guest.Tunnelled(); sent > 0 {
		t.Errorf("%d bytes went into a tunnel", sent)
	}
	// Anything not for the Wi-Fi does go there.
	if err := guest.Command("bash", "-c", "echo >/dev/udp/192.168.78.1/9").Run(); err != nil || guest.Tunnelled() == 0 {
		t.Errorf("the VPN does not hold the default route: %v", err)
	}
}

func TestItBuildsForOtherSystems(t *testing.T) {
	for _, target := range []string{"android/arm64", "windows/amd64", "darwin/arm64"} {
		system, arch, _ := strings.Cut(target, "/")
		cmd := exec.Command("go", "build", "-o", t.TempDir(), ".")
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", target, err, out)
		}
	}
}
