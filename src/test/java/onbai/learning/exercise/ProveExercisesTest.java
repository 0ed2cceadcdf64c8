package onbai.learning.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import onbai.learning.judge.ProveExercises;
import onbai.learning.judge.Report;
import onbai.platform.sandbox.Toolchain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProveExercisesTest {
    @TempDir
    Path folder;

    @Test
    void theBundledSolutionsPassAndTheirStartersFail() throws IOException {
        var lesson = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("exercises"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(file.toString(), Files.readString(file));
                if (file.endsWith("task.md")) {
                    lesson.append("::: code exercise=%s\n:::\n\n".formatted(file.getName(1)));
                }
            }
        }
        write("lesson.md", lesson.toString());

        Draft draft = read();

        assertThat(draft.problems()).isEmpty();
        assertThat(draft.course().items()).hasSize(12).allSatisfy(item -> {
            assertThat(item.attachments()).containsKey("task.vi.md");
        });
        assertThat(errors(draft)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "python", "javascript"})
    void hashSlotsAgreeWithRedis(String language) throws IOException {
        Toolchain toolchain = Sample.language(language);
        Path corpus = Path.of(System.getProperty("onbai.corpora", ""), "redis-keyslots.json");
        assumeTrue(Files.exists(corpus));
        var cases = new StringBuilder();
        for (JsonNode entry : new ObjectMapper().readTree(corpus.toFile())) {
            cases.append("case: a\nnew HashSlots()\nslot(%s) -> %s\n".formatted(entry.get("key"), entry.get("slot")));
        }
        Path solution = Path.of("exercises/hash-slots/solution" + toolchain.extension());

        assertThat(Sample.judge(toolchain, Files.readString(solution), cases.toString())
                        .shown())
                .isNotEmpty()
                .allMatch(Report.CaseResult::passed);
    }

    @Test
    void aSolutionThatFailsAndAStarterThatPassesAreErrors() throws IOException {
        writeSample();
        write("exercises/echo/solution.js", Sample.program(Toolchain.JAVASCRIPT, "return 'abab';"));
        write("exercises/echo/starter.js", Sample.program(Toolchain.JAVASCRIPT, "return s + s;"));

        assertThat(errors(read()))
                .containsExactly(
                        "exercises/echo/solution.js fails the case at cases.txt:5: "
                                + "twice(\"quokka\") gave \"abab\", not \"quokkaquokka\".",
                        "exercises/echo/starter.js passes every case. "
                                + "Leave the student something to write, or add a case.");
    }

    @Test
    void aStarterThatEarnsMostOfThePointsIsAWarning() throws IOException {
        write("lesson.md", "::: code exercise=same\n:::");
        write("exercises/same/task.md", "# Same");
        write("exercises/same/cases.txt", "case: a\nf(1) -> 1\ncase: b\nf(1.0) -> 1\ncase: c\nf(2) -> 2");
        write("exercises/same/starter.js", "function f(n) { return 1; }");
        write("exercises/same/solution.js", "function f(n) { return n; }");

        assertThat(ProveExercises.in(folder, List.of(read())).get(0).problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.isError()).isFalse();
                    assertThat(problem.message()).startsWith("exercises/same/starter.js passes 2 of 3 cases as it is");
                });
    }

    @Test
    void testFilesBesideCasesAreSaidNotToRun() throws IOException {
        writeSample();
        write("exercises/echo/hidden/test_more.py", "");

        assertThat(ProveExercises.in(folder, List.of(read())).get(0).problems())
                .anyMatch(problem -> !problem.isError() && problem.message().contains("cases.txt is all that is run"));
    }

    @Test
    void aFaultyFolderIsAnErrorWithoutRunningAnything() throws IOException {
        writeSample();
        Files.delete(folder.resolve("exercises/echo/solution.py"));
        write("exercises/echo/cases.txt", "case: a\ntwice(ab) -> 1");

        assertThat(read().problems())
                .extracting(Problem::message)
                .satisfiesExactlyInAnyOrder(
                        message -> assertThat(message).startsWith("exercises/echo/cases.txt:2: Arguments"),
                        message -> assertThat(message).startsWith("exercises/echo/solution.py is missing"));
    }

    private List<String> errors(Draft draft) {
        return ProveExercises.in(folder, List.of(draft)).get(0).problems().stream()
                .filter(Problem::isError)
                .map(Problem::message)
                .toList();
    }

    private Draft read() {
        return ContentFolder.read(folder, QuestionTypes.RULES).get(0);
    }

    private void writeSample() throws IOException {
        for (Map.Entry<String, String> file : Sample.course().entrySet()) {
            write(file.getKey(), file.getValue());
        }
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }
}
