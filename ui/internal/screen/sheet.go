package screen

import (
	"slices"

	"lupus/p2p/api"
	"lupus/p2p/past"
	"lupus/ui/about"
)

// A Sheet is a question, a list or a page to read, laid over the [Page]. It is
// of one kind.
type Sheet struct {
	Title   string
	Back    Icon // to the sheet that it was opened from
	Close   Icon
	Buttons []Button // at the foot

	Question    *Question
	Menu        *Menu
	Practice    *Practice
	ByCode      *ByCode
	Joining     *Joining
	Invite      *InviteSheet
	WiFi        *WiFiForm
	DeckEditor  *DeckEditor
	HouseRules  *HouseRules
	CardsInPlay *CardsInPlay
	SpareSeats  *SpareSeats
	Rename      *Field
	History     *History
	Share       *Share
	Learn       *Learn
	Lesson      *Lesson
	Gallery     []CardEntry
	Legend      []MarkEntry
	PastGames   *PastGames
	Record      *Record
	About       *About
	Licence     string
}

// A Question is answered by its sheet's buttons.
type Question struct {
	Phrase string // to be compared with another screen's
	Asker  string // whose screen that is
	Text   string
	Detail string
}

// A describer makes an open sheet anew for each frame, until the person's
// [place] changes. So one that was opened at a table can count on that table.
type describer func(*frame) Sheet

// Verbs that open a sheet.
const (
	openMenu          Verb = "open-menu"
	openAbout         Verb = "open-about"
	openLicence       Verb = "open-licence"
	openPractice      Verb = "open-practice"
	openByCode        Verb = "open-by-code"
	openNoTable       Verb = "open-no-table"
	openLearn         Verb = "open-learn"
	openLesson        Verb = "open-lesson"
	openGallery       Verb = "open-gallery"
	openLegend        Verb = "open-legend"
	openPastGames     Verb = "open-past-games"
	openPastGame      Verb = "open-past-game"
	openDeletion      Verb = "open-deletion"
	openDeletionOfAll Verb = "open-deletion-of-all"
	openLeave         Verb = "open-leave"
	openInvite        Verb = "open-invite"
	openSiteInvite    Verb = "open-site-invite"
	openWiFi          Verb = "open-wifi"
	openDeckEditor    Verb = "open-deck-editor"
	openHouseRules    Verb = "open-house-rules"
	openCallRehearsal Verb = "open-call-rehearsal"
	openCardsInPlay   Verb = "open-cards-in-play"
	openAbandon       Verb = "open-abandon"
	openGiveUp        Verb = "open-give-up"
	openRemoval       Verb = "open-removal"
	openSpareSeats    Verb = "open-spare-seats"
	openApproval      Verb = "open-approval"
	openRename        Verb = "open-rename"
	openHistory       Verb = "open-history"
	openShare         Verb = "open-share"
)

// sheetFor returns the sheet that an action opens here, if any.
func (s *state) sheetFor(a Action) describer {
	inLobby, inGame := lobbyOf(s.snapshot) != nil, gameOf(s.snapshot) != nil
	switch a.Verb {
	case openMenu:
		return (*frame).menu
	case openAbout:
		return (*frame).about
	case openLicence:
		return sheetOn(about.Notices(), func(n about.Notice) bool { return n.Work == a.Text }, licence)
	case openPractice:
		return (*frame).practice
	case openByCode:
		return (*frame).byCode
	case openNoTable:
		return (*frame).noTable
	case openLearn:
		return (*frame).learn
	case openLesson:
		return only(0 <= a.Number && a.Number < len(lessons), func(f *frame) Sheet { return f.lesson(a.Number) })
	case openGallery:
		return (*frame).gallery
	case openLegend:
		return (*frame).legend
	case openPastGames:
		return (*frame).pastGames
	case openPastGame:
		return sheetOn(s.snapshot.Past, func(g past.Game) bool { return g.ID == a.Text }, (*frame).pastGame)
	case openDeletion:
		return func(f *frame) Sheet { return f.deletion(f.Say("past.ask"), Action{Verb: doDelete, Text: a.Text}) }
	case openDeletionOfAll:
		return func(f *frame) Sheet { return f.deletion(f.Say("past.ask-all"), doDeleteAll.action()) }
	case openLeave:
		return only(inLobby || inGame, (*frame).leave)
	case openInvite:
		return only(inLobby || inGame, (*frame).inviteSheet)
	case openSiteInvite:
		return only(inLobby || inGame, (*frame).siteInviteSheet)
	case openWiFi:
		return (*frame).wifiForm
	case openDeckEditor:
		return only(inLobby, func(f *frame) Sheet { return f.lobby().deckEditor() })
	case openHouseRules:
		return only(inLobby, func(f *frame) Sheet { return f.lobby().houseRules() })
	case openCallRehearsal:
		return only(inLobby, (*frame).callRehearsal)
	case openCardsInPlay:
		return only(inGame, func(f *frame) Sheet { return f.play().cardsInPlay() })
	case openAbandon:
		return only(inGame, func(f *frame) Sheet { return f.play().abandon() })
	case openGiveUp:
		return only(inGame, func(f *frame) Sheet { return f.play().giveUp() })
	case openRemoval:
		return only(inLobby, func(f *frame) Sheet { return f.lobby().removal(a.Text) })
	case openSpareSeats:
		return only(inGame, func(f *frame) Sheet { return f.play().spareSeats() })
	case openRename:
		s.newName = ""
		return only(inLobby, func(f *frame) Sheet { return f.lobby().rename() })
	case openHistory:
		return only(inGame, func(f *frame) Sheet { return f.play().history() })
	case openShare:
		return only(s.reportOf(a) != nil, func(f *frame) Sheet { return f.share(a) })
	case openApproval:
		if !inGame {
			return nil
		}
		return sheetOn(gameOf(s.snapshot).Requests, func(r api.SeatRequest) bool { return r.ID == a.ID }, (*frame).approval)
	default:
		return nil
	}
}

// sheetOn returns the sheet about one of a list, which goes on showing it as it
// was when the sheet was opened.
func sheetOn[T any](list []T, meant func(T) bool, describe func(*frame, T) Sheet) describer {
	i := slices.IndexFunc(list, meant)
	return only(i >= 0, func(f *frame) Sheet { return describe(f, list[i]) })
}

func (f *frame) sheet() *Sheet {
	if f.sheets == nil {
		return nil
	}
	s := f.sheets[len(f.sheets)-1](f)
	s.Back = only(len(f.sheets) > 1, Icon{BackGlyph, f.Say("past.back"), doGoBack.action()})
	s.Close = Icon{CloseGlyph, f.Say("app.close"), doDismiss.action()}
	return &s
}

const (
	doGoBack     Verb = "go-back"
	doDismiss    Verb = "dismiss"
	doClearToast Verb = "clear-toast"
)

func (s *state) doWithSheets(a Action) {
	switch a.Verb {
	case doGoBack:
		s.goBack()
	case doDismiss:
		s.dismiss()
	case setByPlayer:
		s.byPlayer = a.On
	case doClearToast:
		s.toast = toast{}
	}
}

// goBack leaves a sheet for the one that it was opened from, or else for the
// page. With no sheet open, it leaves a rehearsal.
func (s *state) goBack() {
	switch open := len(s.sheets); {
	case open > 1:
		s.sheets = s.sheets[:open-1]
	case open == 1:
		s.dismiss()
	case s.rehearsal != nil:
		s.endRehearsal()
	}
}

// dismiss closes every sheet, and gives up what they were waiting for.
func (s *state) dismiss() {
	s.door.giveUp()
	s.sheets = nil
}
