package view

import (
	"slices"

	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/words"
)

// A trust is what Ready agrees to about the devices: how many must stay, and which
// could know more than one card. Practice has none of it.
type trust struct {
	awake       string
	outnumbered string   // devices with only bots are too many, which no ordinary table has
	crowds      []string // each device that has served enough browsers to read every card
	wholeKey    string   // everyone plays on one device
	shared      []string
	bots        []string
	deduced     bool // one device knows so many cards that it knows the last
	guests      []string
}

func (l lobby) trust() (t trust) {
	if l.table.Practice {
		return t
	}
	if l.OneDevice || l.table.OnePhone {
		t.wholeKey = l.Say("one-phone.whole-key")
		t.shared = nonEmpty([]string{sharers{l}.picks()})
		return t
	}
	switch {
	case l.Devices == 2:
		t.awake = l.Say("app.trust.both-stay")
	case l.Devices > 2:
		t.awake = l.Say("app.trust.some-stay", words.Count(l.Devices), words.Number("Quorum", l.Quorum))
	}
	if n := l.unattended(); n > 0 {
		// They may all be one person's, who has a seat as well.
		couldBeMajority := n+1 >= l.Quorum
		line := l.Say("app.trust.unattended", words.Count(n))
		if couldBeMajority {
			t.outnumbered = line + " " + l.Say("app.trust.outnumbered")
		} else {
			t.bots = []string{line}
		}
	}
	for _, server := range l.Crowds {
		t.crowds = append(t.crowds, l.Say("app.trust.crowd", words.Text("Device", l.DeviceOf(server))))
	}
	l.addHolders(&t)
	t.shared = nonEmpty(append(t.shared, sharers{l}.picks()))
	t.guests = l.guests()
	return t
}

// guests says who plays in a browser, and whose device served them the page, if no site did.
func (l lobby) guests() (lines []string) {
	var servers, fromSite []string
	served := make(map[string][]string)
	for _, m := range l.Members {
		if !facts.IsGuest(m) {
			continue
		}
		if m.FromSite {
			fromSite = append(fromSite, m.Name)
			continue
		}
		if served[m.Via] == nil {
			servers = append(servers, m.Via)
		}
		served[m.Via] = append(served[m.Via], m.Name)
	}
	for _, server := range servers {
		lines = append(lines, l.InBrowser(l.someGuests(served[server]), server))
	}
	if fromSite != nil {
		lines = append(lines, l.FromSite(l.someGuests(fromSite)))
	}
	return lines
}

// someGuests only counts them if they are many, since each wears a mark.
func (l lobby) someGuests(names []string) string {
	const mostNamed = 3
	if len(names) > mostNamed {
		return l.Say("app.practice.players", words.Count(len(names)))
	}
	return l.List(names)
}

// unattended counts the devices with no person.
func (l lobby) unattended() int {
	n := l.Devices
	for i, m := range l.Members {
		if firstOnDevice := m.Sharers == 0 || m.Sharers.Lowest() == game.Seat(i); firstOnDevice && !m.Bot {
			n--
		}
	}
	return n
}

// addHolders says which devices know several cards, bots' or sharers', and what they can tell about the rest.
func (l lobby) addHolders(t *trust) {
	bots := make(map[string]int)
	for _, m := range l.Members {
		if m.Bot {
			bots[m.Holder]++
		}
	}
	for _, m := range l.Members {
		if bots[m.Name] > 0 {
			rest, all := l.byElimination(max(m.Sharers.Len(), 1) + bots[m.Name])
			t.bots = append(t.bots, nonEmpty([]string{l.Say("app.trust.holder", words.Name(m.Name)), rest})...)
			t.deduced = t.deduced || all
		}
	}
	for _, people := range facts.SharedDevices(l.Lobby) {
		names := sharers{l}.names(people)
		runsBots := slices.ContainsFunc(people.List(), func(s game.Seat) bool { return bots[l.Members[s].Name] > 0 })
		rest, all := l.byElimination(people.Len())
		t.shared = append(t.shared, l.Say("sharers.knows", names), only(!runsBots, rest), only(facts.SitApart(l.Lobby, people), l.Say("sharers.apart", names)))
		t.deduced = t.deduced || all
	}
}

// byElimination says what a device that holds at least half of the deck can tell about the rest, and whether that is all.
func (l lobby) byElimination(held int) (line string, all bool) {
	switch others := len(l.Members) + l.vacancies() - held; {
	case others == 1:
		return l.Say("app.trust.deduces"), true
	case 1 < others && others <= held:
		return l.Say("app.trust.narrows", words.Count(others)), false
	}
	return "", false
}
