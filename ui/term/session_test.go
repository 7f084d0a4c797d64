package term

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
)

func TestLobbyCommands(t *testing.T) {
	withRig(t, func(r *rig) {
		r.join(mina, atLobby(func(l *api.Lobby) {
			l.Rules.Deck, _ = game.NewDeck(9, 0, game.Owl)
			l.Members[6].Name = "Ada\x1b[2J"
		}))
		r.did("join X as Mina, watch false")
		if text := r.says("ABC-123", "1  Mina (you, organiser)", "Owl is advised for 12", "Enter to accept"); strings.Contains(text, "\x1b") {
			r.Error("a peer's escape reached the output")
		}
		r.enter("", "move 민수 2 1", "REMOVE joon", "봇 2")
		r.did("accept 7; arrange 3 0; remove 1; add bot; add bot")
		r.enter("unready", "keeper joon", "방장 5")
		r.did("withdraw; hand over 1; hand over 4")
		for line, want := range map[string]api.Settings{
			"deck Medium, freemasons": {Custom: true, Specials: []game.Card{game.Medium, game.Freemason}},
			"pace brisk":              {Pace: api.Brisk},
			"gentle":                  {Gentle: true},
			"gentle off":              {NoGentle: true},
			"voice Korean":            {Voice: protocol.KoreanVoice},
			"voice auto":              {},
			"wise off":                {NoWiseOldMan: true},
			"players 5":               {Players: 5},
			"wolves 3":                {Wolves: 3},
			"wolves usual":            {},
			"day quick":               {QuickDay: true},
			"reveal":                  {Reveal: true},
			"tie Lynch":               {TieLynches: true},
			"ghosts see":              {GhostsSee: true},
			"deck surprise":           {Mix: api.SurpriseMix},
			"setup quick":             {QuickDay: true, Reveal: true},
			"setup family":            {Family: true, Gentle: true, Pace: api.Relaxed},
			"debate 4m":               {Timers: protocol.Timers{protocol.DebateTimer: 240}},
			"defense 0:45":            {Timers: protocol.Timers{protocol.DefenceTimer: 45}},
		} {
			r.enter(line)
			r.did(sample.Configured(want))
		}

		r.enter("remove so", "remove 9", "players 3", "pause", "dance", "help")
		r.says("several players", "1 to 8", "5 to 24", "cannot be done now", "neither a command", "add a bot")
		r.Refuse(api.ErrNotKeeper)
		r.enter("bot")
		r.Refuse(nil)
		r.enter("lang ko", "help", "cards", "leave")
		r.says("Only the organiser", "수락하려면", "천리안(예언자): ")
		r.did("add bot; leave; close")
		r.exits(exitOK, "")
	})
}

func TestAHostWithNoSeatIsToldThatItSetsTheRules(t *testing.T) {
	withRig(t, func(r *rig) {
		r.host(mina, sample.ForOthers().Table)
		r.says("can set the rules")
		r.Told()
		r.enter("pace brisk")
		r.did(sample.Configured(api.Settings{Pace: api.Brisk}))
	})
}

func TestPersonPlaysARound(t *testing.T) {
	withRig(t, func(r *rig) {
		s := newScript(game.Seer)
		r.host(mina, s.at(game.Evening))
		r.says("Every screen should show", "Mina calls the night")
		r.enter("card", "")
		r.says("Your card: Seer")
		r.did("host as Mina, practice false, bots 0; ready 1")

		s.dusk()
		r.show(s.at(game.FirstBeat))
		r.enter("", "1", "2", "\u1106\u1175\u11ab\u1109\u116e", "민수  2", "sor", "ready", "/ready", "pick ready")
		r.says("The Seer looks out", "to look into", "cannot be chosen", "You picked Sora")
		r.did("choose 3 1; choose 3 2; choose 3 3; choose 3 4; ready 3; choose 3 7")

		s.dawn(4)
		r.show(s.at(game.Debate))
		r.enter("", "joon", "table", "help", "pause", "resume", "hurry", "go on", "abandon")
		r.says("Sora died in the night", "Joon is one of the Werewolves", "not your turn", "Sora (ghost, Welcome)")
		r.did("pause; resume; hurry; go on; abandon")

		s.nominate(1, 0)
		r.show(s.at(game.Nomination))
		r.enter("2")
		r.says("Sora nominates Joon", "Joon ×5", "Your turn")
		s.nominate(1, game.NoSeat)
		r.show(s.at(game.FirstDefence))
		r.enter("")
		r.says("The suspects are Joon (the footprint) and Sol", "Joon speaks")
		r.show(s.at(game.LynchVote))
		r.enter("ada", "sol")
		r.says("Whom do you lynch?", "cannot be chosen")
		r.did(fmt.Sprintf("choose %d 1; choose %d 5", game.Nomination, game.LynchVote))
		r.show(s.at(game.Counting, func(g *api.Game) { g.TooLate = true }))
		r.says("came too late")

		r.interrupt()
		r.says("Your seat is kept")
		r.did("close")
		r.exits(exitInterrupted, "")
	})
}

func TestOutputIsTheSameForEveryRole(t *testing.T) {
	for _, asJSON := range []bool{false, true} {
		outputs := make(map[string]bool)
		for _, card := range game.Cards() {
			withRig(t, func(r *rig) {
				at := func(night int, p game.Phase) *api.Table {
					m := sample.Moment{Night: night, Phase: p, House: sample.HouseCards}
					return sample.Seventeen.At(game.Villager, m, sample.Seventeen.Holding(card, m), func(g *api.Game) {
						if p.AtNight() {
							g.Choice = game.Seat(card)%8 + 1
						}
					}).Table
				}
				r.client.JSON = asJSON
				r.join(mina, at(0, game.Evening))
				for night := 1; night <= 2; night++ {
					for p := game.Dusk; p <= game.SmallHours; p++ {
						r.show(at(night, p))
					}
					r.show(at(night, game.Debate))
					r.show(at(night, game.Evening))
				}
				outputs[r.says()+r.stderr.String()] = true
			})
		}
		if len(outputs) != 1 {
			t.Errorf("the roles can be told apart: %v", outputs)
		}
	}
}

func TestCountdownHints(t *testing.T) {
	withRig(t, func(r *rig) {
		s := newScript(game.Villager)
		s.dusk()
		s.dawn(4)
		r.join(Options{}, s.at(game.Debate, func(g *api.Game) {
			g.Clock = api.Clock{Length: 3 * time.Minute, Deadline: time.Now().Add(3 * time.Minute)}
		}))
		time.Sleep(4 * time.Minute)
		if text := r.says("Debate 1:00", "Debate 0:30", "Debate 0:05"); strings.Count(text, "[Debate") != 3 {
			r.Errorf("want three hints in:\n%s", text)
		}
	})
}

func TestHoldUps(t *testing.T) {
	withRig(t, func(r *rig) {
		s := newScript(game.Villager)
		r.join(mina, atLobby(func(l *api.Lobby) {
			l.Redeals, l.Misdeal = 1, []api.Blame{{Name: "Ada", Offence: protocol.MissedDeal}}
		}))
		r.says("The deal failed", "heard nothing from Ada's device", "dealt again once")
		evening := func(change func(*api.Game)) { r.show(s.at(game.Evening, change)) }

		evening(func(g *api.Game) { g.Presence.Missing = game.SeatsOf(1, 6) })
		r.says("waiting for Joon and Ada", "Type go on")
		evening(func(g *api.Game) { g.Presence.MustWake, g.PausedBy = 2, 4 })
		r.says("2 more devices must wake", "Sora paused")
		evening(func(g *api.Game) {
			g.Presence.Spare = 1
			g.Requests = []api.SeatRequest{{Seat: 1, Name: "Spare", ID: protocol.Hash{1}}, {Seat: 6, Name: "Other", ID: protocol.Hash{2}}}
		})
		r.enter("approve", "approve ada", "approve 37927936", "seat 2")
		r.says("Spare asks for Joon's seat", "Several devices")
		r.did("join X as Mina, watch false; approve 2; approve 1; ask for 1")

		r.enter("leave", "table", "leave")
		r.says("only 1 more device can go")
		r.did("")
		evening(func(g *api.Game) { g.Split = &api.Split{Sides: [2]api.Side{{Seats: 1}, {Seats: 6}}} })
		r.says("The table has split", "signed by Joon and 민수")
		r.enter("leave")
		r.did("leave; close")
		r.exits(exitFailed, "split")
	})
}

func TestARequestThatTakesAnothersPlaceIsApprovedOnlyByItsNumber(t *testing.T) {
	withRig(t, func(r *rig) {
		s := newScript(game.Villager)
		ask := func(request api.SeatRequest) {
			r.show(s.at(game.Evening, func(g *api.Game) {
				g.Presence.Unreachable, g.Requests = game.SeatsOf(1, 6), []api.SeatRequest{request}
			}))
		}
		r.join(mina, s.at(game.Evening))
		ask(api.SeatRequest{Seat: 6, ID: protocol.Hash{3}})
		r.enter("approve")
		r.did("join X as Mina, watch false; approve 3")
		ask(api.SeatRequest{Seat: 1, ID: protocol.Hash{2}})
		r.enter("approve", "approve joon")
		r.did("approve 2")
		ask(api.SeatRequest{Seat: 1, ID: protocol.Hash{1}})
		r.enter("approve", "approve joon", "approve 3792 7936")
		r.says("Several devices")
		r.did("approve 1")
		ask(api.SeatRequest{Seat: 1, ID: protocol.Hash{1}, Alike: true})
		r.enter("approve 3792 7936")
		r.says("neither can be approved")
		r.did("")
		r.enter("leave", "leave")
		r.did("leave; close")
	})
}

func TestThePersonPlaysOnAfterACheatSplitsTheTable(t *testing.T) {
	withRig(t, func(r *rig) {
		r.join(mina, newScript(game.Villager).at(game.Evening, sample.Cheated))
		r.says("민수's device cheated", "Type again")
		r.enter("again")
		r.show(atLobby(func(l *api.Lobby) { l.Redeals = 1 }))
		r.says("given up or stopped early", "dealt again once")
		r.enter("leave")
		r.did("join X as Mina, watch false; play again; leave; close")
		r.exits(exitFailed, "")
	})
}

func TestAScriptIsToldWhoSplitTheTable(t *testing.T) {
	withRig(t, func(r *rig) {
		r.client.JSON = true
		r.join(robot, newScript(game.Villager).at(game.Evening, sample.Cheated))
		r.says(`{"event":"split","index":0,"sides":[[2],[2]],"cheats":[2]}`)
		r.exits(exitFailed, "split")
	})
}

func TestNoEventIsLostBetweenSnapshots(t *testing.T) {
	withRig(t, func(r *rig) {
		r.client.JSON = true
		r.join(robot, atLobby(nil))
		r.show(newScript(game.Villager).finish(protocol.Verified))
		told := r.says(`"code":"ABC-123"`, `"winner":"werewolves"`, `"voter":3,"target":null`, `"devices":[[0,2,3,4,5,6,7],[1]]`)
		var names []string
		for line := range strings.Lines(told) {
			var e struct{ Event string }
			if err := json.Unmarshal([]byte(line), &e); err != nil {
				r.Fatalf("%q: %v", line, err)
			}
			names = append(names, e.Event)
		}
		round := "evening night dawn debate " + strings.Repeat("nomination ", 8) + "suspects lynch "
		if got, want := strings.Join(names, " "), "table seated dealing dealt "+round+round+"phase decided end"; got != want {
			r.Errorf("got  %s\nwant %s", got, want)
		}
		r.did("join X as Bot, watch false; leave; close")
		r.exits(exitOK, "")
	})
}

func TestBotStaysUntilSettledAndPlaysItsGames(t *testing.T) {
	withRig(t, func(r *rig) {
		dir := r.TempDir()
		ending := func(number int, verdict protocol.Verdict, settled bool) *api.Table {
			table := newScript(game.Villager).finish(verdict)
			table.Game.Number, table.Game.Result.Settled, table.Game.Result.Record = number, settled, fmt.Append(nil, number)
			return table
		}
		r.host(Options{Joiner: robot.Joiner, Games: 2, Record: filepath.Join(dir, "game.lupus")}, ending(1, protocol.Incomplete, false))
		r.did("host as Bot, practice false, bots 0")
		r.show(ending(1, protocol.Failed, true))
		r.did("play again")
		r.show(ending(2, protocol.Verified, true))
		r.did("leave; close")
		r.exits(exitFailed, "")
		for name, want := range map[string]string{"game-1.lupus": "1", "game.lupus": "2"} {
			if got, err := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
				r.Errorf("%s holds %q, %v", name, got, err)
			}
		}
	})
}

func TestPersonIsOfferedAnotherGame(t *testing.T) {
	withRig(t, func(r *rig) {
		r.join(mina, newScript(game.Villager).finish(protocol.Incomplete))
		r.says("The Werewolves win", "The wolves attacked 민수 (Villager)", "You lost", "incomplete", "Type again")
		r.show(newScript(game.Villager).finish(protocol.Verified))
		r.says("The game is verified")
		r.enter("", "save "+filepath.Join(r.TempDir(), "my game"), "again")
		r.says("The record is in")
		r.did("join X as Mina, watch false; play again")
		r.show(atLobby(nil))
		r.keys.Close()
		r.exits(exitFailed, "add --bot")
	})
}

func TestAbandonedGameShowsTheCards(t *testing.T) {
	withRig(t, func(r *rig) {
		s := newScript(game.Seer)
		story := s.Story(testNames)
		report := &protocol.Report{Verdict: protocol.Verified, Outcome: protocol.Abandoned, Names: testNames, Story: &story}
		r.join(watcher, s.at(game.Over, func(g *api.Game) {
			g.Result = &api.Result{Outcome: protocol.Abandoned, Report: report, Settled: true}
		}))
		r.says("Nobody wins", "1  Mina    Seer")
		r.exits(exitOK, "")
	})
}

func TestRecordIsRescued(t *testing.T) {
	spare, gone := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", spare)
	withRig(t, func(r *rig) {
		r.join(Options{Joiner: watcher.Joiner, Record: filepath.Join(gone, "game.lupus")}, atLobby(nil))
		os.Remove(gone)
		r.show(newScript(game.Villager).finish(protocol.Verified))
		r.did("join X as , watch true; close")
		r.exits(exitFailed, "The record is in "+spare)
	})
}

func TestLogIsSavedBesideWhatWasThere(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("lupus.log", []byte("notes"), 0o600); err != nil {
		t.Fatal(err)
	}
	withRig(t, func(r *rig) {
		r.join(mina, atLobby(nil))
		r.enter("help", "log")
		r.says("log [FILE]", "now in lupus-1.log", "The log is in lupus.log")
		r.show(newScript(game.Seer).at(game.Evening))
		r.enter("로그 my log", "log missing/log")
		r.says("The log is in my log", "! missing/log: ")
	})
	for name, want := range map[string]string{"lupus-1.log": "notes", "lupus.log": "log", "my log": "log"} {
		if got, err := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}

func TestOwnFolderIsTheFirstNotInUse(t *testing.T) {
	for answer, want := range map[string]string{"": "", "n": "leave"} {
		withRig(t, func(r *rig) {
			r.show(newScript(game.Villager).at(game.Evening))
			r.client.Open = func(c p2p.Config) (api.Device, error) {
				if c.Dir != filepath.Join("lupus-cli", "3") {
					return nil, api.ErrInUse
				}
				return r.fake, nil
			}
			r.join(Options{}, nil)
			r.says("You still have a seat")
			r.enter("maybe", answer)
			r.did(want)
		})
	}
}

func TestOnlyAPathThatCannotBeUsedIsAWrongCall(t *testing.T) {
	for cause, want := range map[error]int{fs.ErrPermission: exitMisuse, api.ErrDiskFull: exitFailed, api.ErrDamaged: exitFailed} {
		withRig(t, func(r *rig) {
			r.client.Open = func(c p2p.Config) (api.Device, error) { return nil, &fs.PathError{Op: "open", Path: c.Dir, Err: cause} }
			r.joinNearby(Options{Joiner: robot.Joiner, Data: "state"}, nil)
			r.exits(want, "state: ")
		})
	}
}

func TestTroubleIsOneLine(t *testing.T) {
	for err, want := range map[error]string{
		api.ErrInUse:   "state: Another copy",
		api.ErrDamaged: "state: The saved state is damaged",
	} {
		withRig(t, func(r *rig) {
			r.client.Open = func(p2p.Config) (api.Device, error) { return nil, fmt.Errorf("open: %w", err) }
			r.joinNearby(Options{Joiner: robot.Joiner, Data: "state"}, nil)
			r.exits(exitFailed, want)
		})
	}
	withRig(t, func(r *rig) {
		r.Refuse(&api.VersionError{Theirs: protocol.WireVersion + 1})
		r.join(robot, nil)
		r.exits(exitFailed, "Update Lupus on this device")
	})
	withRig(t, func(r *rig) {
		r.join(robot, atLobby(nil))
		r.change(func(s *api.Snapshot) { s.Trouble = api.ErrDiskFull })
		r.did("join X as Bot, watch false; close")
		r.exits(exitFailed, "Free some space")
	})
}

func TestFindingATable(t *testing.T) {
	listing := func(id byte, seated int) api.Listing {
		return api.Listing{ID: api.TableID{id}, Version: protocol.WireVersion, Code: fmt.Sprint("CODE", id), Keeper: "Sora", Seated: seated, Capacity: 8}
	}
	after := func(r *rig, tables ...api.Listing) {
		r.change(func(s *api.Snapshot) { s.Nearby = tables })
		time.Sleep(hintAfterLooks * lookEvery)
	}
	withRig(t, func(r *rig) {
		r.joinNearby(mina, atLobby(nil))
		after(r)
		r.says("No table found", "VPN", "lupus-cli join CODE")
		after(r, listing(1, 3), listing(2, 8))
		r.enter("3", "2")
		r.says("CODE1  Sora's table: 3 of 8", "from 1 to 2")
		r.did("join 2 as Mina, watch false")
	})
	withRig(t, func(r *rig) {
		r.joinNearby(robot, atLobby(nil))
		after(r, listing(1, 8), listing(2, 3))
		r.did("join 2 as Bot, watch false")
	})
	withRig(t, func(r *rig) {
		r.joinNearby(robot, nil)
		after(r, listing(1, 3), listing(2, 3))
		r.exits(exitMisuse, "CODE1, CODE2")
	})
	withRig(t, func(r *rig) {
		r.client.JSON = true
		r.start(nil, func(ctx context.Context) error { return r.client.ListNearby(ctx, lookEvery) })
		after(r, listing(1, 3))
		r.says(`{"event":"table","code":"CODE1"`)
		r.exits(exitOK, "")
	})
}
