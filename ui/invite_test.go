package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/qrtest"
)

// scans checks the QR codes in the window's pixels.
func (r *rig) scans(want ...string) {
	r.Helper()
	if got := qrtest.Scan(r, r.capture()); !slices.Equal(got, want) {
		r.Errorf("at %v a camera reads %q, want %q", r.app.stage.Size(), got, want)
	}
}

// fill types in the window's fields, in order.
func (r *rig) fill(texts ...string) {
	for _, s := range r.sights() {
		if entry, ok := s.CanvasObject.(*widget.Entry); ok {
			entry.SetText(texts[0])
			texts = texts[1:]
		}
	}
	r.settle()
}

func alone(l *api.Lobby) {
	l.Members, l.Problem = l.Members[:1], api.ErrSeatsEmpty
	sample.Hosting(0)(l)
}

func TestTheQRCodeScans(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, size := range []fyne.Size{phone, laptop} {
			r.app.window.Resize(size)
			for _, s := range []api.Snapshot{sample.Eight.Lobby(alone), sample.ForOthers()} {
				r.show(s)
				r.scans(sample.URL)
				r.sees("192.168.100.123:24680")
				r.sees("mobile data")
			}
			r.show(sample.Crowd.Lobby())
			r.tap("QR code")
			r.scans(sample.URL)

			r.show(sample.Eight.At(game.Seer, sample.Debate))
			r.tap("Menu", "Invite guests")
			r.scans(sample.URL)
		}
	})
}

func TestTheQRCodeScansOnAPhoneHeldSideways(t *testing.T) {
	withRig(t, func(r *rig) {
		r.app.window.Resize(fyne.NewSize(phone.Height, phone.Width))
		r.show(sample.Eight.Lobby())
		r.tap("QR code")
		r.scans(sample.URL)
	})
}

func TestASecondQRCodeJoinsTheWiFi(t *testing.T) {
	const joins = `WIFI:T:WPA;S:우리 집\; 5G;P:a\\b\:\"c\"\,d;;`
	withRig(t, func(r *rig) {
		r.show(sample.ForOthers())
		r.tap("QR code", "QR code for the Wi-Fi")
		r.fill("우리 집; 5G", `a\b:"c",d`)
		r.tap("Done")
		r.scans(joins, sample.URL)

		r.tap("Close")
		r.app.window.Resize(laptop)
		r.scans(joins, sample.URL)

		r.relaunch()
		r.app.window.Resize(laptop)
		r.scans(sample.URL)
	})
}

func TestATableForOthersGrowsIntoTheTableScreen(t *testing.T) {
	withRig(t, func(r *rig) {
		r.tap("Open a table for others")
		r.told("host for others")
		r.show(sample.ForOthers())
		if r.app.shown.Page.TableScreen == nil {
			r.Errorf("there is no table screen at %v", r.app.stage.Size())
		}
	})
}

func TestANoticeLeavesTheQRCodeOnAPhone(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, why := range api.Reasons() {
			if waiting := sample.Eight.Waiting(why)[0]; waiting.Table.Lobby != nil {
				r.show(waiting)
				r.scans(sample.URL)
			}
		}
	})
}

func TestTheQRCodeForTheSiteIsOneTapAway(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, size := range []fyne.Size{phone, laptop} {
			r.app.window.Resize(size)
			for _, s := range []api.Snapshot{sample.Eight.Lobby(alone), sample.ForOthers()} {
				r.show(sample.WithSite(s))
				r.scans(sample.URL)
				if size == phone {
					r.tap("QR code")
				}
				r.tap("QR code for the site")
				r.scans(sample.SiteURL)
				r.sees("example.org/lupus")
				r.tap("Close")
			}
		}
	})
}

func TestAnEmptyTableShowsTheGamesNameAndTwoSteps(t *testing.T) {
	withRig(t, func(r *rig) {
		r.app.window.Resize(laptop)
		r.show(sample.ForOthers())
		r.sees("Lupus")
		r.sees("1. Join the Wi-Fi")
		r.sees("2. Scan to play")
		r.lacks("players")

		r.tap("QR code for the Wi-Fi")
		r.fill("Home", "full moon")
		r.tap("Done")
		r.scans("WIFI:T:WPA;S:Home;P:full moon;;", sample.URL)
	})
}
