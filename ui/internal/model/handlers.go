package model

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

// A handler carries out the actions of one verb. There is a snapshot by then, but it
// may be later than the screen that was pressed, so a handler assumes nothing of it.
type handler func(*Model, screen.Action)

// handlers says what every tap does.
var handlers = map[screen.Verb]handler{
	// On the way to a table.
	screen.DoHost: func(m *Model, _ screen.Action) { m.host(api.Opening{}) },
	screen.DoPractise: func(m *Model, _ screen.Action) {
		m.host(api.Opening{Practice: true, Bots: m.state.Entrance.Players - 1})
	},
	screen.DoPlayOnOnePhone: playOnOnePhone,
	screen.DoHostForOthers:  (*Model).hostForOthers,
	screen.DoJoin:           func(m *Model, a screen.Action) { m.join(a.Watch, byListing(a.Table)) },
	screen.DoJoinByCode:     func(m *Model, a screen.Action) { m.join(a.Watch, byCode(m.state.Entrance.Code)) },
	screen.DoSit:            func(m *Model, _ screen.Action) { m.join(false, atOnlyTable) },
	screen.DoSwitchTable:    (*Model).switchTable,
	screen.DoStayAtTable:    edits(stayAtTable),
	screen.DoComeBack:       (*Model).comeBack,
	screen.DoRetry:          when(inTrouble, func(m *Model, _ screen.Action) { m.connect() }),
	screen.DoExplainVersion: func(m *Model, a screen.Action) { m.complain(&api.VersionError{Theirs: a.Number}) },
	screen.DoLeave:          sends(api.Leave{}),
	screen.SetPlayers:       edits(setPlayers),
	screen.SetCode:          edits(setCode),

	// In a lobby.
	screen.DoAccept:        (*Model).accept,
	screen.DoWithdraw:      withdraw,
	screen.DoHandOver:      handOver,
	screen.DoConfigure:     (*Model).configure,
	screen.DoTouchCard:     touchCard,
	screen.DoPickUp:        when(inLobby, edits(func(s *view.State, a screen.Action) { s.Moving = a.Text })),
	screen.DoArrange:       (*Model).arrange,
	screen.DoAddBot:        sends(api.AddBot{}),
	screen.DoAddPlayer:     when(inLobby, func(m *Model, _ screen.Action) { addPlayer(m) }),
	screen.DoFinishAdding:  when(inLobby, finishAdding),
	screen.DoTakeOff:       when(inLobby, takeOff),
	screen.DoRemove:        (*Model).remove,
	screen.DoReadmit:       sends(api.Readmit{}),
	screen.DoTakeNewName:   (*Model).takeNewName,
	screen.DoRehearseTable: sends(api.Rehearse{}),
	screen.SetNewName:      edits(func(s *view.State, a screen.Action) { s.NewName = a.Text }),
	screen.SetAddress:      edits(func(s *view.State, a screen.Action) { s.Hosting.ChosenURL = a.Text }),
	screen.SetWiFiName:     edits(func(s *view.State, a screen.Action) { s.Hosting.Network.Name = a.Text }),
	screen.SetWiFiPassword: edits(func(s *view.State, a screen.Action) { s.Hosting.Network.Password = a.Text }),

	// In a game, and after it.
	screen.DoReady:      inSameHands(func(m *Model, a screen.Action) { m.give(api.Ready{Step: a.Step}) }),
	screen.DoMark:       inSameHands(when(inGame, (*Model).mark)),
	screen.DoChoose:     inSameHands((*Model).choose),
	screen.DoDone:       inSameHands(func(m *Model, a screen.Action) { m.give(api.Done{Step: a.Step}) }),
	screen.DoPause:      sends(api.Pause{}),
	screen.DoResume:     sends(api.Resume{}),
	screen.DoHurry:      sends(api.Hurry{}),
	screen.DoProlong:    sends(api.Prolong{}),
	screen.DoAbandon:    sends(api.Abandon{}),
	screen.DoGiveUp:     sends(api.GiveUp{}),
	screen.DoGoOn:       sends(api.GoOn{}),
	screen.DoSkip:       sends(api.Skip{}),
	screen.DoAskForSeat: when(inGame, askForSeat),
	screen.DoApprove:    func(m *Model, a screen.Action) { m.give(api.Approve{Request: a.ID}) },
	screen.DoPlayAgain:  sends(api.PlayAgain{}),
	screen.DoToLobby:    sends(api.ToLobby{}),
	screen.SetByPlayer:  edits(func(s *view.State, a screen.Action) { s.ByPlayer = a.On }),

	// Going home, and moving a seat.
	screen.OpenGoing:       when(inGame, opens(view.GoingSheet{Seat: game.NoSeat})),
	screen.OpenGoingAs:     when(inGame, edits(func(s *view.State, a screen.Action) { push(s, view.GoingSheet{Seat: a.Seat}) })),
	screen.OpenOffer:       when(inGame, edits(func(s *view.State, a screen.Action) { push(s, view.OfferSheet{Seat: a.Seat}) })),
	screen.OpenDepart:      when(inGame, edits(func(s *view.State, a screen.Action) { push(s, view.DepartSheet{Seat: a.Seat}) })),
	screen.OpenLetGo:       when(inGame, opens(view.LetGoSheet{})),
	screen.DoOfferSeat:     when(inGame, offerSeat),
	screen.DoDepart:        when(inGame, depart),
	screen.DoLetGo:         func(m *Model, a screen.Action) { m.give(api.LetGo{Seat: a.Seat}) },
	screen.DoCancelRequest: cancelRequest,

	// On a shared device.
	screen.DoTakeTurn:   inSameHands(takeTurn),
	screen.DoSkipTurn:   inSameHands(skipTurn),
	screen.OpenSkipTurn: when(inGame, inSameHands(edits(openSkipTurn))),
	screen.DoPutDown:    func(m *Model, _ screen.Action) { putDown(m) },
	screen.OpenWho:      when(inGame, opens(view.WhoSheet{})),
	screen.DoTypeDigit:  typeDigit,
	screen.DoEraseDigit: edits(eraseDigit),
	screen.OpenCode:     when(inGame, lookByCode),
	screen.OpenNewCode:  inSameHands(when(inGame, pickNewCode)),

	// Secrets, and the rehearsal.
	screen.DoPress:    inSameHands(edits(press)),
	screen.DoRelease:  edits(release),
	screen.DoCover:    edits(func(s *view.State, _ screen.Action) { cover(&s.Secret) }),
	screen.DoRehearse: when((*view.State).CanRehearse, func(m *Model, _ screen.Action) { m.rehearse(m.state.ShownTable()) }),
	screen.DoPretend:  edits(pretend),

	// Records, logs and past games.
	screen.DoSaveRecord: (*Model).saveRecord,
	screen.DoSavePast:   (*Model).savePast,
	screen.DoSaveLog:    when(hasLog, (*Model).saveLog),
	screen.DoPickRecord: func(m *Model, _ screen.Action) {
		m.front.PickRecord(picker(m.Catalog(), "record.open", "record.open-this"))
	},
	screen.DoDelete:    func(m *Model, a screen.Action) { m.deletePast([]string{a.Text}) },
	screen.DoDeleteAll: func(m *Model, _ screen.Action) { m.deletePast(pastIDs(m.state.Snapshot)) },
	screen.DoCopyStory: (*Model).copyStory,
	screen.DoDrawStory: (*Model).drawStory,

	// The person's settings, which [Model.Do] saves.
	screen.SetName:      edits(func(s *view.State, a screen.Action) { s.Settings.Name = a.Text }),
	screen.SetLanguage:  setLanguage,
	screen.SetTimed:     edits(func(s *view.State, a screen.Action) { s.Settings.Timed = a.On }),
	screen.SetLarge:     edits(func(s *view.State, a screen.Action) { s.Settings.Large = a.On }),
	screen.SetStill:     edits(func(s *view.State, a screen.Action) { s.Settings.Still = a.On }),
	screen.SetSound:     func(m *Model, a screen.Action) { m.mute(!a.On) },
	screen.DoTakeSound:  func(m *Model, _ screen.Action) { m.takeSound() },
	screen.DoFinishLine: func(m *Model, a screen.Action) { m.voice.Done(a.Number) },
	screen.DoFill:       func(m *Model, a screen.Action) { m.front.Fill(a.On) },

	// Sheets that open anywhere.
	screen.OpenMenu:          opens(view.MenuSheet{}),
	screen.OpenAbout:         opens(view.AboutSheet{}),
	screen.OpenLicence:       edits(openLicence),
	screen.OpenPractice:      opens(view.PracticeSheet{}),
	screen.OpenByCode:        opens(view.ByCodeSheet{}),
	screen.OpenNoTable:       opens(view.NoTableSheet{}),
	screen.OpenLearn:         opens(view.LearnSheet{}),
	screen.OpenLesson:        edits(openLesson),
	screen.OpenGallery:       opens(view.GallerySheet{}),
	screen.OpenLegend:        opens(view.LegendSheet{}),
	screen.OpenPastGames:     opens(view.PastGamesSheet{}),
	screen.OpenPastGame:      edits(openPastGame),
	screen.OpenDeletion:      edits(func(s *view.State, a screen.Action) { push(s, view.DeletionSheet{PastID: a.Text}) }),
	screen.OpenDeletionOfAll: opens(view.DeletionOfAllSheet{}),
	screen.OpenAudit:         opens(view.AuditSheet{}),
	screen.OpenShare:         edits(openShare),
	screen.OpenWiFi:          opens(view.WiFiSheet{}),

	// Sheets that count on their place: see [view.OpenSheet].
	screen.OpenLeave:          when(atTable, opens(view.LeaveSheet{})),
	screen.OpenInvite:         when(atTable, opens(view.InviteSheet{})),
	screen.OpenSiteInvite:     when(atTable, opens(view.SiteInviteSheet{})),
	screen.OpenAddPlayer:      when(inLobby, edits(func(s *view.State, _ screen.Action) { openAddPlayer(s, false) })),
	screen.OpenFairPlay:       when(inLobby, opens(view.FairPlaySheet{})),
	screen.OpenDeckEditor:     when(inLobby, opens(view.DeckEditorSheet{})),
	screen.OpenCardPicker:     when(inLobby, opens(view.CardPickerSheet{})),
	screen.OpenHouseRules:     when(inLobby, opens(view.HouseRulesSheet{})),
	screen.OpenTableRehearsal: when(inLobby, opens(view.TableRehearsalSheet{})),
	screen.OpenHandOver:       when(inLobby, edits(func(s *view.State, a screen.Action) { push(s, view.HandOverSheet{Name: a.Text}) })),
	screen.OpenRemoval:        when(inLobby, edits(func(s *view.State, a screen.Action) { push(s, view.RemovalSheet{Name: a.Text}) })),
	screen.OpenRename:         when(inLobby, edits(openRename)),
	screen.OpenCardsInPlay:    when(inGame, opens(view.CardsInPlaySheet{})),
	screen.OpenAbandon:        when(inGame, opens(view.AbandonSheet{})),
	screen.OpenGiveUp:         when(inGame, opens(view.GiveUpSheet{})),
	screen.OpenSpareSeats:     when(inGame, opens(view.SpareSeatsSheet{})),
	screen.OpenApproval:       when(inGame, edits(openApproval)),
	screen.OpenHistory:        when(inGame, opens(view.HistorySheet{})),

	screen.DoGoBack:     (*Model).goBack,
	screen.DoDismiss:    func(m *Model, _ screen.Action) { m.dismiss() },
	screen.DoClearToast: edits(func(s *view.State, _ screen.Action) { s.Toast = view.ToastState{} }),
}

// sends makes the handler of a verb that is just a command.
func sends(c api.Command) handler { return func(m *Model, _ screen.Action) { m.give(c) } }

// edits makes a handler that changes the state, and asks nothing of the device or the front end.
func edits(change func(*view.State, screen.Action)) handler {
	return func(m *Model, a screen.Action) { change(&m.state, a) }
}

// opens makes a handler that lays a sheet over any others.
func opens(sheet view.OpenSheet) handler {
	return func(m *Model, _ screen.Action) { push(&m.state, sheet) }
}

// when makes a handler that does nothing unless a condition holds.
func when(holds func(*view.State) bool, handle handler) handler {
	return func(m *Model, a screen.Action) {
		if holds(&m.state) {
			handle(m, a)
		}
	}
}

func inLobby(s *view.State) bool   { return facts.Lobby(s.Snapshot) != nil }
func inGame(s *view.State) bool    { return facts.Game(s.Snapshot) != nil }
func atTable(s *view.State) bool   { return inLobby(s) || inGame(s) }
func inTrouble(s *view.State) bool { return s.Snapshot.Trouble != nil }
func hasLog(s *view.State) bool    { return s.HasLog }

func setLanguage(m *Model, a screen.Action) {
	m.state.Settings.Language = words.Language(a.Text)
	m.state.Catalog.SetLanguage(m.state.Settings.Language)
	m.offerSound() // the device may have a voice for only one
}
