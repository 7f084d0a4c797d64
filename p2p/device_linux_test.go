package p2p

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"go.uber.org/goleak"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/lantest"
	"lupus/protocol"
)

func TestMain(m *testing.M) {
	lantest.Isolate()
	os.Exit(m.Run())
}

// smallDisk returns a data folder, and functions that fill its disk and make room again.
func smallDisk(t *testing.T) (dir string, fill, makeRoom func()) {
	const size = 16 << 20
	disk := lantest.Tmpfs(t, size)
	hog := filepath.Join(disk, "hog")
	fill = func() {
		if err := os.WriteFile(hog, make([]byte, size+1), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("filling the disk: %v", err)
		}
	}
	return filepath.Join(disk, "lupus"), fill, func() { noError(t, os.Remove(hog)) }
}

func TestAFirstStartOnAFullDisk(t *testing.T) {
	dir, fill, makeRoom := smallDisk(t)
	fill()
	_, err := Open(Config{Dir: dir, Offline: true})
	if !errors.Is(err, api.ErrDiskFull) || err.Error() != filepath.Join(dir, stateFile)+": the disk is full" {
		t.Fatalf("got %v", err)
	}
	makeRoom()
	openOffline(t, dir)
}

// playOn makes whatever move a person has, until done or the device stops.
func playOn(t *testing.T, d *Device, what string, done func(api.Snapshot) bool) api.Snapshot {
	t.Helper()
	return until(t, d, what, func(s api.Snapshot) bool {
		if s.Trouble != nil || done(s) {
			return true
		}
		// Most of these are refused, which is how the others are found.
		if l := s.Table.Lobby; l != nil {
			_ = d.Do(t.Context(), api.Accept{Offer: l.Offer})
		} else if g := s.Table.Game; g.PausedBy != game.NoSeat {
			_ = d.Do(t.Context(), api.Resume{})
		} else if !g.Moved {
			_, _, _ = d.Do(t.Context(), api.Ready{Step: g.Step}), d.Do(t.Context(), api.Done{Step: g.Step}), d.Do(t.Context(), api.Choose{Step: g.Step, Target: g.View.Choices().Lowest()})
		}
		return false
	})
}

func TestADiskThatFillsMidGameStopsTheSeatUntilThereIsRoom(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	dir, fill, makeRoom := smallDisk(t)
	d := openOffline(t, dir)
	noError(t, d.Do(t.Context(), api.Host{Opening: api.Opening{Joiner: api.Joiner{Name: "Mina"}, Settings: api.Settings{Pace: api.Instant}, Bots: 7, Practice: true}}))
	dealt := playOn(t, d, "a card", func(s api.Snapshot) bool { return s.Table.Game != nil && s.Table.Game.View.Hand != nil }).Table.Game

	fill()
	if s := playOn(t, d, "the disk to fill", settled); !errors.Is(s.Trouble, api.ErrDiskFull) || s.Table != nil {
		t.Fatalf("shows %+v", s)
	}
	stopped := readFile(t, dir, stateFile)
	makeRoom()
	for _, err := range []error{d.Do(t.Context(), api.Pause{}), d.Do(t.Context(), api.Leave{})} {
		if !errors.Is(err, api.ErrDiskFull) {
			t.Errorf("a command to the stopped device: got %v", err)
		}
	}
	noError(t, d.Close())
	if string(readFile(t, dir, stateFile)) != string(stopped) {
		t.Error("the stopped device has written")
	}

	d = openOffline(t, dir)
	defer d.Close()
	if g := caughtUp(t, d); g.ID != dealt.ID || g.View.Seat != dealt.View.Seat || g.View.Hand.Card != dealt.View.Hand.Card {
		t.Errorf("is back as %s, want %s", summary(t, g), summary(t, dealt))
	}
	s := playOn(t, d, "the ending", settled)
	noError(t, s.Trouble)
	if report := s.Table.Game.Result.Report; report.Verdict != protocol.Verified || len(report.Faults) > 0 {
		t.Errorf("the game is %s, with the faults %v", report.Verdict, report.Faults)
	}
}

func TestOnlyTheUserCanReadTheSecrets(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	copied := sampleFolder(t)
	noError(t, errors.Join(os.Chmod(copied, 0o777|fs.ModeSticky), os.Chmod(filepath.Join(copied, stateFile), 0o666)))
	for _, dir := range []string{filepath.Join(t.TempDir(), "new"), copied} {
		openOffline(t, dir)
		noError(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
			shared := path == copied && info.Mode()&^fs.ModeDir == 0o777|fs.ModeSticky
			if err == nil && (path == copied || info.Mode().Perm()&0o077 != 0) && !shared {
				t.Errorf("%s has the mode %v", path, info.Mode())
			}
			return err
		}))
	}
}

func TestCloseLeavesNothingRunning(t *testing.T) {
	lantest.New(t, 0).Join()
	// zeroconf's first announcements sleep for a few seconds, and then end by themselves.
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent(), goleak.IgnoreAnyFunction("github.com/grandcat/zeroconf.(*Server).probe"))
	var devices [2]*Device
	for i := range devices {
		d, err := Open(Config{Dir: t.TempDir()})
		noError(t, err)
		defer d.Close()
		devices[i] = d
	}
	host, guest := devices[0], devices[1]
	noError(t, host.Do(t.Context(), api.Host{Opening: api.Opening{Joiner: api.Joiner{Name: "Sora"}}}))
	noError(t, guest.Do(t.Context(), api.Browse{On: true}))
	noError(t, guest.Do(t.Context(), api.JoinCode{Code: host.Snapshot().Table.Code, Joiner: api.Joiner{Name: "Mina"}}))

	for _, d := range devices {
		noError(t, d.Close())
		for _, err := range []error{d.Do(t.Context(), api.Leave{}), d.Do(t.Context(), api.Browse{On: true}), d.Do(t.Context(), api.AddBot{})} {
			if !errors.Is(err, api.ErrClosed) {
				t.Errorf("a command to a closed device: got %v", err)
			}
		}
	}
}
