//go:build android || jni

package android

/*
#include <stdint.h>
#include <stdlib.h>
#include "android.h"

static JNIEnv *env_at(uintptr_t address) { return (JNIEnv *)address; }
static jobject object_at(uintptr_t address) { return (jobject)address; }
*/
import "C"

import (
	"errors"
	"unsafe"

	"fyne.io/fyne/v2/driver"
)

// onJVM calls f on a thread of the JVM, or not at all if there is none.
func onJVM(f func(env *C.JNIEnv, activity C.jobject)) {
	_ = driver.RunNative(func(native any) error {
		if c, ok := native.(*driver.AndroidContext); ok {
			f(C.env_at(C.uintptr_t(c.Env)), C.object_at(C.uintptr_t(c.Ctx)))
		}
		return nil
	})
}

func hold(take func(env *C.JNIEnv, activity C.jobject) C.jobject) (release func()) {
	var lock C.jobject
	onJVM(func(env *C.JNIEnv, activity C.jobject) { lock = take(env, activity) })
	return func() {
		onJVM(func(env *C.JNIEnv, _ C.jobject) { C.lupus_unlock(env, lock) })
	}
}

// KeepScreenOn holds a wake lock until stop is called.
func KeepScreenOn() (stop func()) {
	return hold(func(env *C.JNIEnv, activity C.jobject) C.jobject { return C.lupus_lock_screen_on(env, activity) })
}

// Radio is the phone's Wi-Fi, as package p2p needs it.
type Radio struct{}

// HearMulticast holds a MulticastLock until stop is called.
func (Radio) HearMulticast() (stop func()) {
	return hold(func(env *C.JNIEnv, activity C.jobject) C.jobject { return C.lupus_lock_multicast(env, activity) })
}

// Bind ties a socket to the network that owns the named interface, if it may.
func (Radio) Bind(socket uintptr, adapter string) {
	name := C.CString(adapter)
	defer C.free(unsafe.Pointer(name))
	onJVM(func(env *C.JNIEnv, activity C.jobject) { C.lupus_bind(env, activity, C.int(socket), name) })
}

// PrivateDir returns the app's folder that is left out of backups and of the
// move to a new phone.
func PrivateDir() (string, error) {
	var path [4096]C.char
	var found C.bool
	onJVM(func(env *C.JNIEnv, activity C.jobject) {
		found = C.lupus_private_dir(env, activity, &path[0], C.size_t(len(path)))
	})
	if !found {
		return "", errors.New("the phone gave the app no private folder")
	}
	return C.GoString(&path[0]), nil
}

// HideFromRecents keeps the screen out of the list of recent apps, from Android 13 on.
func HideFromRecents() {
	onJVM(func(env *C.JNIEnv, activity C.jobject) { C.lupus_hide_from_recents(env, activity) })
}
