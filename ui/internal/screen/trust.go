package screen

import (
	"slices"

	"lupus/p2p"
	"lupus/ui/words"
)

// trust says what Ready agrees to about the devices: how many must stay, and
// which know more than one card. A table of people alone gets one note.
func (l lobby) trust() (warnings, notes []string) {
	if l.table.Practice {
		return nil, nil
	}
	switch {
	case l.Devices == 2:
		notes = append(notes, l.Say("app.trust.both-stay"))
	case l.Devices > 2:
		notes = append(notes, l.Say("app.trust.some-stay", words.Count(l.Devices), words.Number("Quorum", l.Quorum)))
	}
	if n := l.unattended(); n > 0 {
		// They may all be one person's, who has a seat as well.
		if line := l.Say("app.trust.unattended", words.Count(n)); n+1 >= l.Quorum {
			warnings = append(warnings, line+" "+l.Say("app.trust.outnumbered"))
		} else {
			notes = append(notes, line)
		}
	}
	return warnings, append(notes, l.botHolders()...)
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

// botHolders says whose devices know bots' cards, and what follows from those.
func (l lobby) botHolders() []string {
	var holders []string
	for _, m := range l.Members {
		if m.Bot && m.Holder != "" && !slices.Contains(holders, m.Holder) {
			holders = append(holders, m.Holder)
		}
	}
	if holders == nil {
		return nil
	}
	lines := []string{l.Say("app.trust.holders", words.Text("Names", l.List(holders)), words.Count(len(holders)))}
	for _, holder := range holders {
		if line := l.deduction(holder); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// deduction says what a device learns from the public deck, if it holds at least
// half of it.
func (l lobby) deduction(holder string) string {
	others := slices.DeleteFunc(slices.Clone(l.Members), func(m p2p.Member) bool {
		return m.Name == holder || m.Bot && m.Holder == holder
	})
	switch {
	case l.vacancies() > 0 || len(others) == 0 || 2*len(others) > len(l.Members):
		return ""
	case len(others) == 1:
		return l.Say("app.trust.deduces", words.Name(holder), words.Text("Target", others[0].Name))
	}
	return l.Say("app.trust.narrows", words.Name(holder), words.Count(len(others)))
}
