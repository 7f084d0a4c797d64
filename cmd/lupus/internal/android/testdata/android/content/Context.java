package android.content;

public abstract class Context {
    public abstract Context getApplicationContext();
    public abstract Object getSystemService(String name);
    public abstract java.io.File getNoBackupFilesDir();
}
