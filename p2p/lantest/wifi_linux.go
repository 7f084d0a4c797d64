package lantest

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
)

// A WiFi is a bridge and the hosts on it. Its methods, and those of its hosts,
// end the test if they fail, so call them on the test's goroutine.
type WiFi struct {
	t       testing.TB
	air     string // the namespace that holds the bridges
	hosts   []*Host
	bridges int
}

var wifiCount atomic.Int64

// New builds a Wi-Fi that lasts as long as the test. Host i, counting from 1, has
// wlan0 at 192.168.77.i/24 and no route beyond it. Each Wi-Fi is apart from every
// other, so tests may run in parallel.
func New(t testing.TB, hosts int) *WiFi {
	t.Helper()
	require(t)
	w := &WiFi{t: t}
	w.air = w.namespace(fmt.Sprint("wifi", wifiCount.Add(1)))
	w.addBridge()
	for i := 1; i <= hosts; i++ {
		w.attach(w.namespace(fmt.Sprint(w.air, "-", i)))
	}
	return w
}

// Host returns host i, counting from 1.
func (w *WiFi) Host(i int) *Host { return w.hosts[i-1] }

// Join puts the test's own process on the Wi-Fi, as one more host. A process has
// one network, so a test that joins must not be parallel.
func (w *WiFi) Join() *Host {
	w.t.Helper()
	name := w.air + "-self"
	w.run("", exec.Command("ip", "netns", "attach", name, fmt.Sprint(os.Getpid())))
	w.t.Cleanup(func() { w.run("", exec.Command("ip", "netns", "delete", name)) })
	h := w.attach(name)
	w.t.Cleanup(func() {
		h.Mend()
		h.ip("link delete wlan0")
	})
	return h
}

// Partition moves the given hosts to where they hear only each other. Their
// links stay up: packets just stop arriving. One host alone is cut off.
func (w *WiFi) Partition(hosts ...int) {
	w.t.Helper()
	bridge := w.addBridge()
	for _, i := range hosts {
		w.ip(w.air, fmt.Sprintf("link set %s master %s", w.Host(i).port, bridge))
	}
}

// Heal undoes every partition.
func (w *WiFi) Heal() {
	w.t.Helper()
	var commands []string
	for _, h := range w.hosts {
		commands = append(commands, "link set "+h.port+" master br0")
	}
	w.ip(w.air, commands...)
}

func (w *WiFi) namespace(name string) string {
	w.t.Helper()
	w.run("", exec.Command("ip", "netns", "add", name))
	w.t.Cleanup(func() { w.run("", exec.Command("ip", "netns", "delete", name)) })
	return name
}

func (w *WiFi) addBridge() string {
	w.t.Helper()
	name := fmt.Sprint("br", w.bridges)
	w.bridges++
	w.ip(w.air, "link add "+name+" up type bridge mcast_snooping 0")
	return name
}

func (w *WiFi) attach(namespace string) *Host {
	w.t.Helper()
	number := len(w.hosts) + 1
	h := &Host{wifi: w, namespace: namespace, port: fmt.Sprint("port", number)}
	w.hosts = append(w.hosts, h)
	w.ip(w.air, fmt.Sprintf("link add %s up master br0 type veth peer name wlan0 netns %s", h.port, namespace))
	h.Readdress(number)
	h.ip("link set lo up")
	h.Up()
	return h
}

func (w *WiFi) ip(namespace string, commands ...string) {
	w.t.Helper()
	w.in(namespace, strings.Join(commands, "\n"), "ip", "-batch", "-")
}

// in runs a tool to its end in a namespace, even while the test is cleaning up.
func (w *WiFi) in(namespace, input string, argv ...string) []byte {
	w.t.Helper()
	return w.run(input, exec.Command("nsenter", enter(namespace, argv)...))
}

func (w *WiFi) run(input string, cmd *exec.Cmd) []byte {
	w.t.Helper()
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if err != nil {
		w.t.Fatalf("%s: %v\n%s\n%s", cmd, err, input, out)
	}
	return out
}

// enter returns the arguments for nsenter, which becomes the program it runs.
func enter(namespace string, argv []string) []string {
	return append([]string{"--net=/run/netns/" + namespace, "--"}, argv...)
}
