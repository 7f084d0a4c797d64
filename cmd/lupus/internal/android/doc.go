// Package android asks Android for what Fyne does not, through JNI.
//
// It is empty on other systems, unless built with the tag jni and a JDK's
// headers. Its tests run the C on a desktop JVM, against stand-ins for Android's
// classes. It has not been tried on a phone.
package android
