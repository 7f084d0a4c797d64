<?xml version="1.0" encoding="utf-8"?>
<!--
  Fyne compiles this with aapt2, which adds the app's version, because Icon-foreground.png lies beside it.
  Android 12 moves data to a new phone despite allowBackup, so the app also keeps its state in the no-backup folder.
-->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.lupus.table">
	<!-- Without this Fyne targets 29, which Play Protect warns of. 36 would stop sending Fyne the Back key. -->
	<uses-sdk android:minSdkVersion="21" android:targetSdkVersion="35" />

	<!-- To open any socket. -->
	<uses-permission android:name="android.permission.INTERNET" />
	<!-- To find the Wi-Fi network and bind sockets to it. -->
	<uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
	<!-- To hear mDNS. -->
	<uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
	<!-- To keep the screen on at a table. -->
	<uses-permission android:name="android.permission.WAKE_LOCK" />

	<application
		android:label="Lupus"
		android:icon="@mipmap/ic_launcher"
		android:allowBackup="false"
		android:fullBackupContent="false">
		<activity
			android:name="org.golang.app.GoNativeActivity"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|uiMode"
			android:exported="true"
			android:theme="@android:style/Theme">
			<meta-data android:name="android.app.lib_name" android:value="Lupus" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
