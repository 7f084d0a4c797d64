package words

import (
	"fmt"
	"strings"
	"time"

	"lupus/p2p/api"
	"lupus/protocol"
)

// Timer returns a timer's name.
func (c *Catalog) Timer(t protocol.Timer) string { return c.Say("timer." + t.String()) }

// Seconds writes a timer's length as "1:30".
func Seconds(n int) string { return Countdown(time.Duration(n) * time.Second) }

// Timers lists the timers that have been set. It is empty if none has.
func (c *Catalog) Timers(timers protocol.Timers) string {
	var parts []string
	for t, seconds := range timers {
		if seconds != 0 {
			parts = append(parts, c.Timer(protocol.Timer(t))+"\u00a0"+Seconds(seconds))
		}
	}
	return strings.Join(parts, " · ")
}

// Pace returns a pace's name.
func (c *Catalog) Pace(p api.Pace) string {
	if p == "" {
		p = api.Normal
	}
	return c.Say("pace." + string(p))
}

// Countdown writes the time that is left as "2:05", rounding up.
func Countdown(left time.Duration) string {
	seconds := int((max(left, 0) + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
