package web

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lupus/p2p/lantest"
)

var (
	pictures = flag.String("pictures", "", "write a picture of every screen to this `folder`")
	readme   = flag.String("readme", "", "write the README's picture to this `folder`")
)

func TestMain(m *testing.M) {
	lantest.Isolate()
	os.Exit(m.Run())
}

// TestInChromium runs each test/*.test.js against the real handler.
func TestInChromium(t *testing.T) {
	lantest.New(t, 0) // ends the test unless it is cut off from the machine's network
	chromium := requireTools(t)

	server := httptest.NewUnstartedServer(Page())
	server.Listener.Close()
	server.Listener = must(net.Listen("tcp", fmt.Sprint("127.0.0.1:", firstPort)))
	server.Start()
	defer server.Close()

	frames := filepath.Join(t.TempDir(), "frames.json")
	if err := os.WriteFile(frames, must(json.Marshal(tour(t))), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, script := range must(filepath.Glob("test/*.test.js")) {
		t.Run(strings.TrimSuffix(filepath.Base(script), ".test.js"), func(t *testing.T) {
			node := exec.CommandContext(t.Context(), "node", "--test-reporter=spec", script)
			node.Env = append(os.Environ(), "CHROMIUM="+chromium, "PAGE="+server.URL, "FRAMES="+frames, "PICTURES="+*pictures, "README="+*readme)
			out, err := node.CombinedOutput()
			if t.Logf("%s", out); err != nil {
				t.Error(err)
			}
		})
	}
}

func requireTools(t *testing.T) (chromium string) {
	chromium, noBrowser := exec.LookPath("chromium")
	_, noNode := exec.LookPath("node")
	_, noDriver := os.Stat("../../node_modules/playwright-core")
	err := errors.Join(noBrowser, noNode, noDriver)
	if !Built() {
		err = errors.Join(err, errors.New("the engine is not built"))
	}
	if err != nil {
		end := t.Skipf
		if os.Getenv("CI") == "true" {
			end = t.Fatalf
		}
		end("this test needs what `make test` installs and builds: %v", err)
	}
	return chromium
}
