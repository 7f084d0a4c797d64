package android.net;

public record ConnectivityManager(Network... networks) {
    public Network[] getAllNetworks() { return networks; }
    public LinkProperties getLinkProperties(Network network) { return network.link(); }
}
