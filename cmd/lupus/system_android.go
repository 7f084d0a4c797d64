package main

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"lupus/cmd/lupus/internal/android"
	"lupus/p2p"
)

// prepare readies the system for the app, and says how to open the device there.
func prepare(fyne.App) (p2p.Config, error) {
	android.HideFromRecents()
	dir, err := android.PrivateDir()
	return p2p.Config{Dir: filepath.Join(dir, "lupus"), Radio: android.Radio{}}, err
}

// adapt has the screen kept on by a wake lock. Fyne sets a window flag instead,
// from a thread on which Android does not allow that.
func adapt(host fyne.App) fyne.App {
	return phone{host, &phoneDriver{Driver: host.Driver()}}
}

type phone struct {
	fyne.App
	driver *phoneDriver
}

func (p phone) Driver() fyne.Driver { return p.driver }

type phoneDriver struct {
	fyne.Driver
	letSleep func() // nil unless the screen is being kept on
}

func (d *phoneDriver) GoBack() { d.Driver.(mobile.Driver).GoBack() }

func (d *phoneDriver) SetDisableScreenBlanking(disable bool) {
	switch {
	case disable && d.letSleep == nil:
		d.letSleep = android.KeepScreenOn()
	case !disable && d.letSleep != nil:
		d.letSleep()
		d.letSleep = nil
	}
}

var _ mobile.Driver = (*phoneDriver)(nil)
