package api

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// These tests read the source, since what they look for is a place that somebody forgot.

// sourceOf returns the Go source under a folder, without its tests.
func sourceOf(t *testing.T, dir string) string {
	t.Helper()
	var all strings.Builder
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		all.Write(source)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func TestEveryReasonIsListedAndGiven(t *testing.T) {
	declared := regexp.MustCompile(`(?m)^\t(\w+) +Reason = "(.*)"`).FindAllStringSubmatch(sourceOf(t, "."), -1)
	if len(declared) != len(Reasons()) {
		t.Errorf("%d are declared, and %d listed", len(declared), len(Reasons()))
	}
	device := sourceOf(t, "..")
	for _, d := range declared {
		name, value := d[1], Reason(d[2])
		if !slices.Contains(Reasons(), value) {
			t.Errorf("Reasons lacks %s", name)
		}
		if !regexp.MustCompile(`(return|Reason:) api\.` + name + `\b`).MatchString(device) {
			t.Errorf("no device gives the reason %s", name)
		}
	}
}

func TestTheFrontEndsKnowEverySetting(t *testing.T) {
	source := sourceOf(t, "../../ui")
	for field := range reflect.TypeFor[Settings]().Fields() {
		if !regexp.MustCompile(`\.` + field.Name + `\b|\b` + field.Name + `:`).MatchString(source) {
			t.Errorf("no front end names the setting %s", field.Name)
		}
	}
}
