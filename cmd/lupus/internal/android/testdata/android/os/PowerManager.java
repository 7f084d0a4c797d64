package android.os;

public class PowerManager {
    public static final int SCREEN_BRIGHT_WAKE_LOCK = 10, ON_AFTER_RELEASE = 1 << 29;

    public int held; // the flags of the lock, or 0

    public WakeLock newWakeLock(int flags, String tag) { return new WakeLock(flags); }

    public class WakeLock {
        final int flags;

        WakeLock(int flags) { this.flags = flags; }

        public void acquire() { held = flags; }
        public void release() { held = 0; }
    }
}
