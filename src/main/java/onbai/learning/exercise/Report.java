package onbai.learning.exercise;

import java.util.List;
import onbai.core.grading.Grade;
import onbai.platform.sandbox.Fault;
import org.jspecify.annotations.Nullable;

/**
 * How a program did, holding only what its author may see. Of the hidden cases that is a count and a kind of fault.
 *
 * @param fault the one that stopped the run, else the first
 * @param errors the compiler's
 * @param shown the shown cases that were run
 */
public record Report(
        int passed,
        int total,
        int hiddenPassed,
        int hiddenTotal,
        Fault.@Nullable Kind fault,
        List<Fault> errors,
        List<CaseResult> shown) {

    public record CaseResult(
            String name,
            boolean passed,
            List<CallResult> calls,
            @Nullable Fault fault,
            String printed) {}

    /** Results are JSON. {@code expected} is null if any will do, and {@code actual} if there is none to show. */
    public record CallResult(
            String call,
            @Nullable String expected,
            @Nullable String actual,
            boolean wrong) {}

    public boolean hasPassed() {
        return passed == total;
    }

    public @Nullable CaseResult firstFailure() {
        return shown.stream().filter(result -> !result.passed()).findFirst().orElse(null);
    }

    public Grade grade() {
        return Grade.ofScore((double) passed / total, List.of());
    }

    /** The spelling in the API. */
    public String outcome() {
        if (fault == null) {
            return hasPassed() ? "passed" : "failed";
        }
        return switch (fault) {
            case SYNTAX -> "compile-error";
            case EXCEPTION, MISSING, RECURSION, EXIT -> "runtime-error";
            case TIMEOUT -> "timeout";
            case MEMORY -> "memory";
            case OUTPUT -> "output-limit";
        };
    }
}
