package onbai.learning.exercise;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import onbai.core.grading.Exercise.Case;
import onbai.core.grading.Exercise.Step;
import onbai.learning.exercise.Report.CallResult;
import onbai.learning.exercise.Report.CaseResult;
import onbai.platform.sandbox.Call;
import onbai.platform.sandbox.Fault;
import onbai.platform.sandbox.Fault.Kind;
import onbai.platform.sandbox.Sandbox;
import onbai.platform.sandbox.Trace;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program's cases and compares the results. The sandbox gets calls and never what is expected of them, and it
 * gets the first hidden case only when the last shown one is over, so nothing shown can depend on a hidden one.
 */
final class Judge {
    private static final int MAX_SHOWN_VALUE = 300;
    private static final int MAX_SHOWN_PRINT = 4_000;

    /** After any other fault, the next case would meet the same limit or find no sandbox. */
    private static final Set<Kind> SURVIVABLE = Set.of(Kind.EXCEPTION, Kind.MISSING);

    /** Has the results of hidden cases too, for their author. */
    record Ruling(
            List<Case> cases,
            List<Fault> errors,
            List<CaseResult> results,
            @Nullable Kind fault) {

        Report forStudent() {
            int shown = (int) cases.stream().filter(each -> !each.hidden()).count();
            List<CaseResult> visible = results.stream().limit(shown).toList();
            int passed = passes(results);
            return new Report(
                    passed, cases.size(), passed - passes(visible), cases.size() - shown, fault, errors, visible);
        }

        private static int passes(List<CaseResult> results) {
            return (int) results.stream().filter(CaseResult::passed).count();
        }
    }

    private Judge() {}

    /** @param cases the shown ones first */
    static Ruling rule(Sandbox sandbox, String source, String subject, List<Case> cases, String lang) {
        List<Fault> errors = sandbox.compile(source, subject).faults();
        if (!errors.isEmpty()) {
            Kind kind = errors.get(0).kind();
            return new Ruling(cases, kind == Kind.SYNTAX ? errors : List.of(), List.of(), kind);
        }
        List<CaseResult> results = new ArrayList<>();
        Kind first = null;
        for (Case each : cases) {
            CaseResult result = run(sandbox, each, lang);
            results.add(result);
            Fault fault = result.fault();
            if (fault != null && !SURVIVABLE.contains(fault.kind())) {
                return new Ruling(cases, List.of(), results, fault.kind());
            } else if (fault != null && first == null) {
                first = fault.kind();
            }
        }
        return new Ruling(cases, List.of(), results, first);
    }

    private static CaseResult run(Sandbox sandbox, Case each, String lang) {
        Trace trace = sandbox.run(each.steps().stream()
                .map(step -> new Call(step.name(), step.arguments(), step.constructs(), step.expected() != null))
                .toList());
        List<CallResult> calls = new ArrayList<>();
        for (Step step : each.steps()) {
            boolean returned = calls.size() < trace.values().size();
            calls.add(compare(step, returned ? trace.values().get(calls.size()) : null));
        }
        boolean passed = trace.faults().isEmpty()
                && trace.values().size() == calls.size()
                && calls.stream().noneMatch(CallResult::wrong);
        return new CaseResult(
                each.name(lang),
                passed,
                calls,
                trace.faults().stream().findFirst().orElse(null),
                Ascii.truncate(trace.printed(), MAX_SHOWN_PRINT, "…"));
    }

    private static CallResult compare(Step step, @Nullable JsonNode actual) {
        JsonNode expected = step.expected();
        return new CallResult(
                step.text(),
                expected == null ? null : expected.toString(),
                expected == null || actual == null ? null : Ascii.truncate(actual.toString(), MAX_SHOWN_VALUE, "…"),
                actual != null && !step.accepts(actual));
    }
}
