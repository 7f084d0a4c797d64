package screen

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/past"
	"lupus/protocol"
)

// A Share shows a finished game as it would be pasted into a chat.
type Share struct {
	Text string
}

const (
	doCopyStory Verb = "copy-story"
	doDrawStory Verb = "draw-story"
)

// reportOf returns the audit of the past game that an action names, or else of the table's, or nil.
func (s *state) reportOf(a Action) *protocol.Report {
	if i := slices.IndexFunc(s.snapshot.Past, func(g past.Game) bool { return g.ID == a.Text }); i >= 0 {
		return s.snapshot.Past[i].Report
	}
	if g := gameOf(s.snapshot); a.Text == "" && g != nil && g.Result != nil {
		return g.Result.Report
	}
	return nil
}

func (f *frame) shareButton(pastID string, r *protocol.Report) Button {
	return secondary(f.Say("app.share.open"), only(r != nil, Action{Verb: openShare, Text: pastID}))
}

func (f *frame) share(opened Action) Sheet {
	s := Sheet{Title: f.Say("app.share.title"), Share: &Share{}, Buttons: []Button{
		secondary(f.Say("app.share.picture"), Action{Verb: doDrawStory, Text: opened.Text}),
		primary(f.Say("app.share.copy"), Action{Verb: doCopyStory, Text: opened.Text}),
	}}
	if r := f.reportOf(opened); r != nil {
		s.Share.Text = f.AccountText(f.Account(r))
	}
	return s
}

func (m *Model) doWithStory(a Action) {
	if a.Verb != doCopyStory && a.Verb != doDrawStory {
		return
	}
	switch r, c := m.reportOf(a), m.catalog; {
	case r == nil:
	case a.Verb == doCopyStory:
		m.front.Copy(c.AccountText(c.Account(r)))
		m.reassure(c.Say("app.share.copied"))
	default:
		m.front.Picture(newFrame(&m.state, Display{}, time.Now()).recap(c.Account(r), game.NoSeat), File{
			Picker: m.picker(c.Say("app.share.picture"), c.Say("app.end.save-here")), Name: fileName(time.Now(), ".png"), Saved: c.Say("app.share.saved"),
		})
	}
}
