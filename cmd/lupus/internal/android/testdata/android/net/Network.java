package android.net;

public record Network(long handle, LinkProperties link) {
    public long getNetworkHandle() { return handle; }
}
