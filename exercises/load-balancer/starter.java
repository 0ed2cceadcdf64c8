import java.util.*;

public class LoadBalancer {
    public LoadBalancer(List<String> servers, int fall, int rise) {
    }

    public void report(String server, boolean ok) {
    }

    public String pick() {
        return null;
    }

    public List<String> healthy() {
        return List.of();
    }
}
