package past

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/protocol"
)

// gameOf reads "Mina=ab,Joon": Mina was dealt in on device a and moved to b, and
// Joon's seat was kept without keys. A capital letter is a browser. The first seat wins.
func gameOf(seats string) Game {
	r := &protocol.Report{Story: &game.Story{Winner: new(game.Village), Winners: []game.Seat{0}}}
	for seat := range strings.SplitSeq(seats, ",") {
		name, devices, keyed := strings.Cut(seat, "=")
		r.Story.Seats = append(r.Story.Seats, game.SeatStory{Name: name})
		if devices != strings.ToLower(devices) {
			r.Guests = append(r.Guests, protocol.Served{Seat: game.Seat(len(r.Story.Seats) - 1)})
		}
		var keys []protocol.Key
		for _, letter := range []byte(devices) {
			keys = append(keys, protocol.Key{letter})
		}
		if keyed {
			r.Holders = append(r.Holders, keys)
		}
	}
	dealt := map[protocol.Key]game.Seats{}
	for s, keys := range r.Holders {
		dealt[keys[0]] |= game.SeatsOf(game.Seat(s))
	}
	r.Devices = slices.Sorted(maps.Values(dealt))
	return Game{Report: r}
}

func TestWhoIsWhoInTheTally(t *testing.T) {
	for about, c := range map[string]struct {
		games []string // oldest first
		want  string
	}{
		"a new name":                    {[]string{"Mina=a,Joon=b", "Min=a,Joon=b"}, "Min 2/2, Joon 0/2"},
		"names swapped":                 {[]string{"Mina=a,Joon=b", "Joon=a,Mina=b"}, "Joon 2/2, Mina 0/2"},
		"namesakes change places":       {[]string{"Sam=a,Sam 2=b", "Sam=b,Sam 2=a", "Sam=b"}, "Sam 2/3, Sam 2 1/2"},
		"a namesake comes later":        {[]string{"Sam=a,Joon=b", "Joon=b,Sam=c"}, "Joon 1/2, Sam 1/1, Sam 2 0/1"},
		"a new phone":                   {[]string{"Mina=ac,Joon=b", "Min=c,Joon=b"}, "Min 2/2, Joon 0/2"},
		"a phone is given back":         {[]string{"Mina=ac", "Ana=c,Min=a", "Ana=c"}, "Ana 2/2, Min 1/2"},
		"a phone is borrowed again":     {[]string{"Ana=c", "Mina=ac", "Mina=c", "Ana=c,Mina=a"}, "Ana 2/2, Mina 2/3"},
		"browsers at a new table":       {[]string{"Mina=A,Joon=B", "Joon=C,Mina=D"}, "Joon 1/2, Mina 1/2"},
		"a namesake in a browser":       {[]string{"Sam=A,Joon=B", "Joon=B,Sam=C"}, "Joon 1/2, Sam 1/1, Sam 2 0/1"},
		"sharers change places":         {[]string{"Mina=a,Joon=a", "Joon=a,Mina=a", "Joon=a"}, "Joon 2/3, Mina 1/2"},
		"one sharer for another":        {[]string{"Mina=a,Joon=a", "Ana=a,Mina=a"}, "Ana 1/1, Mina 1/2, Joon 0/1"},
		"a sharer finds a phone":        {[]string{"Mina=a,Joon=a", "Joon=c,Mina=a"}, "Joon 1/2, Mina 1/2"},
		"a flat battery in a game":      {[]string{"Mina=ab,Joon=b", "Joon=b,Mina=b", "Mina=a,Joon=b"}, "Mina 2/3, Joon 1/3"},
		"a flat battery between games":  {[]string{"Mina=a,Joon=b", "Mina=b,Joon=b"}, "Mina 2/2, Joon 0/2"},
		"a newcomer where a seat moved": {[]string{"Mina=ab,Joon=b", "Ana=b,Joon=b"}, "Ana 1/1, Mina 1/1, Joon 0/2"},
		"only names":                    {[]string{"Mina,Joon", "Joon,Mina"}, "Joon 1/2, Mina 1/2"},
		"an update between games":       {[]string{"Mina,Joon", "Mina=a,Joon=b", "Min=a,Ana=c"}, "Min 3/3, Ana 0/1, Joon 0/2"},
	} {
		var games []Game
		for _, seats := range slices.Backward(c.games) {
			games = append(games, gameOf(seats))
		}
		var got []string
		for _, s := range Evening(games).Scores {
			got = append(got, fmt.Sprintf("%s %d/%d", s.Name, s.Wins, s.Played))
		}
		if got := strings.Join(got, ", "); got != c.want {
			t.Errorf("%s: got %s, want %s", about, got, c.want)
		}
	}
}
