package p2p

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestPracticePlaysUnderNode(t *testing.T) {
	if testing.Short() {
		t.Skip("builds and runs WebAssembly")
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	noError(t, err)
	program := filepath.Join(t.TempDir(), "practice.wasm")
	build := exec.Command("go", "build", "-o", program, "./testdata/practice")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	run := exec.CommandContext(t.Context(), "node", filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js"), program)
	run.Env = []string{} // the loader has little room for one
	if out, err := run.CombinedOutput(); err != nil || string(out) != "wasm won verified\n" {
		t.Errorf("%v: %s", err, out)
	}
}
