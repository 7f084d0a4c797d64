package term

import (
	"context"
	"strings"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/setup"
)

// A command is something typed at the table. It has a function for the lobby, for
// the game, or for both. Its line of help is the message "cli.help.NAME".
type command struct {
	usage  string // its name, and then its arguments
	korean string // its other name
	lobby  func(l *api.Lobby, arg string) error
	game   func(g *api.Game, arg string) error
}

func (c command) name() string { return strings.Fields(c.usage)[0] }

func (c command) isCalled(word string) bool { return word == c.name() || word == c.korean }

// takes reports whether an argument means anything to the command.
func (c command) takes(arg string) bool {
	_, rest, _ := strings.Cut(c.usage, " ")
	isSecondWord := rest == fold(arg) // as in "go on"
	hasParameter := rest != strings.ToLower(rest) || strings.ContainsAny(rest, "[|")
	return arg == "" || isSecondWord || hasParameter
}

func inLobby(usage, korean string, f func(*api.Lobby, string) error) command {
	return command{usage: usage, korean: korean, lobby: f}
}

func inGame(usage, korean string, f func(*api.Game, string) error) command {
	return command{usage: usage, korean: korean, game: f}
}

func always(usage, korean string, f func(string) error) command {
	return command{
		usage: usage, korean: korean,
		lobby: func(_ *api.Lobby, arg string) error { return f(arg) },
		game:  func(_ *api.Game, arg string) error { return f(arg) },
	}
}

// commands returns them all, in the order in which help lists them. Ending ctx
// interrupts one that waits for a table.
func (sh *shell) commands(ctx context.Context) []command {
	gives := func(c api.Command) func(*api.Game, string) error {
		return func(*api.Game, string) error { return sh.do(c) }
	}
	return append(sh.sharerCommands(), []command{
		inLobby("accept", "수락", sh.accept),
		inLobby("unready", "수락취소", func(*api.Lobby, string) error { return sh.do(api.Withdraw{}) }),
		inLobby("name NAME", "이름", func(_ *api.Lobby, name string) error { return sh.do(api.Rename{Name: name}) }),
		inLobby("with NAME", "함께", sh.addPlayer),
		inLobby("move WHO TO", "이동", sh.move),
		inLobby("remove WHO", "내보내기", sh.remove),
		inLobby("readmit", "재허용", sh.readmit),
		inLobby("keeper WHO", "방장", sh.handOver),
		inLobby("bot [N]", "봇", sh.addBots),

		sh.setting("deck CARDS", "덱", readDeck),
		sh.setting("players N", "인원", readPlayers),
		sh.setting("pace PACE", "속도", readPace),
		sh.setting("gentle [on|off]", "평화", switchReader(setup.GentleNight)),
		sh.setting("wise [on|off]", "현자", switchReader(setup.WiseOldMan)),
		sh.setting("setup NAME", "구성", readPreset),
		sh.setting("wolves N", "늑대", readWolves),
		sh.setting("day quick|full", "낮", readDay),
		sh.setting("reveal [on|off]", "공개", switchReader(setup.Reveal)),
		sh.setting("tie lynch|spare", "동점", readTie),
		sh.setting("ghosts see|blind", "유령", readGhosts),
		sh.setting("voice LANG", "음성", readVoice),
		sh.setting("debate TIME", "토론", timerReader(protocol.DebateTimer)),
		sh.setting("beat TIME", "밤", timerReader(protocol.BeatTimer)),
		sh.setting("nomination TIME", "지목", timerReader(protocol.NominationTimer)),
		sh.setting("defence TIME", "변론", timerReader(protocol.DefenceTimer)),
		sh.setting("vote TIME", "투표", timerReader(protocol.VoteTimer)),

		inGame("card", "카드", sh.showCard),
		inGame("note", "쪽지", sh.showNote),
		inGame("ready", "준비", func(g *api.Game, _ string) error { return sh.do(api.Ready{Step: g.Step}) }),
		inGame("pick WHO", "선택", sh.pick),
		inGame("pass", "넘기기", sh.pass),
		inGame("done", "끝", func(g *api.Game, _ string) error { return sh.do(api.Done{Step: g.Step}) }),
		inGame("history [players]", "기록", sh.showHistory),
		inGame("skip", "건너뛰기", sh.skip),
		inGame("pause", "멈춤", gives(api.Pause{})),
		inGame("resume", "계속", gives(api.Resume{})),
		inGame("hurry", "토론끝", gives(api.Hurry{})),
		inGame("minute", "연장", gives(api.Prolong{})),
		inGame("go on", "진행", gives(api.GoOn{})),
		inGame("abandon", "포기", sh.abandon),
		inGame("give up", "접기", sh.giveUp),
		inGame("depart", "떠나기", sh.depart),
		inGame("offer [on|off]", "양보", sh.offerSeat),
		inGame("release WHO", "보내주기", sh.letGo),
		inGame("seat WHO", "이어받기", sh.askForSeat),
		inGame("approve [WHO]", "승인", sh.approve),
		inGame("save [FILE]", "저장", sh.saveRecord),
		inGame("share [FILE]", "공유", sh.saveStory),
		inGame("again", "다시", sh.moveOn(api.PlayAgain{})),
		inGame("lobby", "대기실", sh.moveOn(api.ToLobby{})),

		always("table", "자리", sh.showTable),
		always("invite", "초대", func(string) error { return sh.invitation.showTableCode(sh.shown.Table) }),
		always("site", "사이트", func(string) error { return sh.invitation.showSiteCode(sh.shown.Table) }),
		always("wifi [NAME]", "와이파이", sh.invitation.showWiFiCode),
		always("reconnect CODE", "재연결", func(code string) error { return sh.reconnect(ctx, code) }),
		always("cards", "역할", sh.showCards),
		always("lang en|ko", "언어", func(arg string) error { return Speak(sh.Catalog, "lang", arg) }),
		always("log [FILE]", "로그", sh.saveLog),
		always("leave", "나가기", sh.askToLeave),
		always("quit", "종료", func(string) error { return context.Canceled }),
		always("help", "도움말", func(string) error { return sh.help(sh.commands(ctx)) }),
	}...)
}
