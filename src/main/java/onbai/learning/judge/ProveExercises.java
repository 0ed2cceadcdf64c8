package onbai.learning.judge;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.Problem;
import onbai.core.course.Problem.Level;
import onbai.core.exercise.Exercise;
import onbai.core.exercise.ExerciseSettings;
import onbai.core.standing.Answer;
import onbai.platform.sandbox.Limits;
import onbai.platform.sandbox.SandboxFailure;
import onbai.platform.sandbox.Sandboxes;
import onbai.platform.sandbox.Survey;
import onbai.platform.sandbox.Toolchain;

/**
 * Proves that each solution passes and each starter fails, with no framework. Languages run side by side.
 */
public final class ProveExercises {
    /** The share of the points above which a starter gets a warning. */
    private static final double MOST_FOR_A_STARTER = 0.5;

    /** An item, and its lesson's file as problems name it. */
    private record Use(String file, Item item) {}

    private final Toolchain toolchain;
    private final List<Problem> problems = new ArrayList<>();
    private final Sandboxes sandboxes = Sandboxes.forOneAuthor();
    private final Map<String, Optional<String>> obstacles = new HashMap<>();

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
                            draft.course(),
                            draft.files(),
                            draft.pictures(),
                            all,
                            draft.digest(),
                            draft.folder(),
                            draft.sources());
                })
                .toList();
    }

    /** What running one item's exercise finds. */
    public static List<Problem> of(String file, Item item) {
        return problems(Stream.of(new Use(file, item)));
    }

    public static Problem notRunHere(String file, Item item) {
        return problem(Level.WARNING, new Use(file, item), "solution was not run. This server is set to run no code.");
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
        List<CompletableFuture<List<Problem>>> proofs = Toolchain.all().stream()
                .map(toolchain -> CompletableFuture.supplyAsync(
                        () -> new ProveExercises(toolchain).proveAll(List.copyOf(distinct.values())),
                        work -> new Thread(work).start()))
                .toList();
        return Stream.concat(
                        distinct.values().stream().flatMap(ProveExercises::warnings),
                        proofs.stream().flatMap(proof -> proof.join().stream()))
                .toList();
    }

    /** What it holds or asks for in vain. */
    private static Stream<Problem> warnings(Use use) {
        Exercise exercise = Exercise.of(use.item());
        List<String> warnings = new ArrayList<>();
        Sets.difference(
                        exercise.starters().keySet(),
                        Toolchain.all().stream().map(Toolchain::extension).collect(toSet()))
                .forEach(extension -> warnings.add("starter" + extension
                        + " is in no language that ONBAI_LANGUAGES lists here, so it was not run."));
        Set<String> paths = use.item().attachments().keySet();
        if (paths.contains(Exercise.CASES) && paths.stream().anyMatch(path -> path.matches("(tests|hidden)/.*"))) {
            warnings.add(
                    Exercise.CASES + " is all that is run. Move what tests/ and hidden/ check into it, or remove it.");
        }
        Limits most = Limits.ceiling();
        if (exercise.settings().seconds() > most.seconds()
                || Math.max(exercise.settings().megabytes(), exercise.settings().threads()) > most.megabytes()) {
            warnings.add(
                    "%s asks for more than the %d seconds and %d megabytes or threads that are allowed here, and gets those."
                            .formatted(ExerciseSettings.FILE, most.seconds(), most.megabytes()));
        }
        return warnings.stream().map(warning -> problem(Level.WARNING, use, warning));
    }

    private List<Problem> proveAll(List<Use> uses) {
        try (sandboxes) {
            for (Use use : uses) {
                Exercise exercise = Exercise.of(use.item());
                if (exercise.faults().isEmpty() && exercise.starters().containsKey(toolchain.extension())) {
                    proveIfPossible(use, Judge.of(exercise));
                }
            }
        }
        return problems;
    }

    /** It warns once of each obstacle. A language's own is looked for only after a failure, since that takes a sandbox. */
    private void proveIfPossible(Use use, Judge judge) {
        List<String> needs = judge.needs(toolchain);
        boolean blocked = needs.stream()
                .filter(need -> obstacles.containsKey(need)
                        || need.equals(Survey.PYTEST)
                        || need.equals("sql")
                        || !toolchain.isBuiltIn())
                .anyMatch(need -> isBlocked(need, use));
        try {
            if (!blocked) {
                prove(use, judge);
            }
        } catch (BrokenExercise broken) {
            error(use, judge, "solution", " " + broken.getMessage());
        } catch (SandboxFailure failure) {
            if (needs.stream().noneMatch(need -> isBlocked(need, use))) {
                problems.add(problem(Level.WARNING, use, "solution was not run. " + failure.getMessage()));
            }
        }
    }

    private boolean isBlocked(String need, Use use) {
        if (!obstacles.containsKey(need)) {
            Optional<String> obstacle = Survey.obstacle(need);
            obstacles.put(need, obstacle);
            obstacle.ifPresent(reason -> problems.add(new Problem(
                    Level.WARNING,
                    use.file(),
                    use.item().line(),
                    "No " + toolchain.title() + " solution that needs this was run. " + reason)));
        }
        return obstacles.getOrDefault(need, Optional.empty()).isPresent();
    }

    private void prove(Use use, Judge judge) {
        Ruling solved = judge instanceof TestJudge tests
                ? tests.trySolution(sandboxes)
                : judge.rule(sandboxes, Program.solution(judge.exercise, toolchain), judge.checks(""));
        if (!solved.forStudent().hasPassed()) {
            error(use, judge, "solution", explain(solved));
        }
        Report unsolved = judge.rule(sandboxes, Program.starter(judge.exercise, toolchain), solved.checks())
                .forStudent();
        if (unsolved.hasPassed()) {
            error(use, judge, "starter", " passes every case. Leave the student something to write, or add a case.");
        } else if (unsolved.grade().score() > MOST_FOR_A_STARTER) {
            problems.add(problem(
                    Level.WARNING,
                    use,
                    path(judge, "starter")
                            + " passes %d of %d cases as it is, so a student earns most of the points for nothing."
                                    .formatted(unsolved.passed(), unsolved.total())));
        }
        Set<String> names = solved.checks().stream()
                .flatMap(check -> check.names().stream())
                .collect(toSet());
        Sets.difference(judge.exercise.settings().points().keySet(), names)
                .forEach(name -> problems.add(problem(
                        Level.ERROR,
                        use,
                        ExerciseSettings.FILE + " gives points to \"" + name
                                + "\", which is no case, test or class of tests.")));
    }

    private static String explain(Ruling ruling) {
        for (Map.Entry<Check, Report.CaseResult> result : ruling.results().entrySet()) {
            Check check = result.getKey();
            if (!result.getValue().passed()) {
                String place = check.id().startsWith(Exercise.CASES) ? "the case at " + check.id() : check.method();
                return " fails " + place + ": " + Causes.of(result.getValue());
            }
        }
        return ruling.errors().stream()
                .findFirst()
                .map(error -> ":" + error.line() + " does not compile: " + Causes.of(error))
                .orElse(" does not get through its cases within the limits.");
    }

    private void error(Use use, Judge judge, String role, String rest) {
        problems.add(problem(Level.ERROR, use, path(judge, role) + rest));
    }

    private String path(Judge judge, String role) {
        return role + (judge instanceof TestJudge ? "/" : toolchain.extension());
    }

    /** The text starts with a file of the exercise. */
    private static Problem problem(Level level, Use use, String text) {
        String folder = "exercises/" + use.item().attributes().get("exercise") + "/";
        return new Problem(level, use.file(), use.item().line(), folder + text);
    }
}
