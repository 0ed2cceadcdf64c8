package onbai.faults;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import onbai.core.grading.Lab;
import onbai.platform.embedded.Login;
import onbai.testing.Client;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;

/** {@code ./onbai serve --replicas 3} on the given servers, with a course of one question and the labs. */
final class Deployment implements AutoCloseable {
    static final int REPLICAS = 3;
    static final String LESSON = "/courses/net/latency";
    static final String ANSWERS = "/api/v1/courses/net/items/delay/answers";
    static final String METRICS_TOKEN = "a-token-for-the-fault-suite";

    private final Shell shell;
    private final OnbaiProcess serve;

    Deployment(Path home, Login database, String redisUrl) throws IOException {
        String login = "postgres://" + database.user() + ":" + database.password() + "@";
        shell = Shell.in(home)
                .with(Map.of(
                        "ONBAI_DATABASE_URL",
                        database.jdbcUrl().replace("jdbc:postgresql://", login),
                        "ONBAI_REDIS_URL",
                        redisUrl,
                        "ONBAI_METRICS_TOKEN",
                        METRICS_TOKEN,
                        "ONBAI_LIMITS_SCALE",
                        "100"));
        write(home, "First wording.");
        Files.writeString(
                home.resolve("net/02-labs.md"),
                Lab.EXPERIMENTS.stream()
                        .map(name -> "::: lab #" + name + " experiment=" + name + "\nTry " + name + ".\n:::\n")
                        .collect(joining("\n", "# Labs\n\n", "")));
        serve = shell.start("serve", "--content", "net", "--port", "0", "--replicas", String.valueOf(REPLICAS));
    }

    /** Through HAProxy. Waits for the start. */
    Client visitor() {
        return serve.visitor();
    }

    /** Past HAProxy. */
    List<Client> replicas() {
        return IntStream.rangeClosed(1, REPLICAS)
                .mapToObj(number -> Client.visitorOf(last("r" + number + " is process \\d+, on (\\S+)")))
                .toList();
    }

    /** Returns once {@code serve} has started the replica again and HAProxy sends it requests. */
    void restart(int number, String signal) {
        long before = pid(number);
        Commands.signal(signal, List.of(before));
        Commands.until("a new replica", () -> pid(number) != before);
        Client visitor = visitor();
        Commands.until(
                "its first request",
                () -> ("r" + number).equals(visitor.get(LESSON).header("X-Onbai-Replica")));
    }

    void publish(String paragraph) throws IOException {
        write(shell.home(), paragraph);
        shell.start("publish", "net").expect(0);
    }

    String log() {
        return serve.err();
    }

    @Override
    public void close() {
        serve.close();
    }

    private long pid(int number) {
        return Long.parseLong(last("Replica r" + number + " .*?process (\\d+)"));
    }

    private String last(String pattern) {
        return Pattern.compile(pattern)
                .matcher(serve.out() + serve.err())
                .results()
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .group(1);
    }

    static void write(Path home, String paragraph) throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("net")).resolve("01-latency.md"),
                "# Latency\n\n" + paragraph + "\n\n::: blank #delay\nThe wait for a reply is its [[latency]].\n:::\n");
    }
}
