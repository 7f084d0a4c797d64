package view

import (
	"cmp"
	"slices"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// fairPlay is the one line that leads to a [FairPlaySheet]. It gives the gravest of that sheet's facts.
func (l lobby) fairPlay() screen.Lead {
	lead := func(id string, tone screen.Tone) screen.Lead {
		return screen.Lead{Text: l.Say(id), Tone: tone, Action: screen.OpenFairPlay.Action()}
	}
	switch trust := l.trust(); {
	case l.table.Practice:
		return lead("app.fair.game", screen.CalmTone)
	case trust.outnumbered != "":
		return lead("app.fair.lead.outnumbered", screen.AlarmTone)
	case l.state.RulesWere != nil:
		return lead("app.fair.lead.changed", screen.NewsTone)
	case trust.wholeKey != "":
		return lead("one-phone.lead", screen.CalmTone)
	case l.Settings.GhostsSee:
		return lead("app.fair.lead.ghosts", screen.CalmTone)
	case trust.deduced:
		return lead("app.fair.lead.deduced", screen.CalmTone)
	case l.me().Sharers != 0:
		return lead("sharers.lead.own", screen.CalmTone)
	case l.Me >= 0 && slices.Contains(l.Crowds, l.me().Name):
		return lead("app.fair.lead.hosting", screen.CalmTone)
	case trust.crowds != nil || facts.IsGuest(l.me()) && !l.me().FromSite:
		return lead("app.fair.lead.host", screen.CalmTone)
	case trust.shared != nil:
		return lead("sharers.lead.others", screen.CalmTone)
	}
	return lead("app.fair.lead.usual", screen.CalmTone)
}

// me returns the zero Member to someone who has no seat.
func (l lobby) me() api.Member {
	if l.Me < 0 {
		return api.Member{}
	}
	return l.Members[l.Me]
}

// A FairPlaySheet has all that Ready agrees to, but for the seating.
type FairPlaySheet struct{}

func (FairPlaySheet) render(v *viewer) screen.Sheet {
	l := v.lobby()
	trust := l.trust()
	s := screen.Sheet{Kind: "fair-play", Title: l.Say("app.fair.title"), Buttons: []screen.Button{l.done()}}
	var b body
	section := func(heading string, lines ...string) {
		if text := styled(screen.DetailText, lines...); text.Lines != nil {
			b.panel(styled(screen.HeadingText, heading), text)
		}
	}
	b.failure(styled(screen.DetailText, trust.outnumbered))
	if l.state.RulesWere != nil {
		added, dropped := l.changes()
		b.panel(styled(screen.HeadingText, l.Say("app.fair.changed")), styled(screen.DetailText, added...), styled(screen.SmallText, dropped...))
	}
	if l.table.Practice {
		s.Title = l.Say("app.fair.game")
	} else {
		section(l.Say("app.fair.cards"), cmp.Or(trust.wholeKey, l.Say("app.fair.secret")), l.majority())
		section(l.Say("sharers.heading"), trust.shared...)
		section(l.Say("app.fair.browsers"), slices.Concat(l.ownPage(), trust.crowds, trust.guests, only(trust.guests != nil, []string{l.Say("app.fair.no-proof")}))...)
		section(l.Say("app.fair.bots"), trust.bots...)
		section(l.Say("app.fair.awake"), trust.awake)
	}
	rules := l.rulesOf(l.Settings)
	if !l.crowded() {
		rules = slices.Concat(rules, l.Warnings(l.Rules.Deck), []string{l.lean()})
	}
	section(l.Say("app.settings.title"), rules...)
	b.code(l.code())
	s.Blocks = b.blocks
	return s
}

func (l lobby) majority() string {
	return only(l.Devices > 2, l.Say("app.fair.majority", words.Number("Quorum", l.Quorum), words.Count(l.Devices)))
}

// ownPage says whom a person in a browser trusts, by having got Lupus from them.
func (l lobby) ownPage() []string {
	switch me := l.me(); {
	case me.FromSite:
		return []string{l.Say("app.fair.from-site")}
	case !facts.IsGuest(me):
		return nil
	case me.Via == "":
		return []string{l.Say("app.fair.from-host") + " " + l.Say("app.fair.if-modified")}
	default:
		return []string{l.Say("app.fair.from-player", words.Name(me.Via)) + " " + l.Say("app.fair.if-modified")}
	}
}

// rulesOf lists what settings come to at this table, a fact to a line.
func (l lobby) rulesOf(s api.Settings) []string {
	times := []string{l.Say("app.fair.pace", words.Text("Pace", l.Pace(s.Pace))), l.timersOf(s)}
	rules, err := s.Rules(len(l.Members) + l.vacancies())
	if err != nil {
		return append([]string{l.Error(err)}, times...)
	}
	rules.WiseOldMan = rules.WiseOldMan && !l.OneDevice
	telling := []string{
		only(s.Surprises(), l.Say("app.settings.surprise-about")),
		only(s.Family, l.Say("app.settings.family-about")),
		only(s.Voice != protocol.OwnVoice, l.Say("app.settings.voice")+": "+l.voiceName(s.Voice)),
	}
	return slices.Concat([]string{l.Deck(rules.Deck)}, l.Variants(rules), nonEmpty(telling), times)
}

// changes returns the rules that are new since the person last knew them, and those that are gone.
func (l lobby) changes() (added, dropped []string) {
	was, is := l.rulesOf(*l.state.RulesWere), l.rulesOf(l.Settings)
	for _, line := range is {
		if !slices.Contains(was, line) {
			added = append(added, line)
		}
	}
	for _, line := range was {
		if !slices.Contains(is, line) {
			dropped = append(dropped, l.Say("app.fair.before", words.Text("What", line)))
		}
	}
	return added, dropped
}
