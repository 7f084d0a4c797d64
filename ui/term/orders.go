package term

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/screen"
)

// An order is something typed at the table. It has a function for the lobby,
// for the game, or for both.
type order struct {
	usage  string // its name, and then its arguments
	korean string // its other name
	lobby  func(l *api.Lobby, arg string) error
	game   func(g *api.Game, arg string) error
}

func (o order) name() string { return strings.Fields(o.usage)[0] }

// takes reports whether an argument means anything to the order.
func (o order) takes(arg string) bool {
	_, rest, _ := strings.Cut(o.usage, " ")
	return arg == "" || rest == fold(arg) || rest != strings.ToLower(rest) || strings.ContainsAny(rest, "[|")
}

func (s *session) isChoosing() bool {
	g := s.page().Game
	return g != nil && g.Choices != 0
}

func (s *session) orders() []order {
	lobby := func(usage, korean string, f func(*api.Lobby, string) error) order {
		return order{usage, korean, f, nil}
	}
	inGame := func(usage, korean string, f func(*api.Game, string) error) order { return order{usage, korean, nil, f} }
	always := func(usage, korean string, f func(string) error) order {
		return order{usage, korean,
			func(_ *api.Lobby, arg string) error { return f(arg) },
			func(_ *api.Game, arg string) error { return f(arg) }}
	}
	does := func(c api.Command) func(*api.Game, string) error {
		return func(*api.Game, string) error { return s.do(c) }
	}
	return []order{
		lobby("accept", "수락", s.accept),
		lobby("name NAME", "이름", func(_ *api.Lobby, name string) error { return s.do(api.Rename{Name: name}) }),
		lobby("move WHO TO", "이동", s.move),
		lobby("remove WHO", "내보내기", s.remove),
		lobby("readmit", "재허용", s.readmit),
		lobby("bot [N]", "봇", s.addBots),
		lobby("deck CARDS", "덱", s.configure(func(to *api.Settings, arg string) error { return SetDeck(s.Catalog, to, arg) })),
		lobby("players N", "인원", s.configure(s.setPlayers)),
		lobby("pace PACE", "속도", s.configure(s.setPace)),
		lobby("gentle [on|off]", "평화", s.configure(s.setGentle)),
		lobby("wise [on|off]", "현자", s.configure(s.setWiseOldMan)),
		lobby("setup NAME", "구성", s.configure(s.setUp)),
		lobby("wolves N", "늑대", s.configure(func(to *api.Settings, arg string) error { return SetWolves(s.Catalog, to, arg) })),
		lobby("day quick|full", "낮", s.configure(func(to *api.Settings, arg string) error { return SetDay(s.Catalog, to, "day", arg) })),
		lobby("reveal [on|off]", "공개", s.configure(s.setReveal)),
		lobby("debate TIME", "토론", s.setTimer(protocol.DebateTimer)),
		lobby("beat TIME", "밤", s.setTimer(protocol.BeatTimer)),
		lobby("nomination TIME", "지목", s.setTimer(protocol.NominationTimer)),
		lobby("defence TIME", "변론", s.setTimer(protocol.DefenceTimer)),
		lobby("vote TIME", "투표", s.setTimer(protocol.VoteTimer)),

		inGame("card", "카드", s.showCard),
		inGame("note", "쪽지", s.showNote),
		inGame("ready", "준비", func(g *api.Game, _ string) error { return s.do(api.Ready{Step: g.Step}) }),
		inGame("pick WHO", "선택", s.pick),
		inGame("pass", "넘기기", s.pass),
		inGame("done", "끝", func(g *api.Game, _ string) error { return s.do(api.Done{Step: g.Step}) }),
		inGame("history [players]", "기록", s.showHistory),
		inGame("skip", "건너뛰기", does(api.Skip{})),
		inGame("pause", "멈춤", does(api.Pause{})),
		inGame("resume", "계속", does(api.Resume{})),
		inGame("hurry", "토론끝", does(api.Hurry{})),
		inGame("minute", "연장", does(api.Prolong{})),
		inGame("go on", "진행", does(api.GoOn{})),
		inGame("abandon", "포기", s.abandon),
		inGame("give up", "접기", s.giveUp),
		inGame("seat WHO", "이어받기", s.askForSeat),
		inGame("approve [WHO]", "승인", s.approve),
		inGame("save [FILE]", "저장", s.saveAs),
		inGame("share [FILE]", "공유", s.saveStory),
		inGame("again", "다시", s.moveOn(api.PlayAgain{})),
		inGame("lobby", "대기실", s.moveOn(api.ToLobby{})),

		always("table", "자리", s.showTable),
		always("invite", "초대", s.showInvite),
		always("site", "사이트", s.showSite),
		always("wifi [NAME]", "와이파이", s.showWiFi),
		always("reconnect CODE", "재연결", s.reconnect),
		always("cards", "역할", s.showCards),
		always("lang en|ko", "언어", func(arg string) error { return s.Speak("lang", arg) }),
		always("log [FILE]", "로그", s.saveLog),
		always("leave", "나가기", s.askToLeave),
		always("quit", "종료", func(string) error { return context.Canceled }),
		always("help", "도움말", s.help),
	}
}

// obey carries out a typed line. A refusal is shown, and is no error.
func (s *session) obey(line string) error {
	if s.answer(line) {
		return nil
	}
	if s.console.revealing() {
		s.console.cover()
		if fold(line) == "" {
			return nil
		}
	}
	earlier := s.warning
	err := s.carryOut(strings.TrimSpace(line))
	if s.warning == earlier {
		s.warning = ""
	}
	if err == nil || errors.Is(err, errLeft) || errors.Is(err, context.Canceled) {
		return err
	}
	s.console.print("! " + s.explain(err).line)
	return nil
}

func (s *session) carryOut(line string) error {
	word, arg := line, ""
	if space := strings.IndexFunc(line, unicode.IsSpace); space >= 0 {
		word, arg = line[:space], strings.TrimSpace(line[space:])
	}
	word = strings.TrimPrefix(fold(word), "/")
	switch word {
	case "":
		word = s.expected()
		if word == "" {
			return nil
		}
	case "?":
		word = "help"
	case "defense":
		word = "defence"
	}
	l, g := s.shown.Table.Lobby, s.shown.Table.Game
	orders := s.orders()
	i := slices.IndexFunc(orders, func(o order) bool { return word == o.name() || word == o.korean })
	switch {
	case i >= 0 && g != nil && !orders[i].takes(arg) && len(matches(g.Names, line)) > 0:
		return s.pick(g, line) // such as Go Eun
	case i >= 0 && g != nil && orders[i].game != nil && named(g.Names, line) >= 0 && s.isChoosing():
		return failure(s.Say("cli.order.name-or-order"))
	case i >= 0 && l != nil && orders[i].lobby != nil:
		return orders[i].lobby(l, arg)
	case i >= 0 && g != nil && orders[i].game != nil:
		return orders[i].game(g, arg)
	case g != nil && len(matches(g.Names, line)) > 0:
		return s.pick(g, line)
	case g != nil && isNobody(line):
		return s.pass(g, "")
	case i >= 0:
		return api.ErrNotNow
	}
	// The line is not repeated: it may be a mistyped pick.
	return failure(s.Say("cli.order.unknown"))
}

// warn prints what an order would cost. The next line may repeat the order, to confirm it.
func (s *session) warn(order string, lines ...string) {
	s.warning = order
	s.console.print(lines...)
}

func (s *session) confirmed(order string) bool { return s.warning == order }

// expected returns the order that an empty line stands for.
func (s *session) expected() string {
	switch page := s.page(); {
	case page.Lobby != nil:
		return "accept"
	case page.End != nil:
		return "" // playing again takes a word, since Enter may be meant for the last phase
	case page.Game.Prompt == screen.GetReady:
		return "ready"
	case page.Game.Prompt == screen.Defend:
		return "done"
	case hasNote(page.Game):
		return "note"
	}
	return ""
}
