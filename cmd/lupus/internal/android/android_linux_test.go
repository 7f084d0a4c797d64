package android

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// app is the main package's folder.
const app = "../../"

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	out, err := exec.Command(name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return string(out)
}

// useJDK lets the C compiler find jni.h. CGO_CFLAGS would rebuild every cgo package.
func useJDK(t *testing.T) {
	t.Helper()
	javac, err := exec.LookPath("javac")
	if err == nil {
		javac, err = filepath.EvalSymlinks(javac)
	}
	if err != nil {
		t.Fatalf("this test needs a JDK: %v", err)
	}
	include := filepath.Join(javac, "../../include")
	t.Setenv("CPATH", include+":"+filepath.Join(include, "linux"))
}

func TestTheCRunsOnAJVM(t *testing.T) {
	useJDK(t)
	dir := t.TempDir()
	library := filepath.Join(dir, "libphone.so")
	run(t, "gcc", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-o", library, "android.c", "testdata/natives.c")
	run(t, "javac", "-d", dir, "-sourcepath", "testdata", "testdata/Phone.java")
	// The JVM prints a warning for each misuse of JNI.
	out := run(t, "java", "-enableassertions", "-Xcheck:jni", "--enable-native-access=ALL-UNNAMED", "-cp", dir, "Phone", library)
	if !strings.HasSuffix(out, "ok\n") || strings.Contains(out, "WARNING") {
		t.Error(out)
	}
}

func TestTheAppsAndroidFilesCompile(t *testing.T) {
	useJDK(t)
	run(t, "go", "vet", "-tags", "jni", ".")
	files := run(t, "env", "GOOS=android", "CGO_ENABLED=1", "go", "list", "-f", "{{range .GoFiles}}"+app+"{{.}} {{end}}", app)
	if !strings.Contains(files, "_android.go") {
		t.Fatalf("Android builds only %s", files)
	}
	// Files that are named are built whatever their suffix.
	run(t, "go", append([]string{"vet", "-tags", "jni"}, strings.Fields(files)...)...)
}

// anet reaches into package net, which Fyne's release builds refuse to link.
func TestTheAppDoesNotDependOnAnet(t *testing.T) {
	deps := run(t, "env", "GOOS=android", "GOARCH=arm64", "CGO_ENABLED=1", "go", "list", "-deps", app)
	if !strings.Contains(deps, "internal/android") || !strings.Contains(deps, "go-libp2p") || strings.Contains(deps, "wlynxg/anet") {
		t.Errorf("the app depends on:\n%s", deps)
	}
}

func TestAaptAcceptsTheManifest(t *testing.T) {
	res, apk := t.TempDir(), filepath.Join(t.TempDir(), "lupus.apk")
	if err := os.Mkdir(filepath.Join(res, "mipmap"), 0o700); err != nil {
		t.Fatal(err)
	}
	run(t, "cp", app+"Icon-foreground.png", filepath.Join(res, "mipmap/ic_launcher.png"))
	run(t, "aapt", "package", "-M", app+"AndroidManifest.xml", "-S", res, "-F", apk,
		"-I", "/usr/share/android-framework-res/framework-res.apk", "--min-sdk-version", "21", "--target-sdk-version", "29")

	var meta struct{ Details struct{ ID string } }
	if _, err := toml.DecodeFile(app+"../../FyneApp.toml", &meta); err != nil {
		t.Fatal(err)
	}
	want := []string{"package: " + meta.Details.ID}
	for _, name := range []string{"INTERNET", "ACCESS_NETWORK_STATE", "CHANGE_WIFI_MULTICAST_STATE", "WAKE_LOCK"} {
		want = append(want, "uses-permission: name='android.permission."+name+"'")
	}
	if got := strings.Split(strings.TrimSpace(run(t, "aapt", "dump", "permissions", apk)), "\n"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	tree := run(t, "aapt", "dump", "xmltree", apk, "AndroidManifest.xml")
	for what, line := range map[string]string{
		"backups are off":                 "android:allowBackup(0x01010280)=(type 0x12)0x0\n",
		"it targets 35, and not Fyne's":   "android:targetSdkVersion(0x01010270)=(type 0x10)0x23\n",
		"turning the phone restarts none": "android:configChanges(0x0101001f)=(type 0x11)0xfb0\n",
	} {
		if !strings.Contains(tree, line) {
			t.Errorf("it is not so that %s:\n%s", what, tree)
		}
	}
}
