// Package lantest gives tests a private Wi-Fi, made of Linux network namespaces,
// and the faults that a real one has. Nothing on it can reach the machine's own
// network.
//
//	func TestMain(m *testing.M) {
//		lantest.Isolate()
//		os.Exit(m.Run())
//	}
//
//	func TestLoss(t *testing.T) {
//		wifi := lantest.New(t, 2)
//		wifi.Host(2).Drop(10)
//		out, err := wifi.Host(1).Command(cli, "list").Output()
//		...
//	}
//
// It needs iproute2, nftables and util-linux, and either root or user namespaces.
// [Chromium] runs tests for GOOS=js in a browser that is shut in likewise.
package lantest
