package web

import (
	"bytes"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"io/fs"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lupus/p2p/lantest"
	"lupus/ui/internal/sample"
	"lupus/ui/qrtest"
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

	source := freshSource(t)
	server := httptest.NewUnstartedServer(newHandler(source))
	server.Listener.Close()
	server.Listener = must(net.Listen("tcp", fmt.Sprint("127.0.0.1:", firstPort)))
	server.Start()
	defer server.Close()

	views := filepath.Join(t.TempDir(), "views.json")
	if err := os.WriteFile(views, must(json.Marshal(tour(t))), 0o600); err != nil {
		t.Fatal(err)
	}
	sites, posters := writeSites(t, source), t.TempDir()
	for _, script := range must(filepath.Glob("test/*.test.js")) {
		t.Run(strings.TrimSuffix(filepath.Base(script), ".test.js"), func(t *testing.T) {
			node := exec.CommandContext(t.Context(), "node", "--test-reporter=spec", script)
			node.Env = append(os.Environ(), "CHROMIUM="+chromium, "PAGE="+server.URL, "VIEWS="+views, "PICTURES="+*pictures, "README="+*readme,
				"SITES="+sites, "POSTERS="+posters)
			out, err := node.CombinedOutput()
			t.Logf("%s", out)
			if err != nil {
				t.Error(err)
			}
			if script == "test/invite.test.js" {
				scans(t, filepath.Join(posters, "invite.png"), sample.URL)
				scans(t, filepath.Join(posters, "site-invite.png"), sample.SiteURL)
			}
		})
	}
}

// scans checks the QR code in a photograph of the page.
func scans(t *testing.T, path, want string) {
	photograph := must(png.Decode(bytes.NewReader(must(os.ReadFile(path)))))
	if got := qrtest.Scan(t, photograph); !slices.Equal(got, []string{want}) {
		t.Errorf("a camera reads %q, want %q", got, want)
	}
}

// writeSites returns a folder with three releases of the site, and a certificate and key to serve them with.
func writeSites(t *testing.T, source fs.FS) string {
	dir := t.TempDir()
	server := httptest.NewTLSServer(nil)
	server.Close()
	certificate := server.TLS.Certificates[0]
	pair := slices.Concat(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(certificate.PrivateKey))}),
	)
	err := os.WriteFile(filepath.Join(dir, "server.pem"), pair, 0o600)
	for _, version := range []string{"1.9.0", "1.10.0", "2.0.0"} {
		err = errors.Join(err, writeSite(filepath.Join(dir, version), source, version))
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// freshSource returns the page's files, with its scripts as they are now and not as `make` last bundled them.
func freshSource(t *testing.T) fs.FS {
	out, err := exec.CommandContext(t.Context(), "bash", "../../packaging/bundle").CombinedOutput()
	if err != nil {
		t.Fatalf("bundling the scripts: %v\n%s", err, out)
	}
	return os.DirFS(".")
}

func requireTools(t *testing.T) (chromium string) {
	chromium, noBrowser := exec.LookPath("chromium")
	_, noNode := exec.LookPath("node")
	_, noDriver := os.Stat("node_modules/playwright-core")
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
