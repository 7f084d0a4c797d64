//go:build android || jni

#include "android.h"

#include <stdarg.h>
#include <stdint.h>
#include <string.h>

// From libandroid. It is weak because Android 5, which Fyne builds for, lacks it.
extern int android_setsocknetwork(uint64_t network, int socket) __attribute__((weak));

// threw reports and clears an exception. Most JNI calls abort if one is pending.
static bool threw(JNIEnv *env) {
	bool pending = (*env)->ExceptionCheck(env);
	(*env)->ExceptionClear(env);
	return pending;
}

// enter begins a frame of local references, which leave frees.
static bool enter(JNIEnv *env) {
	(*env)->PushLocalFrame(env, 16);
	return !threw(env);
}

static void leave(JNIEnv *env) { (*env)->PopLocalFrame(env, NULL); }

// method, get and run fail on a NULL object, so a chain needs one check, at its end.
static jmethodID method(JNIEnv *env, jobject object, const char *name, const char *signature) {
	if (object == NULL) {
		return NULL;
	}
	jclass class = (*env)->GetObjectClass(env, object);
	jmethodID id = (*env)->GetMethodID(env, class, name, signature);
	(*env)->DeleteLocalRef(env, class);
	return threw(env) ? NULL : id;
}

static jobject get(JNIEnv *env, jobject object, const char *name, const char *signature, ...) {
	jmethodID id = method(env, object, name, signature);
	if (id == NULL) {
		return NULL;
	}
	va_list args;
	va_start(args, signature);
	jobject result = (*env)->CallObjectMethodV(env, object, id, args);
	va_end(args);
	return threw(env) ? NULL : result;
}

static bool run(JNIEnv *env, jobject object, const char *name, const char *signature, ...) {
	jmethodID id = method(env, object, name, signature);
	if (id == NULL) {
		return false;
	}
	va_list args;
	va_start(args, signature);
	(*env)->CallVoidMethodV(env, object, id, args);
	va_end(args);
	return !threw(env);
}

static jstring string(JNIEnv *env, const char *text) {
	jstring s = (*env)->NewStringUTF(env, text);
	return threw(env) ? NULL : s;
}

// copy reports whether s exists and fits.
static bool copy(JNIEnv *env, jstring s, char *text, size_t size) {
	if (s == NULL || (size_t)(*env)->GetStringUTFLength(env, s) >= size) {
		return false;
	}
	memset(text, 0, size);
	(*env)->GetStringUTFRegion(env, s, 0, (*env)->GetStringLength(env, s), text);
	return !threw(env);
}

// service asks the application, because a manager may outlive the activity.
static jobject service(JNIEnv *env, jobject activity, const char *name) {
	jobject app = get(env, activity, "getApplicationContext", "()Landroid/content/Context;");
	return get(env, app, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", string(env, name));
}

static jobject acquire(JNIEnv *env, jobject lock) {
	return run(env, lock, "acquire", "()V") ? (*env)->NewGlobalRef(env, lock) : NULL;
}

jobject lupus_lock_multicast(JNIEnv *env, jobject activity) {
	if (!enter(env)) {
		return NULL;
	}
	jobject lock = acquire(env, get(env, service(env, activity, "wifi"), "createMulticastLock",
		"(Ljava/lang/String;)Landroid/net/wifi/WifiManager$MulticastLock;", string(env, "lupus")));
	leave(env);
	return lock;
}

jobject lupus_lock_screen_on(JNIEnv *env, jobject activity) {
	const jint screen_bright_wake_lock = 0xa, on_after_release = 0x20000000;
	if (!enter(env)) {
		return NULL;
	}
	jobject lock = acquire(env, get(env, service(env, activity, "power"), "newWakeLock",
		"(ILjava/lang/String;)Landroid/os/PowerManager$WakeLock;",
		screen_bright_wake_lock | on_after_release, string(env, "lupus:table")));
	leave(env);
	return lock;
}

void lupus_unlock(JNIEnv *env, jobject lock) {
	if (lock != NULL) {
		run(env, lock, "release", "()V");
		(*env)->DeleteGlobalRef(env, lock);
	}
}

// handle_if_owner returns the network's handle if it has the interface, and otherwise 0.
static jlong handle_if_owner(JNIEnv *env, jobject manager, jobject network, const char *adapter) {
	jobject link = get(env, manager, "getLinkProperties", "(Landroid/net/Network;)Landroid/net/LinkProperties;", network);
	jmethodID id = method(env, network, "getNetworkHandle", "()J");
	char name[16]; // IFNAMSIZ
	if (id == NULL || !copy(env, get(env, link, "getInterfaceName", "()Ljava/lang/String;"), name, sizeof name) ||
		strcmp(name, adapter) != 0) {
		return 0;
	}
	jlong handle = (*env)->CallLongMethod(env, network, id);
	return threw(env) ? 0 : handle;
}

bool lupus_bind(JNIEnv *env, jobject activity, int socket, const char *adapter) {
	if (android_setsocknetwork == NULL || !enter(env)) {
		return false;
	}
	jobject manager = service(env, activity, "connectivity");
	jobjectArray networks = get(env, manager, "getAllNetworks", "()[Landroid/net/Network;");
	jsize count = networks == NULL ? 0 : (*env)->GetArrayLength(env, networks);
	jlong handle = 0;
	for (jsize i = 0; i < count && handle == 0 && enter(env); i++) {
		handle = handle_if_owner(env, manager, (*env)->GetObjectArrayElement(env, networks, i), adapter);
		leave(env);
	}
	leave(env);
	return handle != 0 && android_setsocknetwork((uint64_t)handle, socket) == 0;
}

bool lupus_private_dir(JNIEnv *env, jobject activity, char *path, size_t size) {
	if (!enter(env)) {
		return false;
	}
	jobject dir = get(env, activity, "getNoBackupFilesDir", "()Ljava/io/File;");
	bool found = copy(env, get(env, dir, "getAbsolutePath", "()Ljava/lang/String;"), path, size);
	leave(env);
	return found;
}

// FLAG_SECURE would cover older phones, but only the UI thread may set it, and Go
// code never runs there.
bool lupus_hide_from_recents(JNIEnv *env, jobject activity) {
	return run(env, activity, "setRecentsScreenshotEnabled", "(Z)V", JNI_FALSE);
}
