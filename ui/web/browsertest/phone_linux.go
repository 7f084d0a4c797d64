package browsertest

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lupus/p2p/lantest"
	"lupus/ui/web"
)

var other = flag.String("browser", "", "seat guests in `firefox` or webkit, in place of Chromium")

// New starts the browser that the -browser flag names, or else [Chromium].
func New(t testing.TB, host *lantest.Host) Browser {
	t.Helper()
	if *other == "" {
		return Chromium(t, host)
	}
	return drive(t, host, "webdriver.js", *other)
}

// A Phone is a browser with a small screen.
type Phone struct {
	t       testing.TB
	orders  *json.Encoder
	answers *json.Decoder
}

// Chromium starts a new profile with a touch screen on a host, for as long as the test lasts.
func Chromium(t testing.TB, host *lantest.Host, flags ...string) *Phone {
	t.Helper()
	return drive(t, host, "chromium.js", findChromium(t), flags...)
}

// drive runs one of this package's scripts.
func drive(t testing.TB, host *lantest.Host, script, browser string, flags ...string) *Phone {
	t.Helper()
	cmd := host.Command("node", filepath.Join(folder(t), script), browser, t.TempDir())
	cmd.Args = append(cmd.Args, flags...)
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

// folder returns where this package's source is. The tests that use it run in others.
func folder(t testing.TB) string {
	t.Helper()
	dir, err := exec.Command("go", "list", "-f", "{{.Dir}}", "lupus/ui/web/browsertest").Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(dir))
}

// findChromium ends the test unless all is there that a [Phone] needs.
func findChromium(t testing.TB) string {
	t.Helper()
	path, noBrowser := exec.LookPath("chromium")
	resolve := exec.Command("node", "--eval", `require.resolve("playwright-core")`)
	resolve.Dir = folder(t)
	noDriver := resolve.Run()
	if noBrowser == nil && noDriver == nil && web.Built() {
		return path
	}
	end := t.Skip
	if os.Getenv("CI") == "true" {
		end = t.Fatal
	}
	end("this test needs chromium, `make engine` and `bash .ci/node`")
	return ""
}

// do has the script carry out an order.
func (p *Phone) do(result any, verb string, args ...any) {
	p.t.Helper()
	answer := struct {
		Result any
		Error  string
	}{Result: result}
	if err := p.orders.Encode(append([]any{verb}, args...)); err != nil {
		p.t.Fatalf("tell the browser to %s: %v", verb, err)
	}
	if err := p.answers.Decode(&answer); err != nil {
		p.t.Fatalf("wait for the browser to %s: %v", verb, err)
	}
	if answer.Error != "" {
		p.t.Fatalf("the browser could not %s: %s", verb, answer.Error)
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

// Tamper has JavaScript run in every later worker, before its engine. It also turns the cache off.
func (p *Phone) Tamper(script string) { p.do(nil, "tamper", script) }

// LetOnNetwork gives the answer for every site that asks to use the local network.
func (p *Phone) LetOnNetwork(allow bool) { p.do(nil, "letOnNetwork", allow) }

// ChooseFile has the next file that the newest tab asks for be this one.
func (p *Phone) ChooseFile(path string) { p.do(nil, "chooseFile", path) }

// InWorker sets JavaScript going in the newest tab's worker, and does not wait for it.
func (p *Phone) InWorker(script string) { p.do(nil, "inWorker", script) }

// Stall has every tab and worker stand still and run in turn, from now on.
func (p *Phone) Stall(stall, burst time.Duration) {
	p.do(nil, "stall", stall.Milliseconds(), burst.Milliseconds())
}

// Favour lets the page's own thread run before Chromium's others, as it would on
// a phone with a core for each. It takes root.
func (p *Phone) Favour() { p.do(nil, "favour") }

// A Cost is what the page and its worker have used of Chromium.
type Cost struct {
	Seconds       float64 // of one core, so far
	EngineSeconds float64 // the worker's part of them
	Bytes         float64 // of memory that is theirs alone, now
}

// Cost reads the meters.
func (p *Phone) Cost() (c Cost) {
	p.do(&c, "cost")
	return c
}

// Photograph saves what the newest tab shows, as a PNG.
func (p *Phone) Photograph(path string) { p.do(nil, "photograph", path) }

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
