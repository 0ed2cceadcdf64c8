import java.util.*;

public class LoadBalancer {
    private final List<String> servers;
    private final int fall;
    private final int rise;
    private final Set<String> down = new HashSet<>();
    // Checks in a row that disagree with a server's state.
    private final Map<String, Integer> streaks = new HashMap<>();
    private int next;

    public LoadBalancer(List<String> servers, int fall, int rise) {
        this.servers = servers;
        this.fall = fall;
        this.rise = rise;
    }

    public void report(String server, boolean ok) {
        boolean up = !down.contains(server);
        if (ok == up) {
            streaks.remove(server);
        } else if (streaks.merge(server, 1, Integer::sum) == (up ? fall : rise)) {
            streaks.remove(server);
            if (up) {
                down.add(server);
            } else {
                down.remove(server);
            }
        }
    }

    public String pick() {
        // A full turn that finds nothing ends where it began.
        for (int tried = 0; tried < servers.size(); tried++) {
            String server = servers.get(next);
            next = (next + 1) % servers.size();
            if (!down.contains(server)) {
                return server;
            }
        }
        return null;
    }

    public List<String> healthy() {
        return servers.stream().filter(server -> !down.contains(server)).toList();
    }
}
