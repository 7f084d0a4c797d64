package lan

import (
	"slices"
	"testing"

	"lupus/p2p/lantest"
)

func TestTheSystemSaysWhichAdapterLeadsToTheRoom(t *testing.T) {
	// Each adapter is made in the order that would mislead, and in a group that can be deleted.
	const helpers = `
		nic() { ip link add "$1" up group 7 type veth peer name "to-$1"; ip link set "to-$1" up; }
		at() { ip address add "$2" dev "$1"; }
		bridge() { ip link add "$1" up group 7 type bridge; nic "$2"; ip link set "$2" master "$1"; at "$1" "$3"; }
		route() { ip route add default dev "$1"; }
	`
	for name, c := range map[string]struct {
		setUp string
		want  []string
	}{
		"a bridge to the LAN beside Docker's, with no default route": {
			"bridge br-1f2e3d veth0a 172.18.0.1/16; bridge br-lan eth0 192.168.1.5/24", []string{"br-lan", "br-1f2e3d"}},
		"a bridge whose port says nothing, with the default route": {
			"bridge docker0 veth0a 172.17.0.1/16; bridge br-lan port 192.168.1.5/24; route br-lan", []string{"br-lan", "docker0"}},
		"containers on a bridge of any name": {
			"bridge shop veth0a 172.18.0.1/16; nic eth0; at eth0 192.168.1.5/24", []string{"eth0", "shop"}},
		"two cables": {
			"nic eth0; at eth0 10.0.0.2/24; nic eth1; at eth1 192.168.1.5/24; route eth1", []string{"eth1", "eth0"}},
		"a Wi-Fi with no default route, beside a cable that has it": {
			"nic eth0; at eth0 10.0.0.2/24; route eth0; nic wlan1; at wlan1 192.168.1.5/24", []string{"wlan1", "eth0"}},
		"a bridged Wi-Fi with none": {
			"nic eth0; at eth0 10.0.0.2/24; route eth0; bridge br-lan wlan1 192.168.1.5/24", []string{"br-lan", "eth0"}},
	} {
		t.Run(name, func(t *testing.T) {
			host := lantest.New(t, 0).Join()
			defer func() { _ = host.Command("ip", "link", "delete", "group", "7").Run() }()
			if out, err := host.Command("bash", "-ec", helpers+"ip address flush dev wlan0; "+c.setUp).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			// The kernel reports a carrier up to a second late.
			var got []string
			newRecorder(t, local).await("both adapters", func(*record) bool {
				all, _ := listAdapters()
				got = nil
				for _, a := range shared(all) {
					got = append(got, a.Name)
				}
				return len(got) == len(c.want)
			})
			if !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
