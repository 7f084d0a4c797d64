package p2p

import "testing"

func TestDataDirFollowsXDG(t *testing.T) {
	for _, c := range []struct{ home, state, want string }{
		{"/home/sora", "", "/home/sora/.local/state/lupus"},
		{"/home/sora", "relative", "/home/sora/.local/state/lupus"},
		{"", "/state", "/state/lupus"},
		{"", "", ""},
	} {
		t.Setenv("HOME", c.home)
		t.Setenv("XDG_STATE_HOME", c.state)
		if got, err := DataDir("lupus"); (err != nil) != (c.want == "") || err == nil && got != c.want {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}
