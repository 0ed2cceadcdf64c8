package onbai.platform.embedded;

import com.sun.management.OperatingSystemMXBean;
import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The embedded PostgreSQL of one data folder. */
final class Postgres implements Server {

    private static final String USER = "onbai";
    private static final long SMALL_MACHINE_BYTES = 1L << 30;

    /** That of the programs in this build, which cannot read the files of another. */
    private static final String MAJOR_VERSION = "17";

    /** There it has another user id and no capabilities, and still owns root's files. */
    private static final List<String> IN_USER_NAMESPACE = List.of("unshare", "--user");

    /** For containers, which forbid that. The one capability that it keeps gets it through root's folders. */
    private static final List<String> AS_NOBODY = List.of(
            "setpriv",
            "--reuid=65534",
            "--regid=65534",
            "--clear-groups",
            "--securebits=+no_setuid_fixup",
            "--inh-caps=+dac_override",
            "--ambient-caps=+dac_override");

    private final DataFolder folder;
    private final Processes processes;
    private final Path bin;
    private final Path passwordFile;
    private final List<String> disguise;
    private final int port;

    Postgres(DataFolder folder) throws IOException {
        this.folder = folder;
        processes = new Processes(folder);
        requireOwnVersion(folder);
        bin = Binaries.postgres(folder);
        passwordFile = folder.file("postgres.password");
        disguise = disguise();
        if (!Files.exists(folder.cluster())) {
            createCluster();
        }
        port = Processes.freePort();
    }

    @Override
    public String name() {
        return "postgres";
    }

    @Override
    public Process start() throws IOException {
        removeStalePidFile();
        return processes.start(
                name(),
                command(
                        "postgres",
                        "-D" + folder.cluster(),
                        "--port=" + port,
                        "--listen_addresses=" + Processes.LOOPBACK,
                        "--unix_socket_directories=",
                        "--max_connections=200",
                        "--fsync=on",
                        "--synchronous_commit=on",
                        "--shared_buffers=" + bufferMegabytes() + "MB",
                        // With the defaults, a busy site spends its time on full-page writes after each checkpoint.
                        "--max_wal_size=4GB",
                        "--checkpoint_timeout=15min",
                        // Otherwise a query that the site has given up on keeps a processor until it ends.
                        "--client_connection_check_interval=2s",
                        // The details of an error quote rows, which hold learners' data.
                        "--log_error_verbosity=terse",
                        "--log_checkpoints=off"),
                "is ready to accept");
    }

    Login login() throws IOException {
        String password = Files.readString(passwordFile).strip();
        return new Login("jdbc:postgresql://" + Processes.LOOPBACK + ":" + port + "/postgres", USER, password);
    }

    /** Few, since the system's cache holds the same pages, and gives way when memory is short. */
    private static long bufferMegabytes() {
        long machine =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return machine > SMALL_MACHINE_BYTES ? 64 : 32;
    }

    /** Before unpacking, which deletes the only programs that could read older files. */
    private static void requireOwnVersion(DataFolder folder) throws IOException {
        Path stated = folder.cluster().resolve("PG_VERSION");
        String version = Files.exists(stated) ? Files.readString(stated).strip() : MAJOR_VERSION;
        if (!version.equals(MAJOR_VERSION)) {
            throw new CannotStart("The data in " + folder.root() + " is PostgreSQL " + version
                    + "'s, and this release has "
                    + MAJOR_VERSION + ". It is unchanged. Run onbai backup with the release that made it, and restore"
                    + " that into a new --data folder.");
        }
    }

    /** Builds it aside, so that a crash leaves no half-made cluster in its place. */
    private void createCluster() throws IOException {
        Path unfinished = folder.file("postgres.new");
        Binaries.deleteTree(unfinished);
        ServerPasswords.save(passwordFile, ServerPasswords.generate());
        processes.run(
                "initdb",
                command(
                        "initdb",
                        "--pgdata=" + unfinished,
                        "--username=" + USER,
                        "--pwfile=" + passwordFile,
                        "--auth=scram-sha-256",
                        "--data-checksums",
                        "--encoding=UTF8",
                        // The built-in locale knows Unicode's letters, and no system upgrade changes its order.
                        "--locale-provider=builtin",
                        "--builtin-locale=C.UTF-8",
                        "--locale=C",
                        // Full-text search and pg_trgm still ask the system what a letter is.
                        "--lc-ctype=" + (Binaries.MAC ? "en_US.UTF-8" : "C.UTF-8")));
        Files.move(unfinished, folder.cluster());
    }

    /** After a crash its number may belong to any program, which PostgreSQL would take for itself. */
    private void removeStalePidFile() throws IOException {
        Path pidFile = folder.cluster().resolve("postmaster.pid");
        if (!Files.exists(pidFile)) {
            return;
        }
        boolean namesAServer = Files.readString(pidFile)
                .lines()
                .findFirst()
                .filter(line -> line.matches("[0-9]{1,10}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .flatMap(process -> process.info().command())
                .filter(program -> program.endsWith("/postgres"))
                .isPresent();
        if (!namesAServer) {
            Files.delete(pidFile);
        }
    }

    private List<String> command(String program, String... arguments) {
        List<String> command = new ArrayList<>(disguise);
        command.add(bin.resolve(program).toString());
        command.addAll(List.of(arguments));
        return command;
    }

    /** PostgreSQL refuses to run as root, and a plain change of user could not reach a folder under /root. */
    private List<String> disguise() throws IOException {
        if (new UnixSystem().getUid() != 0) {
            return List.of();
        }
        boolean madeByNobody = Files.exists(folder.cluster()) && !DataFolder.isOurs(folder.cluster());
        return !madeByNobody && allowsUserNamespaces() ? IN_USER_NAMESPACE : AS_NOBODY;
    }

    private boolean allowsUserNamespaces() throws IOException {
        try {
            processes.run("unshare", List.of("unshare", "--user", "true"));
            return true;
        } catch (CannotStart forbidden) {
            return false;
        }
    }
}
