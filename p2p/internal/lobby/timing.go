package lobby

import "time"

// How long a device may be absent.
const (
	// KeeperSilence passes before the next member keeps the lobby. It outlasts a reload.
	KeeperSilence = 10 * time.Second

	// CutOffSilence takes its place for a group that is cut off from most of the others,
	// since that group is more likely the one that is away.
	CutOffSilence = 30 * time.Second

	// BotSilence passes before a bot's device loses its place. Nobody comes back for a bot.
	BotSilence = time.Minute

	// PersonSilence passes before a person does. It is long, since any member can free the place sooner.
	PersonSilence = 10 * time.Minute

	// busyAfter gives a member that is here the time to reach the last game's ending too.
	busyAfter = 5 * time.Second
)

// Choosing among the states that others send.
const (
	// candidateLasts is how long a state waits for a second backer. Whoever holds it offers it again sooner.
	candidateLasts = 5 * time.Second

	// contactTime is how long a newcomer waits to hear from all the devices that it is joining through.
	contactTime = 2 * time.Second

	// unopposedFor outlasts a change of keeper, during which no two members may agree.
	unopposedFor = 5 * time.Second

	// watcherParsesEvery bounds how many signatures one sender can make a game's watcher check.
	watcherParsesEvery = time.Second

	// refusalEvery keeps one sender's refused states from filling the log.
	refusalEvery = 30 * time.Second
)

// InvitationLasts is long enough for a status to arrive, and so short that
// whoever comes later is not put out of step with the rest.
const InvitationLasts = 3 * time.Second

// How long a device goes on asking for something that has not happened.
const (
	// HandoverLasts is how long a keeper makes no edit, while it waits for its heir to take over.
	HandoverLasts = 10 * time.Second

	// RulesRequestLasts outlasts a keeper that falls silent, and the next one's taking over.
	RulesRequestLasts = 30 * time.Second
)
