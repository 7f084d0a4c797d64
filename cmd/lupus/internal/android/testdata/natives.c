// Phone.java's native methods, and a stand-in for libandroid.
#include <stdint.h>

#include "../android.h"

enum { the_socket = 7 };
static uint64_t bound;

int android_setsocknetwork(uint64_t network, int socket) {
	bound = network;
	return socket == the_socket ? 0 : -1;
}

jlong Java_Phone_lock(JNIEnv *env, jobject phone) { return (intptr_t)lupus_lock_multicast(env, phone); }

jlong Java_Phone_lockScreenOn(JNIEnv *env, jobject phone) { return (intptr_t)lupus_lock_screen_on(env, phone); }

void Java_Phone_unlock(JNIEnv *env, jobject phone, jlong lock) {
	(void)phone;
	lupus_unlock(env, (jobject)(intptr_t)lock);
}

jlong Java_Phone_bind(JNIEnv *env, jobject phone, jstring adapter) {
	const char *name = (*env)->GetStringUTFChars(env, adapter, NULL);
	bool done = lupus_bind(env, phone, the_socket, name);
	(*env)->ReleaseStringUTFChars(env, adapter, name);
	return done ? bound : 0;
}

jstring Java_Phone_privateDir(JNIEnv *env, jobject phone) {
	char path[64];
	return lupus_private_dir(env, phone, path, sizeof path) ? (*env)->NewStringUTF(env, path) : NULL;
}

jboolean Java_Phone_hide(JNIEnv *env, jobject phone) { return lupus_hide_from_recents(env, phone); }
