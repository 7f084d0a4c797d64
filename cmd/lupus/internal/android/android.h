#include <jni.h>
#include <stdbool.h>
#include <stddef.h>

// These may be called on any attached thread. None leaves an exception pending
// or a local reference behind.

// Each of these takes a lock. It returns a global reference for lupus_unlock, or NULL.
jobject lupus_lock_multicast(JNIEnv *env, jobject activity);
jobject lupus_lock_screen_on(JNIEnv *env, jobject activity);

// lupus_unlock releases a lock and its reference.
void lupus_unlock(JNIEnv *env, jobject lock);

// lupus_bind ties a socket to the network that owns the named interface. It fails
// before Android 6, on the phone's own hotspot, and under most VPNs.
bool lupus_bind(JNIEnv *env, jobject activity, int socket, const char *adapter);

// lupus_private_dir writes the path of the folder that is never backed up.
bool lupus_private_dir(JNIEnv *env, jobject activity, char *path, size_t size);

// lupus_hide_from_recents keeps the screen out of the list of recent apps. It
// fails before Android 13.
bool lupus_hide_from_recents(JNIEnv *env, jobject activity);
