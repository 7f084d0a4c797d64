package view

import (
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func primary(label string, a screen.Action) screen.Button {
	return screen.Button{Label: label, Weight: screen.Primary, Action: a}
}
func secondary(label string, a screen.Action) screen.Button {
	return screen.Button{Label: label, Weight: screen.Secondary, Action: a}
}
func danger(label string, a screen.Action) screen.Button {
	return screen.Button{Label: label, Weight: screen.Danger, Action: a}
}
func link(label string, a screen.Action) screen.Button {
	return screen.Button{Label: label, Weight: screen.Link, Action: a}
}

// toggle returns a switch whose verb is told the state that is wanted.
func toggle(label, about string, on bool, set screen.Verb) screen.Toggle {
	return screen.Toggle{Label: label, About: about, On: on, Action: screen.Action{Verb: set, On: !on}}
}

// announce takes the first line for the headline, and leaves out any other that is empty.
func announce(lines ...string) screen.Announcement {
	return screen.Announcement{Headline: lines[0], Lines: nonEmpty(lines[1:])}
}

func nonEmpty(lines []string) (kept []string) {
	for _, line := range lines {
		if line != "" {
			kept = append(kept, line)
		}
	}
	return kept
}

// wear gives a seat a mark, if it is worn.
func wear(s *screen.Seat, m screen.Mark, worn bool) {
	if worn {
		s.Marks = append(s.Marks, m)
	}
}

func (v *viewer) viewItem(title, detail string, open screen.Action) screen.Item {
	return screen.Item{Title: title, Detail: detail, Verb: v.Say("app.lobby.view"), Action: open}
}

func (v *viewer) waitingFor(players int) screen.Button {
	if players == 0 {
		return primary(v.Say("app.moment"), screen.Action{})
	}
	return primary(v.Say("app.waiting-for", words.Count(players)), screen.Action{})
}

// only returns part if it is wanted, and otherwise the zero value, which is left out.
func only[T any](wanted bool, part T) T {
	if !wanted {
		var none T
		return none
	}
	return part
}
