package onbai.faults;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import onbai.testing.Programs;

/** One process of the installed Redis, on loopback and behind a password. */
final class RedisNode {
    static final String PASSWORD = "p@ss,word";
    static final String LOGIN = ":p%40ss%2Cword@";

    /** Below the ports that the system hands out, so that no connection takes one while its server is down. */
    private static final AtomicInteger NEXT_PORT =
            new AtomicInteger(20_000 + (int) (ProcessHandle.current().pid() % 100) * 100);

    final int port = freePort();
    private final Path folder;
    private final boolean sentinel;
    private Process process;

    RedisNode(Path home, String settings) throws IOException {
        folder = Files.createDirectory(home.resolve("redis-" + port));
        sentinel = settings.startsWith("sentinel");
        String common = "bind 127.0.0.1\nport %d\nrequirepass %s\n".formatted(port, PASSWORD);
        String data = "masterauth %s\nsave \"\"\nrepl-diskless-sync-delay 0\n".formatted(PASSWORD);
        Files.writeString(folder.resolve("redis.conf"), common + (sentinel ? "" : data) + settings);
        start();
    }

    static int freePort() {
        while (true) {
            try (var socket = new ServerSocket(NEXT_PORT.incrementAndGet(), 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (IOException taken) {
                if (NEXT_PORT.get() > 32_000) {
                    throw new UncheckedIOException(taken);
                }
            }
        }
    }

    /** From the snapshot that SAVE last made, if any. */
    void start() throws IOException {
        var builder = new ProcessBuilder(Programs.require("redis-server").toString(), "./redis.conf");
        if (sentinel) {
            builder.command().add("--sentinel");
        }
        process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        Commands.until("Redis on " + port, () -> ask("ping").equals("PONG"));
    }

    String ask(Object... words) {
        return Commands.run(
                Stream.concat(Stream.of("redis-cli", "--no-auth-warning", "-a", PASSWORD, "-p", port), Stream.of(words))
                        .toList());
    }

    String address() {
        return "127.0.0.1:" + port;
    }

    void signal(String name) {
        Commands.signal(name, List.of(process.pid()));
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }
}
