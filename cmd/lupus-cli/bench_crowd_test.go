//go:build linux

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// BenchmarkCrowd has a full table of guests scan one laptop at once, over a link of 20 Mbit/s.
// One is Chromium, and the others only download what it does. A latecomer asks for
// the files that come before the engine, while the link is full.
func BenchmarkCrowd(b *testing.B) {
	const lateBy = 10 * time.Second
	wifi := lantest.New(b, 2)
	wifi.Join()
	wifi.Host(1).Shape(20_000)
	guest := browsertest.NewGuest(b, "Abby", browsertest.Chromium(b, wifi.Host(2)))
	guest.Open("about:blank") // a phone's browser is running before it scans
	address := launch(b, wifi.Host(1), "host", "--no-seat").await("table").URL
	time.Sleep(2 * time.Second)

	began := time.Now()
	var visits sync.WaitGroup
	crowd := make([]visit, game.MaxPlayers-1)
	for i := range crowd {
		visits.Go(func() { crowd[i].fetchPage(b, address, true) })
	}
	var late visit
	visits.Go(func() {
		time.Sleep(lateBy)
		late.fetchPage(b, address, false)
	})

	c := costs{"ns/op": 0}
	guest.Open(address)
	browsertest.Party{guest}.Until(func(s browsertest.Sight) bool { return s.Typing }, func(g *browsertest.Guest, _ browsertest.Sight) { g.Tap("input") })
	c.note("typing-s", time.Since(began).Seconds())
	guest.TakeSeat()
	c.note("lobby-s", time.Since(began).Seconds())

	visits.Wait()
	for i := range crowd {
		c.note("last-download-s", crowd[i].all.Seconds())
		c.note("small-files-s", crowd[i].small.Seconds())
		c.note("page-MB", float64(crowd[i].bytes.Load())/1e6)
	}
	c.note("late-small-files-s", late.small.Seconds())
	c.report(b)
}

// A visit downloads the page as a browser with an empty cache does.
type visit struct {
	client     http.Client
	bytes      atomic.Int64  // of the bodies, as they are sent
	small, all time.Duration // until it had every file but the engine, and that too
}

var givenPattern = regexp.MustCompile(`id="given">(.*?)</script>`)

// fetchPage fetches the document, then its script, and then all else side by side.
func (v *visit) fetchPage(b *testing.B, address string, withEngine bool) {
	const largestSmall = 1 << 20
	began := time.Now()
	v.client.Transport = &http.Transport{}
	defer v.client.CloseIdleConnections()
	pins, err := v.pins(address)
	if err != nil {
		b.Error(err)
		return
	}
	fetch := func(p pin) {
		base, _ := url.Parse(address) // which has just been fetched
		err := v.get(base.ResolveReference(&url.URL{Path: p.Path}).String(), io.Discard)
		if err != nil {
			b.Error(err)
		}
	}
	fetch(pins["main.js"])
	delete(pins, "main.js")

	var small, engine sync.WaitGroup
	for _, p := range pins {
		if p.Size <= largestSmall {
			small.Go(func() { fetch(p) })
		} else if withEngine {
			engine.Go(func() { fetch(p) })
		}
	}
	small.Wait()
	v.small = time.Since(began)
	engine.Wait()
	v.all = time.Since(began)
}

type pin struct {
	Path string
	Size int
}

// pins fetches the document, and returns the files that it names.
func (v *visit) pins(address string) (map[string]pin, error) {
	var zipped bytes.Buffer
	err := v.get(address, &zipped)
	if err != nil {
		return nil, err
	}
	unzipped, err := gzip.NewReader(&zipped)
	if err != nil {
		return nil, err
	}
	document, err := io.ReadAll(unzipped)
	if err != nil {
		return nil, err
	}
	var given struct{ Pins map[string]pin }
	err = json.Unmarshal(givenPattern.FindSubmatch(document)[1], &given)
	return given.Pins, err
}

func (v *visit) get(address string, body io.Writer) error {
	request, err := http.NewRequest(http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept-Encoding", "gzip, deflate")
	response, err := v.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", address, response.Status)
	}
	n, err := io.Copy(body, response.Body)
	v.bytes.Add(n)
	return err
}
