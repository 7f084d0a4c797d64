package view

import (
	"lupus/ui/internal/facts"
	"lupus/ui/words"
)

// A trust is what Ready agrees to about the devices: how many must stay, and which
// could know more than one card. Practice has none of it.
type trust struct {
	awake       string
	outnumbered string   // devices with only bots are too many, which no ordinary table has
	crowds      []string // each device that has served enough browsers to read every card
	bots        []string
	deduced     bool // one device knows so many cards that it knows the last
	guests      []string
}

func (l lobby) trust() (t trust) {
	if l.table.Practice {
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
	holders, deduced := l.botHolders()
	t.bots = append(t.bots, holders...)
	t.deduced = deduced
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

// unattended counts the devices with no person. A device seats at most one.
func (l lobby) unattended() int {
	n := l.Devices
	for _, m := range l.Members {
		if !m.Bot {
			n--
		}
	}
	return n
}

// botHolders says whose devices know bots' cards and, of one that holds at least
// half of the deck, what it can tell about the rest.
func (l lobby) botHolders() (lines []string, deduced bool) {
	bots := make(map[string]int)
	for _, m := range l.Members {
		if m.Bot {
			bots[m.Holder]++
		}
	}
	for _, m := range l.Members {
		if bots[m.Name] == 0 {
			continue
		}
		lines = append(lines, l.Say("app.trust.holder", words.Name(m.Name)))
		held := 1 + bots[m.Name]
		switch others := len(l.Members) + l.vacancies() - held; {
		case others == 1:
			lines = append(lines, l.Say("app.trust.deduces"))
			deduced = true
		case 1 < others && others <= held:
			lines = append(lines, l.Say("app.trust.narrows", words.Count(others)))
		}
	}
	return lines, deduced
}
