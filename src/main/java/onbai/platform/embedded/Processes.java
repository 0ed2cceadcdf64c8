package onbai.platform.embedded;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Comparator.comparing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Starts and ends the processes of one data folder. A process is the folder's if it runs a program kept there. */
record Processes(DataFolder folder) {

    static final String LOOPBACK = "127.0.0.1";

    private static final Duration POLL = Duration.ofMillis(15);
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Pattern COMPLAINT = Pattern.compile("FATAL|PANIC|error|[Cc]ould not");

    static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Runs a program to its end, which must be a good one. */
    void run(String name, List<String> command) throws IOException {
        if (launch(name, command).onExit().join().exitValue() != 0) {
            throw failure(name);
        }
    }

    /** Returns once the server has logged that it is ready. There is no deadline: a recovery takes what it takes. */
    Process start(String name, List<String> command, String readyLine) throws IOException {
        Process server = launch(name, command);
        while (!output(name).contains(readyLine)) {
            if (!server.isAlive()) {
                throw failure(name);
            }
            sleepUninterruptibly(POLL);
        }
        return server;
    }

    /** Ends every process that runs one of these programs, whoever started it. */
    void endAll(Path programs) {
        Predicate<ProcessHandle> ours =
                process -> process.info().command().orElse("").startsWith(programs + "/");
        List<ProcessHandle> running = ProcessHandle.allProcesses().filter(ours).toList();
        // Parents first: PostgreSQL then takes its children's ends as part of a clean shutdown.
        running.stream()
                .sorted(comparing(
                        process -> process.parent().filter(running::contains).isPresent()))
                .forEach(ProcessHandle::destroy);
        awaitNone(running, ours);
        List<ProcessHandle> stubborn = ProcessHandle.allProcesses().filter(ours).toList();
        stubborn.forEach(ProcessHandle::destroyForcibly);
        awaitNone(stubborn, ours);
    }

    /** Not by onExit, which waits for an orphan until something reaps it, and in a container nothing may. */
    private static void awaitNone(List<ProcessHandle> processes, Predicate<ProcessHandle> running) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (processes.stream().anyMatch(running) && System.nanoTime() < deadline) {
            sleepUninterruptibly(POLL);
        }
    }

    private Process launch(String name, List<String> command) throws IOException {
        if (Files.exists(log(name))) {
            Files.move(log(name), folder.file(name + ".previous.log"), REPLACE_EXISTING);
        }
        var builder = new ProcessBuilder(command)
                .directory(folder.servers().toFile())
                .redirectErrorStream(true)
                .redirectOutput(log(name).toFile());
        // PG* variables meant for another database must not steer this one, and the log must be in English.
        builder.environment().keySet().removeIf(variable -> variable.startsWith("PG"));
        builder.environment().put("LC_ALL", "C");
        return builder.start();
    }

    private CannotStart failure(String name) throws IOException {
        String reason =
                output(name).lines().filter(COMPLAINT.asPredicate()).findFirst().orElse("it gave no reason");
        return new CannotStart(name + " failed: " + reason.strip() + " (see " + log(name) + ")");
    }

    private String output(String name) throws IOException {
        return new String(Files.readAllBytes(log(name)), UTF_8);
    }

    private Path log(String name) {
        return folder.file(name + ".log");
    }
}
