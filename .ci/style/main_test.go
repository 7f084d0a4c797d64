package main

import (
	"fmt"
	"strings"
	"testing"
)

func findings(t *testing.T, name, declarations string) []string {
	c := newChecker()
	if err := c.check(name, []byte("package p\n"+declarations)); err != nil {
		t.Fatal(err)
	}
	return c.finish()
}

func TestOnlyADeclarationMayOpenAnIfOrASwitch(t *testing.T) {
	for statement, want := range map[string]int{
		"if ok {}": 0, "if err := f(); err != nil {}": 0, "switch v := f(); v {}": 0,
		"if f(); ok {}": 1, "if n++; ok {}": 1, "if a.b = true; ok {}": 1, "if ok {} else if n += 2; ok {}": 1, "switch f(); {}": 1,
	} {
		if got := findings(t, "game/a.go", "func g() {"+statement+"}"); len(got) != want {
			t.Errorf("%s gives %q", statement, got)
		}
	}
}

func TestATypeMayHaveOnlySoManyMethods(t *testing.T) {
	var methods strings.Builder
	for i := range maxMethods {
		fmt.Fprintf(&methods, "func (t *T[E]) m%d() {}\n", i)
	}
	if got := findings(t, "ui/a.go", methods.String()); got != nil {
		t.Errorf("at the limit: %q", got)
	}
	if got := findings(t, "ui/a.go", methods.String()+"func (T[E]) more() {}"); len(got) != 1 {
		t.Errorf("past it: %q", got)
	}
}
