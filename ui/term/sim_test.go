package term

import (
	"fmt"
	"testing"
)

func TestWilsonInterval(t *testing.T) {
	for want, c := range map[string][2]int{"0.404 0.596": {50, 100}, "0.000 0.278": {0, 10}} {
		if low, high := wilson(c[0], c[1]); fmt.Sprintf("%.3f %.3f", low, high) != want {
			t.Errorf("%d of %d: got %f to %f, want %s", c[0], c[1], low, high, want)
		}
	}
}
