package screen

// A Verb is a kind of [Action]. Package model has one handler for each. Beside a
// verb are the fields of its action that the handler reads.
type Verb string

// Action returns the action of a verb that needs no fields.
func (v Verb) Action() Action { return Action{Verb: v} }

// On the way to a table.
const (
	DoHost           Verb = "host"
	DoHostForOthers  Verb = "host-for-others" // a window takes it as a cue to grow into the table screen
	DoPractise       Verb = "practise"
	DoPlayOnOnePhone Verb = "play-on-one-phone"
	DoJoin           Verb = "join"          // Table, Watch
	DoSit            Verb = "sit"           // at a guest's table, the only one nearby
	DoJoinByCode     Verb = "join-by-code"  // Watch
	DoSwitchTable    Verb = "switch-table"  // Table
	DoStayAtTable    Verb = "stay-at-table" // Table, which is declined
	DoComeBack       Verb = "come-back"
	DoRetry          Verb = "retry"
	DoExplainVersion Verb = "explain-version" // Number
	DoLeave          Verb = "leave"
	SetPlayers       Verb = "set-players" // Number
	SetCode          Verb = "set-code"    // Text
)

// In a lobby.
const (
	DoAccept        Verb = "accept" // ID
	DoWithdraw      Verb = "withdraw"
	DoHandOver      Verb = "hand-over"  // Seat, Text
	DoConfigure     Verb = "configure"  // Settings
	DoTouchCard     Verb = "touch-card" // Text: its name; Settings, if that changes the deck
	DoPickUp        Verb = "pick-up"    // Text, a member's name; with none it puts the seat down
	DoArrange       Verb = "arrange"    // Seat, To, and the Text of a tap
	DoAddBot        Verb = "add-bot"
	DoAddPlayer     Verb = "add-player"
	DoFinishAdding  Verb = "finish-adding" // it adds any name that is typed, and closes the sheet
	DoTakeOff       Verb = "take-off"      // Text, the name of someone on this device
	DoRemove        Verb = "remove"        // Seat, Text
	DoReadmit       Verb = "readmit"
	DoTakeNewName   Verb = "take-new-name"
	DoRehearseTable Verb = "call-rehearsal"
	SetNewName      Verb = "set-new-name"      // Text
	SetAddress      Verb = "set-address"       // Text
	SetWiFiName     Verb = "set-wifi-name"     // Text
	SetWiFiPassword Verb = "set-wifi-password" // Text
)

// In a game, and after it.
const (
	DoReady      Verb = "ready"  // Step, Tenure
	DoMark       Verb = "mark"   // Step, Seat, Tenure
	DoChoose     Verb = "choose" // Step, Seat, Tenure
	DoDone       Verb = "done"   // Step, Tenure
	DoPause      Verb = "pause"
	DoResume     Verb = "resume"
	DoHurry      Verb = "hurry"
	DoProlong    Verb = "prolong"
	DoAbandon    Verb = "abandon"
	DoGiveUp     Verb = "give-up"
	DoGoOn       Verb = "go-on"
	DoSkip       Verb = "skip"
	DoAskForSeat Verb = "ask-for-seat" // Seat
	DoApprove    Verb = "approve"      // ID
	DoPlayAgain  Verb = "play-again"
	DoToLobby    Verb = "to-lobby"
	SetByPlayer  Verb = "set-by-player" // On
)

// Going home, and moving a seat.
const (
	OpenGoing       Verb = "open-going"
	OpenGoingAs     Verb = "open-going-as" // Seat, on a shared device
	OpenOffer       Verb = "open-offer"    // Seat
	OpenDepart      Verb = "open-depart"   // Seat
	OpenLetGo       Verb = "open-let-go"
	DoOfferSeat     Verb = "offer-seat" // Seat, On
	DoDepart        Verb = "depart"     // Seat
	DoLetGo         Verb = "let-go"     // Seat
	DoCancelRequest Verb = "cancel-request"
)

// On a shared device.
const (
	DoTakeTurn   Verb = "take-turn"      // Step, Seat, Tenure
	DoSkipTurn   Verb = "skip-turn"      // likewise
	OpenSkipTurn Verb = "open-skip-turn" // Seat, Tenure
	DoPutDown    Verb = "put-down"
	OpenWho      Verb = "open-who"
	DoTypeDigit  Verb = "type-digit"    // Seat, Text
	DoEraseDigit Verb = "erase-digit"   // Seat
	OpenCode     Verb = "open-code"     // Seat
	OpenNewCode  Verb = "open-new-code" // Seat, Tenure
)

// Secrets, and the rehearsal.
const (
	DoPress    Verb = "press" // Text, a [Secret]; Tenure
	DoRelease  Verb = "release"
	DoCover    Verb = "cover"
	DoRehearse Verb = "rehearse"
	DoPretend  Verb = "pretend" // Seat; it is no [DoChoose], which might reach a real game
)

// Records, logs and past games.
const (
	DoSaveRecord Verb = "save-record"
	DoSavePast   Verb = "save-past" // Text, a past game's ID
	DoSaveLog    Verb = "save-log"
	DoPickRecord Verb = "pick-record"
	DoDelete     Verb = "delete" // Text, a past game's ID
	DoDeleteAll  Verb = "delete-all"
	DoCopyStory  Verb = "copy-story" // Text, a past game's ID, or none for the table's game
	DoDrawStory  Verb = "draw-story" // likewise
)

// The person's settings.
const (
	SetName      Verb = "set-name"     // Text
	SetLanguage  Verb = "set-language" // Text
	SetTimed     Verb = "set-timed"    // On
	SetLarge     Verb = "set-large"    // On
	SetStill     Verb = "set-still"    // On
	SetSound     Verb = "set-sound"    // On
	DoTakeSound  Verb = "take-sound"
	DoFinishLine Verb = "finish-line" // Number, of a [Speech]
	DoFill       Verb = "fill"        // On
)

// Opening and closing sheets.
const (
	OpenMenu           Verb = "open-menu"
	OpenAbout          Verb = "open-about"
	OpenLicence        Verb = "open-licence" // Text, the work
	OpenPractice       Verb = "open-practice"
	OpenByCode         Verb = "open-by-code"
	OpenNoTable        Verb = "open-no-table"
	OpenLearn          Verb = "open-learn"
	OpenLesson         Verb = "open-lesson" // Number
	OpenGallery        Verb = "open-gallery"
	OpenLegend         Verb = "open-legend"
	OpenPastGames      Verb = "open-past-games"
	OpenPastGame       Verb = "open-past-game" // Text, its ID
	OpenDeletion       Verb = "open-deletion"  // likewise
	OpenDeletionOfAll  Verb = "open-deletion-of-all"
	OpenLeave          Verb = "open-leave"
	OpenInvite         Verb = "open-invite"
	OpenSiteInvite     Verb = "open-site-invite"
	OpenWiFi           Verb = "open-wifi"
	OpenAddPlayer      Verb = "open-add-player"
	OpenFairPlay       Verb = "open-fair-play"
	OpenDeckEditor     Verb = "open-deck-editor"
	OpenCardPicker     Verb = "open-card-picker"
	OpenHouseRules     Verb = "open-house-rules"
	OpenTableRehearsal Verb = "open-call-rehearsal"
	OpenCardsInPlay    Verb = "open-cards-in-play"
	OpenAbandon        Verb = "open-abandon"
	OpenGiveUp         Verb = "open-give-up"
	OpenHandOver       Verb = "open-hand-over" // Text
	OpenRemoval        Verb = "open-removal"   // Text, the member's name
	OpenSpareSeats     Verb = "open-spare-seats"
	OpenApproval       Verb = "open-approval" // ID
	OpenRename         Verb = "open-rename"
	OpenHistory        Verb = "open-history"
	OpenAudit          Verb = "open-audit"
	OpenShare          Verb = "open-share" // Text, as for [DoCopyStory]

	DoGoBack     Verb = "go-back"
	DoDismiss    Verb = "dismiss"
	DoClearToast Verb = "clear-toast"
)
