// Package browsertest seats real browsers at a test's table. A [Guest] is one
// browser profile on a host of a [lupus/p2p/lantest.WiFi]. It knows only what the
// page shows, and acts only by touching and typing.
//
//	mina := browsertest.NewGuest(t, "Mina", browsertest.Chromium(t, wifi.Host(2)))
//	mina.Sit(url)
//	browsertest.Party{mina}.Play(browsertest.Verified)
//
// It needs the engine (`make engine`), Node, `bash .ci/node` and chromium. Without them
// a test is skipped, or fails if CI=true. Methods end the test if they fail, so
// call them on its goroutine.
package browsertest
