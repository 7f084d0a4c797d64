package lan

import (
	"errors"
	"net/netip"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"

	"lupus/p2p/lantest"
)

// A room has the test's device on one host, and the remote one on another.
type room struct {
	*device
	wifi        *lantest.WiFi
	here, there *lantest.Host
}

func newRoom(t *testing.T) room {
	wifi := lantest.New(t, 2)
	here := wifi.Join()
	return room{open(t, local), wifi, here, wifi.Host(1)}
}

// meet starts the remote device, which knows no address, and keeps it.
func (r room) meet() *exec.Cmd {
	cmd := play(r.t, r.there, "echo")
	r.Keep([]Peer{{ID: idFor(remote), Addrs: []netip.AddrPort{listeningOn(r.there)}}})
	r.ping("hello")
	return cmd
}

func (d *recorder) awaitSightings(want ...Sighting) {
	d.t.Helper()
	d.await("sightings", func(r *record) bool { return reflect.DeepEqual(r.sightings, want) })
}

func (d *recorder) awaitAddrs(want ...netip.AddrPort) {
	d.t.Helper()
	d.await("addresses", func(r *record) bool { return slices.Equal(r.addrs, want) })
}

func (r room) sighting() Sighting {
	return Sighting{Peer{ID: idFor(remote), Addrs: []netip.AddrPort{listeningOn(r.there)}}, table}
}

func TestAdvertIsFoundFollowedAndForgotten(t *testing.T) {
	r := newRoom(t)
	play(t, r.there, "echo")
	r.Advertise(&table) // its own is no sighting
	r.Browse(Eager)
	r.Keep([]Peer{{ID: idFor(remote)}})
	r.awaitSightings(r.sighting())
	r.ping("found")

	r.there.Readdress(50)
	r.awaitSightings(r.sighting())
	r.ping("followed")

	r.wifi.Partition(1)
	r.awaitSightings()
	r.awaitLink(idFor(remote), false)
	r.wifi.Heal()
	r.awaitSightings(r.sighting())
	r.ping("healed")

	r.Browse(Off)
	r.awaitSightings()
}

func TestAdvertChangesAndStops(t *testing.T) {
	a, b := pair(t, false)
	a.Browse(Eager)
	for _, advert := range []Advert{table, {Version: 99}} {
		b.Advertise(&advert)
		a.awaitSightings(Sighting{b.peer(), advert})
	}
	b.Advertise(nil)
	a.awaitSightings()
}

func TestCodeWorksWithoutMulticast(t *testing.T) {
	r := newRoom(t)
	r.here.BlockMulticast()
	r.Browse(Eager)
	play(t, r.there, "echo")
	addrs, err := r.Locate(strings.ToLower(Code(listeningOn(r.there))))
	if err != nil {
		t.Fatal(err)
	}
	r.await("an answer", func(*record) bool {
		peer, err := r.Dial(t.Context(), addrs[0])
		return err == nil && peer.ID == idFor(remote)
	})
	r.ping("hello")
	r.awaitSightings()
}

func TestDeviceBehindAFirewallDialsOut(t *testing.T) {
	r := newRoom(t)
	r.there.RefuseIncoming()
	r.Keep([]Peer{r.sighting().Peer})
	play(t, r.there, "echo", listeningOn(r.here).String())
	r.ping("hello")
	r.checkPeer(r.sighting().Peer, r.there.Addr())
}

func TestNetworkComesAndGoes(t *testing.T) {
	wifi := lantest.New(t, 1)
	here := wifi.Join()
	here.Down()
	r := room{open(t, local), wifi, here, wifi.Host(1)}
	if _, err := r.Locate(Code(listeningOn(r.there))); !errors.Is(err, ErrNoNetwork) {
		t.Errorf("Locate: got %v, want ErrNoNetwork", err)
	}
	r.Browse(Slow)
	here.Up()
	r.awaitAddrs(listeningOn(here))
	r.meet()
	r.awaitSightings(r.sighting())

	here.Down()
	r.awaitAddrs()
	r.awaitLink(idFor(remote), false)
	here.Readdress(60)
	here.Up()
	r.awaitAddrs(listeningOn(here))
	r.ping("back")
}

func TestEveryAdapterIsListed(t *testing.T) {
	r := newRoom(t)
	cmd := r.here.Command("ip", "-batch", "-")
	cmd.Stdin = strings.NewReader(`link add eth0 up type veth peer name docker0
		link set docker0 up
		address add 172.17.0.1/16 dev docker0
		address add 10.1.2.3/8 dev eth0
		address add 192.168.5.6/25 dev eth0
	`)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	defer func() { _ = r.here.Command("ip", "link", "delete", "eth0").Run() }()
	r.await("four adapters", func(*record) bool {
		var got []string
		for _, a := range r.netState.get().adapters {
			got = append(got, a.prefix.String())
		}
		return slices.Equal(got, []string{r.here.Addr().String() + "/24", "10.1.2.3/8", "192.168.5.6/25", "172.17.0.1/16"})
	})
}

func TestFrozenPeerIsDroppedAndReturns(t *testing.T) {
	r := newRoom(t)
	process := r.meet().Process
	if err := process.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	r.awaitLink(idFor(remote), false)
	if err := process.Signal(syscall.SIGCONT); err != nil {
		t.Fatal(err)
	}
	r.ping("thawed")
}

func TestRestartedPeerReplacesItsLink(t *testing.T) {
	a, b := pair(t, true)
	// The old link stays alive and well, so only replacement can end it.
	old := a.linkTo(b.id)
	b.Keep(nil)
	a.Keep(nil)
	restarted, err := intrude(t.Context(), 2, a.peer().Addrs[0])
	if err != nil {
		t.Fatal(err)
	}
	defer restarted.session.Close()
	restarted.send(plainFrame, []byte("again"))
	go restarted.write(nil)
	a.awaitFrames(b.id, [][]byte{[]byte("again")})
	if !old.conn.closed() {
		t.Error("the old link is still open")
	}
}

// startAvahi runs a daemon on a host, with a bus that is private to the test.
func startAvahi(t *testing.T, h *lantest.Host) {
	dir := t.TempDir()
	bus := "unix:path=" + dir + "/bus"
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", bus)
	// The daemon gives its folder to the user avahi, and a user namespace has only root.
	const script = `printf '%s:x:0:0::/:\n' root avahi >"$1/passwd" && mount --bind "$1/passwd" /etc/passwd
		printf '%s:x:0:\n' root avahi >"$1/group" && mount --bind "$1/group" /etc/group
		until [ -S "$1/bus" ]; do sleep 0.1; done
		exec avahi-daemon --no-drop-root --no-chroot --no-rlimits`
	start(t, h.Command("dbus-daemon", "--session", "--nofork", "--address="+bus))
	start(t, h.Command("unshare", "--mount", "sh", "-c", script, "sh", dir))
}

func TestAvahiResolvesTheAdvert(t *testing.T) {
	r := newRoom(t)
	r.Advertise(&table)
	startAvahi(t, r.there)

	want := append(formatTXT(r.id, table), ";"+r.here.Addr().String()+";24680;")
	r.await("avahi-browse to resolve", func(*record) bool {
		out, _ := r.there.Command("avahi-browse", "--resolve", "--terminate", "--parsable", service).Output()
		return !slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(string(out), part) })
	})
}
