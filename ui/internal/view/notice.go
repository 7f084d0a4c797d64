package view

import (
	"runtime"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// notices returns all that a lobby has to say besides its offer.
func (l lobby) notices() []screen.Notice {
	all := l.movedOn()
	explained := all != nil && !facts.SeesOthers(l.table) // a host that has moved on explains the silence
	if wait := l.wait(); wait.Text != "" && !explained {
		all = append(all, wait)
	}
	return append(all, sharers{l}.notices()...)
}

func (l lobby) wait() screen.Notice {
	concerned := l.concerned()
	who := []words.Arg{words.Text("Names", l.List(concerned)), words.Count(len(concerned))}
	switch l.table.Wait.Reason {
	case api.Connecting:
		return screen.Notice{Text: l.Say("app.wait.reaching")}
	case api.CutOff:
		return screen.Notice{Text: l.Say("app.wait.cut-off"), Advice: l.cutOffAdvice(), Offer: new(l.reconnect())}
	case api.NoKeeper:
		return screen.Notice{Text: l.keeperAway(), Advice: l.Say("app.wait.no-keeper-advice")}
	case api.Unheard:
		return screen.Notice{Text: l.Say("app.wait.unheard"), Advice: l.FirewallSteps(runtime.GOOS)}
	case api.Full:
		return screen.Notice{Text: l.Say("app.wait.full")}
	case api.Absent:
		return screen.Notice{Text: l.absent(who...), Offer: l.offerToFree()}
	case api.BotsWait:
		return screen.Notice{Text: l.Say("app.wait.bots", append(who, words.Number("Players", l.BotsWant))...), Advice: l.Say("app.wait.bots-advice")}
	default:
		return screen.Notice{}
	}
}

func (l lobby) keeperAway() string {
	if l.Keeper >= 0 && l.Members[l.Keeper].Reachable {
		return l.Say("app.wait.keeper-lingers")
	}
	return l.Say("app.wait.no-keeper")
}

// absent tells those who are out of reach from those who have only not moved on yet.
func (l lobby) absent(who ...words.Arg) string {
	if slices.ContainsFunc(l.table.Wait.Members, func(i int) bool { return !l.Members[i].Reachable }) {
		return l.Say("app.wait.absent", who...)
	}
	return l.Say("app.wait.lingers", who...)
}

// concerned returns the names of the members whom the lobby's wait is about.
func (l lobby) concerned() (names []string) {
	for _, i := range l.table.Wait.Members {
		names = append(names, l.Members[i].Name)
	}
	return names
}

// offerToFree is for the first of the absent. The next then takes their turn.
func (l lobby) offerToFree() *screen.Button {
	for _, i := range l.table.Wait.Members {
		if l.mayRemove(i) {
			name := l.Members[i].Name
			return new(secondary(l.Say("app.remove.free"), screen.Action{Verb: screen.OpenRemoval, Seat: game.Seat(i), Text: name}))
		}
	}
	return nil
}
