package onbai.operating.cli;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import onbai.platform.embedded.CannotStart;
import onbai.platform.embedded.ChildProcess;

/** {@code serve --replicas}: this process keeps the embedded servers, the replicas and HAProxy running. */
final class Replicas {
    /** Each takes up to 18 of the embedded PostgreSQL's 200 connections. */
    static final int MOST = 10;

    private static final Duration POLL = Duration.ofMillis(50);
    private static final int MOST_POLLS = 600;

    private final Listener front;
    private final List<Listener> ports;
    private final List<ChildProcess> replicas = new ArrayList<>();
    private final ChildProcess balancer;

    /** {@code arguments} are for each replica's own {@code serve}. */
    Replicas(int count, Listener front, Settings settings, List<String> arguments) throws IOException {
        if (count < 1 || count > MOST) {
            throw Failure.wrongUsage("--replicas must be from 1 to " + MOST + ", not " + count + ".");
        }
        this.front = front;
        ports = Stream.generate(() -> Listener.check(Listener.LOOPBACK, 0))
                .filter(listener -> listener.port() != front.port())
                .distinct()
                .limit(count)
                .toList();
        balancer = Haproxy.find().before(ports, front, settings.trustedProxies());
        for (int number = 1; number <= count; number++) {
            List<String> command = new ArrayList<>(thisProgram());
            command.addAll(List.of("serve", "--replica-number=" + number, "--behind=" + front.url()));
            command.add("--port=" + ports.get(number - 1).port());
            command.addAll(arguments);
            Map<String, String> environment = Map.of(
                    "ONBAI_REPLICA",
                    "r" + number,
                    "ONBAI_TRUSTED_PROXIES",
                    Listener.LOOPBACK + " " + String.join(" ", settings.trustedProxies()));
            replicas.add(new ChildProcess(
                    "Replica r" + number,
                    "TERM",
                    command,
                    environment,
                    line -> line.startsWith(ServeCommand.READY),
                    Main::tell));
        }
    }

    /** Never returns: a signal ends the process. */
    void serve(Site site) {
        site.open(this::stop);
        replicas.forEach(ChildProcess::start);
        for (int i = 0; i < replicas.size(); i++) {
            System.out.printf(
                    "Replica r%d is process %d, on %s%n",
                    i + 1, replicas.get(i).awaitReady(), ports.get(i).url());
        }
        balancer.start();
        balancer.awaitReady();
        for (int polls = 0; !front.answers(); polls++) {
            if (polls == MOST_POLLS) {
                throw new CannotStart("HAProxy does not listen at " + front.url() + ".");
            }
            sleepUninterruptibly(POLL);
        }
        System.out.println(ServeCommand.READY + front.url());
        new CompletableFuture<Void>().join();
    }

    private void stop() {
        balancer.stop().join();
        replicas.stream().map(ChildProcess::stop).toList().forEach(CompletableFuture::join);
    }

    private static List<String> thisProgram() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-jar", System.getProperty("java.class.path")));
        return command;
    }
}
