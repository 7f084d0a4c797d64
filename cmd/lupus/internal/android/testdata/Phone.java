import android.content.Context;
import android.net.*;
import android.net.wifi.WifiManager;
import android.os.PowerManager;
import java.io.File;
import java.util.*;

// Phone stands in for the activity, and checks what android.c does to it.
public class Phone extends Context {
    final Map<String, Object> services = new HashMap<>();
    File dir;

    public Context getApplicationContext() { return this; }
    public Object getSystemService(String name) { return services.get(name); }
    public File getNoBackupFilesDir() { return dir; }

    static class Android13 extends Phone {
        boolean inRecents = true;

        public void setRecentsScreenshotEnabled(boolean enabled) { inRecents = enabled; }
    }

    // These are in natives.c.
    native long lock();
    native long lockScreenOn();
    native void unlock(long lock);
    native long bind(String adapter); // the network's handle, or 0
    native String privateDir();
    native boolean hide();

    public static void main(String[] args) {
        System.load(args[0]);

        var bare = new Phone();
        assert bare.lock() == 0 && bare.bind("wlan0") == 0 && bare.privateDir() == null && !bare.hide();
        assert bare.lockScreenOn() == 0;
        bare.unlock(0);

        var phone = new Android13();
        assert phone.hide() && !phone.inRecents;

        var wifi = new WifiManager();
        phone.services.put("wifi", wifi);
        long first = phone.lock(), second = phone.lock();
        assert wifi.locks == 2;
        System.gc();
        phone.unlock(first);
        phone.unlock(second);
        assert wifi.locks == 0;
        wifi.forbidden = true;
        assert phone.lock() == 0;

        var power = new PowerManager();
        phone.services.put("power", power);
        long screen = phone.lockScreenOn();
        assert power.held == (PowerManager.SCREEN_BRIGHT_WAKE_LOCK | PowerManager.ON_AFTER_RELEASE);
        phone.unlock(screen);
        assert power.held == 0;

        var networks = new ArrayList<>(Collections.nCopies(100, new Network(1, new LinkProperties("rmnet0"))));
        networks.add(new Network(2, null)); // just gone
        networks.add(new Network(3, new LinkProperties(null)));
        networks.add(new Network(4L << 32, new LinkProperties("wlan0")));
        networks.add(new Network(5, new LinkProperties("wlan1")));
        phone.services.put("connectivity", new ConnectivityManager(networks.toArray(Network[]::new)));
        assert phone.bind("wlan0") == 4L << 32;
        assert phone.bind("swlan0") == 0;

        phone.dir = new File("/data/no_backup");
        assert phone.privateDir().equals("/data/no_backup");
        phone.dir = new File("/long".repeat(20));
        assert phone.privateDir() == null;

        System.out.println("ok");
    }
}
