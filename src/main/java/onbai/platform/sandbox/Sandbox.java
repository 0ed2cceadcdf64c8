package onbai.platform.sandbox;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import onbai.platform.sandbox.Fault.Kind;

/**
 * One isolated guest, for one thread and for code of one origin. Calls go in only when their turn comes, so whatever
 * came out earlier cannot depend on them.
 */
public final class Sandbox implements AutoCloseable {
    /** Processor time for all the calls of one program. A busy machine does not use it up. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(3);

    static final ObjectMapper JSON = new ObjectMapper();

    private static final Duration START_LIMIT = Duration.ofSeconds(15);
    private static final Duration COMPILE_LIMIT = Duration.ofSeconds(5);
    /** A program that sleeps uses no processor, so the clock stops it after this many times its limit. */
    private static final int CLOCK_FACTOR = 4;

    private static final Duration WATCH_INTERVAL = Duration.ofMillis(100);
    private static final int MAX_FAULTS = 20;
    private static final int MAX_MESSAGE_LENGTH = 1_000;

    private final Output output = new Output();
    private final Guest guest;
    private boolean ready;
    private boolean closed;
    private Allowance forCalls = new Allowance(Duration.ZERO, 0);

    /** When time is up, on the guest's processor time and on {@link System#nanoTime}. */
    private record Allowance(Duration cpuTime, long nanoTime) {}

    /** Returns at once, while the guest starts. */
    public Sandbox(Toolchain toolchain) {
        try {
            guest = toolchain.start(output);
        } catch (IOException e) {
            throw new SandboxFailure(String.valueOf(e.getMessage()));
        }
    }

    /** Throws {@link SandboxFailure} if the guest does not come up. */
    public void awaitReady() {
        if (!ready) {
            Trace start = await(allow(START_LIMIT));
            if (!start.faults().isEmpty()) {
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
     * @param name of the class that will be called, which Java needs for its file
     */
    public Trace compile(String source, String name) {
        awaitReady();
        output.renewAllowance();
        Allowance allowance = allow(COMPILE_LIMIT);
        guest.send(Map.of("source", source, "name", name));
        Trace trace = await(allowance);
        if (trace.faults().contains(Fault.of(Kind.EXIT))) {
            throw new SandboxFailure("The sandbox ended before the program had run.");
        }
        forCalls = allow(TIME_LIMIT);
        return trace;
    }

    /** Makes the calls in order on a fresh copy of the program, until one fails. */
    public Trace run(List<Call> calls) {
        guest.send(Map.of(
                "calls",
                calls.stream()
                        .map(call -> List.of(call.name(), call.arguments(), call.constructs(), call.reported()))
                        .toList()));
        return await(forCalls);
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

    private Allowance allow(Duration limit) {
        return new Allowance(guest.cpuTime().plus(limit), System.nanoTime() + limit.toNanos() * CLOCK_FACTOR);
    }

    private Trace await(Allowance allowance) {
        try {
            while (System.nanoTime() - allowance.nanoTime() < 0) {
                Output.Event event = output.next(WATCH_INTERVAL);
                if (event != null) {
                    return event.end() == null ? read(event.reply()) : stop(event.end());
                } else if (guest.cpuTime().compareTo(allowance.cpuTime()) > 0) {
                    break;
                }
            }
            return stop(Kind.TIMEOUT);
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw new SandboxFailure("The run was interrupted.");
        }
    }

    private Trace read(String text) {
        try {
            JsonNode reply = JSON.readTree(text);
            return new Trace(
                    Streams.stream(reply.path("values")).toList(),
                    Streams.stream(reply.path("faults"))
                            .limit(MAX_FAULTS)
                            .map(Sandbox::fault)
                            .toList(),
                    output.takePrinted());
        } catch (JsonProcessingException garbled) {
            return stop(Kind.EXIT);
        }
    }

    private static Fault fault(JsonNode fault) {
        return new Fault(
                Enums.getIfPresent(Kind.class, fault.path("kind").asText()).or(Kind.EXCEPTION),
                Math.max(0, fault.path("line").asInt()),
                Ascii.truncate(fault.path("message").asText(), MAX_MESSAGE_LENGTH, "…"));
    }

    private Trace stop(Kind reason) {
        close();
        return new Trace(List.of(), List.of(Fault.of(reason)), output.takePrinted());
    }
}
