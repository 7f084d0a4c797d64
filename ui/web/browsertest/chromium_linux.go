package browsertest

import (
	_ "embed"
	"encoding/json"
	"os"
	"os/exec"
	"testing"
	"time"

	"lupus/p2p/lantest"
	"lupus/ui/web"
)

//go:embed chromium.js
var chromiumDriver string

// A Phone is Chromium with a small touch screen.
type Phone struct {
	t       testing.TB
	orders  *json.Encoder
	answers *json.Decoder
}

// Chromium starts a new profile on a host, for as long as the test lasts.
func Chromium(t testing.TB, host *lantest.Host) *Phone {
	t.Helper()
	cmd := host.Command("node", "--input-type=module", "--eval", chromiumDriver, findChromium(t), t.TempDir())
	cmd.Stderr = t.Output()
	orders, _ := cmd.StdinPipe() // a pipe that failed also fails Start
	answers, _ := cmd.StdoutPipe()
	// A browser that was killed would still be writing to its profile while that is removed.
	cmd.Cancel, cmd.WaitDelay = orders.Close, time.Minute
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it reports being cancelled
	return &Phone{t, json.NewEncoder(orders), json.NewDecoder(answers)}
}

// findChromium ends the test unless all is there that a [Phone] needs.
func findChromium(t testing.TB) string {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err == nil && web.Built() && exec.Command("node", "--eval", `require.resolve("playwright-core")`).Run() == nil {
		return path
	}
	end := t.Skip
	if os.Getenv("CI") == "true" {
		end = t.Fatal
	}
	end("this test needs chromium, `make engine` and `npm ci`")
	return ""
}

// do has chromium.js carry out an order.
func (p *Phone) do(result any, verb string, args ...any) {
	p.t.Helper()
	answer := struct {
		Result any
		Error  string
	}{Result: result}
	if err := p.orders.Encode(append([]any{verb}, args...)); err != nil {
		p.t.Fatalf("tell Chromium to %s: %v", verb, err)
	}
	if err := p.answers.Decode(&answer); err != nil {
		p.t.Fatalf("wait for Chromium to %s: %v", verb, err)
	}
	if answer.Error != "" {
		p.t.Fatalf("Chromium could not %s: %s", verb, answer.Error)
	}
}

// NewTab opens a blank tab.
func (p *Phone) NewTab() Tab {
	tab := phoneTab{phone: p}
	p.do(&tab.number, "open")
	return tab
}

// Freeze stops every tab and worker without warning, and leaves their sockets open.
func (p *Phone) Freeze() { p.do(nil, "freeze") }

// Thaw undoes Freeze.
func (p *Phone) Thaw() { p.do(nil, "thaw") }

type phoneTab struct {
	phone  *Phone
	number int
}

func (t phoneTab) Visit(url string)  { t.phone.do(nil, "visit", t.number, url) }
func (t phoneTab) Reload()           { t.phone.do(nil, "reload", t.number) }
func (t phoneTab) Close()            { t.phone.do(nil, "close", t.number) }
func (t phoneTab) Tap(at Point)      { t.phone.do(nil, "tap", t.number, at) }
func (t phoneTab) Hold(at Point)     { t.phone.do(nil, "hold", t.number, at) }
func (t phoneTab) LetGo()            { t.phone.do(nil, "letGo", t.number) }
func (t phoneTab) Enter(line string) { t.phone.do(nil, "enter", t.number, line) }

func (t phoneTab) Run(function string, argument, result any) {
	t.phone.do(result, "run", t.number, function, argument)
}
