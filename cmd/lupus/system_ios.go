package main

/*
#cgo LDFLAGS: -framework CoreFoundation
#include <CoreFoundation/CoreFoundation.h>
#include <stdlib.h>
#include <string.h>

static int exclude_from_backup(const char *dir) {
	CFURLRef url = CFURLCreateFromFileSystemRepresentation(NULL, (const UInt8 *)dir, strlen(dir), true);
	if (url == NULL) {
		return 0;
	}
	int done = CFURLSetResourcePropertyForKey(url, kCFURLIsExcludedFromBackupKey, kCFBooleanTrue, NULL);
	CFRelease(url);
	return done;
}
*/
import "C"

import (
	"fmt"
	"os"
	"path/filepath"
	"unsafe"

	"fyne.io/fyne/v2"

	"lupus/p2p"
)

// prepare readies the system for the app, and says how to open the device there.
func prepare(host fyne.App) (p2p.Config, error) {
	dir := filepath.Join(host.Storage().RootURI().Path(), "lupus")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return p2p.Config{}, err
	}
	path := C.CString(dir)
	defer C.free(unsafe.Pointer(path))
	if C.exclude_from_backup(path) == 0 {
		return p2p.Config{}, fmt.Errorf("%s cannot be kept out of backups", dir)
	}
	return p2p.Config{Dir: dir}, nil
}

func adapt(host fyne.App) fyne.App { return host }
