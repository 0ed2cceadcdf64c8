package onbai.platform.sandbox;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import onbai.platform.sandbox.Fault.Kind;
import org.jspecify.annotations.Nullable;

/**
 * One isolated guest, for one thread and for code of one origin. Calls go in only when their turn comes, so whatever
 * came out earlier cannot depend on them.
 */
public final class Sandbox implements AutoCloseable {
    /** Whole numbers may be of any size that fits an exercise. */
    static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNumberLength(100_000).build())
            .build());

    static final Duration COMPILE_LIMIT = Duration.ofSeconds(5);
    private static final Duration START_LIMIT = Duration.ofSeconds(15);

    /** One reply, with what was printed before it. If the guest has stopped instead, {@code stop} says why. */
    record Reply(JsonNode json, String printed, @Nullable Kind stop) {}

    private final Setup setup;
    private final Output output;
    private final Guest guest;
    private boolean ready;
    private boolean closed;
    private Deadline forCalls = new Deadline(Duration.ZERO, 0);

    /** Returns at once, while the guest starts. */
    public Sandbox(Setup setup) {
        this.setup = setup;
        this.output = new Output(setup.runsTests());
        try {
            guest = setup.start(output);
        } catch (IOException e) {
            throw new SandboxFailure(String.valueOf(e.getMessage()));
        }
    }

    /** Throws {@link SandboxFailure} if the guest does not come up. */
    public void awaitReady() {
        if (!ready) {
            Reply start = next(deadlineIn(START_LIMIT));
            if (start.stop() != null) {
                throw new SandboxFailure(
                        start.printed().isBlank()
                                ? "The sandbox did not start."
                                : start.printed().strip());
            }
            ready = true;
        }
    }

    /**
     * Replaces the program, and renews the limits on time and output.
     *
     * @param name of the class that will be called
     */
    public Trace compile(String source, String name) {
        begin(Map.of("source", source, "name", name));
        Trace trace = trace(deadlineIn(COMPILE_LIMIT));
        if (trace.faults().contains(Fault.of(Kind.EXIT))) {
            throw new SandboxFailure("The sandbox ended before the program had run.");
        }
        forCalls = deadlineIn(setup.limits().time());
        return trace;
    }

    /** Makes the calls in order until one fails: on a fresh copy of the program, or on that of the calls before. */
    public Trace run(List<Call> calls, boolean afresh) {
        guest.send(Map.of(
                "afresh",
                afresh,
                "calls",
                calls.stream()
                        .map(call -> List.of(call.name(), call.arguments(), call.constructs(), call.reported()))
                        .toList()));
        return trace(forCalls);
    }

    /** False once it is closed, which a fault that the guest cannot recover from does too. */
    public boolean isOpen() {
        return !closed;
    }

    @Override
    public void close() {
        closed = true;
        guest.kill();
    }

    Setup setup() {
        return setup;
    }

    /** Of Java: the name of the class with {@code main}, and each class in Base64 by its name. */
    Trace export() {
        guest.send(Map.of("export", true));
        return trace(forCalls);
    }

    /** Sends the first request about a program. */
    void begin(Map<String, Object> request) {
        awaitReady();
        output.renewAllowance();
        guest.send(request);
    }

    Deadline deadlineIn(Duration limit) {
        return Deadline.of(limit, guest.cpuTime());
    }

    Reply next(Deadline deadline) {
        try {
            while (!deadline.clockHasRunOut()) {
                Output.Event event = output.next(Deadline.WATCH_INTERVAL);
                if (event != null) {
                    return event.end() == null ? read(event) : stop(event.end(), event.printed());
                } else if (deadline.hasPassed(guest.cpuTime())) {
                    break;
                }
            }
            return stop(Kind.TIMEOUT, output.takePrinted());
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw new SandboxFailure("The run was interrupted.");
        }
    }

    private Trace trace(Deadline deadline) {
        Reply reply = next(deadline);
        Trace trace = new Trace(
                reply.json().path("values").valueStream().toList(),
                reply.stop() == null ? Fault.in(reply.json()) : List.of(Fault.of(reply.stop())),
                reply.json()
                        .at("/faults/0/types")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList(),
                reply.printed());
        if (trace.faults().stream().anyMatch(fault -> fault.kind() == Kind.MEMORY || fault.kind() == Kind.EXIT)) {
            close();
        }
        return trace;
    }

    private Reply read(Output.Event event) {
        try {
            JsonNode json = JSON.readTree(event.reply());
            return json.has("stop")
                    ? stop(Fault.kind(json.path("stop").asText()), event.printed())
                    : new Reply(json, event.printed(), null);
        } catch (JsonProcessingException garbled) {
            return stop(Kind.EXIT, event.printed());
        }
    }

    private Reply stop(Kind reason, String printed) {
        close();
        return new Reply(MissingNode.getInstance(), printed, reason);
    }
}
