package browsertest

import (
	"slices"
	"time"
)

const (
	glance   = 250 * time.Millisecond
	patience = 10 * time.Minute // only keeps a test that has failed from hanging
)

// A Party is guests who act side by side. They take turns on one goroutine.
type Party []*Guest

// Sit seats everyone in order, while their pages load side by side.
func (p Party) Sit(url string) {
	p[0].t.Helper()
	for _, g := range p {
		g.Open(url)
	}
	for _, g := range p {
		g.TakeSeat()
	}
}

// Play has each guest make every move that is offered, until they see what is wanted.
func (p Party) Play(wanted func(Sight) bool) {
	p[0].t.Helper()
	p.Until(wanted, (*Guest).Move)
}

// Await keeps all hands still until each guest has seen what is wanted.
func (p Party) Await(wanted func(Sight) bool) {
	p[0].t.Helper()
	p.Until(wanted, func(*Guest, Sight) {})
}

// Until has each guest act on what they see, over and over, until it is as wanted.
func (p Party) Until(wanted func(Sight) bool, act func(*Guest, Sight)) {
	t := p[0].t
	t.Helper()
	giveUp := time.Now().Add(patience)
	for p = p.Turn(wanted, act); len(p) > 0; p = p.Turn(wanted, act) {
		if time.Now().After(giveUp) {
			for _, g := range p {
				t.Errorf("%s is stuck at %+v", g.Name, g.Look())
			}
			t.FailNow()
		}
		time.Sleep(glance)
	}
}

// Turn is one round of Until. It returns those who have not seen what is wanted.
func (p Party) Turn(wanted func(Sight) bool, act func(*Guest, Sight)) Party {
	return slices.DeleteFunc(slices.Clone(p), func(g *Guest) bool {
		s := g.Look()
		if wanted(s) {
			return true
		}
		act(g, s)
		return false
	})
}
