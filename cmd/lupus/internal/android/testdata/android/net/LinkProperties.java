package android.net;

public record LinkProperties(String name) {
    public String getInterfaceName() { return name; }
}
