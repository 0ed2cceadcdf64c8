package onbai.learning.exercise;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.Problem;
import onbai.core.course.Problem.Level;
import onbai.core.grading.Exercise;
import onbai.core.standing.Answer;
import onbai.learning.exercise.Judge.Ruling;
import onbai.learning.exercise.Report.CallResult;
import onbai.learning.exercise.Report.CaseResult;
import onbai.platform.sandbox.Fault;
import onbai.platform.sandbox.Sandbox;
import onbai.platform.sandbox.SandboxFailure;
import onbai.platform.sandbox.Toolchain;
import org.jspecify.annotations.Nullable;

/**
 * Proves that each solution passes and each starter fails, with no framework. Languages run side by side, each in one
 * sandbox for as long as it lasts, since all the code is the author's.
 */
public final class ProveExercises {

    /** An item, and its lesson's file as problems name it. */
    private record Use(String file, Item item) {}

    private final Toolchain toolchain;
    private final List<Problem> problems = new ArrayList<>();
    private @Nullable Sandbox sandbox;

    private ProveExercises(Toolchain toolchain) {
        this.toolchain = toolchain;
    }

    /** The courses of a content folder, with what running their exercises found added to their problems. */
    public static List<Draft> in(Path folder, List<Draft> drafts) {
        List<Problem> found = problems(drafts.stream().flatMap(draft -> uses(draft, prefix(folder, draft))));
        return drafts.stream()
                .map(draft -> {
                    String prefix = prefix(folder, draft);
                    List<Problem> all = new ArrayList<>(draft.problems());
                    found.stream()
                            .filter(each -> each.file().startsWith(prefix))
                            .forEach(all::add);
                    return new Draft(
                            draft.course(), draft.files(), all, draft.digest(), draft.folder(), draft.sources());
                })
                .toList();
    }

    private static String prefix(Path folder, Draft draft) {
        return Files.exists(folder.resolve(draft.folder()).resolve("course.md")) ? draft.folder() + "/" : "";
    }

    private static Stream<Use> uses(Draft draft, String prefix) {
        return draft.course().lessons().stream()
                .flatMap(lesson -> lesson.items().stream().map(item -> new Use(prefix + lesson.file(), item)));
    }

    /** An exercise that several items use is proved, and reported, once. */
    private static List<Problem> problems(Stream<Use> uses) {
        Map<Map<String, String>, Use> distinct = new LinkedHashMap<>();
        uses.filter(use -> Answer.Kind.of(use.item()) == Answer.Kind.CODE)
                .forEach(use -> distinct.putIfAbsent(use.item().attachments(), use));
        if (distinct.isEmpty()) {
            return List.of();
        }
        List<CompletableFuture<List<Problem>>> proofs = Arrays.stream(Toolchain.values())
                .map(toolchain -> CompletableFuture.supplyAsync(
                        () -> new ProveExercises(toolchain).proveAll(List.copyOf(distinct.values())),
                        work -> new Thread(work).start()))
                .toList();
        return proofs.stream().flatMap(proof -> proof.join().stream()).toList();
    }

    private List<Problem> proveAll(List<Use> uses) {
        for (Use use : uses) {
            try {
                prove(use, Exercise.of(use.item()));
            } catch (SandboxFailure failure) {
                String message = "No " + toolchain.title() + " solution was run from here on. " + failure.getMessage();
                problems.add(new Problem(Level.WARNING, use.file(), use.item().line(), message));
                break;
            }
        }
        Optional.ofNullable(sandbox).ifPresent(Sandbox::close);
        return problems;
    }

    private void prove(Use use, Exercise exercise) {
        String solution = exercise.solutions().get(toolchain.label());
        String starter = exercise.starters().get(toolchain.label());
        if (solution == null || starter == null || !exercise.faults().isEmpty()) {
            return;
        }
        Ruling solved = rule(solution, exercise);
        if (!solved.forStudent().hasPassed()) {
            error(use, "solution", explain(solved));
        }
        if (rule(starter, exercise).forStudent().hasPassed()) {
            error(use, "starter", " passes every case. Leave the student something to write, or add a case.");
        }
    }

    private Ruling rule(String source, Exercise exercise) {
        if (sandbox == null || !sandbox.isOpen()) {
            sandbox = new Sandbox(toolchain);
        }
        Ruling ruling = Judge.rule(sandbox, source, exercise.subject(), exercise.cases(), "");
        if (ruling.fault() == Fault.Kind.MEMORY || ruling.fault() == Fault.Kind.EXIT) {
            sandbox.close();
        }
        return ruling;
    }

    private static String explain(Ruling ruling) {
        for (int i = 0; i < ruling.results().size(); i++) {
            CaseResult result = ruling.results().get(i);
            if (!result.passed()) {
                return " fails the case at %s:%d: %s"
                        .formatted(Exercise.CASES, ruling.cases().get(i).line(), cause(result));
            }
        }
        return ruling.errors().stream()
                .findFirst()
                .map(error -> ":" + error.line() + " does not compile: "
                        + error.message().replaceAll("\\s+", " "))
                .orElse(" does not compile within the limits.");
    }

    private static String cause(CaseResult result) {
        for (CallResult call : result.calls()) {
            if (call.wrong()) {
                return call.call() + " gave " + call.actual() + ", not " + call.expected() + ".";
            }
        }
        Fault fault = result.fault();
        if (fault == null) {
            return "it does not answer every call.";
        }
        return switch (fault.kind()) {
            case TIMEOUT -> "it takes too long.";
            case MEMORY -> "it takes too much memory.";
            case OUTPUT -> "it prints or returns too much.";
            case RECURSION -> "it recurses too deeply.";
            case EXIT -> "it exits.";
            case MISSING -> "it has no " + fault.message() + " that takes those arguments.";
            case SYNTAX, EXCEPTION -> "it throws " + fault.message();
        };
    }

    private void error(Use use, String role, String rest) {
        String file = "exercises/%s/%s%s"
                .formatted(use.item().attributes().get("exercise"), role, Exercise.extension(toolchain.label()));
        problems.add(new Problem(Level.ERROR, use.file(), use.item().line(), file + rest));
    }
}
