package onbai.platform.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import onbai.platform.sandbox.Fault.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Runs a suite. Its harness replies {@code {}} once it has compiled, {@code {start}} and {@code {done}} for each test, {@code {faults}} for whatever fails
 * outside one, and {@code {end}}. The program can write replies too, so a pass counts only with a {@code proof}: the hash of
 * the test's id and a secret that was sent before the program ran.
 */
public final class TestRun {
    public static final int MOST_TESTS = 1_000;

    /** A test that ends its sandbox costs the others nothing, since they get a new one. After this many, they are not run. */
    public static final int MOST_STOPS = 3;

    /** All the tests of one sandbox together get this many times the limit of one. */
    private static final int TIMES_FOR_ALL = 5;

    /** For compiling or importing, and for whatever else runs outside a test. */
    private static final Duration OUTSIDE_LIMIT = Duration.ofSeconds(10);

    private static final int LONGEST_NAME = 300;
    private static final int LONGEST_TEXT = 4_000;

    /**
     * How one test ended.
     *
     * @param method such as {@code QueueTest.startsEmpty}
     * @param expected with {@code actual}, what a failed assertion compared, if the framework tells
     */
    public record Outcome(
            String id,
            String name,
            String method,
            boolean passed,
            boolean skipped,
            @Nullable Fault fault,
            @Nullable String expected,
            @Nullable String actual,
            String printed) {}

    private final Suite suite;
    private final Map<String, Outcome> outcomes = new LinkedHashMap<>();
    private final List<Fault> faults = new ArrayList<>();
    private boolean whole = true;

    private TestRun(Suite suite) {
        this.suite = suite;
    }

    /** {@code wanted} has the ids of the tests that count, or is null if they are still to be found. */
    public static TestRun of(Sandboxes sandboxes, Suite suite, @Nullable List<String> wanted) {
        var run = new TestRun(suite);
        List<String> left = null;
        for (int stops = 0; stops < MOST_STOPS; stops++) {
            List<String> only = left;
            boolean goOn = sandboxes.use(suite.setup(), sandbox -> run.in(sandbox, only));
            left = wanted == null
                    ? List.of()
                    : wanted.stream()
                            .filter(id -> !run.outcomes.containsKey(id))
                            .toList();
            if (!goOn || left.isEmpty()) {
                break;
            }
        }
        return run;
    }

    /** By id, in the order run. */
    public Map<String, Outcome> outcomes() {
        return outcomes;
    }

    /** Those outside any test: the compiler's errors, or a failure to import or to set up. */
    public List<Fault> faults() {
        return faults;
    }

    /** Whether every test that there is had its turn in one sandbox. */
    public boolean isWhole() {
        return whole && faults.isEmpty();
    }

    /** Returns whether a test ended the sandbox, so that those after it need another. */
    private boolean in(Sandbox sandbox, @Nullable List<String> only) {
        String secret = UUID.randomUUID().toString();
        sandbox.begin(suite.request(secret, only));
        Deadline forAll = sandbox.deadlineIn(
                suite.limits().time().multipliedBy(TIMES_FOR_ALL).plus(OUTSIDE_LIMIT));
        JsonNode running = null;
        boolean compiled = false;
        while (outcomes.size() <= MOST_TESTS && faults.size() <= MOST_TESTS) {
            Sandbox.Reply reply = sandbox.next(sandbox.deadlineIn(
                            running == null ? OUTSIDE_LIMIT : suite.limits().time())
                    .within(forAll));
            JsonNode json = reply.json();
            if (reply.stop() == Kind.EXIT && !compiled) {
                throw new SandboxFailure("The sandbox ended before the program had run.");
            }
            compiled = true;
            if (reply.stop() != null) {
                return stopped(running, reply.stop(), reply.printed()) && !forAll.clockHasRunOut();
            } else if (json.has("start")) {
                running = json;
            } else if (running != null && json.has("done")) {
                String id = running.path("start").asText();
                String proof = Hashing.sha256().hashString(secret + id, UTF_8).toString();
                note(running, json.path("proof").asText().equals(proof), json, Fault.in(json), reply.printed());
                running = null;
            } else {
                faults.addAll(Fault.in(json));
                if (json.has("end")) {
                    return false;
                }
            }
        }
        sandbox.close();
        return stopped(null, Kind.OUTPUT, "");
    }

    private boolean stopped(@Nullable JsonNode running, Kind reason, String printed) {
        whole = false;
        if (reason == Kind.TAMPERING) {
            outcomes.clear();
        } else if (running != null) {
            note(running, false, running, List.of(Fault.of(reason)), printed);
            return true;
        }
        faults.add(Fault.of(reason));
        return false;
    }

    private void note(JsonNode start, boolean passed, JsonNode end, List<Fault> found, String printed) {
        String id = start.path("start").asText();
        outcomes.putIfAbsent(
                id,
                new Outcome(
                        id,
                        Ascii.truncate(start.path("name").asText(), LONGEST_NAME, "…"),
                        Ascii.truncate(start.path("method").asText(), LONGEST_NAME, "…"),
                        passed,
                        end.path("skipped").asBoolean(),
                        found.isEmpty() ? null : found.get(0),
                        text(end.path("expected").textValue()),
                        text(end.path("actual").textValue()),
                        Ascii.truncate(printed, LONGEST_TEXT, "…")));
    }

    private static @Nullable String text(@Nullable String value) {
        return value == null ? null : Ascii.truncate(value, LONGEST_TEXT, "…");
    }
}
