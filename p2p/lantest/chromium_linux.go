package lantest

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// runner runs a test binary in a page, and reports the last of what it printed.
const runner = `<script src="wasm_exec.js"></script><script type="module">
const lines = [], go = new Go();
console.log = (line) => lines.push(line);
go.argv = ["test", "-test.v", "-test.short", "-test.timeout=5m", "-test.run", %q];
try {
	await go.run((await WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject)).instance);
} catch (error) {
	lines.push(error);
}
fetch("report?" + new URLSearchParams({text: lines.join("\n").slice(-5000)}));
</script>`

// A Chromium runs the current package's tests for GOOS=js in a real browser. It
// is the handler of the page that does so, which the caller serves.
type Chromium struct {
	t       testing.TB
	program string
	files   http.Handler
	reports chan string
}

// NewChromium builds the tests whose names match a pattern. Without Chromium the
// test is skipped, or fails if CI=true.
func NewChromium(t testing.TB, pattern string) *Chromium {
	t.Helper()
	require(t)
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("this test needs Chromium")
	}
	dir := t.TempDir()
	c := &Chromium{t: t, program: program, files: http.FileServer(http.Dir(dir)), reports: make(chan string, 2)}
	c.check(err)

	root, err := exec.Command("go", "env", "GOROOT").Output()
	c.check(err)
	const loader = "wasm_exec.js"
	c.check(os.Symlink(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", loader), filepath.Join(dir, loader)))
	c.check(os.WriteFile(filepath.Join(dir, "index.html"), fmt.Appendf(nil, runner, pattern), 0o600))
	build := exec.Command("go", "test", "-c", "-o", filepath.Join(dir, "test.wasm"))
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return c
}

func (c *Chromium) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/report" {
		c.reports <- r.FormValue("text")
		return
	}
	c.files.ServeHTTP(w, r)
}

// Run opens the page at url, and fails unless some tests run there and all pass.
func (c *Chromium) Run(url string) {
	c.t.Helper()
	// A disk of its own can be taken away from a browser that is still dying.
	profile := Tmpfs(c.t, 512<<20)
	browser := exec.Command(c.program, "--headless", "--no-sandbox", "--user-data-dir="+profile, url)
	browser.Env = append(os.Environ(), "HOME="+profile, "TMPDIR=/run")
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	c.check(browser.Start())
	defer func() { _ = syscall.Kill(-browser.Process.Pid, syscall.SIGKILL) }()
	go func() { c.reports <- fmt.Sprint("Chromium has exited: ", browser.Wait()) }()
	if report := <-c.reports; !strings.HasSuffix(report, "\nPASS") || !strings.Contains(report, "--- PASS") {
		c.t.Error(report)
	}
}

func (c *Chromium) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}
