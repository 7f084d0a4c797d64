package words

import (
	"strings"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol"
)

// Aftermath announces one thing that followed from a death.
func (n Narrator) Aftermath(s game.Aftermath) string {
	return n.About("sequel."+string(s.Kind), s.Seat, Text("By", n.Player(s.By)), Text("Card", n.Card(s.Card)))
}

// Aftermaths announces several in one paragraph, which is empty if there are none.
func (n Narrator) Aftermaths(all []game.Aftermath) string {
	var lines []string
	for _, s := range all {
		lines = append(lines, n.Aftermath(s))
	}
	return sentences(lines...)
}

// LastBlow announces a round's latest dawn or lynch, and what has followed from it.
func (n Narrator) LastBlow(today *game.Round) []string {
	lines := n.Dawn(today)[:1]
	if today.Voted {
		lines = n.Lynch(today)
	}
	if sequels := n.Aftermaths(today.Latest()); sequels != "" {
		lines = append(lines, sequels)
	}
	return lines
}

// Timer returns a timer's name.
func (c *Catalog) Timer(t protocol.Timer) string { return c.Say("timer." + t.String()) }

// Seconds writes a timer's length as "1:30".
func Seconds(n int) string { return Countdown(time.Duration(n) * time.Second) }

// Timers lists those that are not zero, or is empty.
func (c *Catalog) Timers(timers protocol.Timers) string {
	var parts []string
	for t, seconds := range timers {
		if seconds != 0 {
			parts = append(parts, c.Timer(protocol.Timer(t))+"\u00a0"+Seconds(seconds))
		}
	}
	return strings.Join(parts, " · ")
}

// Lean says which way some rules tilt a game.
func (c *Catalog) Lean(l bot.Lean) string { return c.Say("lean." + string(l)) }
