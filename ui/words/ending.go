package words

import (
	"maps"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// A Fate is how one player fared.
type Fate struct {
	Seat     game.Seat
	Dealt    game.Card
	Won      bool
	Headline string // "You won."
	Why      string
}

// String returns the headline and its reason.
func (f *Fate) String() string { return sentences(f.Headline, f.Why) }

// fate tells a player whether they won, and why. It is nil for a watcher, and until a side has won.
func (c *Catalog) fate(v *game.View) *Fate {
	e := v.Board.Ending
	if e == nil || v.Seat == game.NoSeat {
		return nil
	}
	role, won := e.Roles[v.Seat], e.Winners.Has(v.Seat)
	headline := "result.lost"
	if won {
		headline = "result.won"
	}
	var ghost string
	if won && !v.Board.Alive.Has(v.Seat) && !game.Can[game.Win](role) {
		ghost = c.Say("result.ghost")
	}
	dealt := e.Dealt[v.Seat]
	return &Fate{
		Seat: v.Seat, Dealt: dealt, Won: won,
		Headline: c.Say(headline), Why: sentences(c.Say(whyFared(role, won, e.Winner), Text("Card", c.Role(dealt, role))), ghost),
	}
}

// whyFared returns the id of the reason why a role won or lost. A card that wins by itself has its own words.
func whyFared(role game.Card, won bool, winner game.Side) string {
	switch {
	case winner == game.Lovers && won:
		return "card.cupid.lived"
	case game.Can[game.Win](role) && won:
		return cardID(role, "won")
	case game.Can[game.Win](winner.Emblem()):
		return cardID(winner.Emblem(), "stole")
	case game.Can[game.Win](role):
		return cardID(role, "lost")
	case winner == game.Lovers:
		return "card.cupid.stole"
	}
	return "result.side." + string(role.Side())
}

// Outcome says how a game stopped.
func (c *Catalog) Outcome(o protocol.Outcome) string {
	if o == protocol.Undecided {
		return c.Say("outcome.undecided")
	}
	return c.Say("outcome." + string(o))
}

// VerdictTitle returns a verdict in one word.
func (c *Catalog) VerdictTitle(v protocol.Verdict) string { return c.Say("verdict.title." + string(v)) }

// Verdict explains an audit: first the judgement, then a line each for the
// faults, the missing reveals, the devices, the browsers and the redeals.
func (c *Catalog) Verdict(r *protocol.Report) []string {
	n := c.Narrator(r.Names)
	lines := []string{c.Say("verdict." + string(r.Verdict))}
	for _, f := range r.Faults {
		lines = append(lines, n.Fault(f))
	}
	if r.Missing != 0 {
		lines = append(lines, n.AboutAll("verdict.missing", r.Missing))
	}
	lines = append(lines, n.devices(r.Devices, r.Bots)...)
	lines = append(lines, n.moves(r.Holders, r.Bots)...)
	lines = append(lines, n.guests(r.Guests)...)
	if r.Redeals == 0 {
		return append(lines, c.Say("verdict.first-deal"))
	}
	return append(lines, c.Redeals(r.Redeals))
}

// devices says how many played, and which seats shared one. A past game that the
// first release kept does not know.
func (n Narrator) devices(all []game.Seats, bots game.Seats) []string {
	if len(all) == 0 {
		return nil
	}
	lines := []string{n.Say("verdict.devices", Count(len(all)))}
	if len(all) == 1 && (all[0]&^bots).Len() > 1 {
		return append(lines, n.Say("one-phone.verdict"))
	}
	for _, seats := range all {
		if seats.Len() > 1 && len(all) > 1 {
			lines = append(lines, n.AboutAll("verdict.shared", seats))
		}
	}
	return lines
}

// moves says whose seats went to a device on which other people played.
func (n Narrator) moves(holders [][]protocol.Key, bots game.Seats) (lines []string) {
	for seat, keys := range holders {
		var beside game.Seats
		for other, theirs := range holders {
			if bots.Has(game.Seat(other)) {
				theirs = theirs[min(len(theirs), 1):]
			}
			movedTo := func(k protocol.Key) bool { return slices.Index(keys, k) > 0 }
			if other != seat && slices.ContainsFunc(theirs, movedTo) {
				beside = beside.With(game.Seat(other))
			}
		}
		if beside != 0 {
			lines = append(lines, n.Say("sharers.moved", Name(n.Player(game.Seat(seat))), Text("Names", n.Players(beside))))
		}
	}
	return lines
}

// guests says who played in a browser, in a line for each device that served any, and one for a site.
func (n Narrator) guests(all []protocol.Served) (lines []string) {
	served := make(map[game.Seat]game.Seats)
	var fromSite game.Seats
	for _, g := range all {
		if g.Site {
			fromSite = fromSite.With(g.Seat)
		} else {
			served[g.Via] |= game.SeatsOf(g.Seat)
		}
	}
	for _, via := range slices.Sorted(maps.Keys(served)) {
		var server string
		if via != game.NoSeat {
			server = n.Player(via)
		}
		lines = append(lines, n.InBrowser(n.Players(served[via]), server))
	}
	if fromSite != 0 {
		lines = append(lines, n.FromSite(n.Players(fromSite)))
	}
	return lines
}

// FromSite says that some players got their page from a site, by their own word.
func (c *Catalog) FromSite(who string) string { return c.Say("served.site", Text("Names", who)) }

// InBrowser says that some players got their page from a player's device or, if
// via is empty, from a device with no seat.
func (c *Catalog) InBrowser(who, via string) string {
	if via == "" {
		return c.Say("served.via-unseated", Text("Names", who))
	}
	return c.Say("served.via", Text("Names", who), Name(via))
}

// DeviceOf names a device after its player, who is empty if it has no seat.
func (c *Catalog) DeviceOf(player string) string {
	if player == "" {
		return c.Say("served.unseated")
	}
	return c.Say("served.device", Name(player))
}

// Redeals says how many deals have failed.
func (c *Catalog) Redeals(n int) string { return c.Say("verdict.redeals", Count(n)) }

// Fault says who did what, and when.
func (n Narrator) Fault(f protocol.Fault) string {
	when := "fault.in-round"
	if f.Night == 0 {
		when = "fault.in-deal"
	}
	what := n.About("offence."+string(f.Offence), f.Seat)
	return n.Say(when, Text("What", what), Number("Night", f.Night), Number("Step", f.Step))
}

// Misdeal says that a deal failed, and then why. With nobody to blame for the deal
// itself, its game may have been under way and split.
func (c *Catalog) Misdeal(blames []api.Blame) []string {
	if len(blames) == 0 {
		return []string{c.Say("outcome.void")}
	}
	lines := []string{c.Outcome(protocol.Misdealt)}
	for _, b := range blames {
		lines = append(lines, c.Say("offence."+string(b.Offence), Name(b.Name)))
	}
	return lines
}

// Split says who has split the table, and what follows. A game of format 1 can
// only say who signed which version.
func (n Narrator) Split(s *api.Split) []string {
	if s.Cheats != 0 {
		return []string{n.AboutAll("split.cheats", s.Cheats), n.Say("split.redeal")}
	}
	lines := []string{n.Say("split.stopped")}
	return append(lines, n.AboutAll("split.first", s.Sides[0].Seats), n.AboutAll("split.second", s.Sides[1].Seats))
}
