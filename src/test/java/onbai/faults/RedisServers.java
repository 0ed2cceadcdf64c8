package onbai.faults;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Redis in each of its three shapes. Each method starts one and returns its ONBAI_REDIS_URL. */
final class RedisServers implements AutoCloseable {
    private final Path home;
    private final List<RedisNode> nodes = new ArrayList<>();

    RedisServers(Path home) {
        this.home = home;
    }

    /** The only node, or one that began as a primary. */
    RedisNode first() {
        return nodes.get(0);
    }

    String singleOverTls() throws IOException {
        Path key = home.resolve("redis.key");
        Path certificate = home.resolve("redis.pem");
        Commands.run(List.of(
                "sh",
                "-c",
                "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=redis"
                        + " -addext subjectAltName=IP:127.0.0.1 -keyout \"$0\" -out \"$1\"",
                key,
                certificate));
        int port = RedisNode.freePort();
        add("tls-port %d\ntls-cert-file %s\ntls-key-file %s\ntls-auth-clients no\n".formatted(port, certificate, key));
        return "rediss://" + RedisNode.LOGIN + "127.0.0.1:" + port + "?ca=" + certificate;
    }

    String sentinel() throws IOException {
        RedisNode primary = add("");
        awaitInStep(add("replicaof 127.0.0.1 " + primary.port));
        List<RedisNode> sentinels = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            sentinels.add(add("""
                    sentinel monitor onbai 127.0.0.1 %d 2
                    sentinel auth-pass onbai %s
                    sentinel down-after-milliseconds onbai 2000
                    sentinel failover-timeout onbai 10000
                    """.formatted(primary.port, RedisNode.PASSWORD)));
        }
        for (RedisNode sentinel : sentinels) {
            Commands.until("a quorum", () -> sentinel.ask("info", "sentinel").contains("slaves=1,sentinels=3"));
        }
        return "redis+sentinel://" + RedisNode.LOGIN + addresses(sentinels) + "/onbai";
    }

    String cluster() throws IOException {
        List<Object> create = new ArrayList<>(List.of("--cluster", "create"));
        for (int i = 0; i < 6; i++) {
            create.add(add("cluster-enabled yes\ncluster-node-timeout 2000\ncluster-replica-validity-factor 0\n"
                            + "repl-ping-replica-period 1\ncluster-port " + RedisNode.freePort())
                    .address());
        }
        create.addAll(List.of("--cluster-replicas", 1, "--cluster-yes"));
        first().ask(create.toArray());
        for (RedisNode node : nodes) {
            Commands.until("the cluster", () -> node.ask("cluster", "info").contains("cluster_state:ok"));
        }
        nodes.subList(3, 6).forEach(RedisServers::awaitInStep);
        return "redis+cluster://" + RedisNode.LOGIN + addresses(nodes.subList(0, 3));
    }

    /** Kills a primary that has a replica, and returns it once that replica has taken its place. */
    RedisNode failOver() {
        Commands.until("a primary with a replica", () -> nodes.stream().anyMatch(RedisServers::hasReplica));
        RedisNode primary =
                nodes.stream().filter(RedisServers::hasReplica).findFirst().orElseThrow();
        RedisNode heir = nodes.stream()
                .filter(node -> node.ask("info", "replication").contains("master_port:" + primary.port))
                .findFirst()
                .orElseThrow();
        primary.kill();
        Commands.until("a promotion", () -> heir.ask("role").startsWith("master"));
        return primary;
    }

    @Override
    public void close() {
        nodes.forEach(RedisNode::kill);
    }

    private RedisNode add(String settings) throws IOException {
        var node = new RedisNode(home, settings);
        nodes.add(node);
        return node;
    }

    private static boolean hasReplica(RedisNode node) {
        return node.ask("info", "replication").contains("state=online");
    }

    private static void awaitInStep(RedisNode replica) {
        Commands.until("replication", () -> replica.ask("info", "replication").contains("master_link_status:up"));
    }

    private static String addresses(List<RedisNode> nodes) {
        return nodes.stream().map(RedisNode::address).collect(joining(","));
    }
}
