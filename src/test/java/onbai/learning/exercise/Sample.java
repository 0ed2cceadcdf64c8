package onbai.learning.exercise;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.core.grading.Exercise;
import onbai.platform.sandbox.Sandbox;
import onbai.platform.sandbox.Sandboxes;
import onbai.platform.sandbox.Toolchain;

/** A small exercise, with a marker in all that is secret. */
final class Sample {
    static final String HIDDEN = "quokka";
    static final String SOLUTION_MARKER = "wombat";

    static final String CASES = """
            case: Doubles a word
            new Echo()
            twice("ab") -> "abab"

            hidden: quokka name
            new Echo()
            twice("quokka") -> "quokkaquokka"
            """;

    private static final Map<Toolchain, Optional<String>> OBSTACLES = new ConcurrentHashMap<>();

    private Sample() {}

    /** The body of {@code twice(s)} begins on line 3. */
    static String program(Toolchain toolchain, String body) {
        return switch (toolchain) {
            case JAVA ->
                "import java.util.*; public class Echo {\nObject twice(String s) throws Exception {\n" + body + "\n}}";
            case PYTHON -> "class Echo:\n def twice(self, s):\n" + body.indent(2);
            case JAVASCRIPT -> "class Echo {\ntwice(s) {\n" + body + "\n}}";
        };
    }

    static Map<String, String> course() {
        Map<String, String> files = new HashMap<>(Map.of(
                "lesson.md", "# Echoes\n\n::: code #echo exercise=echo\nTry it yourself.\n:::\n",
                "exercises/echo/task.md", "# Say it twice\n\nReturn the word, doubled.",
                "exercises/echo/cases.txt", CASES));
        for (Toolchain toolchain : Toolchain.values()) {
            String extension = Exercise.extension(toolchain.label());
            String marker = (toolchain == Toolchain.PYTHON ? " # " : " // ") + SOLUTION_MARKER;
            files.put("exercises/echo/starter" + extension, program(toolchain, "return s;"));
            files.put("exercises/echo/solution" + extension, program(toolchain, "return s + s;" + marker));
        }
        return files;
    }

    static void assumeWorks(Toolchain toolchain) {
        Optional<String> obstacle = OBSTACLES.computeIfAbsent(toolchain, Sandboxes::obstacle);
        assumeTrue(obstacle.isEmpty(), obstacle::orElseThrow);
    }

    static Report judge(Toolchain toolchain, String source, String cases) {
        assumeWorks(toolchain);
        Exercise exercise = Exercise.of(new Item(
                "id",
                true,
                "code",
                Map.of(),
                Prose.EMPTY,
                List.of(),
                List.of(),
                Map.of(),
                "",
                1,
                "",
                Map.of("cases.txt", cases)));
        try (var sandbox = new Sandbox(toolchain)) {
            return Judge.rule(sandbox, source, exercise.subject(), exercise.cases(), "en")
                    .forStudent();
        }
    }

    static Report judgeBody(Toolchain toolchain, String body) {
        return judge(toolchain, program(toolchain, body), CASES);
    }
}
