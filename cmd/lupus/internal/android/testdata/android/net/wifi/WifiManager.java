package android.net.wifi;

public class WifiManager {
    public int locks;
    public boolean forbidden;

    public MulticastLock createMulticastLock(String tag) { return new MulticastLock(); }

    public class MulticastLock {
        public void acquire() {
            if (forbidden) throw new SecurityException();
            locks++;
        }

        public void release() { locks--; }
    }
}
