package screen

import (
	"context"
	"errors"
	"time"
)

// A Toast is a line that shows for a while over everything else.
type Toast struct {
	Text  string
	Bad   bool
	Clear Action // not offered for good news, which must swallow no tap
}

type toast struct {
	text  string
	bad   bool
	until time.Time
}

const toastTime = 6 * time.Second

// Complain tells the person of an error that the front end has met.
func (m *Model) Complain(err error) {
	m.complain(err)
	m.front.Redraw()
}

// complain tells the person of an error, if there is one that they did not ask for.
func (s *state) complain(err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		s.toast = toast{s.catalog.Error(err), true, time.Now().Add(toastTime)}
	}
}

func (s *state) reassure(text string) { s.toast = toast{text, false, time.Now().Add(toastTime)} }

func (f *frame) toasted() *Toast {
	return only(f.before(f.toast.until), &Toast{f.toast.text, f.toast.bad, only(f.toast.bad, doClearToast.action())})
}
