package onbai.platform.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The embedded Redis of one data folder. It saves nothing: an empty cache is right, and an old one may not be. */
final class Redis {

    private Redis() {}

    /** Returns its URL. */
    static String start(DataFolder folder) throws IOException {
        Path program = Binaries.redis(folder);
        int port = Processes.freePort();
        String password = Passwords.generate();
        // In a file, because every user of the machine can read a command line.
        Path configuration =
                Files.writeString(folder.file("redis.conf"), """
                bind %s
                port %s
                requirepass %s
                save ""
                maxmemory 256mb
                maxmemory-policy allkeys-lru
                set-proc-title no
                """.formatted(Processes.LOOPBACK, port, password));
        new Processes(folder)
                .start("redis", List.of(program.toString(), configuration.toString()), "Ready to accept connections");
        return "redis://:" + password + "@" + Processes.LOOPBACK + ":" + port;
    }
}
